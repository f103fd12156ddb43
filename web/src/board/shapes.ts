import type { Point } from "./grid";
import { fill, type Pen, placed, stroke } from "./pen";
import { drawSprite } from "./sprites";

// The form of the small pictures that expansions draw, in pages and on the map.

/** One filled and outlined part of a drawing, on a square of 24. */
export type Shape = readonly [path: string, colour: string];

export const ink = "#2a2018";
export const origin: Point = { x: 0, y: 0 };

export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

/** Round the origin. */
export function paintShapes(pen: Pen, shapes: readonly Shape[]): void {
  placed(pen, { x: -12, y: -12 }, 1, 1, () => {
    for (const [outline, colour] of shapes) {
      const path = new Path2D(outline);
      fill(pen, path, colour);
      stroke(pen, path, ink, 1.2);
    }
  });
}

/** `name` tells these shapes from all others. `size` is in map units. */
export function paintShapesAt(
  pen: Pen,
  at: Point,
  name: string,
  shapes: readonly Shape[],
  size: number,
): void {
  drawSprite(pen, `drawing ${name} ${size}`, at, { x: 0.55 * size, y: 0.55 * size }, (own) =>
    placed(own, origin, size / 24, 1, () => paintShapes(own, shapes)),
  );
}
