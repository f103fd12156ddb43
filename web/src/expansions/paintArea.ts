import type { Hex } from "../board/grid";
import type { HexMap } from "../board/hexMap";
import { areaOf, borderOf, fill, type Pen, stroke } from "../board/pen";

/** Lightens some hexes by `alpha`, and outlines them. */
export function paintArea(
  pen: Pen,
  hexMap: HexMap,
  hexes: Hex[],
  colour: string,
  alpha: number,
): void {
  const border = borderOf(hexMap, hexes, (hex) => hexes.includes(hex));
  const width = Math.max(0.09, 2 / pen.scale);
  fill(pen, areaOf(hexMap, hexes), pen.mapColours.light, alpha);
  stroke(pen, border, pen.mapColours.halo, 2.2 * width, 0.9);
  stroke(pen, border, colour, width);
}
