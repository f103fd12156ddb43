import { clamp, type Point } from "../../board/grid";
import { fill, type Pen, placed, stroke } from "../../board/pen";
import { ink, origin, paintShapes, paintShapesAt } from "../../board/shapes";
import { drawScreenSprite } from "../../board/sprites";
import { drawingOf } from "./drawings";

/** A unit's piece is a shield, 32 wide round its middle, unlike the square counters of armies. */
const shield = new Path2D("M-16-16H16V4C16 13 7 17 0 21C-7 17-16 13-16 4z");

/** `size` is in map units. */
export function paintDrawing(pen: Pen, at: Point, id: string, size: number): void {
  paintShapesAt(pen, at, id, drawingOf(id), size);
}

/** In pixels. It stays legible from afar. */
export function pieceWidth({ scale }: Pen): number {
  return Math.round(clamp(0.95 * scale, 21, 44));
}

export function paintPiece(
  pen: Pen,
  at: Point,
  id: string,
  colour: string,
  isPicked = false,
): void {
  const width = pieceWidth(pen);
  const name = `piece ${id} ${width} ${colour} ${isPicked}`;
  drawScreenSprite(pen, name, at, { x: 0.75 * width, y: 0.9 * width }, (own) =>
    placed(own, origin, width / 32, 1, () => {
      if (isPicked) stroke(own, shield, own.mapColours.light, 13);
      stroke(own, shield, ink, 7);
      fill(own, shield, "#fffaf0");
      stroke(own, shield, colour, 4.5);
      placed(own, origin, 1.05, 1, () => paintShapes(own, drawingOf(id)));
    }),
  );
}
