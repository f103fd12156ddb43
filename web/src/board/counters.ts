import type { Atlas } from "./atlas";
import type { Hex, Point } from "./grid";
import { legibleOn, mix } from "./inks";
import { fadeIn, fill, type Pen, placed, stroke, write } from "./pen";
import type { Territories } from "./territory";

function rounded(width: number, height: number, radius: number, drop = 0): Path2D {
  const path = new Path2D();
  path.roundRect(-width / 2, drop - height / 2, width, height, radius);
  return path;
}

const origin = { x: 0, y: 0 };
const face = rounded(0.96, 0.84, 0.16);
const side = rounded(0.96, 0.84, 0.16, 0.08);

const knownShades = new Map<string, { shadow: string; rim: string; figure: string }>();

function shadesOf(colour: string): { shadow: string; rim: string; figure: string } {
  const shades = knownShades.get(colour) ?? {
    shadow: mix(colour, "#000000", 0.55),
    rim: mix(colour, "#ffffff", 0.55),
    figure: legibleOn(colour),
  };
  knownShades.set(colour, shades);
  return shades;
}

/** How visible counters are at the pen's scale. */
export function counterAlpha(pen: Pen): number {
  return fadeIn(pen, 8, 11);
}

export function paintCounter(pen: Pen, at: Point, armies: number, colour: string, size = 1): void {
  const { shadow, rim, figure } = shadesOf(colour);
  placed(pen, at, size, 1, () => {
    fill(pen, side, shadow);
    fill(pen, face, colour);
    stroke(pen, face, rim, 0.035);
    write(pen, String(armies), origin, armies > 99 ? 0.56 : 0.78, figure);
  });
}

/** A short text on a lozenge. */
export function paintLabel(pen: Pen, at: Point, text: string, size: number, colour: string): void {
  placed(pen, at, size, 1, () => {
    const width = pen.ctx.measureText(text).width / 32;
    const shape = rounded(Math.max(1.2, width + 0.56), 1.2, 0.6);
    stroke(pen, shape, pen.inks.paper, 0.2);
    fill(pen, shape, colour);
    write(pen, text, origin, 1, shadesOf(colour).figure);
  });
}

/** A counter sits below a town or city, and in the middle of open land. */
export function paintArmies(
  pen: Pen,
  atlas: Atlas,
  hex: Hex,
  armies: number,
  colour: string,
): void {
  const { x, y } = atlas.grid.centre(hex);
  if (atlas.terrain(hex) === "open") paintCounter(pen, { x, y }, armies, colour);
  else paintCounter(pen, { x, y: y + 0.38 }, armies, colour, 0.78);
}

export interface Forces extends Territories {
  armies(hex: Hex): number;
  /** The small mark of a seat; its number unless set. */
  mark?(seat: number): string;
}

export function paintForces(pen: Pen, atlas: Atlas, hexes: readonly Hex[], forces: Forces): void {
  const [alpha, markAlpha] = [counterAlpha(pen), fadeIn(pen, 19, 24)];
  if (alpha === 0) return;
  for (const hex of hexes) {
    const [seat, armies] = [forces.owner(hex), forces.armies(hex)];
    if (seat === 0 && armies === 0) continue;
    const clarity = forces.fog?.(hex) ? 0.5 : 1;
    if (armies > 0) {
      pen.ctx.globalAlpha = alpha * clarity;
      paintArmies(pen, atlas, hex, armies, forces.colourOf(seat));
    }
    if (seat > 0 && markAlpha > 0) {
      const { x, y } = atlas.grid.centre(hex);
      const at = atlas.terrain(hex) === "open" ? { x, y: y + 0.68 } : { x: x - 0.56, y: y + 0.3 };
      pen.ctx.globalAlpha = markAlpha * clarity * 0.62;
      write(pen, forces.mark?.(seat) ?? String(seat), at, 0.3, pen.inks.ink);
    }
  }
  pen.ctx.globalAlpha = 1;
}
