import { groupBy } from "../base/groupBy";
import { grown, type Hex } from "./grid";
import type { HexMap } from "./hexMap";
import type { MapColours } from "./mapColours";
import { hashNoise, smoothNoise } from "./noise";
import { addLine, areaOf, blankCanvas, borderOf, fadeIn, fill, type Pen, stroke } from "./pen";
import { mix, rgb } from "./rgb";

const margin = 7;
const depthMaps = new WeakMap<HexMap, { mapColours: MapColours; picture: HTMLCanvasElement }>();

/** One pixel a hex, darker with the distance from land. Stretched, it shades the sea smoothly. */
function makeDepthMap(hexMap: HexMap, mapColours: MapColours): HTMLCanvasElement {
  const [width, height] = [hexMap.grid.width + 2 * margin, hexMap.grid.height + 2 * margin];
  const depth = Float32Array.from({ length: width * height }, (_, cell) => {
    const hex = hexMap.grid.find((cell % width) - margin, Math.floor(cell / width) - margin);
    return hexMap.isDry(hex) ? 0 : margin;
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
    ...rgb(mix(mapColours.shallows, mapColours.deep, 1 - (1 - step / 63) ** 2.2)),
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

export function paintSea({ ctx, box, mapColours }: Pen, hexMap: HexMap): void {
  let known = depthMaps.get(hexMap);
  if (known?.mapColours !== mapColours) {
    known = { mapColours, picture: makeDepthMap(hexMap, mapColours) };
    depthMaps.set(hexMap, known);
  }
  ctx.fillStyle = mapColours.deep;
  ctx.fillRect(box.left - 1, box.top - 1, box.right - box.left + 2, box.bottom - box.top + 2);
  const { x, y } = hexMap.grid.pitch;
  const { picture } = known;
  const offset = -margin - 0.4;
  ctx.drawImage(picture, offset * x, offset * y, picture.width * x, picture.height * y);
}

/** The dry hexes whose paint may reach into the pen's box. */
export function landIn({ box }: Pen, hexMap: HexMap): Hex[] {
  return hexMap.grid.within(grown(box, 1.1)).filter((hex) => hexMap.isDry(hex));
}

export function coastOf(hexMap: HexMap, land: readonly Hex[]): Path2D {
  return borderOf(hexMap, land, (hex) => hexMap.isDry(hex));
}

/** The surf, the land in its tones, and the grid. */
export function paintLand(pen: Pen, hexMap: HexMap, land: readonly Hex[], coast: Path2D): void {
  const { mapColours, scale, density } = pen;
  stroke(pen, coast, mapColours.ripple, 1.25, 0.13 * fadeIn(pen, 6, 10));
  stroke(pen, coast, mapColours.ripple, 0.7, 0.2 * fadeIn(pen, 6, 10));
  stroke(pen, coast, mapColours.ripple, 0.3, 0.45);
  fill(pen, areaOf(hexMap, land), mapColours.land);

  const toneOf = (hex: Hex): string => {
    if (hexMap.terrain(hex) === "mountain") return mapColours.highland;
    const { x, y } = hexMap.grid.centre(hex);
    const lushness = smoothNoise(x / 7, y / 7) * 0.8 + hashNoise(hex, 1) * 0.2;
    return tones(mapColours)[Math.floor(lushness * 8)] ?? mapColours.land;
  };
  for (const [tone, hexes] of groupBy(land, toneOf)) fill(pen, areaOf(hexMap, hexes), tone);

  const gridAlpha = 0.16 * fadeIn(pen, 8, 18);
  if (gridAlpha === 0) return;
  const lines = new Path2D();
  for (const hex of land) {
    hexMap.edges(hex).forEach((edge, way) => {
      const next = hexMap.grid.step(hex, way);
      const open = hexMap.isPassable(hex) || hexMap.isPassable(next);
      if (way < 3 && open && hexMap.isDry(next)) addLine(lines, edge);
    });
  }
  // A line of one device pixel is far quicker to draw than any wider one.
  stroke(
    pen,
    lines,
    mapColours.lettering,
    0.99 / (scale * density),
    Math.min(0.3, gridAlpha * density),
  );
}

const knownTones = new WeakMap<MapColours, string[]>();

function tones(mapColours: MapColours): string[] {
  const known =
    knownTones.get(mapColours) ??
    Array.from({ length: 8 }, (_, step) => mix(mapColours.land, mapColours.meadow, step / 7));
  knownTones.set(mapColours, known);
  return known;
}
