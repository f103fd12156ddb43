import type { Hex } from "../../board/grid";
import type { OwnBlock } from "../position";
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

/**
 * Finds armies for a hex: reinforcements first, then the safest spare ones, and by land before by
 * sea. Gives how many it found. With `only`, they come from that block alone.
 */
export function muster(ledger: Ledger, target: Hex, wanted: number, only?: OwnBlock): number {
  const { position } = ledger;
  const { grid } = position.world.atlas;
  const blocks = position.blocksMarchingTo(target).filter((block) => !only || block === only);
  const byLand = blocks
    .flatMap((block) => block.hexes)
    .map((hex) => ({ hex, distance: grid.distance(hex, target) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ hex }) => hex);
  // A garrison comes from its own block: strangers could overfill it.
  const bySea = position.owns(target) ? [] : (position.shores.get(target) ?? []);

  let missing = Math.min(wanted, position.world.rules.cap - ledger.present(target));
  const sought = missing;
  for (const sources of [byLand, bySea]) {
    for (const source of sources) {
      if (missing > 0) missing -= raise(ledger, source, target, missing);
    }
    if (missing <= 0) break;
    const spare = sources.filter((hex) => hex !== target && ledger.staying(hex) > 0);
    for (const from of spare.sort((a, b) => duty(ledger, a) - duty(ledger, b))) {
      // One garrison is not robbed to make another.
      const kept = position.owns(target) && duty(ledger, from) > 0 ? position.supply(from) : 0;
      const armies = Math.min(missing, ledger.staying(from) - kept);
      if (armies <= 0) continue;
      ledger.add({ type: "move", from, to: target, armies });
      missing -= armies;
    }
  }
  return Math.max(0, sought - missing);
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
