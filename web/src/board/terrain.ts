import type { Atlas } from "./atlas";
import { grown, type Hex } from "./grid";
import { type Inks, mix, rgb } from "./inks";
import { scatter, swell } from "./noise";
import {
  addLine,
  areaOf,
  blankCanvas,
  borderOf,
  fadeIn,
  fill,
  groupBy,
  type Pen,
  stroke,
} from "./pen";

const margin = 7;
const soundings = new WeakMap<Atlas, { inks: Inks; picture: HTMLCanvasElement }>();

/** One pixel a hex, darker with the distance from land. Stretched, it shades the sea smoothly. */
function sound(atlas: Atlas, inks: Inks): HTMLCanvasElement {
  const [width, height] = [atlas.grid.width + 2 * margin, atlas.grid.height + 2 * margin];
  const depth = Float32Array.from({ length: width * height }, (_, cell) => {
    const hex = atlas.grid.find((cell % width) - margin, Math.floor(cell / width) - margin);
    return atlas.isDry(hex) ? 0 : margin;
  });
  const relax = (cell: number, way: number): void => {
    const via = (offset: number, cost: number): number =>
      (depth[cell + way * offset] ?? margin) + cost;
    const nearest = Math.min(via(1, 1), via(width, 1), via(width - 1, 1.4), via(width + 1, 1.4));
    depth[cell] = Math.min(via(0, 0), nearest);
  };
  for (let cell = 0; cell < depth.length; cell++) relax(cell, -1);
  for (let cell = depth.length - 1; cell >= 0; cell--) relax(cell, 1);

  const shades = Array.from({ length: 64 }, (_, step) => [
    ...rgb(mix(inks.shallows, inks.deep, 1 - (1 - step / 63) ** 2.2)),
    255,
  ]);
  const image = new ImageData(width, height);
  depth.forEach((steps, cell) => {
    image.data.set(shades[Math.round((steps / margin) * 63)] ?? [], cell * 4);
  });
  const ctx = blankCanvas(width, height);
  ctx.putImageData(image, 0, 0);
  return ctx.canvas;
}

export function paintSea({ ctx, box, inks }: Pen, atlas: Atlas): void {
  let known = soundings.get(atlas);
  if (known?.inks !== inks) {
    known = { inks, picture: sound(atlas, inks) };
    soundings.set(atlas, known);
  }
  ctx.fillStyle = inks.deep;
  ctx.fillRect(box.left - 1, box.top - 1, box.right - box.left + 2, box.bottom - box.top + 2);
  const { x, y } = atlas.grid.pitch;
  const { picture } = known;
  const offset = -margin - 0.4;
  ctx.drawImage(picture, offset * x, offset * y, picture.width * x, picture.height * y);
}

/** The dry hexes whose paint may reach into the pen's box. */
export function landIn({ box }: Pen, atlas: Atlas): Hex[] {
  return atlas.grid.within(grown(box, 1.1)).filter((hex) => atlas.isDry(hex));
}

export function coastOf(atlas: Atlas, land: readonly Hex[]): Path2D {
  return borderOf(atlas, land, (hex) => atlas.isDry(hex));
}

/** The surf, the land in its tones, and the grid. */
export function paintLand(pen: Pen, atlas: Atlas, land: readonly Hex[], coast: Path2D): void {
  const { inks, scale, density } = pen;
  stroke(pen, coast, inks.ripple, 1.25, 0.13 * fadeIn(pen, 6, 10));
  stroke(pen, coast, inks.ripple, 0.7, 0.2 * fadeIn(pen, 6, 10));
  stroke(pen, coast, inks.ripple, 0.3, 0.45);
  fill(pen, areaOf(atlas, land), inks.land);

  const toneOf = (hex: Hex): string => {
    if (atlas.terrain(hex) === "mountain") return inks.highland;
    const { x, y } = atlas.grid.centre(hex);
    const lushness = swell(x / 7, y / 7) * 0.8 + scatter(hex, 1) * 0.2;
    return tones(inks)[Math.floor(lushness * 8)] ?? inks.land;
  };
  for (const [tone, hexes] of groupBy(land, toneOf)) fill(pen, areaOf(atlas, hexes), tone);

  const gridAlpha = 0.16 * fadeIn(pen, 8, 18);
  if (gridAlpha === 0) return;
  const lines = new Path2D();
  for (const hex of land) {
    atlas.edges(hex).forEach((edge, way) => {
      const next = atlas.grid.step(hex, way);
      const open = atlas.isPassable(hex) || atlas.isPassable(next);
      if (way < 3 && open && atlas.isDry(next)) addLine(lines, edge);
    });
  }
  // A line of one device pixel is far quicker to draw than any wider one.
  stroke(pen, lines, inks.ink, 0.99 / (scale * density), Math.min(0.3, gridAlpha * density));
}

const knownTones = new WeakMap<Inks, string[]>();

function tones(inks: Inks): string[] {
  const known =
    knownTones.get(inks) ??
    Array.from({ length: 8 }, (_, step) => mix(inks.land, inks.meadow, step / 7));
  knownTones.set(inks, known);
  return known;
}
