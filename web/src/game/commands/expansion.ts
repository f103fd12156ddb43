import type { ComponentType } from "preact";
import type { Report, View } from "../../api/types";
import type { Hex } from "../../board/grid";
import type { Painter } from "../../board/pen";
import { summarise } from "../model/summary";
import type { OtherOrder } from "../orders/orderSet";
import type { Row } from "../orders/rows";
import type { PlayAlone } from "../state/pastTurns";
import type { AnyCommand, Command } from "./command";
import type { Course } from "./lesson";
import type { GameParts, PartName, Parts, WithParts } from "./parts";
import type { ProgramWords } from "./programWords";
import type { Tab } from "./tabs";
import type { Tool } from "./tools";

/** What a row of the order list says. */
export interface OrderDescription {
  title: string;
  details?: string;
  /** Where the row leads on the map. */
  hex?: Hex;
}

export interface ReportProps<Names extends PartName> extends WithParts<Names> {
  report: Report;
}

/** What an expansion that replaces the war shows in place of the classic game's parts. */
export interface InPlaceOfWar {
  /** What a click on the map runs, and what to say of that while there are no orders. */
  tool: Tool;
  /** The buttons that stand where the classic tools do. */
  Tools: ComponentType<WithParts<PartName>>;
  /** Stands above the list of orders. */
  Outlook: ComponentType<WithParts<PartName>>;
  Ending: ComponentType<WithParts<PartName>>;
  HelpPoints: ComponentType;
  /** The columns of the table of players. */
  figures: { titles: string[]; of(view: View, seat: number): number[] };
  /** For the top bar. */
  progress(turn: number): string;
  describeHex(parts: Parts<"draft" | "game" | "setup" | "shown">, hex: Hex): string;
  summarise(report: Report): string;
  playOut: PlayAlone;
}

/** What an optional set of rules adds to the game screen. Only the server judges its orders. */
export interface Expansion {
  /** The heading of its commands in the console's help. */
  title: string;
  /** For buttons, keys and the console. */
  commands: AnyCommand[];
  /** Shown to a viewer who has a seat. */
  tab?: Tab & { Body: ComponentType<WithParts<PartName>> };
  tools?: Tool[];
  /** What a click with the Move tool runs instead, on a hex that holds something of its own. */
  commandOn?(hex: Hex, parts: Parts<"position" | "setup">): Command | undefined;
  /** What it adds to the console's BASIC in the open turn. */
  programWords?(parts: Parts<"position" | "setup">): ProgramWords;
  /** Undefined for an order that is not this expansion's. */
  describe(order: OtherOrder, parts: Parts<"position" | "setup">): OrderDescription | undefined;
  /** Under and over the counters and orders. It is called again when a signal that it read changes. */
  paint?(parts: GameParts): { under?: Painter; over?: Painter };
  /** The same, for what moves: it is painted in every frame while a turn plays out. */
  paintLive?(parts: GameParts): Painter | undefined;
  /** Whether it has something to show before the armies march, in the phase `reveal`. */
  reveals?(report: Report): boolean;
  /** Lies over the map, and places itself. */
  Overlay?: ComponentType<WithParts<PartName>>;
  /** Stands above the map's banners. */
  Banner?: ComponentType<WithParts<PartName>>;
  /** Stands where the selected hex's card does. */
  MapCard?: ComponentType<WithParts<PartName>>;
  /** Stands below the map's own controls. */
  MapButton?: ComponentType<WithParts<PartName>>;
  inPlaceOfWar?: InPlaceOfWar;
  /** For the game of its guided lesson. */
  course?: Course;
  /** Its part of a turn's report. */
  Report?: ComponentType<ReportProps<PartName>>;
}

/** An order that no expansion knows is shown as it came. */
export function describeOrder(
  parts: Parts<"expansions" | "position" | "setup">,
  order: OtherOrder,
): OrderDescription {
  for (const expansion of parts.expansions) {
    const description = expansion.describe(order, parts);
    if (description) return description;
  }
  const { type, ...members } = order;
  return { title: type, details: JSON.stringify(members) };
}

export function hexOfRow(
  parts: Parts<"expansions" | "position" | "setup">,
  row: Row,
): Hex | undefined {
  return row.type === "other" ? describeOrder(parts, row.order).hex : row.target;
}

export function inPlaceOfWar({ expansions }: Parts<"expansions">): InPlaceOfWar | undefined {
  return expansions[0]?.inPlaceOfWar;
}

export function summaryOf(parts: Parts<"expansions" | "game">, report: Report): string {
  return inPlaceOfWar(parts)?.summarise(report) ?? summarise(parts.game.value, report);
}
