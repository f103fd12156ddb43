import { curve } from "../../board/arrows";
import { grown, type Hex } from "../../board/grid";
import { areaOf, borderOf, fill, type Painter, type Pen, stroke } from "../../board/pen";
import { prefersReducedMotion } from "../../board/viewport";
import type { Parts } from "../commands/parts";
import { currentTool } from "../commands/tools";
import type { Position } from "../model/position";
import { paintPush } from "./plans";

function paintLit(pen: Pen, { setup }: Parts<"setup">, isLit: (hex: Hex) => boolean): void {
  const lit = setup.hexMap.grid.within(grown(pen.box, 1.3)).filter(isLit);
  fill(pen, areaOf(setup.hexMap, lit), pen.mapColours.light, pen.mapColours.dark ? 0.2 : 0.42);
  const border = borderOf(setup.hexMap, lit, isLit);
  stroke(pen, border, pen.mapColours.arrow, 0.13, 0.35);
  stroke(pen, border, pen.mapColours.light, 0.07);
}

const scoutRanges = new WeakMap<Position, Set<Hex>>();

function scoutRangeOf(position: Position): Set<Hex> {
  const known = scoutRanges.get(position);
  if (known) return known;
  const { hexMap, rules } = position.setup;
  const own = position.blocks.flatMap(({ hexes }) => hexes);
  const range = hexMap.grid.aroundAll(own, rules.scouts.range);
  scoutRanges.set(position, range);
  return range;
}

/** Lights every place that the selected hex's armies can reach, and draws a shore's sea lanes. */
export function reachPainter(parts: Parts<"position" | "setup" | "ui">): Painter | undefined {
  const { ui, setup } = parts;
  const { grid } = setup.hexMap;
  const position = parts.position.value;
  const selection = ui.selection.value;

  if (ui.tool.value === "scout") {
    const range = scoutRangeOf(position);
    return (pen) => paintLit(pen, parts, (hex) => range.has(hex));
  }
  if (!selection || selection.role === "target") return undefined;

  const { hex: from, role } = selection;
  const landings = role === "source" ? position.landingsFrom(from) : setup.hexMap.landings(from);
  return (pen) => {
    if (role === "source")
      paintLit(pen, parts, (hex) => hex === from || position.reaches(from, hex));
    pen.ctx.setLineDash([0.02, 0.26]);
    for (const to of landings.filter((hex) => !position.marches(from, hex))) {
      stroke(pen, curve(grid.centre(from), grid.centre(to)), pen.mapColours.light, 0.12);
    }
    pen.ctx.setLineDash([]);
  };
}

/** The selection, the cursor, a stroke and the guide's rings. True while any of it moves. */
export function pointerPainter(
  parts: Parts<"colourOf" | "expansions" | "setup" | "ui">,
): (pen: Pen) => boolean {
  const { ui, setup, colourOf } = parts;
  const { hexMap } = setup;
  const [hover, cursor, selection] = [ui.hover.value, ui.cursor.value, ui.selection.value];
  const [dragged, guideHexes] = [
    currentTool(parts).isTemporary ? [] : ui.stroke.value,
    ui.guideHexes.value,
  ];
  const [tail, tip] = ui.tool.value === "push" ? dragged : [];
  const ring = (hex: Hex): Path2D => borderOf(hexMap, [hex], () => false);

  return (pen) => {
    const { mapColours, scale } = pen;
    fill(pen, areaOf(hexMap, dragged), mapColours.light, 0.55);
    stroke(
      pen,
      borderOf(hexMap, dragged, (hex) => dragged.includes(hex)),
      mapColours.arrow,
      2 / scale,
    );
    if (tail !== undefined && tip !== undefined)
      paintPush(pen, hexMap, tail, tip, colourOf(setup.seat ?? 0));
    if (hover !== undefined && hexMap.isPassable(hover)) {
      stroke(pen, ring(hover), mapColours.arrow, 1.5 / scale, 0.55);
    }
    if (selection) {
      stroke(pen, ring(selection.hex), mapColours.outline, 6 / scale);
      stroke(pen, ring(selection.hex), mapColours.light, 3.5 / scale);
    }
    if (cursor !== undefined) {
      stroke(pen, ring(cursor), mapColours.halo, 6 / scale);
      pen.ctx.setLineDash([5 / scale, 7 / scale]);
      stroke(pen, ring(cursor), mapColours.arrow, 3.5 / scale);
      pen.ctx.setLineDash([]);
    }

    const pulsing = guideHexes.length > 0 && !prefersReducedMotion();
    for (const hex of guideHexes) {
      const { x, y } = hexMap.grid.centre(hex);
      const circle = new Path2D();
      circle.arc(x, y, 1.05 + (pulsing ? 0.1 * Math.sin(performance.now() / 220) : 0), 0, 7);
      stroke(pen, circle, mapColours.outline, 7 / scale);
      stroke(pen, circle, mapColours.light, 4.5 / scale);
    }
    return pulsing;
  };
}
