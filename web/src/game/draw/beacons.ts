import { groupBy } from "../../base/groupBy";
import { paintLabel } from "../../board/counters";
import type { Point } from "../../board/grid";
import { type Painter, type Pen, stroke } from "../../board/pen";
import type { Parts } from "../commands/parts";
import { litBeacons } from "../state/beacons";

/** Rings in the first sender's colour, under labels that stay legible at any zoom. */
export function paintBeacon(
  pen: Pen,
  { x, y }: Point,
  signals: { words: string; colour: string }[],
): void {
  const pixel = 1 / pen.scale;
  const radius = Math.max(0.95, 12 * pixel);
  for (const ring of [0, 1, 2]) {
    const circle = new Path2D();
    circle.arc(x, y, radius + ring * 7 * pixel, 0, 2 * Math.PI);
    const [width, alpha] = [3.5 - ring, 1 - ring * 0.25];
    stroke(pen, circle, pen.mapColours.halo, (width + 2.5) * pixel, alpha);
    stroke(pen, circle, signals[0]?.colour ?? pen.mapColours.lettering, width * pixel, alpha);
  }
  signals.slice(0, 4).forEach(({ words, colour }, row) => {
    const at = { x, y: y - radius - (8 + 19 * row) * pixel };
    paintLabel(pen, at, words.trim(), 13 * pixel, colour);
  });
}

export function beaconPainter({
  setup,
  colourOf,
  shown,
  position,
}: Parts<"colourOf" | "position" | "setup" | "shown">): Painter | undefined {
  if (shown.value !== position.value) return undefined;
  const { grid } = setup.hexMap;
  const lit = litBeacons.value.flatMap(({ signal: sent, seat, text }) =>
    sent && seat
      ? { hex: grid.at(sent.hex), colour: colourOf(seat), words: `${seat} · ${sent.code} ${text}` }
      : [],
  );
  const byHex = groupBy(lit, ({ hex }) => hex);

  return (pen) => {
    for (const [hex, here] of byHex) paintBeacon(pen, grid.centre(hex), here);
  };
}
