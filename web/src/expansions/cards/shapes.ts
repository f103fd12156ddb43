// What the client expects the engine to say of a card's place, so that its shape can follow the
// pointer. tests/api/cards-hints.test.ts holds this to the server.

import { directions, type Grid, type Hex, span } from "../../board/grid";
import type { Position } from "../../game/model/position";
import type { Card, Placed } from "./content";

const radii = { ball: 1, zone: 2, aura: 3 };
const rayLength = 7;

export const reachDistances = { self: 0, close: 1, range: 5 };

/** A ray that has no `toward` yet is its first hex. */
export function shapeAt(grid: Grid, { shape }: Card, hex: Hex, toward?: Hex): Hex[] {
  if (shape !== "ray") return grid.around(hex, radii[shape]);
  const way = directions.find((one) => toward !== undefined && grid.step(hex, one) === toward);
  const line = [hex];
  for (let next = toward; way !== undefined && next !== undefined; next = grid.step(next, way)) {
    if (line.push(next) === rayLength) break;
  }
  return line;
}

export function hexesOf(
  grid: Grid,
  card: Card,
  { hex, toward, dispelled = [] }: Pick<Placed, "hex"> & Partial<Placed>,
): Hex[] {
  const lost = new Set(dispelled.map((place) => grid.at(place)));
  const whole = shapeAt(grid, card, grid.at(hex), toward ? grid.at(toward) : undefined);
  return whole.filter((one) => !lost.has(one));
}

/** The hex next to `from` that lies most nearly on the way to `to`. */
export function stepToward(grid: Grid, from: Hex, to: Hex): Hex | undefined {
  const away = (hex: Hex): number => span(grid.centre(hex), grid.centre(to));
  return from === to ? undefined : grid.neighbours(from).sort((a, b) => away(a) - away(b))[0];
}

export function isInReach(position: Position, { reach }: Card, hex: Hex): boolean {
  return position.setup.hexMap.grid
    .around(hex, reachDistances[reach])
    .some((near) => isOurs(position, near));
}

function isOurs(position: Position, hex: Hex): boolean {
  return position.owns(hex) || position.isTeammate(position.view.owners[hex] ?? 0);
}

/** All the hexes for which `isInReach` holds. */
export function hexesInReach(position: Position, { reach }: Card): Set<Hex> {
  const ours = position.view.owners.flatMap((_, hex) => (isOurs(position, hex) ? hex : []));
  return position.setup.hexMap.grid.aroundAll(ours, reachDistances[reach]);
}
