import { counterAlpha } from "./counters";
import { type Box, boxAround, grown, overlap } from "./grid";
import { fadeIn, fill, nameFont, type Painter, type Pen, placed, stroke, write } from "./pen";
import type { Region } from "./regions";
import { legibleOn, mix } from "./rgb";
import { drawScreenSprite } from "./sprites";

/** How a seat is named on the map. */
export interface SeatName {
  text: string;
  colour: string;
  /** The viewer's own, and `near` ones, are named however small their land is on the screen. */
  rank: "own" | "near" | "far";
  leads: boolean;
}

const crown = new Path2D("M-9 5L-11-7-5-2 0-10 5-2 11-7 9 5z");
const origin = { x: 0, y: 0 };
/** Of letters, in pixels. With only a few sizes, each name is drawn only a few times. */
const sizes = [11, 13, 15, 18, 22, 27];

/** In heights of a letter. It errs on the wide side, since to measure would cost too much. */
function widthOf(text: string): number {
  return [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1.15 : 0.8), 0);
}

function fittingSize({ length, breadth }: Region, text: string): number {
  return Math.min((0.9 * length) / widthOf(text), 0.55 * breadth);
}

function inkOf({ mapColours }: Pen, colour: string): string {
  return mix(colour, mapColours.dark ? "#ffffff" : "#000000", 0.62);
}

function letter(pen: Pen, text: string, size: number, colour: string, halo?: string): void {
  Object.assign(pen.ctx, { font: nameFont, letterSpacing: "3px" });
  write(pen, text, origin, size, colour, halo);
}

function drawCrown(pen: Pen, y: number, size: number): void {
  placed(pen, { x: 0, y }, size, 1, () => {
    stroke(pen, crown, pen.mapColours.outline, 3);
    fill(pen, crown, pen.mapColours.light);
  });
}

function drawName(pen: Pen, { text, colour, rank, leads }: SeatName, size: number): void {
  const { mapColours } = pen;
  if (leads) drawCrown(pen, -size * 0.75 - 7, 0.95);
  if (rank !== "own") {
    letter(pen, text, size, inkOf(pen, colour), mapColours.halo);
    return;
  }
  const plate = new Path2D();
  const width = (widthOf(text) + 0.7) * size;
  plate.roundRect(-width / 2, -0.72 * size, width, 1.44 * size, 4);
  stroke(pen, plate, mapColours.outline, 7);
  stroke(pen, plate, "#ffffff", 4.5);
  fill(pen, plate, colour);
  letter(pen, text, size, legibleOn(colour));
}

/** For a map that shows no counters. Names keep a size that can be read, and never overlap. */
export function farNamesPainter(
  regions: Region[],
  nameOf: (seat: number) => SeatName,
  alphaOf: (pen: Pen, name: SeatName) => number = () => 1,
): Painter {
  const named = new Set<number>();
  const labels = regions
    .map((region) => {
      const name = nameOf(region.seat);
      const isMain = !named.has(region.seat);
      named.add(region.seat);
      const need = name.rank === "own" ? 3 : name.leads ? 2 : name.rank === "near" ? 1 : 0;
      return { region, name: { ...name, leads: name.leads && isMain }, need: isMain ? need : 0 };
    })
    .sort((a, b) => b.need - a.need);

  return (pen) => {
    const taken: Box[] = [];
    for (const { region, name, need } of labels) {
      const alpha = alphaOf(pen, name);
      const fits = fittingSize(region, name.text) * pen.scale;
      if (alpha === 0 || (fits < 6.5 && need === 0)) continue;
      const most = name.rank === "own" ? 13 : Math.max(fits, need > 0 ? 13 : 11);
      const size = sizes.filter((one) => one <= most).at(-1) ?? 11;
      const angle = name.rank === "own" ? 0 : region.angle;
      const half = (widthOf(name.text) * size) / 2;
      const reach = { x: half + size, y: Math.abs(Math.sin(angle)) * half + size + 16 };
      const { x, y } = region.centre;
      const [across, down] = [(0.9 * half) / pen.scale, (reach.y - 18) / 1.3 / pen.scale];
      // One that must be named moves up or down a line to make way.
      const box = (need > 0 ? [0, -1.5, 1.5] : [0])
        .map((lines) => y + lines * down)
        .map((middle) => ({
          left: x - across,
          right: x + across,
          top: middle - down,
          bottom: middle + down,
        }))
        .find((one) => !taken.some((other) => overlap(one, other)));
      if (!box && need < 2) continue;
      if (box) taken.push(box);
      const at = { x, y: box ? box.top + down : y };
      pen.ctx.globalAlpha = alpha * (name.rank === "far" && !name.leads ? 0.75 : 1);
      const key = `${Object.values(name)} ${size} ${angle}`;
      drawScreenSprite(pen, key, at, reach, (own) =>
        placed(own, origin, 1, 1, () => {
          own.ctx.rotate(angle);
          drawName(own, name, size);
        }),
      );
    }
    pen.ctx.globalAlpha = 1;
  };
}

/** For under the counters: large, pale letters that are part of the land. */
export function nearNamesPainter(regions: Region[], nameOf: (seat: number) => SeatName): Painter {
  const labels = regions.flatMap((region) => {
    const name = nameOf(region.seat);
    const size = Math.min(2.6, fittingSize(region, name.text));
    const box = grown(boxAround([region.centre]), (widthOf(name.text) * size) / 2 + size);
    return name.rank === "own" || size < 0.7 ? [] : { region, name, size, box };
  });
  return (pen) => {
    const alpha = counterAlpha(pen) * (0.62 - 0.32 * fadeIn(pen, 14, 32));
    for (const { region, name, size, box } of labels) {
      if (!overlap(box, pen.box)) continue;
      placed(pen, region.centre, 1, alpha, () => {
        pen.ctx.rotate(region.angle);
        letter(pen, name.text, size, inkOf(pen, name.colour));
        if (name.leads) drawCrown(pen, -0.85 * size, size / 22);
      });
    }
  };
}
