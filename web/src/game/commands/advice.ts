import { Refusal } from "../../api/http";
import type { Schemas } from "../../api/types";
import type { Hex } from "../../board/grid";
import { plural } from "../../ui/words";
import { advise } from "../orders/advise";
import { samePlan } from "../orders/plan";
import type { Table } from "../table";
import { defineCommand, hexParam, optional, unlessPlaying } from "./command";

/** Replaces the draft with the engine's advice, and gives whether that changed it. */
async function redraft(
  table: Table,
  goal: Schemas["SuggestRequest"]["goal"],
  block?: Hex,
): Promise<boolean> {
  const { draft, desk } = table;
  if (block !== undefined && !table.position.value.owns(block)) {
    throw new Refusal("Name a block by one of your own hexes.");
  }
  const before = draft.plan.value;
  draft.replace(await advise(table, goal, before, block));
  desk.selection.value = undefined;
  return !samePlan(before, draft.plan.value);
}

export const suggest = defineCommand({
  name: "suggest",
  help: "Draft the whole turn as the computer would, for you to edit.",
  keys: ["s"],
  loud: true,
  whyNot: unlessPlaying,
  async run(table) {
    const replaced = table.draft.plan.value.size > 0;
    const changed = await redraft(table, "turn");
    if (!changed) return "The computer has nothing to add.";
    const orders = plural(table.draft.unconfirmed.value.length, "order");
    return `Drafted ${orders}.${replaced ? " Undo brings back your own." : ""}`;
  },
});

export const expand = defineCommand<[block?: Hex]>({
  name: "expand",
  help: "Take all the free land that your blocks, or one of them, can safely afford.",
  keys: ["e"],
  params: [optional(hexParam())],
  loud: true,
  whyNot: unlessPlaying,
  async run(table, block) {
    const targets = (): number =>
      table.draft.rows.value.filter(
        ({ type, target, state }) =>
          type === "move" && state !== "withdrawn" && !table.position.value.owns(target),
      ).length;
    const before = targets();
    await redraft(table, "expand", block);
    const gained = targets() - before;
    return gained > 0
      ? `Expanding into ${plural(gained, "hex")}.`
      : "No more free land can safely be had.";
  },
});

export const makeSafe = defineCommand<[block?: Hex]>({
  name: "safe",
  help: "Change your orders so that no single loss can starve a block.",
  params: [optional(hexParam())],
  loud: true,
  whyNot: unlessPlaying,
  async run(table, block) {
    return (await redraft(table, "safe", block))
      ? "Your orders now guard against any single loss."
      : "Your orders are already as safe as they can be made.";
  },
});

export const keepLegal = defineCommand({
  name: "legal",
  help: "Keep only the legal part of your orders.",
  loud: true,
  whyNot: unlessPlaying,
  async run(table) {
    return (await redraft(table, "legal")) ? "Only legal orders are left." : "All are legal.";
  },
});
