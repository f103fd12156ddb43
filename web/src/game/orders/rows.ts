import type { Hex } from "../../board/grid";
import { groupBy } from "../../board/pen";
import type { Ledger } from "./ledger";
import { deployKey, type Entry, keyOf, type Plan } from "./plan";

/** One line of the order list: all that goes to one hex in one way. */
export interface Row {
  id: number;
  type: Entry["type"];
  target: Hex;
  armies: number;
  entries: Entry[];
  /** `withdrawn` is saved on the server, but no longer wanted. */
  state: "draft" | "saved" | "withdrawn";
}

const kinds = { deploy: 0, move: 1, scout: 2 };

export function idOf({ type, to }: Pick<Entry, "type" | "to">): number {
  return to * 3 + kinds[type];
}

function file(rows: Map<number, Row>, entry: Entry, state: Row["state"]): void {
  const id = idOf(entry);
  const { type, to: target, armies } = entry;
  const row = rows.get(id);
  if (row) {
    rows.delete(id);
    row.entries.unshift(entry);
    row.armies += armies;
  }
  rows.set(id, row ?? { id, type, target, armies, entries: [entry], state });
}

/** The ids of the rows that differ from what is saved, and the hexes that their armies leave. */
function findChanges(plan: Plan, saved: Plan) {
  const changes = { rows: new Set<number>(), sources: new Set<Hex>(), dropped: [] as Entry[] };
  const note = (entry: Entry): void => {
    changes.rows.add(idOf(entry));
    if (entry.type !== "deploy") changes.sources.add(entry.from);
  };
  let kept = 0;
  plan.forEach((entry, key) => {
    const armies = saved.get(key)?.armies;
    if (armies !== undefined) kept++;
    if (armies !== entry.armies) note(entry);
  });
  if (kept < saved.size)
    changes.dropped = [...saved].flatMap(([key, entry]) => (plan.has(key) ? [] : [entry]));
  changes.dropped.forEach(note);
  return changes;
}

/** By id, the oldest first. Reinforcements that were found for a move belong to its row, and have none. */
export function listRows(ledger: Ledger, saved: Plan): Map<number, Row> {
  const changes = findChanges(ledger.plan, saved);
  const isExplained = (deployment: Entry): boolean =>
    !changes.rows.has(idOf(deployment)) || changes.sources.has(deployment.to);

  const rows = new Map<number, Row>();
  ledger.plan.forEach((entry) => {
    const found =
      entry.type === "deploy" && !entry.byHand && entry.armies <= ledger.leaving(entry.to);
    if (found && isExplained(entry)) return;
    file(rows, entry, changes.rows.has(idOf(entry)) ? "draft" : "saved");
  });
  for (const entry of changes.dropped) {
    const isWanted = (rows.get(idOf(entry))?.state ?? "withdrawn") !== "withdrawn";
    if (!isWanted && (entry.type !== "deploy" || !isExplained(entry)))
      file(rows, entry, "withdrawn");
  }
  return rows;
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
