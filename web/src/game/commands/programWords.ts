import type { Hex } from "../../board/grid";

// What an expansion adds to the console's BASIC. It is plain data, to be posted to a worker.

/** A list is of hexes. */
export type Datum = number | string | { hex: Hex } | Hex[];

/** A function with no argument, or one that looks its argument up. */
export type ProgramFunction = { help: string } & (
  | { value: Datum }
  | { byName: Record<string, Datum> }
);

/** A member of an order: a hex, one of some words, or a text with any number of those. */
export interface OrderMember {
  name: string;
  oneOf?: readonly string[];
  isList?: boolean;
}

/** Its statement replaces any order of its type in the draft. */
export interface ProgramOrder {
  help: string;
  type: string;
  members: OrderMember[];
}

/** By their names, in capitals. */
export interface ProgramWords {
  title: string;
  functions: Record<string, ProgramFunction>;
  orders: Record<string, ProgramOrder>;
}
