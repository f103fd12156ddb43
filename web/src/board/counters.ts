import type { Hex, Point } from "./grid";
import type { HexMap } from "./hexMap";
import { fadeIn, fill, type Pen, placed, stroke, write } from "./pen";
import { legibleOn, mix } from "./rgb";
import { drawSprite } from "./sprites";
import type { Territories } from "./territory";

function rounded(width: number, height: number, radius: number, drop = 0): Path2D {
  const path = new Path2D();
  path.roundRect(-width / 2, drop - height / 2, width, height, radius);
  return path;
}

const origin = { x: 0, y: 0 };
const face = rounded(0.96, 0.84, 0.16);
const side = rounded(0.96, 0.84, 0.16, 0.08);

/** How visible counters are at the pen's scale. */
export function counterAlpha(pen: Pen): number {
  return fadeIn(pen, 8, 11);
}

export function paintCounter(pen: Pen, at: Point, armies: number, colour: string, size = 1): void {
  drawSprite(
    pen,
    `counter ${armies} ${colour} ${size}`,
    at,
    { x: 0.55 * size, y: 0.55 * size },
    (own) =>
      placed(own, origin, size, 1, () => {
        fill(own, side, mix(colour, "#000000", 0.55));
        fill(own, face, colour);
        stroke(own, face, mix(colour, "#ffffff", 0.55), 0.035);
        write(own, String(armies), origin, armies > 99 ? 0.56 : 0.78, legibleOn(colour));
      }),
  );
}

/** A short text on a lozenge. */
export function paintLabel(pen: Pen, at: Point, text: string, size: number, colour: string): void {
  const draw = (own: Pen, middle: Point): void =>
    placed(own, middle, size, 1, () => {
      const width = own.ctx.measureText(text).width / 32;
      const shape = rounded(Math.max(1.2, width + 0.56), 1.2, 0.6);
      stroke(own, shape, own.mapColours.halo, 0.2);
      fill(own, shape, colour);
      write(own, text, origin, 1, legibleOn(colour));
    });
  // Only figures come in their thousands, and their width is known.
  if (!/^[+−]?\d+\s?%?$/.test(text)) draw(pen, at);
  else {
    const reach = { x: size * (0.5 + 0.36 * text.length), y: size * 0.75 };
    drawSprite(pen, `label ${text} ${size} ${colour}`, at, reach, (own) => draw(own, origin));
  }
}

/** A counter sits below a town or city, and in the middle of open land. */
export function paintArmies(
  pen: Pen,
  hexMap: HexMap,
  hex: Hex,
  armies: number,
  colour: string,
): void {
  const { x, y } = hexMap.grid.centre(hex);
  if (hexMap.terrain(hex) === "open") paintCounter(pen, { x, y }, armies, colour);
  else paintCounter(pen, { x, y: y + 0.38 }, armies, colour, 0.78);
}

export interface Forces extends Territories {
  armies(hex: Hex): number;
  /** The small mark of a seat; its number unless set. */
  mark?(seat: number): string;
}

export function paintForces(pen: Pen, hexMap: HexMap, hexes: readonly Hex[], forces: Forces): void {
  const [alpha, markAlpha] = [counterAlpha(pen), fadeIn(pen, 19, 24)];
  if (alpha === 0) return;
  for (const hex of hexes) {
    const [seat, armies] = [forces.owner(hex), forces.armies(hex)];
    if (seat === 0 && armies === 0) continue;
    const clarity = forces.fog?.(hex) ? 0.5 : 1;
    if (armies > 0) {
      pen.ctx.globalAlpha = alpha * clarity;
      paintArmies(pen, hexMap, hex, armies, forces.colourOf(seat));
    }
    if (seat > 0 && markAlpha > 0) {
      const { x, y } = hexMap.grid.centre(hex);
      const at = hexMap.terrain(hex) === "open" ? { x, y: y + 0.68 } : { x: x - 0.56, y: y + 0.3 };
      pen.ctx.globalAlpha = markAlpha * clarity * 0.62;
      const mark = forces.mark?.(seat) ?? String(seat);
      drawSprite(pen, `seat ${mark}`, at, { x: 0.3, y: 0.2 }, (own) =>
        write(own, mark, origin, 0.3, own.mapColours.lettering),
      );
    }
  }
  pen.ctx.globalAlpha = 1;
}
