import type { Schemas } from "../../api/types";
import { paintLabel } from "../../board/counters";
import { between, clamp, type Point, span } from "../../board/grid";
import { fill, type Painter, type Pen, placed } from "../../board/pen";
import { disc, ink, origin } from "../../board/shapes";
import type { Parts } from "../../game/commands/parts";
import { marchShare, phaseShare } from "../../game/state/pastTurns";
import { t } from "../../text/t";
import type { Book } from "./book";
import { paintShip } from "./paintShip";

function along(points: Point[], share: number): Point {
  const reached = share * (points.length - 1);
  const [from = origin, to = from] = points.slice(Math.floor(reached));
  return between(from, to, reached % 1);
}

/** Smoke at the ship, and each shot on its arc. */
function paintBarrage(
  pen: Pen,
  [from = origin, to = origin]: Point[],
  shots: number,
  time: number,
): void {
  fill(pen, new Path2D(disc(from.x, from.y, 0.4 + time)), pen.mapColours.light, 0.8 * (1 - time));
  for (let shot = 0; shot < shots; shot++) {
    const flown = clamp(1.4 * time - 0.1 * shot, 0, 1);
    if (flown === 0 || flown === 1) continue;
    const { x, y } = between(from, to, flown);
    const [height, radius] = [
      1.3 * flown * (1 - flown) * span(from, to),
      Math.max(0.16, 3.5 / pen.scale),
    ];
    fill(pen, new Path2D(disc(x, y - height, 1.7 * radius)), "#ffb347");
    fill(pen, new Path2D(disc(x, y - height, radius)), ink);
  }
}

/** Guns fire and ships sail while the armies march. Hits, wrecks and charters show as the turn settles. */
export function playbackPainter(
  { content }: Book,
  { pastTurns, setup, colourOf }: Parts<"colourOf" | "pastTurns" | "setup">,
): Painter | undefined {
  const playback = pastTurns.playback.value;
  if (!playback) return undefined;
  const [{ phase, report }, { grid }] = [playback, setup.hexMap];

  function paintMoving(
    pen: Pen,
    { kind, seat, name }: Schemas["VoyageEvent"],
    points: Point[],
    time: number,
  ): void {
    const share = marchShare(phase, time);
    if (kind === "sailed")
      paintShip(pen, along(points, share), colourOf(seat), seat === setup.seat);
    if (kind === "fired" && phase === "march")
      paintBarrage(pen, points, content.weapons.find(({ id }) => id === name)?.shots ?? 1, time);
  }

  function paintSettled(
    pen: Pen,
    { kind, seat }: Schemas["VoyageEvent"],
    [at]: Point[],
    time: number,
  ): void {
    if (!at || !["scored", "damaged", "sank", "chartered"].includes(kind)) return;
    if (kind === "sank")
      placed(pen, origin, 1, 1 - time, () =>
        paintShip(pen, { x: at.x, y: at.y + time }, colourOf(seat)),
      );
    const text = t("voyage.playback", { kind, supply: content.ship.charter });
    const colour = kind === "chartered" ? colourOf(seat) : pen.mapColours.danger;
    paintLabel(pen, { x: at.x, y: at.y - 0.6 - 0.7 * time }, text, 15 / pen.scale, colour);
  }

  return (pen) => {
    const time = phaseShare(playback);
    for (const event of report.voyage?.events ?? []) {
      const points = event.hexes.map((place) => grid.centre(grid.at(place)));
      (phase === "settle" ? paintSettled : paintMoving)(pen, event, points, time);
    }
  };
}
