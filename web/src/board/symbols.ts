import type { Hex } from "./grid";
import type { HexMap } from "./hexMap";
import { hashNoise } from "./noise";
import { fadeIn, fill, nameFont, type Pen, placed, stroke, write } from "./pen";
import { drawSprite } from "./sprites";

// Drawn in hundredths of a map unit, standing on the origin.
const peak = {
  body: new Path2D("M-62 0L-36-38-27-36 0-88 20-52 29-55 62 0"),
  shade: new Path2D("M0-88L20-52 29-55 62 0H14L2-22 10-40-4-58z"),
  snow: new Path2D("M0-88L-14-61-7-64-4-58 3-66 13-64z"),
  scree: new Path2D("M-27-36L-20-20M-36-38L-40-16M29-55L27-34"),
};
const town = {
  walls: new Path2D("M-38 0V-24H-6V0zM-6 0V-34L13-54 32-34V0z"),
  roofs: new Path2D("M-44-22L-33-42H-6V-22zM-12-32L13-60 38-32H29L13-49-3-32z"),
  openings: new Path2D("M8 0V-18H18V0zM-27-8V-16H-18V-8z"),
};
const city = {
  walls: new Path2D(
    "M-15-26V-60H15V-26zM-36 0V-32H-27V-26H-19V-32H-10V-26H10V-32H19V-26H27V-32H36V0z" +
      "M-58 0V-42H-34V0zM34 0V-42H58V0z",
  ),
  roofs: new Path2D(
    "M-63-42L-46-68-29-42zM29-42L46-68 63-42zM-21-60L0-88 21-60zM0-88V-104L17-99 0-94z",
  ),
  openings: new Path2D(
    "M-9 0V-11A9 9 0 019-11V0zM-49-22V-32H-43V-22zM43-22V-32H49V-22zM-3-40V-52H3V-40z",
  ),
};
const tuft = new Path2D("M-9 0L-13-8M0 0V-12M9 0L13-8");

const origin = { x: 0, y: 0 };

function paintPeak(pen: Pen, size: number): void {
  placed(pen, { x: 0, y: 0.44 * size }, size / 100, 1, () => {
    fill(pen, peak.body, pen.mapColours.rock);
    fill(pen, peak.shade, pen.mapColours.shade);
    if (pen.scale < 9) return;
    fill(pen, peak.snow, pen.mapColours.wall, 0.9);
    stroke(pen, peak.body, pen.mapColours.outline, 4, 0.85);
    stroke(pen, peak.scree, pen.mapColours.outline, 2.5, 0.5);
  });
}

function paintMountain(pen: Pen, hexMap: HexMap, hex: Hex): void {
  const { x, y } = hexMap.grid.centre(hex);
  const side = hashNoise(hex, 2) < 0.5 ? -1 : 1;
  const growth = (salt: number): number => Math.floor(hashNoise(hex, salt) * 3) / 10;
  const peaks = [
    { x: x + side * 0.34, foot: y + 0.12, size: 0.74 + growth(3) },
    { x: x - side * 0.16, foot: y + 0.5, size: 1 + growth(4) },
  ];
  for (const { x, foot, size } of peaks) {
    const reach = { x: 0.66 * size, y: 0.48 * size };
    drawSprite(pen, `peak ${size}`, { x, y: foot - 0.44 * size }, reach, (own) =>
      paintPeak(own, size),
    );
  }
}

function paintSettlement(pen: Pen, hexMap: HexMap, hex: Hex): void {
  const terrain = hexMap.terrain(hex);
  const { walls, roofs, openings } = terrain === "city" ? city : town;
  // It stands high to leave room for a counter, unless counters have faded.
  const near = fadeIn(pen, 8, 12);
  drawSprite(pen, terrain, hexMap.grid.centre(hex), { x: 0.88, y: 1.02 }, (own) =>
    placed(own, { x: 0, y: 0.45 - 0.37 * near }, (1.3 - 0.3 * near) / 100, 1, () => {
      fill(own, walls, own.mapColours.wall);
      stroke(own, walls, own.mapColours.outline, 4);
      fill(own, roofs, own.mapColours.roof);
      stroke(own, roofs, own.mapColours.outline, 4);
      fill(own, openings, own.mapColours.outline);
    }),
  );
}

function paintGrass(pen: Pen, hexMap: HexMap, hex: Hex): void {
  const alpha = 0.22 * fadeIn(pen, 14, 24);
  if (alpha === 0 || hashNoise(hex, 5) > 0.3) return;
  const { x, y } = hexMap.grid.centre(hex);
  const at = {
    x: x + (hashNoise(hex, 6) - 0.4) * 0.7,
    y: y + (hashNoise(hex, 7) < 0.5 ? -0.45 : 0.62),
  };
  drawSprite(pen, "grass", at, { x: 0.16, y: 0.16 }, (own) =>
    placed(own, origin, 0.01, alpha, () => stroke(own, tuft, own.mapColours.lettering, 3)),
  );
}

export function paintSymbols(pen: Pen, hexMap: HexMap, land: readonly Hex[]): void {
  for (const hex of land) {
    const terrain = hexMap.terrain(hex);
    if (terrain === "mountain") paintMountain(pen, hexMap, hex);
    else if (terrain === "open") paintGrass(pen, hexMap, hex);
    else paintSettlement(pen, hexMap, hex);
  }
}

/** A name stands lower where a counter takes its place. */
export function paintNames(
  pen: Pen,
  hexMap: HexMap,
  land: readonly Hex[],
  hasCounter = (_: Hex) => true,
): void {
  pen.ctx.save();
  pen.ctx.font = nameFont;
  for (const hex of land) {
    const name = hexMap.name(hex);
    if (!name) continue;
    const isCity = hexMap.terrain(hex) === "city";
    const alpha = isCity ? fadeIn(pen, 19, 20) : fadeIn(pen, 27, 29);
    const { x, y } = hexMap.grid.centre(hex);
    const size = Math.min(isCity ? 0.46 : 0.33, (isCity ? 17 : 14) / pen.scale);
    placed(pen, { x, y: y + (hasCounter(hex) ? 0.95 : 0.62) }, 1, alpha, () =>
      write(pen, name, origin, size, pen.mapColours.lettering, pen.mapColours.halo),
    );
  }
  pen.ctx.restore();
}
