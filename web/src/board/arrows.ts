import { between, type Point, span } from "./grid";
import { addLine, fill, type Pen, stroke } from "./pen";
import { drawSprite } from "./sprites";

export interface ArrowStyle {
  colour: string;
  /** The colour of the line round it. */
  edge: string;
  width: number;
  dashed?: boolean;
}

/** A point on the gentle curve from one place to another. */
export function along(from: Point, to: Point, share: number): Point {
  const { x, y } = between(from, to, share);
  const bow = 0.34 * share * (1 - share);
  return { x: x + (to.y - from.y) * bow, y: y - (to.x - from.x) * bow };
}

export function curve(from: Point, to: Point, start = 0, end = 1): Path2D {
  const path = new Path2D();
  const shares = Array.from({ length: 13 }, (_, step) => start + ((end - start) * step) / 12);
  addLine(
    path,
    shares.map((share) => along(from, to, share)),
  );
  return path;
}

function drawArrow(
  pen: Pen,
  from: Point,
  to: Point,
  clearance: number,
  { colour, edge, width, dashed }: ArrowStyle,
): void {
  const length = span(from, to);
  const [start, end] = [0.4 / length, 1 - clearance / length];
  const neck = end - (0.2 + width * 1.1) / length;
  const [base, tip] = [along(from, to, neck), along(from, to, end)];
  const across = { x: (tip.y - base.y) * 0.66, y: (base.x - tip.x) * 0.66 };
  const head = new Path2D();
  addLine(head, [
    tip,
    { x: base.x + across.x, y: base.y + across.y },
    { x: base.x - across.x, y: base.y - across.y },
    tip,
  ]);

  const shaft = curve(from, to, start, neck);
  stroke(pen, head, edge, 0.1);
  if (dashed) pen.ctx.setLineDash([0.22, 0.2 + width]);
  stroke(pen, shaft, edge, width + 0.1);
  stroke(pen, shaft, colour, width);
  pen.ctx.setLineDash([]);
  fill(pen, head, colour);
}

/** From the centre of one hex to another, stopping `clearance` short of the second. */
export function paintArrow(
  pen: Pen,
  from: Point,
  to: Point,
  clearance: number,
  style: ArrowStyle,
): void {
  if (span(from, to) > 2) {
    drawArrow(pen, from, to, clearance, style);
    return;
  }
  // Between neighbours there are only six ways to point.
  const half = { x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 };
  const { colour, edge, width, dashed } = style;
  const way = `${Math.round(half.x * 9)} ${Math.round(half.y * 9)}`;
  const name = `arrow ${way} ${clearance} ${colour} ${edge} ${width} ${dashed}`;
  const reach = { x: Math.abs(half.x) + 0.4, y: Math.abs(half.y) + 0.4 };
  drawSprite(pen, name, between(from, to, 0.5), reach, (own) =>
    drawArrow(own, { x: -half.x, y: -half.y }, half, clearance, style),
  );
}
