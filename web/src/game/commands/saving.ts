import { online } from "../../api/events";
import { NoReply, Refusal } from "../../api/refusal";
import { ask } from "../../base/question";
import { dismissToast, toast } from "../../base/toast";
import { formatList, joinSentences } from "../../text/format";
import { t } from "../../text/t";
import { placeName, seatName } from "../model/naming";
import { combine } from "../orders/combine";
import { noOrders, sameOrders } from "../orders/orderSet";
import { fetchSuggestion } from "../orders/suggestion";
import { type Command, defineCommand } from "./command";
import { heed } from "./drafting";
import { unlessPlaying } from "./guards";
import { keepTruces } from "./list";
import { wordParam } from "./params";
import type { Parts } from "./parts";

function unlessFreeToSave(
  parts: Parts<"draft" | "game" | "pastTurns" | "playing" | "setup">,
): string | undefined {
  if (parts.draft.conflict.value) return t("commands.confirm.conflict");
  return unlessPlaying(parts);
}

/** Has the player look at the warnings of unconfirmed orders. Gives whether to go on. */
async function passWarnings(parts: Parts<"draft" | "previewer" | "setup">): Promise<boolean> {
  const { previewer, draft, setup } = parts;
  if (!draft.isChanged.value || !online.value) return true;
  const preview = await previewer.fetchPreview().catch((error) => {
    if (!(error instanceof NoReply)) throw error;
  });
  const targets = new Set(draft.unconfirmed.value.map((row) => row.type !== "other" && row.target));
  const lines = (preview?.warnings ?? [])
    .map(({ hex, message }) => ({ hex: setup.hexMap.grid.at(hex), message }))
    .filter(({ hex }) => targets.has(hex))
    .map(({ hex, message }) =>
      t("commands.confirm.warningAt", { place: placeName(setup.hexMap, hex), message }),
    );
  if (lines.length === 0) return true;

  const more = lines.length > 4 ? [t("common.andMore", { count: lines.length - 4 })] : [];
  const choices = [t("commands.confirm.anyway"), t("commands.confirm.fix")];
  const choice = await ask(
    t("commands.confirm.warningTitle"),
    [...lines.slice(0, 4), ...more],
    choices,
  );
  if (choice !== choices[1]) return choice !== undefined;
  // If an order cannot be fixed, this throws the reason, and nothing is confirmed.
  toast((await heed.run(parts)) ?? "");
  return true;
}

/** Asks before orders that break a truce are saved. Gives whether to go on. */
async function passBreaches(
  parts: Parts<"api" | "draft" | "game" | "previewer" | "setup">,
): Promise<boolean> {
  const victims = new Set(parts.previewer.breaches.value.values());
  if (victims.size === 0 || !parts.previewer.isFresh.value) return true;
  const names = formatList([...victims].map((seat) => seatName(parts.game.value, seat)));
  const choices = [t("truce.breakIt"), t("truce.keepIt")];
  const choice = await ask(t("truce.breakQuestion", { names }), [t("truce.breakCost")], choices);
  if (choice === choices[1]) toast((await keepTruces.run(parts)) ?? "");
  return choice !== undefined;
}

/** Against the computer a turn ends at once, so a second press of Ready would pass the next one. */
async function passEmptyTurn({
  draft,
  saver,
  position,
  runner,
}: Parts<"draft" | "position" | "runner" | "saver">): Promise<boolean> {
  const isRepeat = runner.wasLast(ready) && performance.now() - saver.turnShownAt < 3000;
  if (!isRepeat || draft.orderSet.value.size > 0 || draft.saved.value.isSubmitted) return true;
  const title = t("commands.ready.justBegun", { turn: position.value.turn });
  return !!(await ask(title, [t("commands.ready.noOrders")], [t("commands.ready.withNoOrders")]));
}

async function submit(
  parts: Parts<
    "api" | "draft" | "game" | "position" | "previewer" | "runner" | "saver" | "setup" | "ui"
  >,
  isReady: boolean,
): Promise<boolean> {
  const position = parts.position.value;
  dismissToast(); // What it says of the draft is about to be past.
  if (!(await passWarnings(parts)) || !(await passBreaches(parts))) return false;
  if (isReady && !(await passEmptyTurn(parts))) return false;
  if (parts.position.value !== position)
    throw new Refusal(t("orders.turnOver", { turn: position.turn }));
  if (parts.draft.conflict.value) throw new Refusal(t("orders.savedElsewhere"));
  parts.ui.setFirstUnseenTurn(undefined);
  await parts.saver.save(isReady);
  // The next turn can come before the reply, and what is picked in it stays.
  if (parts.position.value !== position) return true;
  parts.ui.select(undefined);
  parts.draft.tick(new Set());
  return true;
}

export const confirm = defineCommand<
  [],
  "api" | "draft" | "game" | "position" | "previewer" | "runner" | "saver" | "setup" | "ui"
>({
  name: "confirm",
  help: t("commands.confirm.help"),
  keys: ["c"],
  whyNot(parts) {
    const { isChanged, isSending, saved } = parts.draft;
    const done = !isChanged.value && !isSending.value && saved.value.isSubmitted;
    return unlessFreeToSave(parts) ?? (done ? t("commands.confirm.nothing") : undefined);
  },
  run: async (parts) => ((await submit(parts, false)) ? t("commands.confirm.done") : undefined),
});

export const ready: Command = defineCommand<
  [],
  "api" | "draft" | "game" | "position" | "previewer" | "runner" | "saver" | "setup" | "ui"
>({
  name: "ready",
  help: t("commands.ready.help"),
  keys: ["r"],
  whyNot(parts) {
    const { isChanged, isSending, isUnanswered } = parts.draft;
    const isUnderWay = isSending.value && !isUnanswered.value && !isChanged.value;
    return unlessFreeToSave(parts) ?? (isUnderWay ? t("common.saving") : undefined);
  },
  async run(parts) {
    const wanted = !parts.draft.saved.value.ready || parts.draft.isChanged.value;
    if (!(await submit(parts, wanted))) return undefined;
    return wanted ? t("commands.ready.done") : t("commands.ready.withdrawn");
  },
});

export const keep = defineCommand<[which: "both" | "mine" | "theirs"], "draft" | "position">({
  name: "keep",
  help: t("commands.keep.help"),
  params: [wordParam("WHICH", () => ["both", "mine", "theirs"])],
  showsToast: true,
  run({ draft, position }, which) {
    const base = draft.conflict.value?.base;
    if (!base) throw new Refusal(t("commands.keep.noConflict"));
    const lists = { base, mine: draft.orderSet.value, theirs: draft.saved.value.orderSet };
    const { orderSet, leftOut } =
      which === "both" ? combine(position.value, lists) : { orderSet: lists[which], leftOut: 0 };
    draft.dispatch({ type: "settle", orderSet });
    return joinSentences([
      leftOut > 0 && t("commands.keep.leftOut", { count: leftOut }),
      draft.isChanged.value ? t("commands.keep.review") : t("commands.keep.tookTheirs"),
    ]);
  },
});

export const leftover = defineCommand<[what: "use" | "discard"], "api" | "draft" | "position">({
  name: "leftover",
  help: t("commands.leftover.help"),
  params: [wordParam("WHAT", () => ["use", "discard"])],
  showsToast: true,
  whyNot: unlessPlaying,
  async run(parts, what) {
    const { draft, position } = parts;
    const mine = draft.leftover.value?.orderSet;
    if (!mine) throw new Refusal(t("commands.leftover.nothing"));
    if (what === "discard") return void draft.dispatch({ type: "drop_leftover" });

    const lists = { base: noOrders, mine, theirs: draft.orderSet.value };
    const { orderSet, leftOut } = combine(position.value, lists);
    draft.replace(await fetchSuggestion(parts.api, draft, "legal", orderSet));
    draft.dispatch({ type: "drop_leftover" });
    if (leftOut === 0 && sameOrders(orderSet, draft.orderSet.value)) {
      return t("commands.leftover.allLegal");
    }
    return t("commands.leftover.someLegal", { count: draft.unconfirmed.value.length });
  },
});
