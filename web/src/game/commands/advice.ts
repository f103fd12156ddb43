import { Refusal } from "../../api/refusal";
import type { Schemas } from "../../api/types";
import { ask } from "../../base/question";
import type { Hex } from "../../board/grid";
import { joinSentences } from "../../text/format";
import { t } from "../../text/t";
import { sameOrders } from "../orders/orderSet";
import { fetchSuggestion } from "../orders/suggestion";
import { defineCommand } from "./command";
import { unlessPlaying } from "./guards";
import { hexParam, optional } from "./params";
import type { Parts } from "./parts";

/** Replaces the draft with the engine's advice, and gives whether that changed it. */
async function redraft(
  parts: Parts<"api" | "draft" | "position" | "ui">,
  goal: Schemas["SuggestRequest"]["goal"],
  block?: Hex,
): Promise<boolean> {
  const { draft, ui } = parts;
  if (block !== undefined && !parts.position.value.owns(block)) {
    throw new Refusal(t("commands.expand.notOwnBlock"));
  }
  const before = draft.orderSet.value;
  draft.replace(await fetchSuggestion(parts.api, draft, goal, before, block));
  ui.select(undefined);
  return !sameOrders(before, draft.orderSet.value);
}

async function draftWholeTurn(
  parts: Parts<"api" | "draft" | "position" | "ui">,
  goal: "turn" | "plans",
  ifNothing: string,
): Promise<string> {
  const replaced = parts.draft.orderSet.value.size > 0;
  if (!(await redraft(parts, goal))) return ifNothing;
  return joinSentences([
    t("commands.suggest.done", { count: parts.draft.unconfirmed.value.length }),
    replaced && t("commands.suggest.undoHint"),
  ]);
}

export const suggest = defineCommand<[], "api" | "draft" | "game" | "position" | "ui">({
  name: "suggest",
  help: t("commands.suggest.help"),
  keys: ["s"],
  showsToast: true,
  whyNot: (parts) =>
    unlessPlaying(parts) ?? (parts.game.value.suggest ? undefined : t("commands.suggest.off")),
  async run(parts) {
    const [title, cost] = [t("commands.suggest.scoreQuestion"), t("commands.suggest.scoreCost")];
    if (parts.game.value.score?.counts && !(await ask(title, [cost], [t("toolbar.suggest")])))
      return undefined;
    return draftWholeTurn(parts, "turn", t("commands.suggest.nothing"));
  },
});

export const follow = defineCommand<[], "api" | "draft" | "planStore" | "position" | "ui">({
  name: "follow",
  needsWar: true,
  help: t("commands.follow.help"),
  keys: ["l"],
  showsToast: true,
  whyNot: unlessPlaying,
  async run(parts) {
    await parts.planStore.settled();
    if (!parts.planStore.hasAny) throw new Refusal(t("commands.follow.none"));
    const outcome = await draftWholeTurn(parts, "plans", t("commands.follow.nothing"));
    parts.ui.chooseTool("move");
    return outcome;
  },
});

export const expand = defineCommand<[block?: Hex], "api" | "draft" | "position" | "ui">({
  name: "expand",
  needsWar: true,
  help: t("commands.expand.help"),
  keys: ["e"],
  params: [optional(hexParam())],
  showsToast: true,
  whyNot: unlessPlaying,
  async run(parts, block) {
    const targets = (): number =>
      parts.draft.rows.value.filter(
        (row) =>
          row.type === "move" &&
          row.state !== "withdrawn" &&
          !parts.position.value.owns(row.target),
      ).length;
    const before = targets();
    await redraft(parts, "expand", block);
    const gained = targets() - before;
    return gained > 0 ? t("commands.expand.done", { count: gained }) : t("commands.expand.nothing");
  },
});

export const makeSafe = defineCommand<[block?: Hex], "api" | "draft" | "position" | "ui">({
  name: "safe",
  needsWar: true,
  help: t("commands.safe.help"),
  params: [optional(hexParam())],
  showsToast: true,
  whyNot: unlessPlaying,
  async run(parts, block) {
    return (await redraft(parts, "safe", block))
      ? t("commands.safe.done")
      : t("commands.safe.nothing");
  },
});

export const keepLegal = defineCommand<[], "api" | "draft" | "position" | "ui">({
  name: "legal",
  help: t("commands.legal.help"),
  showsToast: true,
  whyNot: unlessPlaying,
  async run(parts) {
    return (await redraft(parts, "legal")) ? t("commands.legal.done") : t("commands.legal.nothing");
  },
});
