import type { Hex } from "../../board/grid";
import { groupBy } from "../../board/pen";
import type { Ledger } from "./ledger";
import { deployKey, type Entry, keyOf, type Plan } from "./plan";

/** One line of the order list: all that goes to one hex in one way. */
export interface Row {
  id: string;
  type: Entry["type"];
  target: Hex;
  armies: number;
  entries: Entry[];
  /** `withdrawn` is saved on the server, but no longer wanted. */
  state: "draft" | "saved" | "withdrawn";
}

function idOf({ type, to }: Entry): string {
  return `${type} ${to}`;
}

function rowOf(id: string, entries: Entry[], state: Row["state"]): Row {
  const { type = "move", to = 0 } = entries[0] ?? {};
  const armies = entries.reduce((sum, entry) => sum + entry.armies, 0);
  return { id, type, target: to, armies, entries, state };
}

/** Newest first. Reinforcements that were found for a move belong to its row, and have none. */
export function listRows(ledger: Ledger, saved: Plan): Row[] {
  const { plan } = ledger;
  const changed = (entry: Entry): boolean =>
    saved.get(keyOf(entry))?.armies !== plan.get(keyOf(entry))?.armies;
  const both = [...plan.values(), ...saved.values()];
  const changedRows = new Set(both.filter(changed).map(idOf));
  const changedSources = new Set(
    both.filter((entry) => entry.type !== "deploy" && changed(entry)).map(({ from }) => from),
  );

  const hasRow = (entry: Entry): boolean => {
    if (entry.type !== "deploy") return true;
    const explained = !changed(entry) || changedSources.has(entry.to);
    if (!plan.has(deployKey(entry.to))) return !explained;
    return !!entry.byHand || entry.armies > ledger.leaving(entry.to) || !explained;
  };
  const wanted = groupBy(ledger.select(hasRow), idOf);
  const dropped = [...saved.values()].filter(
    (entry) => !plan.has(keyOf(entry)) && !wanted.has(idOf(entry)) && hasRow(entry),
  );
  return [
    ...[...groupBy(dropped, idOf)].map(([id, entries]) => rowOf(id, entries, "withdrawn")),
    ...[...wanted].map(([id, entries]) =>
      rowOf(id, entries, changedRows.has(id) ? "draft" : "saved"),
    ),
  ];
}

/** A saved row is withdrawn. Any other goes back to what is saved, which may be nothing. */
export function cancelRows(ledger: Ledger, rows: readonly Row[], saved: Plan): void {
  const savedRows = groupBy(saved.values(), idOf);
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
