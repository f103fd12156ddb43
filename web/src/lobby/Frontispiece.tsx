import type { JSX } from "preact";
import { paintArrow } from "../board/arrows";
import { Atlas } from "../board/atlas";
import { colourBySeat } from "../board/colours";
import { type Forces, paintForces } from "../board/counters";
import type { Pen } from "../board/pen";
import { paintGround } from "../board/territory";
import { Chart } from "./Chart";

// Each row three times over: its terrain, its owners and its armies.
const rows = [
  ["~~..^^~~~...~~~", "  11     222   ", "          2    "],
  ["~.T..^^.....T~~", " 1111  222222  ", "  2     4      "],
  ["........C..^.~~", "11111122222 2  ", "     9  3      "],
  ["~.C.....^^..~~.", " 111111   22  3", "  4        5   "],
  ["~~..^...T.~~~.T", "  11 11      33", "     6        3"],
  ["~~~..~~....~~..", "   11    33  33", "          4  2 "],
  ["~~~~.~~~.T.~~~~", "        333    ", "         1     "],
] as const;

/** From a column and row to another, and whether by sea. */
const marches = [
  [5, 2, 8, 2, false],
  [5, 4, 8, 4, false],
  [10, 5, 8, 4, false],
  [11, 3, 13, 4, true],
] as const;

const atlas = new Atlas({ layout: "even-r", terrain: rows.map(([terrain]) => terrain) });

function digits(part: 1 | 2): (hex: number) => number {
  const text = rows.map((row) => row[part]).join("");
  return (hex) => Number(text[hex]);
}

const forces: Forces = { owner: digits(1), armies: digits(2), colourOf: colourBySeat, own: 1 };

function paint(pen: Pen): void {
  const { grid } = atlas;
  paintGround(pen, atlas, forces);
  for (const [fromColumn, fromRow, toColumn, toRow, dashed] of marches) {
    const [from, to] = [fromRow * grid.width + fromColumn, toRow * grid.width + toColumn];
    const style = { colour: colourBySeat(forces.owner(from)), edge: pen.inks.paper, width: 0.2 };
    paintArrow(pen, grid.centre(from), grid.centre(to), 0.65, { ...style, dashed });
  }
  paintForces(pen, atlas, grid.within(pen.box), forces);
}

/** A moment from a game, drawn as the board draws it. */
export function Frontispiece(): JSX.Element {
  const label = "Three empires on a hex map. Red marches on Blue's city as Blue crosses the sea.";
  return <Chart atlas={atlas} paint={paint} label={label} />;
}
