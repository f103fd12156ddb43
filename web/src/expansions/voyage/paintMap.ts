import type { Coord } from "../../api/types";
import { paintLabel } from "../../board/counters";
import type { Hex, Point } from "../../board/grid";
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
import { origin, paintShapesAt } from "../../board/shapes";
import type { Parts } from "../../game/commands/parts";
import { paintBeacon } from "../../game/draw/beacons";
import { formatNumber } from "../../text/format";
import { t } from "../../text/t";
import { paintArea } from "../paintArea";
import type { Book } from "./book";
import { drawingOf } from "./drawings";
import { paintShip, shipWidth } from "./paintShip";
import { drafted, type Forecast, forecastOf, type Ship, seenIn, shipAfloat } from "./ship";
import { fireTool, sailTool } from "./voyage";

const [signalColour, courseColour] = ["#f3d27a", "#1f3540"];

function paintDashes(pen: Pen, points: Point[], colour: string): void {
  const [line, width] = [new Path2D(), Math.max(0.13, 3 / pen.scale)];
  addLine(line, points);
  pen.ctx.setLineDash([2 * width, 2.6 * width]);
  stroke(pen, line, pen.mapColours.halo, 1.9 * width);
  stroke(pen, line, colour, width);
  pen.ctx.setLineDash([]);
}

/** Each turn's end has its number. From where the stores run out, the line is red. */
function paintCourse(
  pen: Pen,
  { grid }: HexMap,
  ship: Ship,
  forecast: Forecast,
  turn: number,
): void {
  const { course, stops, runs_out_on } = forecast;
  const way = [ship.hex, ...course].map((place) => grid.at(place));
  const ends = stops.map((place) => grid.at(place));
  const dryFrom = ends[(runs_out_on ?? Number.POSITIVE_INFINITY) - turn];
  const split = dryFrom === undefined ? way.length : way.indexOf(dryFrom);
  const centres = way.map((hex) => grid.centre(hex));
  paintDashes(pen, centres.slice(0, split + 1), courseColour);
  paintDashes(pen, centres.slice(split), pen.mapColours.danger);
  ends.forEach((hex, index) => {
    if (hex === way[0] || hex === ends[index + 1]) return;
    const isDry = way.indexOf(hex) >= split;
    const turns = index + 1;
    const text =
      turns === ends.length || hex === dryFrom
        ? t("voyage.course.label", { turns, isDry })
        : formatNumber(turns);
    paintLabel(
      pen,
      grid.centre(hex),
      text,
      13 / pen.scale,
      isDry ? pen.mapColours.danger : courseColour,
    );
  });
}

function blastOf({ content }: Book, hexMap: HexMap, hex: Hex): Hex[] {
  if (!hexMap.isDry(hex)) return [hex];
  return hexMap.grid.around(hex, content.ship.blast).filter((one) => hexMap.isPassable(one));
}

function paintMark(pen: Pen, at: Point, id: string, size: number): void {
  paintShapesAt(pen, at, `voyage ${id}`, drawingOf(id) ?? [], size);
}

/** The player's course, barrage and reach, and the ports that are new to the ship. */
function ordersPainter(
  book: Book,
  parts: Parts<"draft" | "position" | "previewer" | "setup" | "ui">,
  ship: Ship,
): Painter {
  const [{ hexMap }, position, tool] = [parts.setup, parts.position.value, parts.ui.tool.value];
  const { grid } = hexMap;
  const [forecast, fire] = [forecastOf(parts), drafted(parts, "fire")];
  const [from, target] = [grid.at(ship.hex), fire && grid.find(...fire.at)];
  const ports = tool === sailTool ? seenIn(position).berths.filter(({ is_home }) => !is_home) : [];
  const reach = tool === fireTool && new Set(grid.around(from, book.content.ship.reach));
  return (pen) => {
    if (reach) dimAllBut(pen, hexMap, reach, "#10161c55");
    for (const { hex } of ports)
      paintMark(pen, grid.centre(grid.at(hex)), "port", Math.max(1.1, 18 / pen.scale));
    if (target !== undefined) {
      paintArea(pen, hexMap, blastOf(book, hexMap, target), pen.mapColours.danger, 0.15);
      paintDashes(pen, [grid.centre(from), grid.centre(target)], pen.mapColours.lettering);
    }
    if (forecast) paintCourse(pen, hexMap, ship, forecast, position.turn);
  };
}

/** Charters, signals and ships, with the player's orders. */
export function seaPainters(
  book: Book,
  parts: Parts<
    | "colourOf"
    | "draft"
    | "pastTurns"
    | "playing"
    | "position"
    | "previewer"
    | "setup"
    | "shown"
    | "ui"
  >,
): { under: Painter; over: Painter } {
  const [{ hexMap, seat }, shown, playback] = [
    parts.setup,
    parts.shown.value,
    parts.pastTurns.playback.value,
  ];
  const centreOf = (place: Coord): Point => hexMap.grid.centre(hexMap.grid.at(place));
  const { ships, signals, charters } = seenIn(shown);
  const own =
    shown === parts.position.value && parts.playing.value && !playback && shipAfloat(parts);
  const paintOrders = own && ordersPainter(book, parts, own);
  const events =
    playback && playback.phase !== "settle" ? (playback.report.voyage?.events ?? []) : [];
  const still = ships.filter(
    (ship) => !events.some((one) => one.kind === "sailed" && one.seat === ship.seat),
  );

  return {
    under(pen) {
      placed(pen, origin, 1, fadeIn(pen, 8, 12), () => {
        for (const { x, y } of charters.map(centreOf))
          paintMark(pen, { x: x + 0.6, y: y - 0.5 }, "charters", 0.75);
      });
    },
    over(pen) {
      for (const { event, hex, last_turn } of signals) {
        const words = t("voyage.signals.beacon", {
          text: book.signalOf(event).text,
          turn: last_turn,
        });
        paintBeacon(pen, centreOf(hex), [{ words, colour: signalColour }]);
      }
      if (paintOrders) paintOrders(pen);
      for (const ship of still) {
        const together = still.filter(({ hex }) => hex.join() === ship.hex.join());
        const shift =
          ((together.indexOf(ship) - (together.length - 1) / 2) * 0.45 * shipWidth(pen)) /
          pen.scale;
        const { x, y } = centreOf(ship.hex);
        paintShip(
          pen,
          { x: x + shift, y: y + shift / 2 },
          parts.colourOf(ship.seat),
          ship.seat === seat,
        );
      }
    },
  };
}

/** Where a barrage at the hex under the pointer would fall. */
export function hoverPainter(
  book: Book,
  parts: Parts<"position" | "setup" | "ui">,
): Painter | undefined {
  const [ship, { hexMap }] = [parts.ui.tool.value === fireTool && shipAfloat(parts), parts.setup];
  const hex = ship ? (parts.ui.cursor.value ?? parts.ui.hover.value) : undefined;
  if (
    !ship ||
    hex === undefined ||
    hexMap.grid.distance(hexMap.grid.at(ship.hex), hex) > book.content.ship.reach
  )
    return undefined;
  return (pen) => paintArea(pen, hexMap, blastOf(book, hexMap, hex), pen.mapColours.arrow, 0.08);
}
