import { Easel } from "./easel";
import { fontsLoaded } from "./fonts";
import type { Point } from "./grid";
import type { Inks } from "./inks";
import type { Pen } from "./pen";

interface Rack {
  pixelsPerUnit: number;
  inks: Inks;
  hasFonts: boolean;
  stamps: Map<string, ImageBitmap>;
}

/** For the few scales in use, the newest first. */
let racks: Rack[] = [];
const easel = new Easel();

function rackFor({ scale, density, inks }: Pen): Rack {
  const [pixelsPerUnit, hasFonts] = [scale * density, fontsLoaded.peek()];
  const known = racks.find(
    (rack) =>
      rack.pixelsPerUnit === pixelsPerUnit && rack.inks === inks && rack.hasFonts === hasFonts,
  );
  if (known) return known;
  const rack = { pixelsPerUnit, inks, hasFonts, stamps: new Map() };
  racks = [rack, ...racks.slice(0, 2)];
  return rack;
}

/**
 * Copies a small picture that is drawn once for each scale, which is many times quicker than
 * drawing it again. `draw` draws round the origin, within `reach`; `name` says all that it depends on.
 */
export function stamp(
  pen: Pen,
  name: string,
  at: Point,
  reach: Point,
  draw: (pen: Pen) => void,
): void {
  const { ctx, box, scale, density } = pen;
  if (at.x + reach.x < box.left || at.x - reach.x > box.right) return;
  if (at.y + reach.y < box.top || at.y - reach.y > box.bottom || ctx.globalAlpha === 0) return;

  const { stamps, pixelsPerUnit: unit } = rackFor(pen);
  const [across, down] = [Math.ceil(reach.x * unit), Math.ceil(reach.y * unit)];
  let picture = stamps.get(name);
  if (!picture) {
    const [x, y] = [across / density, down / density];
    picture = easel.paint({ x, y, width: 2 * x, height: 2 * y, scale, density }, pen.inks, draw);
    if (stamps.size >= 1000) stamps.clear();
    stamps.set(name, picture);
  }
  // On whole pixels, so that it stays sharp.
  const [left, top] = [Math.round(at.x * unit) - across, Math.round(at.y * unit) - down];
  ctx.imageSmoothingEnabled = false;
  ctx.drawImage(picture, left / unit, top / unit, picture.width / unit, picture.height / unit);
  ctx.imageSmoothingEnabled = true;
}
