import { along, curve, paintArrow } from "../../board/arrows";
import { counterAlpha, paintLabel } from "../../board/counters";
import { type Box, boxAround, grown, type Hex, overlap, type Point, span } from "../../board/grid";
import { mix } from "../../board/inks";
import { areaOf, borderOf, fadeIn, fill, type Painter, type Pen, stroke } from "../../board/pen";
import { percent } from "../../ui/words";
import type { Ledger } from "../orders/ledger";
import { type Entry, groupOf } from "../orders/plan";
import type { Row } from "../orders/rows";
import type { Table } from "../table";

/** Above this many orders, lines back to their sources are drawn for the selected hex only. */
const fewOrders = 20;

/**
 * A march may start anywhere in its block, and drawing each in full would hide the map. So a
 * target gets one arrow, from the hex of the block beside it that lies nearest to the armies.
 */
function doorstep({ position }: Ledger, { from, to }: Entry): Hex {
  const { grid } = position.world.atlas;
  const beside = grid
    .neighbours(to)
    .filter((hex) => position.blockOf(hex) === position.blockOf(from));
  const length = (hex: Hex): number => span(grid.centre(hex), grid.centre(from));
  return beside.reduce((best, hex) => (length(hex) < length(best) ? hex : best), beside[0] ?? from);
}

function paintMoves(pen: Pen, table: Table, ledger: Ledger, row: Row, traced: boolean): void {
  const { position } = ledger;
  const { grid } = position.world.atlas;
  const { inks } = pen;
  const target = grid.centre(row.target);
  const colour =
    row.state === "saved"
      ? mix(table.colourOf(position.world.seat ?? 0), inks.arrow, 0.35)
      : inks.arrow;
  const style = {
    colour,
    edge: inks.paper,
    width: 0.1 + 0.03 * Math.min(3, Math.floor(row.armies / 5)),
  };
  const clearance = position.armies(row.target) + ledger.deployed(row.target) > 0 ? 0.5 : 0.02;

  const marches = row.entries.filter(({ from, to }) => position.marches(from, to));
  const largest = marches.reduce(
    (most, entry) => (entry.armies > (most?.armies ?? 0) ? entry : most),
    marches[0],
  );
  const arrows = row.entries
    .filter((entry) => !marches.includes(entry))
    .map(({ from, armies }) => ({ from: grid.centre(from), armies, dashed: true }));
  if (largest) {
    const door = grid.centre(doorstep(ledger, largest));
    for (const source of traced ? marches.map(({ from }) => grid.centre(from)) : []) {
      if (span(source, door) === 0) continue;
      const end = along(door, target, 0.24);
      stroke(pen, curve(source, end, Math.min(0.5, 0.4 / span(source, end))), colour, 0.055, 0.7);
    }
    const armies = marches.reduce((sum, entry) => sum + entry.armies, 0);
    arrows.push({ from: door, armies, dashed: false });
  }

  for (const { from, armies, dashed } of arrows) {
    paintArrow(pen, from, target, clearance, { ...style, dashed });
    pen.ctx.globalAlpha = fadeIn(pen, 12, 15);
    const at = along(from, target, dashed ? 0.5 : 0.4);
    // An arrow between two counters is so short that its count would hide it.
    const aside = !dashed && clearance > 0.4 ? 0.17 : 0;
    const beside = { x: at.x + (target.y - from.y) * aside, y: at.y - (target.x - from.x) * aside };
    paintLabel(pen, beside, String(armies), 0.48, colour);
    pen.ctx.globalAlpha = 1;
  }
}

function paintScout(pen: Pen, { world }: Table, { from, to }: Entry): void {
  const { atlas, rules } = world;
  const seen = new Set(atlas.grid.around(to, rules.scouts.radius));
  pen.ctx.setLineDash([0.02, 0.22]);
  stroke(
    pen,
    borderOf(atlas, seen, (hex) => seen.has(hex)),
    pen.inks.arrow,
    0.09,
  );
  stroke(pen, curve(atlas.grid.centre(from), atlas.grid.centre(to)), pen.inks.arrow, 0.11);
  pen.ctx.setLineDash([]);
  paintLabel(pen, atlas.grid.centre(to), "scout", 0.4, pen.inks.arrow);
}

/** The greyed hexes, which lie under the counters, and the arrows and labels over them. */
export function orderPainters(table: Table, ledger: Ledger): { under: Painter; over: Painter } {
  const { position } = ledger;
  const { atlas, rules } = position.world;
  const selected = table.desk.selection.value?.hex;
  const warnings = table.adviser.warnings.value;
  const rows = table.draft.rowMaker.value;
  const few = ledger.plan.size <= fewOrders;
  const traced = (row: Row): boolean => few || row.target === selected;

  // Most rows are drawn round their target, and are looked up by hex. The rest may cross any tile.
  const isLong = (row: Row): boolean =>
    row.type === "scout" ||
    (row.type === "move" && (traced(row) || position.shores.has(row.target)));
  const boxOf = ({ type, target, entries }: Row): Box => {
    const box = boxAround(
      [target, ...entries.map(({ from }) => from)].map((hex) => atlas.grid.centre(hex)),
    );
    const bow = (box.right - box.left + box.bottom - box.top) / 10;
    return grown(box, bow + (type === "scout" ? 2 * rules.scouts.radius + 2 : 2.5));
  };
  const moveTo = (to: Hex): Row | undefined => rows.wanted(ledger, groupOf({ type: "move", to }));
  // Without scouts, it is known where the long ones may end, which spares a search of all.
  const mayBeLong =
    few || rules.fog
      ? table.draft.rows.value
      : [...new Set([selected ?? -1, ...position.shores.keys()])].flatMap((to) => moveTo(to) ?? []);
  const long = mayBeLong.filter(isLong).map((row) => ({ row, box: boxOf(row) }));
  const rowsIn = (pen: Pen): Row[] => {
    const short = atlas.grid
      .within(grown(pen.box, 1.4))
      .flatMap((to) => [moveTo(to), rows.wanted(ledger, groupOf({ type: "deploy", to }))])
      .filter((row): row is Row => row !== undefined && !isLong(row));
    const crossing = long.filter(({ box }) => overlap(box, pen.box)).map(({ row }) => row);
    return [...short, ...crossing].filter(({ state }) => state !== "withdrawn");
  };

  function paintNote(pen: Pen, { type, target, armies }: Row): void {
    const { x, y } = atlas.grid.centre(target);
    const above: Point = { x, y: y - 0.7 };
    if (type === "deploy") {
      paintLabel(
        pen,
        { x: x + 0.48, y: y - (atlas.name(target) ? 0.02 : 0.42) },
        `+${armies}`,
        0.42,
        pen.inks.safe,
      );
    } else if (type === "move" && warnings.has(target))
      paintLabel(pen, above, "!", 0.44, pen.inks.danger);
    else if (
      type === "move" &&
      !position.owns(target) &&
      position.armies(target) > 0 &&
      target !== selected &&
      pen.scale >= 17
    ) {
      const { win } = table.adviser.prospect(target, armies);
      const colour = win >= 0.8 ? pen.inks.safe : win >= 0.5 ? pen.inks.caution : pen.inks.danger;
      paintLabel(pen, above, percent(win), 0.42, colour);
    }
  }

  return {
    under(pen) {
      const spent = atlas.grid
        .within(grown(pen.box, 0.8))
        .filter((hex) => position.owns(hex) && ledger.deployed(hex) + ledger.leaving(hex) > 0);
      fill(pen, areaOf(atlas, spent), pen.inks.spent, 0.6);
    },
    over(pen) {
      const near = rowsIn(pen);
      for (const row of near) {
        if (row.type === "move") paintMoves(pen, table, ledger, row, traced(row));
        if (row.type === "scout") for (const entry of row.entries) paintScout(pen, table, entry);
      }
      if (counterAlpha(pen) === 1) for (const row of near) paintNote(pen, row);
    },
  };
}
