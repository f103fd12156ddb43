import type { Schemas } from "../../api/types";
import type { Parts } from "../../game/commands/parts";
import type { Position } from "../../game/model/position";
import type { OtherOrder } from "../../game/orders/orderSet";

// Reading the ship from a view, and its orders from the draft.

export type Ship = Schemas["Ship"];
export type Crew = Schemas["Crew"];
export type Pace = Schemas["Pace"];
export type Station = Schemas["Station"];
export type Weapon = Schemas["Weapon"];
export type Part = keyof Ship["parts"];
export type Forecast = Schemas["VoyageForecast"];
export type ShipOrder = Schemas["VoyageOrder"];
export type Rig = Pick<Ship, "pace" | "stations">;
type OrderOf<Type> = Extract<ShipOrder, { type: Type }>;

export const crews = ["marines", "shipwrights", "navigators", "surgeons"] as const;
export const traits = ["numbers", "skill", "energy", "health"] as const;
export const paces = ["easy", "steady", "press"] as const;
export const stations = ["lookout", "lamp", "boats", "galley", "pumps", "lifelines"] as const;
export const weapons = ["muskets", "cannon", "rockets", "mortar"] as const;
export const shipParts = [
  "rigging",
  "gun_deck",
  "bow",
  "stern",
  "port_sweeps",
  "starboard_sweeps",
] as const;
export const cargoes = [
  "water",
  "food",
  "medicine",
  "timber",
  "powder",
  "metals",
  "instruments",
  "arms",
  "luxuries",
  "curios",
] as const;

/** A number that is kept in tenths, as it is shown. */
export function rounded(tenths: number): number {
  return Math.round(tenths / 10);
}

const nothingSeen: Schemas["VoyageSeen"] = {
  ship: null,
  ratings: null,
  advice: [],
  choices: [],
  teammates: [],
  ships: [],
  signals: [],
  charters: [],
  berths: [],
};

export function seenIn({ view }: Position): Schemas["VoyageSeen"] {
  return view.voyage ?? nothingSeen;
}

/** The player's, in the open turn, unless it is sunk. */
export function shipAfloat({ position }: Parts<"position">): Ship | undefined {
  const { ship } = seenIn(position.value);
  return ship?.returns_on === null ? ship : undefined;
}

/** Perhaps an edit behind the draft. */
export function forecastOf({ previewer }: Parts<"previewer">): Forecast | undefined {
  return previewer.preview.value?.voyage;
}

export function isShipOrder(order: OtherOrder): order is ShipOrder {
  return ["sail", "rig", "fire", "choose"].includes(order.type);
}

export function drafted<Type extends ShipOrder["type"]>(
  { draft }: Parts<"draft">,
  type: Type,
): OrderOf<Type> | undefined {
  const isOfType = (order: OtherOrder): order is OrderOf<Type> & OtherOrder => order.type === type;
  return draft.totals.value.otherOrders(isOfType)[0];
}

/** One step to undo. Each order takes the place of any of its type, and a bare type removes those. */
export function giveOrders(
  { draft }: Parts<"draft">,
  ...given: (ShipOrder | ShipOrder["type"])[]
): void {
  const types = given.map((one) => (typeof one === "string" ? one : one.type));
  draft.edit((totals) =>
    totals.replaceOthers(
      totals.otherOrders(isShipOrder).filter(({ type }) => types.includes(type)),
      given.filter((one) => typeof one !== "string"),
    ),
  );
}

export function rigOf(parts: Parts<"draft">, ship: Ship): Rig {
  return drafted(parts, "rig") ?? ship;
}

/** For `giveOrders`. The rig that stands needs no order. */
export function rigOrder(ship: Ship, rig: Rig): ShipOrder | "rig" {
  const manned = stations.filter((one) => rig.stations.includes(one));
  const stands = rig.pace === ship.pace && manned.join() === ship.stations.join();
  return stands ? "rig" : { type: "rig", pace: rig.pace, stations: manned };
}

/** The log's entries of the turn before. */
export function newsIn(position: Position): Schemas["LogEntry"][] {
  return seenIn(position).ship?.log.filter(({ turn }) => turn === position.turn - 1) ?? [];
}
