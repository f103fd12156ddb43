import { curve } from "../../board/arrows";
import { grown, type Hex } from "../../board/grid";
import { areaOf, borderOf, fill, type Painter, type Pen, stroke } from "../../board/pen";
import { prefersStillness } from "../../board/viewport";
import type { Position } from "../position";
import type { Table } from "../table";

function paintLit(pen: Pen, { world }: Table, isLit: (hex: Hex) => boolean): void {
  const lit = world.atlas.grid.within(grown(pen.box, 1.3)).filter(isLit);
  fill(pen, areaOf(world.atlas, lit), pen.inks.light, pen.inks.dark ? 0.2 : 0.42);
  const border = borderOf(world.atlas, lit, isLit);
  stroke(pen, border, pen.inks.arrow, 0.13, 0.35);
  stroke(pen, border, pen.inks.light, 0.07);
}

const scoutRanges = new WeakMap<Position, Set<Hex>>();

function scoutRangeOf(position: Position): Set<Hex> {
  const known = scoutRanges.get(position);
  if (known) return known;
  const { atlas, rules } = position.world;
  const range = new Set(position.blocks.flatMap(({ hexes }) => hexes));
  for (let step = 0, edge = [...range]; step < rules.scouts.range; step++) {
    edge = [...new Set(edge.flatMap((hex) => atlas.grid.neighbours(hex)))].filter(
      (hex) => !range.has(hex),
    );
    for (const hex of edge) range.add(hex);
  }
  scoutRanges.set(position, range);
  return range;
}

/** Lights every place that the selected hex's armies can reach, and draws a shore's sea lanes. */
export function reachPainter(table: Table): Painter | undefined {
  const { desk, world } = table;
  const { grid } = world.atlas;
  const position = table.position.value;
  const selection = desk.selection.value;

  if (desk.tool.value === "scout") {
    const range = scoutRangeOf(position);
    return (pen) => paintLit(pen, table, (hex) => range.has(hex));
  }
  if (!selection || selection.role === "target") return undefined;

  const { hex: from, role } = selection;
  const landings =
    role === "source"
      ? position.landingsFrom(from)
      : table.lanes.filter((lane) => grid.at(lane.from) === from).map(({ to }) => grid.at(to));
  return (pen) => {
    if (role === "source")
      paintLit(pen, table, (hex) => hex === from || position.reaches(from, hex));
    pen.ctx.setLineDash([0.02, 0.26]);
    for (const to of landings.filter((hex) => !position.marches(from, hex))) {
      stroke(pen, curve(grid.centre(from), grid.centre(to)), pen.inks.light, 0.12);
    }
    pen.ctx.setLineDash([]);
  };
}

/** The selection, the cursor, a stroke and the guide's beacons. True while any of it moves. */
export function pointerPainter({ desk, world }: Table): (pen: Pen) => boolean {
  const { atlas } = world;
  const [hover, cursor, selection] = [desk.hover.value, desk.cursor.value, desk.selection.value];
  const [dragged, beacons] = [desk.stroke.value, desk.beacons.value];
  const ring = (hex: Hex): Path2D => borderOf(atlas, [hex], () => false);

  return (pen) => {
    const { inks, scale } = pen;
    fill(pen, areaOf(atlas, dragged), inks.light, 0.55);
    stroke(
      pen,
      borderOf(atlas, dragged, (hex) => dragged.includes(hex)),
      inks.arrow,
      2 / scale,
    );
    if (hover !== undefined && atlas.isPassable(hover)) {
      stroke(pen, ring(hover), inks.arrow, 1.5 / scale, 0.55);
    }
    if (selection) {
      stroke(pen, ring(selection.hex), inks.outline, 6 / scale);
      stroke(pen, ring(selection.hex), inks.light, 3.5 / scale);
    }
    if (cursor !== undefined) {
      stroke(pen, ring(cursor), inks.paper, 6 / scale);
      pen.ctx.setLineDash([5 / scale, 7 / scale]);
      stroke(pen, ring(cursor), inks.arrow, 3.5 / scale);
      pen.ctx.setLineDash([]);
    }

    const pulsing = beacons.length > 0 && !prefersStillness();
    for (const hex of beacons) {
      const { x, y } = atlas.grid.centre(hex);
      const circle = new Path2D();
      circle.arc(x, y, 1.05 + (pulsing ? 0.1 * Math.sin(performance.now() / 220) : 0), 0, 7);
      stroke(pen, circle, inks.outline, 7 / scale);
      stroke(pen, circle, inks.light, 4.5 / scale);
    }
    return pulsing;
  };
}
