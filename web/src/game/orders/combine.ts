import type { Hex } from "../../board/grid";
import type { Position } from "../model/position";
import { amountOf, type ClassicEntry, deploymentOn, type OrderSet } from "./orderSet";
import { isSameRow } from "./rows";
import { OrderTotals } from "./totals";

/** The reinforcements that stay on a hex. Those that move on belong to their moves. */
function garrison(totals: OrderTotals, hex: Hex): number {
  return Math.max(0, totals.deployed(hex) - totals.leaving(hex));
}

function deploy(totals: OrderTotals, hex: Hex, armies: number, byHand?: boolean): boolean {
  if (armies > totals.reinforcementsLeft(totals.position.blockOf(hex))) return false;
  if (armies !== 0) totals.add({ type: "deploy", from: hex, to: hex, armies, byHand });
  return true;
}

/** Adds a row of `mine`, with reinforcements where `mine` had them. False if armies are short. */
function addRow(totals: OrderTotals, entries: readonly ClassicEntry[], mine: OrderTotals): boolean {
  return entries.every((entry) => {
    const { from, armies } = entry;
    const left = totals.reinforcementsLeft(totals.position.blockOf(from));
    const short = armies - totals.staying(from);
    // What it took from its own deployment, and more if the other list has used the rest.
    const own = Math.min(armies, mine.deployed(from) - garrison(mine, from));
    const fresh = Math.max(
      0,
      short,
      Math.min(own, left, mine.leaving(from) - totals.leaving(from)),
    );
    if (!deploy(totals, from, fresh)) return false;
    totals.add(entry);
    return true;
  });
}

/**
 * `theirs`, with the changes that `mine` made to `base`. All that goes to one hex in one way is one
 * order, and where both changed it theirs stands. Gives how many of mine found too few armies.
 */
export function combine(
  position: Position,
  lists: { base: OrderSet; mine: OrderSet; theirs: OrderSet },
): { orderSet: OrderSet; leftOut: number } {
  const [base, mine, theirs] = [
    new OrderTotals(position, lists.base),
    new OrderTotals(position, lists.mine),
    new OrderTotals(position, lists.theirs),
  ];
  let result = new OrderTotals(position, theirs);
  let leftOut = 0;

  const changed = [...new Set([...base.groups.keys(), ...mine.groups.keys()])].filter((id) => {
    const [was, own, other] = [base.groups.get(id), mine.groups.get(id), theirs.groups.get(id)];
    if ((own ?? was)?.[0]?.type === "deploy" || isSameRow(was, own)) return false;
    return !other || isSameRow(was, other);
  });
  // What I withdrew goes first, since it frees armies.
  changed.sort((a, b) => Number(mine.groups.has(a)) - Number(mine.groups.has(b)));
  for (const id of changed) {
    const trial = new OrderTotals(position, result);
    for (const entry of trial.groups.get(id) ?? []) trial.reduce(entry, entry.armies);
    if (addRow(trial, mine.groups.get(id) ?? [], mine)) result = trial;
    else leftOut++;
  }

  const deployments = [...lists.base.values(), ...lists.mine.values()];
  for (const hex of new Set(
    deployments.flatMap((one) => (one.type === "deploy" ? [one.to] : [])),
  )) {
    const [was, own, other] = [garrison(base, hex), garrison(mine, hex), garrison(theirs, hex)];
    if (own === was || (other !== was && other > 0)) continue;
    const { byHand } = deploymentOn(lists.mine, hex) ?? {};
    if (!deploy(result, hex, own - garrison(result, hex), byHand)) leftOut++;
  }
  for (const [key, { order }] of new Map([...base.others, ...mine.others])) {
    const [was, own, other] = [base, mine, theirs].map(({ others }) => amountOf(others.get(key)));
    if (own !== was && (other === was || other === 0)) result.setCopies(order, own ?? 0);
  }
  return { orderSet: result.orderSet, leftOut };
}
