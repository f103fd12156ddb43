import type { Point } from "../../board/grid";
import { fill, nameFont, type Pen, placed, stroke, write } from "../../board/pen";
import { drawScreenSprite } from "../../board/sprites";
import type { Card } from "./content";
import { ink, outlineWidth, paint } from "./motifs";
import { nameOf } from "./names";
import { elementColours, pictureOf } from "./pictures";

const origin = { x: 0, y: 0 };

/** A card on the map is 100 by 112 of its own units, round its middle. */
const outline = new Path2D();
outline.roundRect(-50, -56, 100, 112, 9);

const pictureFrame = new Path2D();
pictureFrame.roundRect(0, 0, 100, 70, 4);

const backPattern = new Path2D("M0-34L29-17V17L0 34L-29 17V-17zM-14-13L-1 0L-14 13M2-13L15 0L2 13");

function paintPicture(pen: Pen, card: Card): void {
  pen.ctx.clip(pictureFrame);
  for (const { d, colour, lineWidth, isSoft, place } of pictureOf(card)) {
    const [[x, y, scale = 1, angle = 0], path] = [place ?? [0, 0], new Path2D(d)];
    placed(pen, { x, y }, scale, 1, () => {
      pen.ctx.rotate((angle * Math.PI) / 180);
      if (lineWidth) return stroke(pen, path, colour, lineWidth);
      fill(pen, path, colour);
      if (!isSoft) stroke(pen, path, ink, outlineWidth / scale);
    });
  }
  stroke(pen, pictureFrame, ink, 2);
}

function paintFace(pen: Pen, card: Card): void {
  fill(pen, outline, elementColours[card.element].frame);
  placed(pen, { x: -45, y: -50 }, 0.9, 1, () => paintPicture(pen, card));
  pen.ctx.font = nameFont;
  const name = nameOf(card.id);
  write(
    pen,
    name,
    { x: 0, y: 33 },
    Math.min(22, (88 * 32) / pen.ctx.measureText(name).width),
    paint.white,
  );
}

function paintBack(pen: Pen): void {
  fill(pen, outline, "#1f3540");
  stroke(pen, backPattern, "#e0b862", 5);
}

/** `width` is in pixels, and the edge has its owner's colour. With no card, it is the back. */
export function paintCard(
  pen: Pen,
  at: Point,
  card: Card | undefined,
  width: number,
  edge: string,
): void {
  const reach = { x: width * 0.58, y: width * 0.64 };
  drawScreenSprite(pen, `card ${card?.id} ${width} ${edge}`, at, reach, (own) =>
    placed(own, origin, width / 100, 1, () => {
      stroke(own, outline, ink, 15);
      stroke(own, outline, edge, 11);
      if (card) paintFace(own, card);
      else paintBack(own);
    }),
  );
}
