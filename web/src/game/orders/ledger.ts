import type { Hex } from "../../board/grid";
import type { OwnBlock, Position } from "../position";
import { deployKey, type Entry, keyOf, type Plan } from "./plan";

function tally<Key>(sums: Map<Key, number>, key: Key, more: number): void {
  sums.set(key, (sums.get(key) ?? 0) + more);
}

/** A plan with its sums, which stay right as it is changed. It judges nothing. */
export class Ledger {
  private readonly entries = new Map<string, Entry>();
  private readonly left = new Map<Hex, number>();
  private readonly arrived = new Map<Hex, number>();
  private readonly spent = new Map<OwnBlock | undefined, number>();

  constructor(
    readonly position: Position,
    plan: Plan,
  ) {
    for (const entry of plan.values()) this.add(entry);
  }

  get plan(): Plan {
    return this.entries;
  }

  deployed(hex: Hex): number {
    return this.entries.get(deployKey(hex))?.armies ?? 0;
  }

  leaving(hex: Hex): number {
    return this.left.get(hex) ?? 0;
  }

  arriving(hex: Hex): number {
    return this.arrived.get(hex) ?? 0;
  }

  /** The player's armies on a hex that have no order to leave it. */
  staying(hex: Hex): number {
    if (!this.position.owns(hex)) return 0;
    return this.position.armies(hex) + this.deployed(hex) - this.leaving(hex);
  }

  /** The player's armies that will be on a hex, before any toll or battle. */
  present(hex: Hex): number {
    return this.staying(hex) + this.arriving(hex);
  }

  reinforcementsLeft(block?: OwnBlock): number {
    return block ? block.reinforcements - (this.spent.get(block) ?? 0) : 0;
  }

  /** Newest first. */
  select(wanted: (entry: Entry) => boolean): Entry[] {
    return [...this.entries.values()].filter(wanted).reverse();
  }

  /** A negative number of armies takes some away. */
  add(entry: Entry): void {
    const key = keyOf(entry);
    const known = this.entries.get(key);
    const armies = (known?.armies ?? 0) + entry.armies;
    if (armies <= 0 || entry.armies > 0) this.entries.delete(key);
    if (armies > 0)
      this.entries.set(key, { ...entry, armies, byHand: known?.byHand || entry.byHand });

    if (entry.type === "deploy") tally(this.spent, this.position.blockOf(entry.to), entry.armies);
    else tally(this.left, entry.from, entry.armies);
    if (entry.type === "move") tally(this.arrived, entry.to, entry.armies);
  }

  /** Takes armies off an order, with any reinforcements that were found for them. */
  reduce(entry: Entry, armies: number): void {
    this.add({ ...entry, armies: -armies });
    const found = this.entries.get(deployKey(entry.from));
    if (entry.type === "deploy" || !found || found.byHand) return;
    this.add({ ...found, armies: -Math.min(armies, found.armies) });
  }

  /** Shortens moves, newest first, until no more leave a hex than it has. Gives how many it cut. */
  trim(): number {
    let trimmed = 0;
    for (const entry of this.select(({ type }) => type !== "deploy")) {
      const excess = Math.min(entry.armies, -this.staying(entry.from));
      if (excess <= 0) continue;
      this.add({ ...entry, armies: -excess });
      trimmed++;
    }
    return trimmed;
  }
}
