import type { Rules, Schemas, Survey, View } from "../../api/types";
import { Atlas } from "../../board/atlas";
import type { Hex } from "../../board/grid";
import { coordinates } from "../../game/naming";
import { Ledger } from "../../game/orders/ledger";
import type { Entry, Plan } from "../../game/orders/plan";
import { type OwnBlock, Position } from "../../game/position";
import { Fault, figure, type Limits } from "./limits";

/** What the player can expect of an attack on a hex. */
export interface Prospect {
  enough: number;
  /** From 0 to 1, by the armies sent. */
  chances: number[];
}

/** All that a program is told. It is plain data, to be posted to a worker. */
export interface Briefing {
  map: Pick<Schemas["MapFile"], "layout" | "terrain">;
  rules: Rules;
  seat: number | null;
  view: View;
  survey?: Survey;
  plan: Plan;
  /** For each hex of others that is in reach. */
  prospects: Map<Hex, Prospect>;
  pins: Hex[];
  /** The words after the program's name. */
  words: string[];
}

/** A ledger in which a change can be tried. */
export class TrialLedger extends Ledger {
  private tried?: Entry[];

  override add(entry: Entry): void {
    this.tried?.push(entry);
    super.add(entry);
  }

  /** Takes back what `change` added, unless it succeeds. */
  attempt(change: () => boolean): void {
    const tried: Entry[] = [];
    this.tried = tried;
    const succeeded = change();
    this.tried = undefined;
    if (succeeded) return;
    for (const entry of tried) this.add({ ...entry, armies: -entry.armies });
  }
}

/** The game as one run of a program has it: the player's view, and a copy of the draft. */
export class Field {
  readonly atlas: Atlas;
  readonly position: Position;
  ledger: TrialLedger;
  steps = 0;

  constructor(
    readonly briefing: Briefing,
    readonly limits: Limits,
    readonly random: () => number,
  ) {
    const { map, rules, seat, view, survey, plan } = briefing;
    this.atlas = new Atlas(map);
    this.position = new Position({ atlas: this.atlas, rules, seat }, view, survey);
    this.ledger = new TrialLedger(this.position, plan);
  }

  /** Work that grows with the map must be paid for by the hex, or the limit would bound nothing. */
  spend(steps: number): void {
    this.steps += steps;
    if (this.steps <= this.limits.steps) return;
    throw new Fault(`Stopped after ${figure(this.limits.steps)} steps. Does a loop never end?`);
  }

  nameOf(hex: Hex): string {
    return coordinates(this.atlas, hex);
  }

  ownBlock(hex: Hex): OwnBlock {
    const block = this.position.blockOf(hex);
    if (block) return block;
    throw new Fault(`${this.nameOf(hex)} is not yours.`);
  }

  prospect(hex: Hex): Prospect {
    const prospect = this.briefing.prospects.get(hex);
    if (prospect) return prospect;
    const why = this.position.owns(hex) ? "yours already" : "out of reach";
    throw new Fault(`${this.nameOf(hex)} is ${why}.`);
  }
}
