import { along, paintArrow } from "../../board/arrows";
import { paintLabel } from "../../board/counters";
import { grown, type Hex, span } from "../../board/grid";
import type { HexMap } from "../../board/hexMap";
import { areaOf, borderOf, fill, type Painter, type Pen, stroke } from "../../board/pen";
import { mix } from "../../board/rgb";
import type { Parts } from "../commands/parts";
import { pushName } from "../model/naming";

/** Broad and pale, so that it cannot be taken for an order. */
export function paintPush(pen: Pen, hexMap: HexMap, from: Hex, to: Hex, colour: string): void {
  if (from === to) return;
  const [start, end] = [hexMap.grid.centre(from), hexMap.grid.centre(to)];
  const width = Math.min(span(start, end) / 6, Math.max(0.55, 9 / pen.scale));
  paintArrow(pen, start, end, 0, {
    colour: mix(colour, "#ffffff", 0.3),
    edge: pen.mapColours.outline,
    width,
  });
}

function paintHeld(pen: Pen, hexMap: HexMap, held: ReadonlySet<Hex>, colour: string): void {
  if (held.size === 0) return;
  const hexes = hexMap.grid.within(grown(pen.box, 1.3)).filter((hex) => held.has(hex));
  const border = borderOf(hexMap, hexes, (hex) => held.has(hex));
  fill(pen, areaOf(hexMap, hexes), colour, 0.2);
  stroke(pen, border, pen.mapColours.outline, 0.22, 0.8);
  stroke(pen, border, pen.mapColours.light, 0.12);
}

/** The team's plans. They are faint unless they are being drawn. */
export function plansPainter(
  parts: Parts<"colourOf" | "game" | "planStore" | "setup">,
  isDrawing: boolean,
): Painter {
  const { hexMap, seat } = parts.setup;
  const { grid } = hexMap;
  const own = parts.planStore.plans.value;
  const all = [...own.team, { ...own, seat: seat ?? 0 }].map((plans) => ({
    ...plans,
    held: new Set(plans.hold.map((place) => grid.at(place))),
  }));

  return (pen) => {
    for (const plans of all) {
      const colour = parts.colourOf(plans.seat);
      pen.ctx.globalAlpha = isDrawing && plans.seat === seat ? 1 : 0.55;
      paintHeld(pen, hexMap, plans.held, colour);
      for (const push of plans.pushes) {
        const [from, to] = [grid.at(push.from), grid.at(push.to)];
        paintPush(pen, hexMap, from, to, colour);
        if (!isDrawing) continue;
        const middle = along(grid.centre(from), grid.centre(to), 0.45);
        const name = pushName(parts.game.peek(), hexMap, push);
        paintLabel(pen, middle, name, 13 / pen.scale, mix(colour, "#000000", 0.3));
      }
    }
    pen.ctx.globalAlpha = 1;
  };
}
