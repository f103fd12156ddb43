import { online } from "../../api/events";
import { NoReply, Refusal } from "../../api/http";
import { ask } from "../../ui/Dialog";
import { plural } from "../../ui/words";
import { placeName } from "../naming";
import { advise } from "../orders/advise";
import { beyond, planOf, samePlan } from "../orders/plan";
import type { Table } from "../table";
import { defineCommand, execute, unlessPlaying, wordParam } from "./command";
import { heed } from "./drafting";

function unlessFreeToSave(table: Table): string | undefined {
  if (table.saver.conflict.value) return "Other orders were saved elsewhere. Choose which to keep.";
  return unlessPlaying(table);
}

/** Has the player look at the warnings of unconfirmed orders. Gives whether to go on. */
async function passWarnings(table: Table): Promise<boolean> {
  const { adviser, draft, world } = table;
  if (!draft.isChanged.value || !online.value) return true;
  const preview = await adviser.consult().catch((error) => {
    if (!(error instanceof NoReply)) throw error;
  });
  const targets = new Set(draft.unconfirmed.value.map(({ target }) => target));
  const lines = (preview?.warnings ?? [])
    .map(({ hex, message }) => ({ hex: world.atlas.grid.at(hex), message }))
    .filter(({ hex }) => targets.has(hex))
    .map(({ hex, message }) => `${placeName(world.atlas, hex)}: ${message}`);
  if (lines.length === 0) return true;

  const more = lines.length > 4 ? [`And ${lines.length - 4} more.`] : [];
  const choices = ["Confirm anyway", "Fix and confirm"];
  const choice = await ask("These armies would be lost", [...lines.slice(0, 4), ...more], choices);
  if (choice === choices[1]) await execute(table, heed);
  return choice !== undefined;
}

async function handIn(table: Table, ready: boolean): Promise<boolean> {
  const position = table.position.value;
  if (!(await passWarnings(table))) return false;
  if (table.position.value !== position) throw new Refusal(`Turn ${position.turn} is over.`);
  await table.saver.save(table.draft.plan.value, ready);
  table.desk.selection.value = undefined;
  table.draft.ticked.value = new Set();
  return true;
}

export const confirm = defineCommand({
  name: "confirm",
  help: "Save your orders. They are played at the deadline.",
  keys: ["c"],
  whyNot(table) {
    const { isChanged, saved } = table.draft;
    const done = !isChanged.value && saved.value.handedIn;
    return unlessFreeToSave(table) ?? (done ? "All your orders are saved." : undefined);
  },
  run: async (table) => ((await handIn(table, false)) ? "Saved." : undefined),
});

export const ready = defineCommand({
  name: "ready",
  help: "Confirm, and let the turn end as soon as all are ready; or take that back.",
  keys: ["r"],
  whyNot: (table) => unlessFreeToSave(table) ?? (table.saver.sending.value ? "Saving…" : undefined),
  async run(table) {
    const wanted = !table.draft.saved.value.ready || table.draft.isChanged.value;
    if (!(await handIn(table, wanted))) return undefined;
    return wanted ? "Saved, and ready." : "No longer ready. Your orders are still saved.";
  },
});

export const keep = defineCommand<[which: "both" | "mine" | "theirs"]>({
  name: "keep",
  help: "When other orders were saved from elsewhere, choose which to keep.",
  params: [wordParam("WHICH", ["both", "mine", "theirs"])],
  loud: true,
  async run(table, which) {
    const { draft, saver } = table;
    const theirs = saver.conflict.value?.plan;
    if (!theirs) throw new Refusal("No other orders were saved elsewhere.");
    if (which === "theirs") {
      saver.settle(theirs);
      return "You now have the orders that were saved elsewhere.";
    }
    const added = beyond(draft.plan.value, draft.saved.value.plan);
    const both = planOf([...theirs.values(), ...added.values()]);
    saver.settle(which === "mine" ? draft.plan.value : await advise(table, "legal", both));
    return "Look them over, then confirm.";
  },
});

export const leftover = defineCommand<[what: "use" | "discard"]>({
  name: "leftover",
  help: "Use what is still legal of the orders that missed the last deadline, or discard them.",
  params: [wordParam("WHAT", ["use", "discard"])],
  loud: true,
  whyNot: unlessPlaying,
  async run(table, what) {
    const { draft, saver } = table;
    const missed = saver.leftover.value?.plan;
    if (!missed) throw new Refusal("No orders are left over.");
    const wanted = planOf([...draft.plan.value.values(), ...missed.values()]);
    if (what === "use") draft.replace(await advise(table, "legal", wanted));
    saver.leftover.value = undefined;
    if (what === "discard") return undefined;
    if (samePlan(wanted, draft.plan.value))
      return "All are still legal. Confirm them when you like.";
    return `${plural(draft.unconfirmed.value.length, "order")} could be kept. The rest is no longer legal.`;
  },
});
