import { boxAround, grown, type Hex, overlap } from "./grid";
import type { HexMap } from "./hexMap";
import { addLine, fadeIn, type Pen, stroke } from "./pen";

/**
 * The sea lanes as plank bridges. A coast has very many, so they are faint, but for those with a
 * different owner at each end.
 */
export function paintBridges(pen: Pen, hexMap: HexMap, owner: (hex: Hex) => number): void {
  const { ctx, mapColours } = pen;
  const box = grown(pen.box, 0.5);
  const [quiet, contested] = [new Path2D(), new Path2D()];
  for (const [from, landings] of hexMap.lanes) {
    for (const to of landings) {
      if (to < from) continue;
      const ends = [hexMap.grid.centre(from), hexMap.grid.centre(to)];
      if (overlap(boxAround(ends), box))
        addLine(owner(from) === owner(to) ? quiet : contested, ends);
    }
  }

  ctx.save();
  ctx.lineCap = "butt";
  stroke(pen, quiet, mapColours.wall, 0.1, 0.3);
  stroke(pen, contested, mapColours.outline, 0.26, 0.55);
  stroke(pen, contested, mapColours.wall, 0.18);
  ctx.setLineDash([0.035, 0.16]);
  stroke(pen, contested, mapColours.outline, 0.18, 0.5 * fadeIn(pen, 8, 14));
  ctx.restore();
}
