import { groupBy } from "../../base/groupBy";
import type { Hex } from "../../board/grid";
import { roomToArrive, roomToDeploy } from "./hints";
import { deploymentOn } from "./orderSet";
import type { OrderTotals } from "./totals";

/** Deploys on one of the sources, and sends the new armies on unless it is the target itself. */
function deployFor(totals: OrderTotals, source: Hex, target: Hex, wanted: number): number {
  const { position } = totals;
  const room = roomToDeploy(totals, source);
  const armies = Math.min(wanted, room, totals.reinforcementsLeft(position.blockOf(source)));
  if (armies <= 0) return 0;
  totals.add({ type: "deploy", from: source, to: source, armies, byHand: source === target });
  if (source !== target) totals.add({ type: "move", from: source, to: target, armies });
  return armies;
}

/** Higher for armies that are needed where they stand. */
function needAt(totals: OrderTotals, hex: Hex): number {
  const { position } = totals;
  if (position.threat(hex) <= position.toll(hex)) return 0;
  if (deploymentOn(totals.orderSet, hex)?.byHand) return 3;
  return position.weak.get(hex)?.cuts ? 2 : 1;
}

/** The lowest rank first. Mostly a few are wanted, so ranks are only sorted, and not the hexes. */
function* ranked(hexes: Hex[], rankOf: (hex: Hex) => number): Generator<Hex> {
  const byRank = groupBy(hexes, rankOf);
  for (const rank of [...byRank.keys()].sort((a, b) => a - b)) yield* byRank.get(rank) ?? [];
}

/** Finds up to `wanted` armies on some of the player's hexes, and gives how many it found. */
function gather(totals: OrderTotals, sources: Hex[], target: Hex, wanted: number): number {
  const { position } = totals;
  const distance = (hex: Hex): number => position.setup.hexMap.grid.distance(hex, target);
  let missing = wanted;
  const fresh = sources.filter((hex) => totals.reinforcementsLeft(position.blockOf(hex)) > 0);
  for (const source of ranked(fresh, distance)) {
    missing -= deployFor(totals, source, target, missing);
    if (missing === 0) return wanted;
  }

  const spare = sources.filter((hex) => hex !== target && totals.staying(hex) > 0);
  for (const from of ranked(spare, (hex) => needAt(totals, hex) * 1024 + distance(hex))) {
    // A threatened hex keeps its own garrison, even if another hex wants one.
    const kept = position.owns(target) && needAt(totals, from) > 0 ? position.supply(from) : 0;
    const armies = Math.min(missing, totals.staying(from) - kept);
    if (armies <= 0) continue;
    totals.add({ type: "move", from, to: target, armies });
    missing -= armies;
    if (missing === 0) break;
  }
  return wanted - missing;
}

/**
 * Finds armies for a hex: reinforcements first, then the safest spare ones, and by land before by
 * sea. Gives how many it found.
 */
export function findArmies(totals: OrderTotals, target: Hex, wanted: number): number {
  const { position } = totals;
  const sought = Math.max(0, Math.min(wanted, roomToArrive(totals, target)));
  let missing = sought;
  // Mostly this is enough, and spares a search of the whole block.
  for (const hex of [target, ...position.neighbours(target)]) {
    if (position.owns(hex)) missing -= deployFor(totals, hex, target, missing);
  }
  if (missing > 0) {
    const byLand = ([] as Hex[]).concat(
      ...position.blocksMarchingTo(target).map(({ hexes }) => hexes),
    );
    missing -= gather(totals, byLand, target, missing);
  }
  // A garrison comes from its own block: armies from another could overfill it.
  if (missing > 0 && !position.owns(target)) {
    missing -= gather(totals, position.shores.get(target) ?? [], target, missing);
  }
  return sought - missing;
}

/** Sends fewer to a hex: the newest columns go first, and last of all its deployment. */
export function releaseArmies(totals: OrderTotals, target: Hex, armies: number): void {
  const columns = totals.select(({ type, to }) => type === "move" && to === target);
  const deployment = deploymentOn(totals.orderSet, target);
  let surplus = armies;
  for (const entry of deployment ? [...columns, deployment] : columns) {
    const fewer = Math.min(surplus, entry.armies);
    if (fewer > 0) totals.reduce(entry, fewer);
    surplus -= fewer;
  }
}
