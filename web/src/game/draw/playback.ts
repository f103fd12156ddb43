import type { Coord } from "../../api/types";
import { groupBy } from "../../base/groupBy";
import { along } from "../../board/arrows";
import { paintCounter, paintLabel } from "../../board/counters";
import { between, grown, type Point, span } from "../../board/grid";
import { addLine, areaOf, fill, type Painter, type Pen, placed, stroke } from "../../board/pen";
import { t } from "../../text/t";
import type { Parts } from "../commands/parts";
import { marchShare, phaseShare } from "../state/pastTurns";

/** More marchers than this would cost frames, and nobody could follow them. */
const mostDrawn = 400;

const burst = new Path2D();
addLine(
  burst,
  Array.from({ length: 21 }, (_, step) => {
    const [angle, radius] = [(step * Math.PI) / 10, step % 2 === 0 ? 1 : 0.55];
    return { x: radius * Math.sin(angle), y: radius * Math.cos(angle) };
  }),
);

function inSight({ box }: Pen, { x, y }: Point): boolean {
  const { left, top, right, bottom } = grown(box, 1);
  return x > left && x < right && y > top && y < bottom;
}

/** Armies march, strikes and battles flare, and then the land that changed hands flashes. */
export function playbackPainter({
  pastTurns,
  setup,
  colourOf,
}: Parts<"colourOf" | "pastTurns" | "setup">): Painter | undefined {
  const playback = pastTurns.playback.value;
  if (!playback) return undefined;
  const { report, phase } = playback;
  const { hexMap } = setup;
  const centre = (place: Coord): Point => hexMap.grid.centre(hexMap.grid.at(place));
  const contested = new Set(report.battles.flatMap(({ hexes }) => hexes.map(String)));

  function paintColumns(pen: Pen, progress: number): void {
    const columns = report.moves
      .map((column) => {
        const halt = contested.has(String(column.to)) ? 0.72 : 1;
        const [from, to] = [centre(column.from), centre(column.to)];
        const length = span(from, to);
        return { column, at: along(from, to, progress * (1 - ((1 - halt) * 1.7) / length)) };
      })
      .filter(({ at }) => inSight(pen, at));
    for (const { column, at } of columns.slice(0, mostDrawn)) {
      paintCounter(pen, at, column.armies, colourOf(column.seat), 0.85);
    }
  }

  function paintBattles(pen: Pen, time: number): void {
    const size = (0.55 + 0.5 * Math.sin(Math.PI * time)) * (1 + 0.12 * Math.sin(time * 30));
    const struck = report.strikes?.map(({ hex }) => [hex]) ?? [];
    for (const hexes of [...report.battles.map((battle) => battle.hexes), ...struck]) {
      const [first = [0, 0], second = first] = hexes;
      const at = between(centre(first), centre(second), 0.5);
      if (!inSight(pen, at)) continue;
      placed(pen, at, size, Math.min(1, 4 * time, 4 * (1 - time)), () => {
        fill(pen, burst, pen.mapColours.light, 0.9);
        stroke(pen, burst, pen.mapColours.danger, 0.1);
      });
    }
  }

  function paintAftermath(pen: Pen, time: number): void {
    const taken = report.captures
      .filter(({ hex }) => inSight(pen, centre(hex)))
      .slice(0, 4 * mostDrawn)
      .map(({ hex }) => hexMap.grid.at(hex));
    fill(pen, areaOf(hexMap, taken), "#ffffff", 0.6 * (1 - time));
    for (const [hex, strikes] of groupBy(report.strikes ?? [], ({ hex }) => hexMap.grid.at(hex))) {
      const { x, y } = hexMap.grid.centre(hex);
      const lost = strikes.reduce((sum, strike) => sum + strike.lost, 0);
      if (lost === 0) continue;
      paintLabel(pen, { x, y: y + 0.3 - 0.6 * time }, `−${lost}`, 0.62, pen.mapColours.caution);
    }
    for (const { hex, lost } of report.calamities) {
      const { x, y } = centre(hex);
      paintLabel(
        pen,
        { x, y: y - time },
        t("map.starved", { lost }),
        16 / pen.scale,
        pen.mapColours.danger,
      );
    }
  }

  return (pen) => {
    const time = phaseShare(playback);
    if (phase === "reveal") return;
    if (phase === "settle") return paintAftermath(pen, time);
    paintColumns(pen, marchShare(phase, time));
    if (phase === "clash") paintBattles(pen, time);
  };
}
