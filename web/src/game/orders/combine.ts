import type { Hex } from "../../board/grid";
import type { Position } from "../position";
import { Ledger } from "./ledger";
import { deployKey, type Entry, type Plan } from "./plan";
import { isSameRow } from "./rows";

/** The reinforcements that stay on a hex. Those that move on belong to their moves. */
function garrison(ledger: Ledger, hex: Hex): number {
  return Math.max(0, ledger.deployed(hex) - ledger.leaving(hex));
}

function deploy(ledger: Ledger, hex: Hex, armies: number, byHand?: boolean): boolean {
  if (armies > ledger.reinforcementsLeft(ledger.position.blockOf(hex))) return false;
  if (armies !== 0) ledger.add({ type: "deploy", from: hex, to: hex, armies, byHand });
  return true;
}

/** Adds a row of `mine`, with reinforcements where `mine` had them. False if armies are short. */
function addRow(ledger: Ledger, entries: readonly Entry[], mine: Ledger): boolean {
  return entries.every((entry) => {
    const { from, armies } = entry;
    const left = ledger.reinforcementsLeft(ledger.position.blockOf(from));
    const short = armies - ledger.staying(from);
    // What it took from its own deployment, and more if the other list has used the rest.
    const own = Math.min(armies, mine.deployed(from) - garrison(mine, from));
    const fresh = Math.max(
      0,
      short,
      Math.min(own, left, mine.leaving(from) - ledger.leaving(from)),
    );
    if (!deploy(ledger, from, fresh)) return false;
    ledger.add(entry);
    return true;
  });
}

/**
 * `theirs`, with the changes that `mine` made to `base`. All that goes to one hex in one way is one
 * order, and where both changed it theirs stands. Gives how many of mine found too few armies.
 */
export function combine(
  position: Position,
  lists: { base: Plan; mine: Plan; theirs: Plan },
): { plan: Plan; leftOut: number } {
  const [base, mine, theirs] = [
    new Ledger(position, lists.base),
    new Ledger(position, lists.mine),
    new Ledger(position, lists.theirs),
  ];
  let result = new Ledger(position, theirs);
  let leftOut = 0;

  const changed = [...new Set([...base.groups.keys(), ...mine.groups.keys()])].filter((id) => {
    const [was, own, other] = [base.groups.get(id), mine.groups.get(id), theirs.groups.get(id)];
    if ((own ?? was)?.[0]?.type === "deploy" || isSameRow(was, own)) return false;
    return !other || isSameRow(was, other);
  });
  // What I withdrew goes first, since it frees armies.
  changed.sort((a, b) => Number(mine.groups.has(a)) - Number(mine.groups.has(b)));
  for (const id of changed) {
    const trial = new Ledger(position, result);
    for (const entry of trial.groups.get(id) ?? []) trial.reduce(entry, entry.armies);
    if (addRow(trial, mine.groups.get(id) ?? [], mine)) result = trial;
    else leftOut++;
  }

  const deployments = [...lists.base.values(), ...lists.mine.values()];
  for (const hex of new Set(
    deployments.filter((one) => one.type === "deploy").map(({ to }) => to),
  )) {
    const [was, own, other] = [garrison(base, hex), garrison(mine, hex), garrison(theirs, hex)];
    if (own === was || (other !== was && other > 0)) continue;
    const { byHand } = lists.mine.get(deployKey(hex)) ?? {};
    if (!deploy(result, hex, own - garrison(result, hex), byHand)) leftOut++;
  }
  return { plan: result.plan, leftOut };
}
