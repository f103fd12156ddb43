import { BitmapPainter } from "./bitmapPainter";
import { fontsLoaded } from "./fonts";
import type { Point } from "./grid";
import type { MapColours } from "./mapColours";
import { type Pen, placed } from "./pen";

interface SpriteCache {
  pixelsPerUnit: number;
  mapColours: MapColours;
  hasFonts: boolean;
  sprites: Map<string, ImageBitmap>;
}

/** For the few scales in use, the last used first. */
let caches: SpriteCache[] = [];
const bitmapPainter = new BitmapPainter();

function cacheFor({ scale, density, mapColours }: Pen): SpriteCache {
  const [pixelsPerUnit, hasFonts] = [scale * density, fontsLoaded.peek()];
  const known = caches.find(
    (cache) =>
      cache.pixelsPerUnit === pixelsPerUnit &&
      cache.mapColours === mapColours &&
      cache.hasFonts === hasFonts,
  );
  if (known) {
    if (known !== caches[0]) caches = [known, ...caches.filter((cache) => cache !== known)];
    return known;
  }
  const cache = { pixelsPerUnit, mapColours, hasFonts, sprites: new Map() };
  caches = [cache, ...caches.slice(0, 3)];
  return cache;
}

/** As `drawSprite`, for a picture that keeps its size at any zoom. `reach` and `draw` are in pixels. */
export function drawScreenSprite(
  pen: Pen,
  name: string,
  { x, y }: Point,
  reach: Point,
  draw: (pen: Pen) => void,
): void {
  const { scale } = pen;
  const { left, top, right, bottom } = pen.box;
  const box = {
    left: left * scale,
    top: top * scale,
    right: right * scale,
    bottom: bottom * scale,
  };
  placed(pen, { x: 0, y: 0 }, 1 / scale, 1, () =>
    drawSprite({ ...pen, box, scale: 1 }, name, { x: x * scale, y: y * scale }, reach, draw),
  );
}

/**
 * Copies a small picture that is drawn once for each scale, which is many times quicker than
 * drawing it again. `draw` draws round the origin, within `reach`; `name` says all that it depends on.
 */
export function drawSprite(
  pen: Pen,
  name: string,
  at: Point,
  reach: Point,
  draw: (pen: Pen) => void,
): void {
  const { ctx, box, scale, density } = pen;
  if (at.x + reach.x < box.left || at.x - reach.x > box.right) return;
  if (at.y + reach.y < box.top || at.y - reach.y > box.bottom || ctx.globalAlpha === 0) return;

  const { sprites, pixelsPerUnit: unit } = cacheFor(pen);
  const [across, down] = [Math.ceil(reach.x * unit), Math.ceil(reach.y * unit)];
  let picture = sprites.get(name);
  if (!picture) {
    const [x, y] = [across / density, down / density];
    picture = bitmapPainter.paint(
      { x, y, width: 2 * x, height: 2 * y, scale, density },
      pen.mapColours,
      draw,
    );
    if (sprites.size >= 1000) sprites.clear();
    sprites.set(name, picture);
  }
  // On whole pixels, so that it stays sharp.
  const [left, top] = [Math.round(at.x * unit) - across, Math.round(at.y * unit) - down];
  ctx.imageSmoothingEnabled = false;
  ctx.drawImage(picture, left / unit, top / unit, picture.width / unit, picture.height / unit);
  ctx.imageSmoothingEnabled = true;
}
