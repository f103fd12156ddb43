import { signal } from "@preact/signals";
import type { Block, Effect, Rules, Schemas, Sighting, Survey, View } from "../../api/types";
import type { Hex } from "../../board/grid";
import type { HexMap } from "../../board/hexMap";

/** What stays the same for a whole game. */
export interface GameSetup {
  hexMap: HexMap;
  rules: Rules;
  /** The player's; null for an onlooker. */
  seat: number | null;
}

export interface OwnBlock extends Block {
  hexes: Hex[];
  frontier: Set<Hex>;
  /** Its richest hex, after which it is named. */
  capital: Hex;
}

type Crossings = Survey["reach"][number]["crossings"];

/** The start of a turn: the server's view and survey, indexed by hex. */
export class Position {
  readonly turn: number;
  readonly blocks: OwnBlock[];
  readonly starved: Set<Hex>;
  readonly remembered: Map<Hex, Sighting>;
  readonly weak: Map<Hex, Survey["weak"][number]>;
  private readonly usualShores = new Map<Hex, Hex[]>();
  private readonly shoresWithDraft = signal<Map<Hex, Hex[]> | undefined>(undefined);
  private readonly byIndex = new Map<number, OwnBlock>();
  private readonly addedSupply: Map<Hex, number>;
  private readonly effects = new Map<Hex, Effect[]>();

  constructor(
    readonly setup: GameSetup,
    readonly view: View,
    readonly survey?: Survey,
  ) {
    const { grid } = setup.hexMap;
    this.turn = view.turn;
    this.starved = new Set(view.starved.map((place) => grid.at(place)));
    this.remembered = new Map(view.remembered.map((seen) => [grid.at(seen.hex), seen]));
    this.weak = new Map(survey?.weak.map((weak) => [grid.at(weak.hex), weak]));

    this.addedSupply = new Map(view.added_supply?.map(({ hex, amount }) => [grid.at(hex), amount]));
    for (const effect of view.effects ?? []) {
      for (const place of effect.hexes)
        this.effects.set(grid.at(place), [...this.effectsOn(grid.at(place)), effect]);
    }

    view.blocks.forEach((block, index) => {
      if (block.owner !== setup.seat) return;
      const capital = grid.at(block.hex);
      this.byIndex.set(index, { ...block, hexes: [], frontier: new Set(), capital });
    });
    view.block_of.forEach((index, hex) => {
      const block = index === null ? undefined : this.byIndex.get(index);
      block?.hexes.push(hex);
      if (block && this.supply(hex) > this.supply(block.capital)) block.capital = hex;
    });
    this.blocks = [...this.byIndex.values()].sort((a, b) => b.supply - a.supply);

    for (const { block, frontier, crossings } of survey?.reach ?? []) {
      for (const place of frontier) this.blockOf(grid.at(block))?.frontier.add(grid.at(place));
      this.addShores(this.usualShores, crossings);
    }
  }

  /** For each landing, the player's hexes that may cross to it. */
  get shores(): ReadonlyMap<Hex, Hex[]> {
    return this.shoresWithDraft.value ?? this.usualShores;
  }

  /** Those that the draft's own effects allow, as its preview lists them. */
  openCrossings(crossings?: Crossings): void {
    this.shoresWithDraft.value = crossings && this.addShores(new Map(this.usualShores), crossings);
  }

  private addShores(shores: Map<Hex, Hex[]>, crossings: Crossings): Map<Hex, Hex[]> {
    const { grid } = this.setup.hexMap;
    for (const { from, to } of crossings)
      shores.set(grid.at(to), [...(shores.get(grid.at(to)) ?? []), grid.at(from)]);
    return shores;
  }

  get isSeaOpen(): boolean {
    return this.view.sea_opens_in === 0;
  }

  /** The passable hexes next to a hex, by land or over a bridge. */
  neighbours(hex: Hex): Hex[] {
    const { hexMap } = this.setup;
    const byLand = hexMap.grid.neighbours(hex).filter((next) => hexMap.isPassable(next));
    return this.isSeaOpen ? [...byLand, ...hexMap.landings(hex)] : byLand;
  }

  sees(hex: Hex): boolean {
    return this.view.owners[hex] !== null;
  }

  /** As seen now, or else as last seen. */
  owner(hex: Hex): number {
    return this.view.owners[hex] ?? this.remembered.get(hex)?.owner ?? 0;
  }

  armies(hex: Hex): number {
    return this.view.armies[hex] ?? this.remembered.get(hex)?.armies ?? 0;
  }

  owns(hex: Hex): boolean {
    return this.view.owners[hex] === this.setup.seat && this.setup.seat !== null;
  }

  isTeammate(other: number): boolean {
    const { seat, rules } = this.setup;
    return (
      other !== seat && rules.teams.some((team) => team.includes(other) && team.includes(seat ?? 0))
    );
  }

  /** As last seen. */
  rivalOn(hex: Hex): number | undefined {
    const owner = this.owner(hex);
    return owner === 0 || owner === this.setup.seat || this.isTeammate(owner) ? undefined : owner;
  }

  threat(hex: Hex): number {
    return this.survey?.threats[hex] ?? 0;
  }

  /** Those of expansions that the viewer knows of. */
  effectsOn(hex: Hex): readonly Effect[] {
    return this.effects.get(hex) ?? [];
  }

  /** What the player pays to enter; for a hex of the player's own, what rivals pay. */
  toll(hex: Hex): number {
    let toll = this.lookUp(this.setup.rules.toll, hex);
    for (const { kind, seats, amount } of this.effects.get(hex) ?? []) {
      const isOurs = seats.some((seat) => seat === this.setup.seat || this.isTeammate(seat));
      if (kind === "toll" && isOurs === this.owns(hex)) toll += amount;
    }
    return toll;
  }

  supply(hex: Hex): number {
    return this.lookUp(this.setup.rules.supply, hex) + (this.addedSupply.get(hex) ?? 0);
  }

  /** Only the player's own blocks. */
  blockOf(hex: Hex): OwnBlock | undefined {
    return this.byIndex.get(this.view.block_of[hex] ?? -1);
  }

  blocksMarchingTo(hex: Hex): OwnBlock[] {
    return this.blocks.filter((block) => block === this.blockOf(hex) || block.frontier.has(hex));
  }

  marches(from: Hex, to: Hex): boolean {
    const block = this.blockOf(from);
    return from !== to && !!block && (block === this.blockOf(to) || block.frontier.has(to));
  }

  reaches(from: Hex, to: Hex): boolean {
    return this.marches(from, to) || (this.shores.get(to)?.includes(from) ?? false);
  }

  isInReach(hex: Hex): boolean {
    return this.shores.has(hex) || this.blocksMarchingTo(hex).length > 0;
  }

  landingsFrom(from: Hex): Hex[] {
    return [...this.shores].filter(([, shores]) => shores.includes(from)).map(([to]) => to);
  }

  /** The rivals whose land the player can enter. */
  neighbouringSeats(): Set<number> {
    const hexes = [...this.blocks.flatMap(({ frontier }) => [...frontier]), ...this.shores.keys()];
    return new Set(hexes.flatMap((hex) => this.rivalOn(hex) ?? []));
  }

  /** Every hex of others that the player can enter, in order round each block. */
  front(): Hex[] {
    const { grid } = this.setup.hexMap;
    const rings = this.blocks.flatMap((block) => {
      const middle = grid.centre(block.capital);
      const bearing = (hex: Hex): number => {
        const { x, y } = grid.centre(hex);
        return Math.atan2(y - middle.y, x - middle.x);
      };
      return [...block.frontier].sort((a, b) => bearing(a) - bearing(b));
    });
    return [...new Set([...rings, ...this.shores.keys()])].filter((hex) => !this.owns(hex));
  }

  private lookUp(byTerrain: Required<Schemas["ByTerrain"]>, hex: Hex): number {
    const terrain = this.setup.hexMap.terrain(hex);
    return terrain === "sea" || terrain === "mountain" ? 0 : byTerrain[terrain];
  }
}
