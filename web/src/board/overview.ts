import { clamp, type Grid } from "./grid";
import type { HexMap } from "./hexMap";
import type { MapColours } from "./mapColours";
import { blankCanvas, type Pen } from "./pen";
import { mix, rgb } from "./rgb";
import { paintSea } from "./terrain";
import type { Territories } from "./territory";

interface Raster {
  width: number;
  height: number;
  /** The hex under each pixel, or -1. */
  hexes: Int32Array;
  /** Pixels to the map unit. */
  scale: number;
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
  return { width, height, hexes, scale };
}

function pixelOf(colour: string): number {
  return new Uint32Array(Uint8Array.of(...rgb(colour), 255).buffer)[0] ?? 0;
}

/** A square in the middle of each town, and a larger one in each city, in no seat's colour. */
function markSettlements(
  pixels: Uint32Array,
  raster: Raster,
  hexMap: HexMap,
  mapColours: MapColours,
): void {
  const { grid } = hexMap;
  const marks = {
    town: {
      side: Math.round(raster.scale * 0.8),
      colour: pixelOf(mix(mapColours.roof, mapColours.lettering, 0.5)),
    },
    city: { side: Math.round(raster.scale * 1.25), colour: pixelOf(mapColours.lettering) },
  };
  for (let hex = 0; hex < grid.size; hex++) {
    const terrain = hexMap.terrain(hex);
    if (terrain !== "town" && terrain !== "city") continue;
    const [{ side, colour }, { x, y }] = [marks[terrain], grid.centre(hex)];
    const left = Math.round((x - grid.bounds.left) * raster.scale - side / 2);
    const top = Math.round((y - grid.bounds.top) * raster.scale - side / 2);
    for (let row = top; row < top + side; row++) {
      pixels.fill(colour, row * raster.width + left, row * raster.width + left + side);
    }
  }
}

/** The land of a whole map in flat colours, for the minimap and for the furthest zoom. */
export function makeOverview(
  hexMap: HexMap,
  mapColours: MapColours,
  held?: Territories,
): HTMLCanvasElement {
  const { grid } = hexMap;
  const raster = rasters.get(grid) ?? rasterise(grid);
  rasters.set(grid, raster);

  const known = new Map<number, number>();
  const colourOf = (_: number, hex: number): number => {
    if (!hexMap.isDry(hex)) return 0;
    const [seat, fog] = [
      hexMap.isPassable(hex) ? (held?.owner(hex) ?? 0) : -1,
      held?.fog?.(hex) ?? 0,
    ];
    const key = seat + fog / 2;
    if (!known.has(key)) {
      const ground =
        seat < 0
          ? mapColours.dark
            ? mapColours.rock
            : mix(mapColours.highland, mapColours.shade, 0.6)
          : mapColours.land;
      const strength = seat === held?.own ? 1 : held?.isFaint?.(seat) ? 0.35 : 0.72;
      const tinted = held && seat > 0 ? mix(ground, held.colourOf(seat), strength) : ground;
      known.set(key, pixelOf(mix(tinted, mapColours.fog, 0.66 * fog)));
    }
    return known.get(key) ?? 0;
  };
  const colours = new Uint32Array(grid.size).map(colourOf);

  const image = new ImageData(raster.width, raster.height);
  const pixels = new Uint32Array(image.data.buffer);
  raster.hexes.forEach((hex, pixel) => {
    if (hex >= 0) pixels[pixel] = colours[hex] ?? 0;
  });
  // A smaller map is never so far away that its towns are not drawn.
  if (grid.size > 1200) markSettlements(pixels, raster, hexMap, mapColours);
  const ctx = blankCanvas(raster.width, raster.height);
  ctx.putImageData(image, 0, 0);
  return ctx.canvas;
}

export function paintOverview(pen: Pen, hexMap: HexMap, overview: HTMLCanvasElement): void {
  const { left, top, right, bottom } = hexMap.grid.bounds;
  paintSea(pen, hexMap);
  pen.ctx.drawImage(overview, left, top, right - left, bottom - top);
}
