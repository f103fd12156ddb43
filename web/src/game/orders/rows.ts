import type { Hex } from "../../board/grid";
import { groupBy } from "../../board/pen";
import type { Ledger } from "./ledger";
import { deployKey, type Entry, groupOf, keyOf, type Plan } from "./plan";

/** One line of the order list: all that goes to one hex in one way. */
export interface Row {
  id: number;
  type: Entry["type"];
  target: Hex;
  armies: number;
  entries: readonly Entry[];
  /** `withdrawn` is saved on the server, but no longer wanted. */
  state: "draft" | "saved" | "withdrawn";
}

function rowOf(id: number, entries: readonly Entry[], state: Row["state"]): Row {
  const { type = "move", to = 0 } = entries[0] ?? {};
  const armies = entries.reduce((sum, entry) => sum + entry.armies, 0);
  return { id, type, target: to, armies, entries, state };
}

export function isSameRow(entries: readonly Entry[] = [], others: readonly Entry[] = []): boolean {
  const matched = (entry: Entry): boolean =>
    others.some(({ from, armies }) => from === entry.from && armies === entry.armies);
  return entries.length === others.length && entries.every(matched);
}

/** Makes the rows of a draft beside one saved list. An edit remakes only those that it touched. */
export class Rows {
  private readonly made = new Map<number, Row>();

  constructor(private readonly saved: Ledger) {}

  /** The newest first. */
  list(ledger: Ledger): Row[] {
    const rows: Row[] = [];
    ledger.groups.forEach((entries, id) => {
      const row = this.wanted(ledger, id, entries);
      if (row) rows.push(row);
    });
    this.saved.groups.forEach((entries, id) => {
      if (ledger.groups.has(id)) return;
      const row = rowOf(id, entries, "withdrawn");
      if (row.type !== "deploy" || !this.movesDiffer(ledger, row.target)) rows.push(row);
    });
    return rows.reverse();
  }

  /** Reinforcements that were found for a move belong to its row, and have none. */
  wanted(ledger: Ledger, id: number, entries = ledger.groups.get(id)): Row | undefined {
    if (!entries) return undefined;
    let row = this.made.get(id);
    if (row?.entries !== entries) {
      row = rowOf(id, entries, isSameRow(entries, this.saved.groups.get(id)) ? "saved" : "draft");
      this.made.set(id, row);
    }
    if (row.type !== "deploy" || entries[0]?.byHand) return row;
    const isExplained = row.state === "saved" || this.movesDiffer(ledger, row.target);
    return row.armies <= ledger.leaving(row.target) && isExplained ? undefined : row;
  }

  private movesDiffer(ledger: Ledger, from: Hex): boolean {
    return ledger.leaving(from) !== this.saved.leaving(from);
  }
}

/** A saved row is withdrawn. Any other goes back to what is saved, which may be nothing. */
export function cancelRows(ledger: Ledger, rows: readonly Row[], saved: Plan): void {
  const savedRows = groupBy(saved.values(), groupOf);
  for (const row of rows) {
    for (const listed of row.entries) {
      const entry = ledger.plan.get(keyOf(listed));
      if (!entry) continue;
      const kept = row.state === "saved" ? 0 : (saved.get(keyOf(entry))?.armies ?? 0);
      if (entry.armies > kept) ledger.reduce(entry, entry.armies - kept);
    }
  }
  for (const row of rows.filter(({ state }) => state !== "saved")) {
    for (const entry of savedRows.get(row.id) ?? []) restore(ledger, entry, saved);
  }
}

/** Brings an entry back to its saved number, with the saved deployment that it needs. */
function restore(ledger: Ledger, entry: Entry, saved: Plan): void {
  const missing = entry.armies - (ledger.plan.get(keyOf(entry))?.armies ?? 0);
  if (missing <= 0) return;
  ledger.add({ ...entry, armies: missing });
  const deployment = saved.get(deployKey(entry.from));
  if (entry.type === "deploy" || !deployment) return;
  const armies = Math.min(missing, deployment.armies - ledger.deployed(entry.from));
  if (armies > 0) ledger.add({ ...deployment, armies });
}
