import { online } from "../../api/events";
import { NoReply, Refusal } from "../../api/http";
import { ask } from "../../ui/Dialog";
import { dismissToast, toast } from "../../ui/toasts";
import { plural } from "../../ui/words";
import { placeName } from "../naming";
import { advise } from "../orders/advise";
import { combine } from "../orders/combine";
import { emptyPlan, samePlan } from "../orders/plan";
import { savedElsewhere } from "../orders/saver";
import type { Table } from "../table";
import { type Command, defineCommand, execute, unlessPlaying, wordParam } from "./command";
import { heed } from "./drafting";

function unlessFreeToSave(table: Table): string | undefined {
  if (table.draft.conflict.value) return "Other orders were saved elsewhere. Choose which to keep.";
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
  if (choice !== choices[1]) return choice !== undefined;
  // If an order cannot be fixed, this throws the reason, and nothing is confirmed.
  toast((await execute(table, heed)) ?? "");
  return true;
}

/** Against the computer a turn ends at once, so a second press of Ready would pass the next one. */
async function passEmptyTurn({ draft, saver, position, desk }: Table): Promise<boolean> {
  const isRepeat = desk.lastCommand === ready && performance.now() - saver.turnShownAt < 3000;
  if (!isRepeat || draft.plan.value.size > 0 || draft.saved.value.handedIn) return true;
  const title = `Turn ${position.value.turn} has only just begun`;
  return !!(await ask(title, ["You have given no orders in it."], ["Ready with no orders"]));
}

async function handIn(table: Table, isReady: boolean): Promise<boolean> {
  const position = table.position.value;
  dismissToast(); // What it says of the draft is about to be past.
  if (!(await passWarnings(table)) || (isReady && !(await passEmptyTurn(table)))) return false;
  if (table.position.value !== position) throw new Refusal(`Turn ${position.turn} is over.`);
  if (table.draft.conflict.value) throw new Refusal(`${savedElsewhere} Look at them first.`);
  table.desk.digestFrom.value = undefined;
  await table.saver.save(isReady);
  table.desk.selection.value = undefined;
  table.draft.ticked.value = new Set();
  return true;
}

export const confirm = defineCommand({
  name: "confirm",
  help: "Save your orders. They are played at the deadline.",
  keys: ["c"],
  whyNot(table) {
    const { isChanged, isSending, saved } = table.draft;
    const done = !isChanged.value && !isSending.value && saved.value.handedIn;
    return unlessFreeToSave(table) ?? (done ? "All your orders are saved." : undefined);
  },
  run: async (table) => ((await handIn(table, false)) ? "Saved." : undefined),
});

export const ready: Command = defineCommand({
  name: "ready",
  help: "Confirm, and let the turn end as soon as all are ready; or take that back.",
  keys: ["r"],
  whyNot(table) {
    const { isChanged, isSending, isUnanswered } = table.draft;
    const isUnderWay = isSending.value && !isUnanswered.value && !isChanged.value;
    return unlessFreeToSave(table) ?? (isUnderWay ? "Saving…" : undefined);
  },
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
  run({ draft, position }, which) {
    const base = draft.conflict.value?.base;
    if (!base) throw new Refusal("No other orders were saved elsewhere.");
    const lists = { base, mine: draft.plan.value, theirs: draft.saved.value.plan };
    const { plan, leftOut } =
      which === "both" ? combine(position.value, lists) : { plan: lists[which], leftOut: 0 };
    draft.dispatch({ type: "settle", plan });
    const short =
      leftOut > 0 ? `Too few armies are left for ${plural(leftOut, "order")} of this page. ` : "";
    if (!draft.isChanged.value) return `${short}You now have the orders that were saved elsewhere.`;
    return `${short}Look them over, then confirm.`;
  },
});

export const leftover = defineCommand<[what: "use" | "discard"]>({
  name: "leftover",
  help: "Use what is still legal of the orders that missed the last deadline, or discard them.",
  params: [wordParam("WHAT", ["use", "discard"])],
  loud: true,
  whyNot: unlessPlaying,
  async run(table, what) {
    const { draft, position } = table;
    const mine = draft.leftover.value?.plan;
    if (!mine) throw new Refusal("No orders are left over.");
    if (what === "discard") return void draft.dispatch({ type: "drop_leftover" });

    const lists = { base: emptyPlan, mine, theirs: draft.plan.value };
    const { plan, leftOut } = combine(position.value, lists);
    draft.replace(await advise(table, "legal", plan));
    draft.dispatch({ type: "drop_leftover" });
    if (leftOut === 0 && samePlan(plan, draft.plan.value)) {
      return "All are still legal. Confirm them when you like.";
    }
    return `${plural(draft.unconfirmed.value.length, "order")} could be kept. The rest is no longer legal.`;
  },
});
