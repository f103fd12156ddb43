import { groupBy } from "../base/groupBy";
import { paintBridges } from "./bridges";
import { grown, type Hex } from "./grid";
import type { HexMap } from "./hexMap";
import { areaOf, borderOf, fadeIn, fill, type Pen, stroke } from "./pen";
import { mix } from "./rgb";
import { paintRoads } from "./roads";
import type { ColourOf } from "./seatColours";
import { paintNames, paintSymbols } from "./symbols";
import { coastOf, landIn, paintLand, paintSea } from "./terrain";

/** Who holds what, as far as the drawing needs to know. */
export interface Territories {
  /** 0 is nobody. */
  owner(hex: Hex): number;
  colourOf: ColourOf;
  /** The seat whose land stands out. */
  own?: number | null;
  /** Seats that matter little to the viewer, whose land is paler. */
  isFaint?(seat: number): boolean;
  patterns?: boolean;
  /** The caller paints the names of places itself, over its own marks. */
  namesApart?: boolean;
  /** Whether the sea lanes are drawn as bridges. */
  bridges?: boolean;
  /** From 0 for a hex in plain sight to 1 for one never seen. */
  fog?(hex: Hex): number;
}

/** Parallel lines over the pen's box, in step with those of any other box. */
export function hatching({ box }: Pen, angle: number, gap: number): Path2D {
  const { left, top, right, bottom } = grown(box, 1);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const reach = Math.hypot(right - left, bottom - top) / 2;
  const [along, across] = [x * cos + y * sin, y * cos - x * sin];
  const [from, to] = [Math.floor((along - reach) / gap) * gap, along + reach];
  const path = new Path2D();
  for (let line = Math.floor((across - reach) / gap); line * gap < across + reach; line++) {
    path.moveTo(from * cos - line * gap * sin, from * sin + line * gap * cos);
    path.lineTo(to * cos - line * gap * sin, to * sin + line * gap * cos);
  }
  return path;
}

/** Lines, dots, dashes or a mesh, at one of four angles and three spacings. */
function paintPattern(pen: Pen, seat: number, colour: string): void {
  const angle = ((seat % 4) * Math.PI) / 4;
  const kind = (seat + Math.floor(seat / 4)) % 4;
  const gap = (0.42 + 0.16 * (Math.floor(seat / 16) % 3)) * (pen.scale < 14 ? 2 : 1);
  if (kind === 2) pen.ctx.setLineDash([0, gap]);
  if (kind === 3) pen.ctx.setLineDash([gap / 2, gap / 2]);
  stroke(pen, hatching(pen, angle, gap), colour, gap * (kind === 2 ? 0.34 : 0.14), 0.55);
  if (kind === 0) stroke(pen, hatching(pen, angle + Math.PI / 2, gap), colour, gap * 0.14, 0.55);
  pen.ctx.setLineDash([]);
}

function paintTerritories(pen: Pen, hexMap: HexMap, land: readonly Hex[], held: Territories): void {
  const { ctx, mapColours, scale } = pen;
  for (const [seat, hexes] of groupBy(land, held.owner)) {
    if (seat === 0) continue;
    const colour = held.colourOf(seat);
    const line = mapColours.dark ? mix(colour, "#ffffff", 0.25) : mix(colour, "#000000", 0.1);
    const own = seat === held.own;
    const area = areaOf(hexMap, hexes);
    const border = borderOf(hexMap, hexes, (hex) => held.owner(hex) === seat);
    // Without a pale ground, blue on this yellow land would come out grey.
    if (!mapColours.dark) fill(pen, area, "#ffffff", 0.42);
    const fromAfar = held.isFaint?.(seat) ? -0.1 : own ? 0.4 : 0.27;
    fill(pen, area, colour, (own ? 0.43 : 0.33) + fromAfar * (1 - fadeIn(pen, 6, 16)));

    // The outline lies inside the block, so that two neighbours each show their own.
    ctx.save();
    ctx.clip(area);
    if (held.patterns) paintPattern(pen, seat, line);
    stroke(pen, border, line, 0.62, own ? 0.26 : 0.17);
    stroke(pen, border, line, Math.max(own ? 0.27 : 0.17, (own ? 5 : 3) / scale));
    ctx.restore();
  }
}

/** All that stays the same for a turn: sea, land, territories, drawings and fog. */
export function paintGround(pen: Pen, hexMap: HexMap, held?: Territories): void {
  const land = landIn(pen, hexMap);
  const coast = coastOf(hexMap, land);
  paintSea(pen, hexMap);
  if (held?.bridges) paintBridges(pen, hexMap, held.owner);
  paintLand(pen, hexMap, land, coast);
  if (held) paintTerritories(pen, hexMap, land, held);
  stroke(pen, coast, pen.mapColours.coast, Math.max(0.05, 1 / pen.scale));
  paintSymbols(pen, hexMap, land);
  paintRoads(pen, hexMap);
  if (!held?.namesApart) paintNames(pen, hexMap, land);
  if (!held?.fog) return;
  for (const [fog, hexes] of groupBy(land, held.fog)) {
    fill(pen, areaOf(hexMap, hexes), pen.mapColours.fog, 0.66 * fog);
  }
}
