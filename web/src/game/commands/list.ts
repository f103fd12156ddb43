import { Refusal } from "../../api/http";
import type { Hex } from "../../board/grid";
import { plural } from "../../ui/words";
import { cancelRows, type Row } from "../orders/rows";
import type { Table } from "../table";
import { defineCommand, hexParam, optional, unlessPlaying, wordParam } from "./command";

function tickedRows({ draft }: Table): Row[] {
  return draft.rows.value.filter((row) => draft.ticked.value.has(row.id));
}

function rowsAt({ draft }: Table, hex?: Hex): Row[] {
  return draft.rows.value.filter((row) => row.target === hex);
}

async function remove({ draft, saver }: Table, rows: Row[]): Promise<string> {
  const nothingElsePending = !draft.isChanged.value;
  // One edit, so one Undo brings them all back.
  const trimmed = draft.edit((ledger) => cancelRows(ledger, rows, draft.saved.value.plan));
  draft.ticked.value = new Set();
  if (nothingElsePending && !draft.conflict.value) await saver.save(false);

  const done = `${nothingElsePending ? "Withdrew" : "Cancelled"} ${plural(rows.length, "order")}.`;
  return trimmed > 0
    ? `${done} Also trimmed ${plural(trimmed, "move")} that needed those armies.`
    : done;
}

export const tick = defineCommand<[hex?: Hex, kind?: Row["type"]]>({
  name: "tick",
  help: "Tick or untick the orders for a hex, or all that are not confirmed.",
  params: [optional(hexParam()), optional(wordParam("KIND", ["deploy", "move", "scout"]))],
  whyNot: unlessPlaying,
  run(table, hex, kind) {
    const { ticked, unconfirmed } = table.draft;
    const rows = hex === undefined ? unconfirmed.value : rowsAt(table, hex);
    const ids = rows.filter(({ type }) => !kind || type === kind).map(({ id }) => id);
    if (ids.length === 0) throw new Refusal("There is no such order to tick.");
    const next = new Set(ticked.value);
    const all = ids.every((id) => next.has(id));
    for (const id of ids) next[all ? "delete" : "add"](id);
    ticked.value = next;
    return `${plural(next.size, "order")} ticked.`;
  },
});

export const cancel = defineCommand<[hex?: Hex]>({
  name: "cancel",
  help: "Remove the ticked orders, or those for a hex.",
  keys: ["Delete", "Backspace"],
  params: [optional(hexParam())],
  loud: true,
  whyNot: unlessPlaying,
  run(table, hex) {
    const ticked = hex === undefined ? tickedRows(table) : [];
    const rows = ticked.length > 0 ? ticked : rowsAt(table, hex ?? table.desk.selection.value?.hex);
    if (rows.length > 0) return remove(table, rows);
    throw new Refusal(
      hex === undefined ? "Tick the orders that you want to cancel." : "No order goes there.",
    );
  },
});

export const undo = defineCommand({
  name: "undo",
  help: "Take back your last change.",
  keys: ["Ctrl+z", "u"],
  whyNot: (table) =>
    unlessPlaying(table) ?? (table.draft.canUndo.value ? undefined : "There is nothing to undo."),
  run({ draft }) {
    draft.dispatch({ type: "undo" });
    return "Undone.";
  },
});

export const redo = defineCommand({
  name: "redo",
  help: "Make an undone change again.",
  keys: ["Ctrl+y", "Ctrl+Z", "U"],
  whyNot: (table) =>
    unlessPlaying(table) ?? (table.draft.canRedo.value ? undefined : "There is nothing to redo."),
  run({ draft }) {
    draft.dispatch({ type: "redo" });
    return "Redone.";
  },
});
