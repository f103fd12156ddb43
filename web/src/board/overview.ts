import type { Atlas } from "./atlas";
import { clamp, type Grid } from "./grid";
import { type Inks, mix, rgb } from "./inks";
import { blankCanvas, type Pen } from "./pen";
import { paintSea } from "./terrain";
import type { Territories } from "./territory";

interface Raster {
  width: number;
  height: number;
  /** The hex under each pixel, or -1. */
  hexes: Int32Array;
}

const rasters = new WeakMap<Grid, Raster>();

function rasterise(grid: Grid): Raster {
  const { left, top, right, bottom } = grid.bounds;
  const scale = clamp(Math.sqrt(200_000 / ((right - left) * (bottom - top))), 1.2, 6);
  const [width, height] = [Math.ceil((right - left) * scale), Math.ceil((bottom - top) * scale)];
  const hexes = new Int32Array(width * height);
  for (let pixel = 0; pixel < hexes.length; pixel++) {
    const x = left + ((pixel % width) + 0.5) / scale;
    const y = top + (Math.floor(pixel / width) + 0.5) / scale;
    hexes[pixel] = grid.hexAt({ x, y }) ?? -1;
  }
  return { width, height, hexes };
}

/** The land of a whole map in flat colours, for the minimap and for the furthest zoom. */
export function makeOverview(atlas: Atlas, inks: Inks, held?: Territories): HTMLCanvasElement {
  const { grid } = atlas;
  const raster = rasters.get(grid) ?? rasterise(grid);
  rasters.set(grid, raster);

  const known = new Map<number, number>();
  const colourOf = (_: number, hex: number): number => {
    if (!atlas.isDry(hex)) return 0;
    const [seat, fog] = [
      atlas.isPassable(hex) ? (held?.owner(hex) ?? 0) : -1,
      held?.fog?.(hex) ?? 0,
    ];
    const key = seat + fog / 2;
    if (!known.has(key)) {
      const ground =
        seat < 0 ? (inks.dark ? inks.rock : mix(inks.highland, inks.shade, 0.6)) : inks.land;
      const strength = seat === held?.own ? 1 : 0.72;
      const tinted = held && seat > 0 ? mix(ground, held.colourOf(seat), strength) : ground;
      const bytes = Uint8Array.of(...rgb(mix(tinted, inks.fog, 0.66 * fog)), 255);
      known.set(key, new Uint32Array(bytes.buffer)[0] ?? 0);
    }
    return known.get(key) ?? 0;
  };
  const colours = new Uint32Array(grid.size).map(colourOf);

  const image = new ImageData(raster.width, raster.height);
  const pixels = new Uint32Array(image.data.buffer);
  raster.hexes.forEach((hex, pixel) => {
    if (hex >= 0) pixels[pixel] = colours[hex] ?? 0;
  });
  const ctx = blankCanvas(raster.width, raster.height);
  ctx.putImageData(image, 0, 0);
  return ctx.canvas;
}

export function paintOverview(pen: Pen, atlas: Atlas, overview: HTMLCanvasElement): void {
  const { left, top, right, bottom } = atlas.grid.bounds;
  paintSea(pen, atlas);
  pen.ctx.drawImage(overview, left, top, right - left, bottom - top);
}
