import type { JSX } from "preact";
import { paintArrow } from "../board/arrows";
import { type Forces, paintForces } from "../board/counters";
import { HexMap } from "../board/hexMap";
import { MapPicture } from "../board/MapPicture";
import type { Pen } from "../board/pen";
import { colourBySeat } from "../board/seatColours";
import { paintGround } from "../board/territory";
import { t } from "../text/t";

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

const hexMap = new HexMap({ layout: "even-r", terrain: rows.map(([terrain]) => terrain) });

function digits(part: 1 | 2): (hex: number) => number {
  const text = rows.map((row) => row[part]).join("");
  return (hex) => Number(text[hex]);
}

const forces: Forces = { owner: digits(1), armies: digits(2), colourOf: colourBySeat, own: 1 };

function paint(pen: Pen): void {
  const { grid } = hexMap;
  paintGround(pen, hexMap, forces);
  for (const [fromColumn, fromRow, toColumn, toRow, dashed] of marches) {
    const [from, to] = [fromRow * grid.width + fromColumn, toRow * grid.width + toColumn];
    const style = {
      colour: colourBySeat(forces.owner(from)),
      edge: pen.mapColours.halo,
      width: 0.2,
    };
    paintArrow(pen, grid.centre(from), grid.centre(to), 0.65, { ...style, dashed });
  }
  paintForces(pen, hexMap, grid.within(pen.box), forces);
}

/** A moment from a game, drawn as the board draws it. */
export function HeroMap(): JSX.Element {
  const label = t("welcome.picture");
  return <MapPicture hexMap={hexMap} paint={paint} label={label} />;
}
