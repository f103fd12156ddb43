import { Refusal } from "../../api/http";
import { clamp, type Hex } from "../../board/grid";
import { plural } from "../../ui/words";
import { type Tool, toolHints, tools, toolsFor } from "../desk";
import { coordinates, hexFacts, hexTitle } from "../naming";
import type { Table } from "../table";
import {
  type Command,
  defineCommand,
  execute,
  hexParam,
  numberParam,
  optional,
  unlessPlaying,
  wordParam,
} from "./command";
import { add, front, move, scout, send } from "./drafting";

function describe({ game, shown, world, draft }: Table, hex: Hex): string {
  const facts = hexFacts(game.value, shown.value, hex);
  const sent = draft.ledger.value.arriving(hex);
  if (sent > 0) facts.push(`${plural(sent, "army")} on the way`);
  return `${hexTitle(world.atlas, hex)}, ${coordinates(world.atlas, hex)}. ${facts.join(", ")}.`;
}

function look(table: Table, hex: Hex): string {
  const again = table.desk.selection.value?.hex === hex;
  table.desk.selection.value =
    again || !table.world.atlas.isDry(hex) ? undefined : { hex, role: "look" };
  return describe(table, hex);
}

function pickWithMove(table: Table, hex: Hex): ReturnType<Command["run"]> {
  const { desk, draft, position } = table;
  const ledger = draft.ledger.value;
  const selected = desk.selection.value;
  const source = selected?.role === "source" ? selected.hex : undefined;
  if (source === hex) return look(table, hex);

  const armies = source === undefined ? 0 : Math.min(desk.sending.value, ledger.staying(source));
  if (source !== undefined && armies > 0) {
    const elsewhere = position.value.owns(hex) || !table.world.atlas.isPassable(hex);
    if (position.value.reaches(source, hex) || !elsewhere)
      return move.run(table, source, hex, armies);
  }
  if (position.value.owns(hex)) {
    desk.selection.value = { hex, role: "source" };
    desk.sending.value = ledger.staying(hex);
    return `${describe(table, hex)}${ledger.staying(hex) > 0 ? " Choose where they go." : ""}`;
  }
  if (!position.value.isInReach(hex)) return look(table, hex);
  desk.selection.value = { hex, role: "target" };
  return ledger.arriving(hex) > 0 ? describe(table, hex) : send.run(table, hex);
}

function putCursor(table: Table, hex: Hex): string {
  table.desk.cursor.value = hex;
  table.viewport.reveal(table.world.atlas.grid.centre(hex));
  return describe(table, hex);
}

/** Puts the cursor on the next of some hexes, going round. */
function cycle(table: Table, hexes: Hex[], way: number): string {
  const at = hexes.indexOf(table.desk.cursor.value ?? -1);
  const hex = hexes.at(at < 0 ? Math.min(0, way) : (at + way) % hexes.length);
  if (hex === undefined) throw new Refusal("There is nowhere to go.");
  return putCursor(table, hex);
}

export const pick = defineCommand<[hex?: Hex]>({
  name: "pick",
  help: "Use the tool on a hex, as a click does; on the cursor's unless you say.",
  keys: ["Enter", " "],
  params: [optional(hexParam())],
  run(table, chosen) {
    const { desk, viewport, world } = table;
    const hex = chosen ?? desk.cursor.value;
    if (hex === undefined) return putCursor(table, world.atlas.grid.hexAt(viewport.middle) ?? 0);
    if (unlessPlaying(table)) return look(table, hex);
    if (desk.tool.value === "add") return add.run(table, hex);
    if (desk.tool.value === "front") return front.run(table, [hex]);
    if (desk.tool.value === "scout") return execute(table, scout, hex);
    return pickWithMove(table, hex);
  },
});

export const count = defineCommand<[armies: number]>({
  name: "count",
  help: "Set the number of armies for the selected hex. Digits do the same.",
  params: [numberParam("ARMIES")],
  whyNot(table) {
    const role = table.desk.selection.value?.role ?? "look";
    return unlessPlaying(table) ?? (role === "look" ? "Select a hex in reach first." : undefined);
  },
  run(table, armies) {
    const { hex = 0, role } = table.desk.selection.value ?? {};
    const free = table.draft.ledger.value.staying(hex);
    if (role === "target" || free === 0) return send.run(table, hex, armies);
    table.desk.sending.value = clamp(armies, 1, free);
    return `${table.desk.sending.value} of ${plural(free, "army")} will move.`;
  },
});

function stepper(name: string, help: string, keys: string[], step: number): Command {
  return defineCommand({
    name,
    help,
    keys,
    whyNot: count.whyNot,
    run(table) {
      const { hex = 0, role } = table.desk.selection.value ?? {};
      const ledger = table.draft.ledger.value;
      const moving = role === "source" && ledger.staying(hex) > 0;
      const now = moving ? table.desk.sending.value : ledger.present(hex);
      return count.run(table, Math.max(0, now + step));
    },
  });
}

export const more = stepper("more", "One army more for the selected hex.", ["+", "="], 1);
export const fewer = stepper("fewer", "One army fewer for the selected hex.", ["-"], -1);

export const tool = defineCommand<[tool?: Tool]>({
  name: "tool",
  help: "Take up a tool, or the next one.",
  keys: ["t"],
  params: [optional(wordParam("TOOL", tools))],
  whyNot: unlessPlaying,
  run({ desk, world }, wanted) {
    const offered = toolsFor(world.rules);
    const next = offered[(offered.indexOf(desk.tool.value) + 1) % offered.length] ?? "move";
    if (wanted && !offered.includes(wanted))
      throw new Refusal("Scouts are only for a game with fog.");
    desk.tool.value = wanted ?? next;
    desk.selection.value = undefined;
    return `The ${desk.tool.value} tool. ${toolHints[desk.tool.value]}`;
  },
});

export const cursor = defineCommand<[hex: Hex]>({
  name: "cursor",
  help: "Put the keyboard's cursor on a hex, and describe it.",
  params: [hexParam()],
  run: putCursor,
});

export const next = defineCommand({
  name: "next",
  help: "Jump to the next hex along your front.",
  keys: ["n"],
  whyNot: unlessPlaying,
  run: (table) => cycle(table, table.position.value.front(), 1),
});

export const previous = defineCommand({
  name: "previous",
  help: "Jump back along your front.",
  keys: ["N"],
  whyNot: unlessPlaying,
  run: (table) => cycle(table, table.position.value.front(), -1),
});

export const block = defineCommand({
  name: "block",
  help: "Jump to your next block.",
  keys: ["b"],
  run: (table) =>
    cycle(
      table,
      table.position.value.blocks.map(({ capital }) => capital),
      1,
    ),
});

export const deselect = defineCommand({
  name: "deselect",
  help: "Let go of the selected hex, and then of the cursor.",
  keys: ["Escape"],
  run({ desk }) {
    if (!desk.selection.value) desk.cursor.value = undefined;
    desk.selection.value = desk.snapshot.value = undefined;
    return undefined;
  },
});
