import type { Forces } from "../board/counters";
import { boxAround, type Grid, grown, type Hex, overlap } from "../board/grid";
import type { HexMap } from "../board/hexMap";
import { addLine, areaOf, fill, type Pen, stroke } from "../board/pen";
import { colourBySeat } from "../board/seatColours";
import { hatching } from "../board/territory";
import type { Holding } from "./api";

export function forcesOf(grid: Grid, holdings: readonly Holding[] = []): Forces {
  const held = new Map(holdings.map((holding) => [grid.at(holding.hex), holding]));
  return {
    owner: (hex) => held.get(hex)?.owner ?? 0,
    armies: (hex) => held.get(hex)?.armies ?? 0,
    colourOf: colourBySeat,
  };
}

export function hexesIn(pen: Pen, grid: Grid): Hex[] {
  return grid.within(grown(pen.box, 1));
}

/** Plain hexagons, where `areaOf` would follow the coast. */
export function hexagons(grid: Grid, hexes: Iterable<Hex>): Path2D {
  const path = new Path2D();
  for (const hex of hexes) {
    const centre = grid.centre(hex);
    addLine(
      path,
      [0, 1, 2, 3, 4, 5, 0].map((corner) => grid.corner(centre, corner)),
    );
  }
  return path;
}

export function paintLanes(pen: Pen, grid: Grid, lanes: readonly Hex[][], alpha: number): void {
  const path = new Path2D();
  for (const lane of lanes) {
    const ends = lane.map((hex) => grid.centre(hex));
    if (overlap(boxAround(ends), pen.box)) addLine(path, ends);
  }
  pen.ctx.setLineDash([0.25, 0.3]);
  stroke(pen, path, pen.mapColours.arrow, Math.max(0.06, 1 / pen.scale), alpha);
  pen.ctx.setLineDash([]);
}

export function paintUnreachable(pen: Pen, hexMap: HexMap, unreachable: ReadonlySet<Hex>): void {
  const hexes = hexesIn(pen, hexMap.grid).filter((hex) => unreachable.has(hex));
  if (hexes.length === 0) return;
  const area = areaOf(hexMap, hexes);
  fill(pen, area, pen.mapColours.danger, 0.2);
  pen.ctx.save();
  pen.ctx.clip(area);
  stroke(pen, hatching(pen, Math.PI / 4, 0.4), pen.mapColours.danger, 0.1, 0.8);
  pen.ctx.restore();
}
