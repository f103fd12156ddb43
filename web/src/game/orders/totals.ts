import type { Hex } from "../../board/grid";
import type { OwnBlock, Position } from "../model/position";
import {
  type ClassicEntry,
  deploymentOn,
  type Entry,
  findClassic,
  groupOf,
  keyOf,
  type OrderSet,
  type OtherEntry,
  type OtherOrder,
} from "./orderSet";

const pageSize = 128;

/** Orders with their sums, which stay right as the orders are changed. It judges nothing. */
export class OrderTotals {
  private readonly entries: Map<string, Entry>;
  private readonly grouped: Map<number, readonly ClassicEntry[]>;
  private readonly otherEntries: Map<string, OtherEntry>;
  /** By hex, the armies that leave it: in pages, which copies share until one changes. */
  private readonly left: (readonly number[] | undefined)[];
  private readonly spent: Map<OwnBlock | undefined, number>;
  /** Hexes that more armies may now leave than they have. */
  private readonly strained = new Set<Hex>();

  /** Copying other totals is far quicker than adding a long list up again. */
  constructor(
    readonly position: Position,
    source: OrderSet | OrderTotals,
  ) {
    const other = source instanceof OrderTotals ? source : undefined;
    this.entries = new Map(other?.entries);
    this.grouped = new Map(other?.grouped);
    this.otherEntries = new Map(other?.otherEntries);
    this.left = other?.left.slice() ?? Array(Math.ceil(position.setup.hexMap.grid.size / pageSize));
    this.spent = new Map(other?.spent);
    if (source instanceof OrderTotals) return;
    for (const entry of source.values()) {
      if (entry.type === "other") this.setCopies(entry.order, entry.copies);
      else this.add(entry);
    }
  }

  get orderSet(): OrderSet {
    return this.entries;
  }

  /** The entries by `groupOf`, the newest group last. A group that changes gets a new array. */
  get groups(): ReadonlyMap<number, readonly ClassicEntry[]> {
    return this.grouped;
  }

  /** The orders that are not classic, by `keyOf`. They are in no sum. */
  get others(): ReadonlyMap<string, OtherEntry> {
    return this.otherEntries;
  }

  /** Those that an expansion knows for its own, each once. */
  otherOrders<Own extends OtherOrder>(isOwn: (order: OtherOrder) => order is Own): Own[] {
    return [...this.otherEntries.values()].map(({ order }) => order).filter(isOwn);
  }

  /** Gives an order that is not classic so many times in all. 0 removes it. */
  setCopies(order: OtherOrder, copies: number): void {
    const entry = { type: "other", order, copies } as const;
    for (const entries of [this.entries, this.otherEntries]) {
      if (copies > 0) entries.set(keyOf(entry), entry);
      else entries.delete(keyOf(entry));
    }
  }

  /** Takes out some orders that are not classic, and gives others once each. */
  replaceOthers(removed: readonly OtherOrder[], added: readonly OtherOrder[]): void {
    for (const order of removed) this.setCopies(order, 0);
    for (const order of added) this.setCopies(order, 1);
  }

  deployed(hex: Hex): number {
    return this.grouped.get(groupOf({ type: "deploy", to: hex }))?.[0]?.armies ?? 0;
  }

  leaving(hex: Hex): number {
    return this.left[Math.floor(hex / pageSize)]?.[hex % pageSize] ?? 0;
  }

  arriving(hex: Hex): number {
    const columns = this.grouped.get(groupOf({ type: "move", to: hex }));
    return columns?.reduce((sum, { armies }) => sum + armies, 0) ?? 0;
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
  select(wanted: (entry: ClassicEntry) => boolean): ClassicEntry[] {
    return [...this.entries.values()]
      .filter((entry) => entry.type !== "other")
      .filter(wanted)
      .reverse();
  }

  /** A negative number of armies takes some away. */
  add(entry: ClassicEntry): void {
    const key = keyOf(entry);
    const known = findClassic(this.entries, entry);
    const armies = (known?.armies ?? 0) + entry.armies;
    if (armies <= 0 || entry.armies > 0) this.entries.delete(key);
    const result =
      armies > 0 ? { ...entry, armies, byHand: known?.byHand || entry.byHand } : undefined;
    if (result) this.entries.set(key, result);
    this.regroup(entry, result);

    const block = this.position.blockOf(entry.from);
    if (entry.type === "deploy") this.spent.set(block, (this.spent.get(block) ?? 0) + entry.armies);
    else this.leave(entry.from, entry.armies);
    if (this.staying(entry.from) < 0) this.strained.add(entry.from);
  }

  /** Takes armies off an order, with any reinforcements that were found for them. */
  reduce(entry: ClassicEntry, armies: number): void {
    this.add({ ...entry, armies: -armies });
    const found = deploymentOn(this.entries, entry.from);
    if (entry.type === "deploy" || !found || found.byHand) return;
    this.add({ ...found, armies: -Math.min(armies, found.armies) });
  }

  /** Shortens moves, newest first, until no more leave a hex than it has. Gives how many it cut. */
  trim(): number {
    if (this.strained.size === 0) return 0;
    let trimmed = 0;
    for (const entry of this.select(
      ({ type, from }) => type !== "deploy" && this.strained.has(from),
    )) {
      const excess = Math.min(entry.armies, -this.staying(entry.from));
      if (excess <= 0) continue;
      this.add({ ...entry, armies: -excess });
      trimmed++;
    }
    return trimmed;
  }

  private leave(hex: Hex, armies: number): void {
    const number = Math.floor(hex / pageSize);
    const page = this.left[number]?.slice() ?? [];
    page[hex % pageSize] = this.leaving(hex) + armies;
    this.left[number] = page;
  }

  private regroup(change: ClassicEntry, result?: ClassicEntry): void {
    const id = groupOf(change);
    const others = this.grouped.get(id)?.filter(({ from }) => from !== change.from) ?? [];
    const group = result ? [result, ...others] : others;
    if (group.length === 0 || change.armies > 0) this.grouped.delete(id);
    if (group.length > 0) this.grouped.set(id, group);
  }
}
