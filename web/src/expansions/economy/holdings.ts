import type { Coord, Schemas } from "../../api/types";
import type { Hex } from "../../board/grid";
import type { Parts } from "../../game/commands/parts";
import type { Position } from "../../game/model/position";
import { drafted, isSamePlace } from "./ownOrders";

// What the seat has, as the draft would leave it.

export type Focus = Schemas["Focus"];
export type Settlement = Schemas["Settlement"];
export type Unit = Schemas["Unit"];

export const tasks = ["grow", "farm", "mine", "build"] as const;
export type Task = (typeof tasks)[number];

export function seenIn({ view }: Position): Schemas["EconomySeen"] {
  return view.economy ?? { stores: [], settlements: [], units: [], market: [] };
}

export function storesIn(position: Position): Schemas["Stores"] | undefined {
  return seenIn(position).stores.find(({ seat }) => seat === position.setup.seat);
}

/** Perhaps an edit behind the draft. */
export function forecastOf({
  previewer,
}: Parts<"previewer">): Schemas["EconomyForecast"] | undefined {
  return previewer.preview.value?.economy;
}

export function settlementOn(position: Position, hex: Hex): Settlement | undefined {
  const place = position.setup.hexMap.grid.coord(hex);
  return seenIn(position).settlements.find((one) => isSamePlace(one.hex, place));
}

/** The largest first. */
export function ownSettlements({ position: { value } }: Parts<"position">): Settlement[] {
  return seenIn(value)
    .settlements.filter(({ holder }) => holder === value.setup.seat && holder !== null)
    .sort((a, b) => b.people - a.people);
}

export function ownUnits({ position: { value } }: Parts<"position">): Unit[] {
  return seenIn(value).units.filter(({ seat }) => seat === value.setup.seat);
}

/** A settlement's own focus, or without one the common focus. */
export function focusOf(parts: Parts<"draft" | "position">, of?: Settlement): Focus | undefined {
  const order = drafted(parts, "focus").find(({ hex }) => isSamePlace(hex, of?.hex));
  if (!order) return (of ?? storesIn(parts.position.value))?.focus ?? undefined;
  const { grow, farm = 0, mine = 0, build = 0 } = order;
  return grow === undefined ? undefined : { grow, farm, mine, build };
}

/** The other three tasks share the rest in their old proportions. */
export function withShare(focus: Focus, task: Task, tenths: number): Focus {
  const others = tasks.filter((one) => one !== task);
  const result = { grow: 0, farm: 0, mine: 0, build: 0, [task]: tenths };
  const weightOf = (one: Task): number => (focus[task] === 10 ? 1 : focus[one]);
  const claimOf = (one: Task): number => weightOf(one) / (2 * result[one] + 1);
  for (let left = 10 - tenths; left > 0; left--)
    result[others.reduce((best, one) => (claimOf(one) > claimOf(best) ? one : best))]++;
  return result;
}

export function queueOf(parts: Parts<"draft" | "position">): Schemas["Wish"][] {
  const queue = drafted(parts, "build")[0]?.queue ?? storesIn(parts.position.value)?.queue ?? [];
  return queue.map(({ thing, hex }) => ({ thing, hex }));
}

export function postOf(parts: Parts<"draft">, { id, hex }: Unit): Coord {
  return drafted(parts, "march").find(({ unit }) => unit === id)?.to ?? hex;
}

export function stanceOf(parts: Parts<"draft">, { id, stance }: Unit): Schemas["Stance"] {
  return drafted(parts, "stance").find(({ unit }) => unit === id)?.stance ?? stance ?? "stand";
}

export function willSettle(parts: Parts<"draft">, { id }: Unit): boolean {
  return drafted(parts, "settle").some(({ unit }) => unit === id);
}

/** The hexes that the map lights for a unit. */
export function marchesOf(position: Position, unit: Unit): Set<Hex> {
  const { hexMap } = position.setup;
  const from = hexMap.grid.at(unit.hex);
  const overSea = hexMap.landings(from).filter((hex) => position.owns(hex));
  return new Set([...(position.blockOf(from)?.hexes ?? []), ...overSea]);
}
