import type { Coord } from "../../api/types";
import { paintLabel } from "../../board/counters";
import { between, type Grid, type Hex, type Point } from "../../board/grid";
import type { HexMap } from "../../board/hexMap";
import {
  addLine,
  dimAllBut,
  fadeIn,
  type Painter,
  type Pen,
  placed,
  stroke,
} from "../../board/pen";
import { origin } from "../../board/shapes";
import type { Parts } from "../../game/commands/parts";
import { marchShare, phaseShare } from "../../game/state/pastTurns";
import { t } from "../../text/t";
import { paintArea } from "../paintArea";
import { findThing, nameOf } from "./content";
import type { Empire } from "./empire";
import { marchesOf, postOf, type Settlement, seenIn, type Unit, willSettle } from "./holdings";
import { isSamePlace } from "./ownOrders";
import { paintDrawing, paintPiece, pieceWidth } from "./paintPieces";

/** Beside the hex's counter. Several pieces on one hex fan out. */
function pieceAt(pen: Pen, grid: Grid, place: Coord, number = 0): Point {
  const { x, y } = grid.centre(grid.at(place));
  return { x: x - 0.62 + (0.95 * number * pieceWidth(pen)) / pen.scale, y: y - 0.6 };
}

function paintSettlement(pen: Pen, hexMap: HexMap, { hex, silo, bank }: Settlement): void {
  const [index, { grid }] = [hexMap.grid.at(hex), hexMap];
  const { x, y } = grid.centre(index);
  if (hexMap.terrain(index) === "open") paintDrawing(pen, { x, y: y - 0.1 }, "village", 1.3);
  placed(pen, origin, 1, fadeIn(pen, 11, 15), () => {
    if (silo) paintDrawing(pen, { x: x + 0.62, y: y + 0.2 }, "silo", 0.66);
    if (bank) paintDrawing(pen, { x: x - 0.62, y: y + 0.2 }, "bank", 0.62);
  });
}

function paintTrail(pen: Pen, from: Point, to: Point, colour: string): void {
  const [line, width] = [new Path2D(), Math.max(0.1, 2.5 / pen.scale)];
  addLine(line, [from, to]);
  pen.ctx.setLineDash([0.01, 2.8 * width]);
  stroke(pen, line, pen.mapColours.halo, 2 * width);
  stroke(pen, line, colour, 1.2 * width);
  pen.ctx.setLineDash([]);
}

function rangeOf({ content }: Empire, grid: Grid, { kind }: Unit, hex: Hex): Hex[] {
  const fights = findThing(content, kind)?.role === "fighter";
  return grid.around(hex, fights ? content.limits.unit_range : 0);
}

/** Villages, buildings and units, with the reach of those that are picked or on the selected hex. */
export function piecePainters(
  empire: Empire,
  parts: Parts<
    "colourOf" | "draft" | "pastTurns" | "playing" | "position" | "setup" | "shown" | "ui"
  >,
): { under: Painter; over: Painter } {
  const [{ hexMap, seat }, shown] = [parts.setup, parts.shown.value];
  const [{ grid }, { settlements, units }] = [hexMap, seenIn(shown)];
  const isPresent = shown === parts.position.value && parts.playing.value;
  const playback = parts.pastTurns.playback.value;
  const moves =
    playback && playback.phase !== "settle" ? (playback.report.economy?.events ?? []) : [];
  const picked = isPresent ? empire.picked(parts) : undefined;
  const marches = picked && marchesOf(shown, picked);
  const selected = parts.ui.selection.value?.hex;

  const pieces = units
    .filter(
      ({ kind, hex }) => !moves.some((one) => one.thing === kind && isSamePlace(one.from, hex)),
    )
    .map((unit) => {
      const isDrafted = isPresent && unit.seat === seat;
      const wanted = isDrafted ? postOf(parts, unit) : unit.hex;
      const post = grid.find(...wanted) === undefined ? unit.hex : wanted;
      const settles = isDrafted && willSettle(parts, unit);
      return { unit, post, settles, colour: parts.colourOf(unit.seat) };
    });
  const built = settlements.filter(
    ({ hex, silo, bank }) => silo || bank || hexMap.terrain(grid.at(hex)) === "open",
  );

  return {
    under(pen) {
      for (const one of built) paintSettlement(pen, hexMap, one);
      if (marches) dimAllBut(pen, hexMap, marches, "#10161c55");
      for (const { unit, post, settles, colour } of pieces) {
        const hex = grid.at(post);
        if (settles)
          placed(pen, origin, 1, 0.65, () => paintDrawing(pen, grid.centre(hex), "village", 1.3));
        if (unit === picked || hex === selected)
          paintArea(
            pen,
            hexMap,
            rangeOf(empire, grid, unit, hex),
            colour,
            unit === picked ? 0.25 : 0.1,
          );
      }
    },
    over(pen) {
      pieces.forEach(({ unit, post, colour }, index) => {
        const before = pieces.slice(0, index).filter((one) => isSamePlace(one.post, post));
        const at = pieceAt(pen, grid, post, before.length);
        if (post !== unit.hex) paintTrail(pen, grid.centre(grid.at(unit.hex)), at, colour);
        paintPiece(pen, at, unit.kind, colour, unit === picked);
      });
    },
  };
}

/** The picked unit's reach from the hex under the pointer. */
export function hoverPainter(
  empire: Empire,
  parts: Parts<"position" | "setup" | "ui">,
): Painter | undefined {
  const [unit, { hexMap }] = [empire.picked(parts), parts.setup];
  const hex = unit && (parts.ui.cursor.value ?? parts.ui.hover.value);
  if (!unit || hex === undefined || !marchesOf(parts.position.value, unit).has(hex))
    return undefined;
  const range = rangeOf(empire, hexMap.grid, unit, hex);
  return (pen) => paintArea(pen, hexMap, range, pen.mapColours.arrow, 0.08);
}

/** Units march with the armies. When the turn settles, what was built or lost is named. */
export function playbackPainter({
  pastTurns,
  setup: {
    hexMap: { grid },
  },
  colourOf,
}: Parts<"colourOf" | "pastTurns" | "setup">): Painter | undefined {
  const playback = pastTurns.playback.value;
  if (!playback) return undefined;
  return (pen) => {
    const { phase, report } = playback;
    const time = phaseShare(playback);
    const way = marchShare(phase, time);
    for (const { kind, seat, thing, hex, from } of report.economy?.events ?? []) {
      if (!hex || seat === null || (phase === "settle") === !!from) continue;
      const [start, end] = [pieceAt(pen, grid, from ?? hex), pieceAt(pen, grid, hex)];
      const at = between(start, end, way);
      if (from) paintPiece(pen, at, thing, colourOf(seat));
      else {
        const text = t("economy.playback", { kind, name: nameOf(thing) });
        const colour = kind === "lost" ? pen.mapColours.danger : colourOf(seat);
        paintLabel(pen, { x: at.x + 0.6, y: at.y - 0.7 * time }, text, 15 / pen.scale, colour);
      }
    }
  };
}
