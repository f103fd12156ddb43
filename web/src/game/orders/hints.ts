// What the client expects the engine to say of one more order, so that a click or a line of BASIC
// can be answered at once. The server's preview has the last word, and tests/api/order-hints.test.ts
// holds these hints to it.

import type { Hex } from "../../board/grid";
import type { Position } from "../model/position";
import type { ClassicEntry } from "./orderSet";
import type { OrderTotals } from "./totals";

/** Why an order cannot be added. Each code is the engine's. */
export type Obstacle =
  | { code: "not_yours"; hex: Hex }
  | { code: "impassable" | "teammate_hex" | "out_of_reach" | "not_allowed" | "too_many_scouts" }
  | { code: "not_enough_armies"; hex: Hex; free: number }
  | { code: "not_enough_reinforcements"; left: number }
  | { code: "over_capacity"; armies: number };

export function roomToDeploy(totals: OrderTotals, hex: Hex): number {
  const { position } = totals;
  return position.setup.rules.cap - position.armies(hex) - totals.deployed(hex);
}

export function roomToArrive(totals: OrderTotals, hex: Hex): number {
  return totals.position.setup.rules.cap - totals.present(hex);
}

/** For a hex that the survey does not offer. */
export function whyOutOfReach(position: Position, hex: Hex): Obstacle {
  if (!position.setup.hexMap.isPassable(hex)) return { code: "impassable" };
  return { code: position.isTeammate(position.owner(hex)) ? "teammate_hex" : "out_of_reach" };
}

function overCapacity(
  { position }: OrderTotals,
  room: number,
  armies: number,
): Obstacle | undefined {
  if (armies <= room) return undefined;
  return { code: "over_capacity", armies: position.setup.rules.cap - room + armies };
}

function tooFewFree(totals: OrderTotals, from: Hex, armies: number): Obstacle | undefined {
  const free = totals.staying(from);
  return armies > free ? { code: "not_enough_armies", hex: from, free } : undefined;
}

function obstacleToDeploy(totals: OrderTotals, { to, armies }: ClassicEntry): Obstacle | undefined {
  const left = totals.reinforcementsLeft(totals.position.blockOf(to));
  if (armies > left) return { code: "not_enough_reinforcements", left };
  return overCapacity(totals, Math.min(roomToDeploy(totals, to), roomToArrive(totals, to)), armies);
}

function obstacleToMove(
  totals: OrderTotals,
  { from, to, armies }: ClassicEntry,
): Obstacle | undefined {
  if (!totals.position.reaches(from, to)) return whyOutOfReach(totals.position, to);
  return tooFewFree(totals, from, armies) ?? overCapacity(totals, roomToArrive(totals, to), armies);
}

export function scoutsLeft(totals: OrderTotals): number {
  const sent = totals.select(({ type }) => type === "scout");
  return sent.reduce(
    (left, { armies }) => left - armies,
    totals.position.setup.rules.scouts.per_turn,
  );
}

function obstacleToScout(
  totals: OrderTotals,
  { from, to, armies }: ClassicEntry,
): Obstacle | undefined {
  const { hexMap, rules } = totals.position.setup;
  if (hexMap.grid.distance(from, to) > rules.scouts.range) return { code: "out_of_reach" };
  if (armies > scoutsLeft(totals)) return { code: "too_many_scouts" };
  return tooFewFree(totals, from, armies);
}

/** Nothing if the order can be added to a legal list. */
export function obstacleTo(totals: OrderTotals, entry: ClassicEntry): Obstacle | undefined {
  const { position } = totals;
  if (entry.type === "scout" && !position.setup.rules.fog) return { code: "not_allowed" };
  if (!position.owns(entry.from)) return { code: "not_yours", hex: entry.from };
  switch (entry.type) {
    case "deploy":
      return obstacleToDeploy(totals, entry);
    case "move":
      return obstacleToMove(totals, entry);
    case "scout":
      return obstacleToScout(totals, entry);
  }
}
