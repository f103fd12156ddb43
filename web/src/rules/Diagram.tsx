import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { paintArrow } from "../board/arrows";
import { type Forces, paintForces } from "../board/counters";
import { HexMap } from "../board/hexMap";
import { MapPicture } from "../board/MapPicture";
import type { Pen } from "../board/pen";
import { colourBySeat } from "../board/seatColours";
import { paintGround } from "../board/territory";

export interface Sketch {
  /** Each row three times over: its terrain, its owners and its armies. */
  rows: readonly (readonly [string, string, string])[];
  /** From a column and row to another, and whether by sea. */
  marches: readonly (readonly [number, number, number, number, boolean?])[];
}

/** A small position, drawn as the board draws it. */
export function Diagram({ sketch, label }: { sketch: Sketch; label: string }): JSX.Element {
  const picture = useMemo(() => {
    const { rows, marches } = sketch;
    const hexMap = new HexMap({ layout: "even-r", terrain: rows.map(([terrain]) => terrain) });
    const { grid } = hexMap;
    const digits = (part: 1 | 2): ((hex: number) => number) => {
      const text = rows.map((row) => row[part]).join("");
      return (hex) => Number(text[hex]);
    };
    const forces: Forces = { owner: digits(1), armies: digits(2), colourOf: colourBySeat, own: 1 };
    function paint(pen: Pen): void {
      paintGround(pen, hexMap, forces);
      for (const [fromColumn, fromRow, toColumn, toRow, dashed] of marches) {
        const [from, to] = [grid.at([fromColumn, fromRow]), grid.at([toColumn, toRow])];
        const colour = colourBySeat(forces.owner(from));
        const style = { colour, edge: pen.mapColours.halo, width: 0.2, dashed };
        paintArrow(
          pen,
          grid.centre(from),
          grid.centre(to),
          forces.armies(to) > 0 ? 0.65 : 0.05,
          style,
        );
      }
      paintForces(pen, hexMap, grid.within(pen.box), forces);
    }
    return { hexMap, paint };
  }, [sketch]);
  return <MapPicture {...picture} label={label} />;
}
