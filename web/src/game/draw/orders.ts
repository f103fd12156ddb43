import { along, curve, paintArrow } from "../../board/arrows";
import { counterAlpha, paintLabel } from "../../board/counters";
import { type Box, boxAround, grown, type Hex, overlap, type Point, span } from "../../board/grid";
import { areaOf, borderOf, fadeIn, fill, type Painter, type Pen, stroke } from "../../board/pen";
import { mix } from "../../board/rgb";
import { paintSymbols } from "../../board/symbols";
import { percent } from "../../text/format";
import { t } from "../../text/t";
import type { Parts } from "../commands/parts";
import { type ClassicEntry, groupOf } from "../orders/orderSet";
import type { ClassicRow } from "../orders/rows";
import type { OrderTotals } from "../orders/totals";
import { mergedArrowsPainter } from "./mergedArrows";

/** Above this many orders, lines back to their sources are drawn for the selected hex only. */
const fewOrders = 20;
/** With more, in pixels to the map unit: attacks merge below the first, and below the second no march within one's own land has an arrow. */
const mergeBelow = 14;
const thinBelow = 20;

/**
 * A march may start anywhere in its block, and drawing each in full would hide the map. So a
 * target gets one arrow, from the hex of the block beside it that lies nearest to the armies.
 */
function entryHex({ position }: OrderTotals, { from, to }: ClassicEntry): Hex {
  const { grid } = position.setup.hexMap;
  const beside = position
    .neighbours(to)
    .filter((hex) => position.blockOf(hex) === position.blockOf(from));
  // A bridge is long, so it is taken only where there is no way by land.
  const length = (hex: Hex): number =>
    span(grid.centre(hex), grid.centre(from)) + 1000 * grid.distance(hex, to);
  return beside.reduce((best, hex) => (length(hex) < length(best) ? hex : best), beside[0] ?? from);
}

function paintMoves(
  pen: Pen,
  parts: Parts<"colourOf">,
  totals: OrderTotals,
  row: ClassicRow,
  traced: boolean,
): void {
  const { position } = totals;
  const { grid } = position.setup.hexMap;
  const { mapColours } = pen;
  const target = grid.centre(row.target);
  const colour =
    row.state === "saved"
      ? mix(parts.colourOf(position.setup.seat ?? 0), mapColours.arrow, 0.35)
      : mapColours.arrow;
  const style = {
    colour,
    edge: mapColours.halo,
    width: 0.1 + 0.03 * Math.min(3, Math.floor(row.armies / 5)),
  };
  const clearance = position.armies(row.target) + totals.deployed(row.target) > 0 ? 0.5 : 0.02;

  const marches = row.entries.filter(({ from, to }) => position.marches(from, to));
  const largest = marches.reduce(
    (most, entry) => (entry.armies > (most?.armies ?? 0) ? entry : most),
    marches[0],
  );
  const arrows = row.entries
    .filter((entry) => !marches.includes(entry))
    .map(({ from, armies }) => ({ from: grid.centre(from), armies, dashed: true }));
  if (largest) {
    const door = grid.centre(entryHex(totals, largest));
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

function paintScout(pen: Pen, { setup }: Parts<"setup">, { from, to }: ClassicEntry): void {
  const { hexMap, rules } = setup;
  const seen = new Set(hexMap.grid.around(to, rules.scouts.radius));
  pen.ctx.setLineDash([0.02, 0.22]);
  stroke(
    pen,
    borderOf(hexMap, seen, (hex) => seen.has(hex)),
    pen.mapColours.arrow,
    0.09,
  );
  stroke(pen, curve(hexMap.grid.centre(from), hexMap.grid.centre(to)), pen.mapColours.arrow, 0.11);
  pen.ctx.setLineDash([]);
  paintLabel(pen, hexMap.grid.centre(to), t("map.scout"), 0.4, pen.mapColours.arrow);
}

/** The greyed hexes, which lie under the counters, and the arrows and labels over them. */
export function orderPainters(
  parts: Parts<"colourOf" | "draft" | "previewer" | "setup" | "ui">,
  totals: OrderTotals,
): { under: Painter; over: Painter } {
  const { position } = totals;
  const { hexMap, rules } = position.setup;
  const selected = parts.ui.selection.value?.hex;
  const warnings = parts.previewer.warnings.value;
  void parts.previewer.prospects;
  const rows = parts.draft.rowMaker.value;
  const few = totals.orderSet.size <= fewOrders;
  const traced = (row: ClassicRow): boolean => few || row.target === selected;

  // Most rows are drawn round their target, and are looked up by hex. The rest may cross any tile.
  const landings = position.isSeaOpen ? hexMap.lanes : position.shores;
  const isLong = (row: ClassicRow): boolean =>
    row.type === "scout" || (row.type === "move" && (traced(row) || landings.has(row.target)));
  const boxOf = ({ type, target, entries }: ClassicRow): Box => {
    const bridges = position.isSeaOpen ? hexMap.landings(target) : [];
    const box = boxAround(
      [target, ...bridges, ...entries.map(({ from }) => from)].map((hex) =>
        hexMap.grid.centre(hex),
      ),
    );
    const bow = (box.right - box.left + box.bottom - box.top) / 10;
    return grown(box, bow + (type === "scout" ? 2 * rules.scouts.radius + 2 : 2.5));
  };
  const moveTo = (to: Hex): ClassicRow | undefined =>
    rows.wanted(totals, groupOf({ type: "move", to }));
  // Without scouts, it is known where the long ones may end, which spares a search of all.
  const mayBeLong =
    few || rules.fog
      ? parts.draft.rows.value.filter((row) => row.type !== "other")
      : [...new Set([selected ?? -1, ...landings.keys()])].flatMap((to) => moveTo(to) ?? []);
  const long = mayBeLong.filter(isLong).map((row) => ({ row, box: boxOf(row) }));
  const rowsIn = (pen: Pen): ClassicRow[] => {
    const short = hexMap.grid
      .within(grown(pen.box, 1.4))
      .flatMap((to) => [moveTo(to), rows.wanted(totals, groupOf({ type: "deploy", to }))])
      .filter((row): row is ClassicRow => row !== undefined && !isLong(row));
    const crossing = long.filter(({ box }) => overlap(box, pen.box)).map(({ row }) => row);
    return [...short, ...crossing].filter(({ state }) => state !== "withdrawn");
  };

  const merged = mergedArrowsPainter(hexMap.grid, (hex) => {
    const row = position.owns(hex) ? undefined : moveTo(hex);
    const [first] = row?.state === "withdrawn" ? [] : (row?.entries ?? []);
    return row && first && { from: entryHex(totals, first), armies: row.armies };
  });

  function isShown({ scale }: Pen, { type, target }: ClassicRow): boolean {
    if (few || type === "scout" || target === selected || warnings.has(target)) return true;
    return scale >= (position.owns(target) ? thinBelow : mergeBelow);
  }

  function paintNote(pen: Pen, { type, target, armies }: ClassicRow): void {
    const { x, y } = hexMap.grid.centre(target);
    const above: Point = { x, y: y - 0.7 };
    if (type === "deploy") {
      paintLabel(
        pen,
        { x: x + 0.48, y: y - (hexMap.name(target) ? 0.02 : 0.42) },
        `+${armies}`,
        0.42,
        pen.mapColours.safe,
      );
    } else if (type === "move" && warnings.has(target))
      paintLabel(pen, above, "!", 0.44, pen.mapColours.danger);
    else if (
      type === "move" &&
      !position.owns(target) &&
      position.armies(target) > 0 &&
      target !== selected &&
      pen.scale >= 17
    ) {
      const { win } = parts.previewer.prospect(target, armies);
      const colour =
        win >= 0.8
          ? pen.mapColours.safe
          : win >= 0.5
            ? pen.mapColours.caution
            : pen.mapColours.danger;
      paintLabel(pen, above, percent(win), 0.42, colour);
    }
  }

  return {
    under(pen) {
      const spent = hexMap.grid
        .within(grown(pen.box, 0.8))
        .filter((hex) => position.owns(hex) && totals.deployed(hex) + totals.leaving(hex) > 0);
      fill(pen, areaOf(hexMap, spent), pen.mapColours.spent, 0.88);
      const border = borderOf(hexMap, spent, (hex) => position.owns(hex));
      stroke(pen, border, parts.colourOf(position.setup.seat ?? 0), 0.13);
      paintSymbols(
        pen,
        hexMap,
        spent.filter((hex) => hexMap.terrain(hex) !== "open"),
      );
    },
    over(pen) {
      if (!few && pen.scale < mergeBelow) merged(pen);
      const near = rowsIn(pen).filter((row) => isShown(pen, row));
      for (const row of near) {
        if (row.type === "move") paintMoves(pen, parts, totals, row, traced(row));
        if (row.type === "scout") for (const entry of row.entries) paintScout(pen, parts, entry);
      }
      if (counterAlpha(pen) === 1) for (const row of near) paintNote(pen, row);
    },
  };
}
