import { groupBy } from "../../base/groupBy";
import type { Hex } from "../../board/grid";
import {
  amountOf,
  type ClassicEntry,
  type ClassicType,
  deploymentOn,
  findClassic,
  groupOf,
  type OrderSet,
  type OtherEntry,
} from "./orderSet";
import type { OrderTotals } from "./totals";

/** `withdrawn` is saved on the server, but no longer wanted. */
type RowState = "draft" | "saved" | "withdrawn";

/** All that goes to one hex in one way. */
export interface ClassicRow {
  id: number;
  type: ClassicType;
  target: Hex;
  armies: number;
  entries: readonly ClassicEntry[];
  state: RowState;
}

export interface OtherRow extends OtherEntry {
  id: string;
  state: RowState;
}

/** One line of the order list. */
export type Row = ClassicRow | OtherRow;

function rowOf(id: number, entries: readonly ClassicEntry[], state: RowState): ClassicRow {
  const { type = "move", to = 0 } = entries[0] ?? {};
  const armies = entries.reduce((sum, entry) => sum + entry.armies, 0);
  return { id, type, target: to, armies, entries, state };
}

export function isSameRow(
  entries: readonly ClassicEntry[] = [],
  others: readonly ClassicEntry[] = [],
): boolean {
  const matched = (entry: ClassicEntry): boolean =>
    others.some(({ from, armies }) => from === entry.from && armies === entry.armies);
  return entries.length === others.length && entries.every(matched);
}

/** Makes the rows of a draft beside one saved list. An edit remakes only those that it touched. */
export class Rows {
  private readonly made = new Map<number, ClassicRow>();

  constructor(private readonly saved: OrderTotals) {}

  /** The newest first, and the classic ones after all others. */
  list(totals: OrderTotals): Row[] {
    const rows: Row[] = [];
    totals.groups.forEach((entries, id) => {
      const row = this.wanted(totals, id, entries);
      if (row) rows.push(row);
    });
    this.saved.groups.forEach((entries, id) => {
      if (totals.groups.has(id)) return;
      const row = rowOf(id, entries, "withdrawn");
      if (row.type !== "deploy" || !this.movesDiffer(totals, row.target)) rows.push(row);
    });
    for (const [id, entry] of this.saved.others) {
      if (!totals.others.has(id)) rows.push({ ...entry, id, state: "withdrawn" });
    }
    for (const [id, entry] of totals.others) {
      const isSaved = this.saved.others.get(id)?.copies === entry.copies;
      rows.push({ ...entry, id, state: isSaved ? "saved" : "draft" });
    }
    return rows.reverse();
  }

  /** Reinforcements that were found for a move belong to its row, and have none. */
  wanted(totals: OrderTotals, id: number, entries = totals.groups.get(id)): ClassicRow | undefined {
    if (!entries) return undefined;
    let row = this.made.get(id);
    if (row?.entries !== entries) {
      row = rowOf(id, entries, isSameRow(entries, this.saved.groups.get(id)) ? "saved" : "draft");
      this.made.set(id, row);
    }
    if (row.type !== "deploy" || entries[0]?.byHand) return row;
    const isExplained = row.state === "saved" || this.movesDiffer(totals, row.target);
    return row.armies <= totals.leaving(row.target) && isExplained ? undefined : row;
  }

  private movesDiffer(totals: OrderTotals, from: Hex): boolean {
    return totals.leaving(from) !== this.saved.leaving(from);
  }
}

/** A saved row is withdrawn. Any other goes back to what is saved, which may be nothing. */
export function cancelRows(totals: OrderTotals, rows: readonly Row[], saved: OrderSet): void {
  const savedRows = groupBy(
    [...saved.values()].filter((entry) => entry.type !== "other"),
    groupOf,
  );
  for (const row of rows) {
    if (row.type === "other") {
      totals.setCopies(row.order, row.state === "saved" ? 0 : amountOf(saved.get(row.id)));
      continue;
    }
    for (const listed of row.entries) {
      const entry = findClassic(totals.orderSet, listed);
      if (!entry) continue;
      const kept = row.state === "saved" ? 0 : amountOf(findClassic(saved, entry));
      if (entry.armies > kept) totals.reduce(entry, entry.armies - kept);
    }
  }
  for (const row of rows) {
    if (row.type === "other" || row.state === "saved") continue;
    for (const entry of savedRows.get(row.id) ?? []) restore(totals, entry, saved);
  }
}

/** Brings an entry back to its saved number, with the saved deployment that it needs. */
function restore(totals: OrderTotals, entry: ClassicEntry, saved: OrderSet): void {
  const missing = entry.armies - amountOf(findClassic(totals.orderSet, entry));
  if (missing <= 0) return;
  totals.add({ ...entry, armies: missing });
  const deployment = deploymentOn(saved, entry.from);
  if (entry.type === "deploy" || !deployment) return;
  const armies = Math.min(missing, deployment.armies - totals.deployed(entry.from));
  if (armies > 0) totals.add({ ...deployment, armies });
}
