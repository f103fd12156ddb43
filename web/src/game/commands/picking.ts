import { Refusal } from "../../api/refusal";
import { clamp, type Hex } from "../../board/grid";
import { t } from "../../text/t";
import { type Command, defineCommand } from "./command";
import { send } from "./drafting";
import { unlessPlaying } from "./guards";
import { hexParam, numberParam, optional, wordParam } from "./params";
import type { PartName, Parts } from "./parts";
import { describeHex, lookAt } from "./pickHex";
import { allTools, currentTool, describeTool, toolsOf } from "./tools";

function unlessSelected(
  parts: Parts<"game" | "pastTurns" | "playing" | "setup" | "ui">,
): string | undefined {
  const role = parts.ui.selection.value?.role ?? "look";
  return unlessPlaying(parts) ?? (role === "look" ? t("commands.guard.noSelection") : undefined);
}

function putCursor(
  parts: Parts<"draft" | "expansions" | "game" | "setup" | "shown" | "ui" | "viewport">,
  hex: Hex,
): string {
  parts.ui.moveCursor(hex);
  parts.viewport.reveal(parts.setup.hexMap.grid.centre(hex));
  return describeHex(parts, hex);
}

/** Puts the cursor on the next of some hexes, going round. */
function cycle(
  parts: Parts<"draft" | "expansions" | "game" | "setup" | "shown" | "ui" | "viewport">,
  hexes: Hex[],
  way: number,
): string {
  const at = hexes.indexOf(parts.ui.cursor.value ?? -1);
  const hex = hexes.at(at < 0 ? Math.min(0, way) : (at + way) % hexes.length);
  if (hex === undefined) throw new Refusal(t("commands.next.nowhere"));
  return putCursor(parts, hex);
}

export const pick = defineCommand<[hex?: Hex], PartName>({
  name: "pick",
  help: t("commands.pick.help"),
  keys: ["Enter", " "],
  params: [optional(hexParam())],
  run(parts, chosen) {
    const { ui, viewport, setup } = parts;
    const hex = chosen ?? ui.cursor.value;
    if (hex === undefined) return putCursor(parts, setup.hexMap.grid.hexAt(viewport.middle) ?? 0);
    if (unlessPlaying(parts)) return lookAt(parts, hex);
    return currentTool(parts).command.run(parts, hex);
  },
});

export const count = defineCommand<
  [armies: number],
  "draft" | "position" | "previewer" | "setup" | "ui"
>({
  name: "count",
  needsWar: true,
  help: t("commands.count.help"),
  params: [numberParam("ARMIES")],
  whyNot: unlessSelected,
  run(parts, armies) {
    const { hex = 0, role } = parts.ui.selection.value ?? {};
    const free = parts.draft.totals.value.staying(hex);
    if (role === "target" || free === 0) return send.run(parts, hex, armies);
    parts.ui.setSending(clamp(armies, 1, free));
    return t("commands.count.done", { sending: parts.ui.sending.value, free });
  },
});

function stepper(name: string, help: string, keys: string[], step: number): Command {
  return defineCommand<[], "draft" | "position" | "previewer" | "setup" | "ui">({
    name,
    needsWar: true,
    help,
    keys,
    whyNot: unlessSelected,
    run(parts) {
      const { hex = 0, role } = parts.ui.selection.value ?? {};
      const totals = parts.draft.totals.value;
      const moving = role === "source" && totals.staying(hex) > 0;
      const now = moving ? parts.ui.sending.value : totals.present(hex);
      return count.run(parts, Math.max(0, now + step));
    },
  });
}

export const more = stepper("more", t("commands.more.help"), ["+", "="], 1);
export const fewer = stepper("fewer", t("commands.fewer.help"), ["-"], -1);

export const tool = defineCommand<[tool?: string], "expansions" | "setup" | "ui">({
  name: "tool",
  needsWar: true,
  help: t("commands.tool.help"),
  keys: ["t"],
  params: [
    optional(
      wordParam("TOOL", (parts) =>
        allTools(parts).flatMap(({ name, isTemporary }) => (isTemporary ? [] : [name])),
      ),
    ),
  ],
  whyNot: unlessPlaying,
  run(parts, wanted) {
    const offered = toolsOf(parts).map(({ name }) => name);
    const inToolbar = toolsOf(parts).flatMap(({ name, plans }) => (plans ? [] : [name]));
    const next =
      inToolbar[(inToolbar.indexOf(parts.ui.tool.value) + 1) % inToolbar.length] ?? "move";
    if (wanted && !offered.includes(wanted)) throw new Refusal(t("orders.refusal.noFog"));
    parts.ui.chooseTool(wanted ?? next);
    return describeTool(currentTool(parts));
  },
});

export const cursor = defineCommand<
  [hex: Hex],
  "draft" | "expansions" | "game" | "setup" | "shown" | "ui" | "viewport"
>({
  name: "cursor",
  help: t("commands.cursor.help"),
  params: [hexParam()],
  run: (parts, hex) => putCursor(parts, hex),
});

export const next = defineCommand<
  [],
  "draft" | "expansions" | "game" | "position" | "setup" | "shown" | "ui" | "viewport"
>({
  name: "next",
  needsWar: true,
  help: t("commands.next.help"),
  keys: ["n"],
  whyNot: unlessPlaying,
  run: (parts) => cycle(parts, parts.position.value.front(), 1),
});

export const previous = defineCommand<
  [],
  "draft" | "expansions" | "game" | "position" | "setup" | "shown" | "ui" | "viewport"
>({
  name: "previous",
  needsWar: true,
  help: t("commands.previous.help"),
  keys: ["N"],
  whyNot: unlessPlaying,
  run: (parts) => cycle(parts, parts.position.value.front(), -1),
});

export const block = defineCommand<
  [],
  "draft" | "expansions" | "game" | "position" | "setup" | "shown" | "ui" | "viewport"
>({
  name: "block",
  needsWar: true,
  help: t("commands.block.help"),
  keys: ["b"],
  run: (parts) =>
    cycle(
      parts,
      parts.position.value.blocks.map(({ capital }) => capital),
      1,
    ),
});

export const deselect = defineCommand<[], "expansions" | "ui">({
  name: "deselect",
  help: t("commands.deselect.help"),
  keys: ["Escape"],
  run(parts) {
    const { ui } = parts;
    if (currentTool(parts).isTemporary) ui.chooseTool("move");
    else if (!ui.selection.value) ui.moveCursor(undefined);
    ui.select(undefined);
    ui.showSnapshot(undefined);
    return undefined;
  },
});
