import { clamp, type Point } from "../../board/grid";
import { fill, type Pen, placed } from "../../board/pen";
import { disc, origin, paintShapes } from "../../board/shapes";
import { drawScreenSprite } from "../../board/sprites";
import { shipShapes } from "./drawings";

/** In pixels. It stays legible from afar. */
export function shipWidth({ scale }: Pen): number {
  return Math.round(clamp(1.9 * scale, 30, 72));
}

export function paintShip(pen: Pen, at: Point, colour: string, isOwn = false): void {
  const width = shipWidth(pen);
  const reach = { x: 0.7 * width, y: 0.7 * width };
  drawScreenSprite(pen, `ship ${width} ${colour} ${isOwn}`, at, reach, (own) =>
    placed(own, origin, width / 24, 1, () => {
      if (isOwn) fill(own, new Path2D(disc(0, 0, 15)), own.mapColours.light, 0.55);
      placed(own, { x: 0, y: -1.5 }, 1, 1, () => paintShapes(own, shipShapes(colour)));
    }),
  );
}
