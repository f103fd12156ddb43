import type { Rules, Survey, View } from "../../api/types";
import type { Hex } from "../../board/grid";
import { HexMap, type MapSource } from "../../board/hexMap";
import type { ProgramWords } from "../../game/commands/programWords";
import { coordinates } from "../../game/model/naming";
import { type OwnBlock, Position } from "../../game/model/position";
import type { ClassicEntry, OrderSet } from "../../game/orders/orderSet";
import { OrderTotals } from "../../game/orders/totals";
import { t } from "../../text/t";
import { BasicError, type Limits } from "./limits";

/** What the player can expect of an attack on a hex. */
export interface Prospect {
  enough: number;
  /** From 0 to 1, by the armies sent. */
  chances: number[];
}

/** All that a program is told. It is plain data, to be posted to a worker. */
export interface ProgramInput {
  map: MapSource;
  rules: Rules;
  seat: number | null;
  view: View;
  survey?: Survey;
  orderSet: OrderSet;
  /** For each hex of others that is in reach. */
  prospects: Map<Hex, Prospect>;
  pins: Hex[];
  /** The words after the program's name. */
  words: string[];
  /** What the game's expansions add to the language. */
  added?: ProgramWords[];
}

/** Totals in which a change can be tried. */
export class TrialTotals extends OrderTotals {
  private tried?: ClassicEntry[];

  override add(entry: ClassicEntry): void {
    this.tried?.push(entry);
    super.add(entry);
  }

  /** Takes back what `change` added, unless it succeeds. */
  attempt(change: () => boolean): void {
    const tried: ClassicEntry[] = [];
    this.tried = tried;
    const succeeded = change();
    this.tried = undefined;
    if (succeeded) return;
    for (const entry of tried) this.add({ ...entry, armies: -entry.armies });
  }
}

/** The game as one run of a program has it: the player's view, and a copy of the draft. */
export class RunState {
  readonly hexMap: HexMap;
  readonly position: Position;
  totals: TrialTotals;
  steps = 0;

  constructor(
    readonly input: ProgramInput,
    readonly limits: Limits,
    readonly random: () => number,
  ) {
    const { map, rules, seat, view, survey, orderSet } = input;
    this.hexMap = new HexMap(map);
    this.position = new Position({ hexMap: this.hexMap, rules, seat }, view, survey);
    this.totals = new TrialTotals(this.position, orderSet);
  }

  /** Work that grows with the map must be paid for by the hex, or the limit would bound nothing. */
  spend(steps: number): void {
    this.steps += steps;
    if (this.steps <= this.limits.steps) return;
    throw new BasicError(t("basic.error.tooManySteps", { steps: this.limits.steps }));
  }

  nameOf(hex: Hex): string {
    return coordinates(this.hexMap, hex);
  }

  ownBlock(hex: Hex): OwnBlock {
    const block = this.position.blockOf(hex);
    if (block) return block;
    throw new BasicError(t("basic.error.notYours", { hex: this.nameOf(hex) }));
  }

  prospect(hex: Hex): Prospect {
    const prospect = this.input.prospects.get(hex);
    if (prospect) return prospect;
    const name = this.nameOf(hex);
    throw new BasicError(
      this.position.owns(hex)
        ? t("basic.error.yoursAlready", { hex: name })
        : t("basic.error.outOfReach", { hex: name }),
    );
  }
}
