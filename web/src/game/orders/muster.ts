import type { Hex } from "../../board/grid";
import { groupBy } from "../../board/pen";
import type { Ledger } from "./ledger";
import { deployKey } from "./plan";

/** Deploys on one of the sources, and sends the new armies on unless it is the target itself. */
function raise(ledger: Ledger, source: Hex, target: Hex, wanted: number): number {
  const { position } = ledger;
  const room = position.world.rules.cap - position.armies(source) - ledger.deployed(source);
  const armies = Math.min(wanted, room, ledger.reinforcementsLeft(position.blockOf(source)));
  if (armies <= 0) return 0;
  ledger.add({ type: "deploy", from: source, to: source, armies, byHand: source === target });
  if (source !== target) ledger.add({ type: "move", from: source, to: target, armies });
  return armies;
}

/** Higher for armies that are needed where they stand. */
function duty(ledger: Ledger, hex: Hex): number {
  const { position } = ledger;
  if (position.threat(hex) <= position.toll(hex)) return 0;
  if (ledger.plan.get(deployKey(hex))?.byHand) return 3;
  return position.weak.get(hex)?.cuts ? 2 : 1;
}

/** The lowest rank first. Mostly a few are wanted, so ranks are only sorted, and not the hexes. */
function* ranked(hexes: Hex[], rankOf: (hex: Hex) => number): Generator<Hex> {
  const byRank = groupBy(hexes, rankOf);
  for (const rank of [...byRank.keys()].sort((a, b) => a - b)) yield* byRank.get(rank) ?? [];
}

/** Finds up to `wanted` armies on some of the player's hexes, and gives how many it found. */
function gather(ledger: Ledger, sources: Hex[], target: Hex, wanted: number): number {
  const { position } = ledger;
  const distance = (hex: Hex): number => position.world.atlas.grid.distance(hex, target);
  let missing = wanted;
  const fresh = sources.filter((hex) => ledger.reinforcementsLeft(position.blockOf(hex)) > 0);
  for (const source of ranked(fresh, distance)) {
    missing -= raise(ledger, source, target, missing);
    if (missing === 0) return wanted;
  }

  const spare = sources.filter((hex) => hex !== target && ledger.staying(hex) > 0);
  for (const from of ranked(spare, (hex) => duty(ledger, hex) * 1024 + distance(hex))) {
    // One garrison is not robbed to make another.
    const kept = position.owns(target) && duty(ledger, from) > 0 ? position.supply(from) : 0;
    const armies = Math.min(missing, ledger.staying(from) - kept);
    if (armies <= 0) continue;
    ledger.add({ type: "move", from, to: target, armies });
    missing -= armies;
    if (missing === 0) break;
  }
  return wanted - missing;
}

/**
 * Finds armies for a hex: reinforcements first, then the safest spare ones, and by land before by
 * sea. Gives how many it found.
 */
export function muster(ledger: Ledger, target: Hex, wanted: number): number {
  const { position } = ledger;
  const sought = Math.max(0, Math.min(wanted, position.world.rules.cap - ledger.present(target)));
  let missing = sought;
  // Mostly this is enough, and spares a search of the whole block.
  for (const hex of [target, ...position.world.atlas.grid.neighbours(target)]) {
    if (position.owns(hex)) missing -= raise(ledger, hex, target, missing);
  }
  if (missing > 0) {
    const byLand = ([] as Hex[]).concat(
      ...position.blocksMarchingTo(target).map(({ hexes }) => hexes),
    );
    missing -= gather(ledger, byLand, target, missing);
  }
  // A garrison comes from its own block: strangers could overfill it.
  if (missing > 0 && !position.owns(target)) {
    missing -= gather(ledger, position.shores.get(target) ?? [], target, missing);
  }
  return sought - missing;
}

/** Sends fewer to a hex: the newest columns go first, and last of all its deployment. */
export function dismiss(ledger: Ledger, target: Hex, armies: number): void {
  const columns = ledger.select(({ type, to }) => type === "move" && to === target);
  const deployment = ledger.plan.get(deployKey(target));
  let surplus = armies;
  for (const entry of deployment ? [...columns, deployment] : columns) {
    const fewer = Math.min(surplus, entry.armies);
    if (fewer > 0) ledger.reduce(entry, fewer);
    surplus -= fewer;
  }
}
