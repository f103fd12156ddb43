import { Refusal } from "../../api/refusal";
import { t } from "../../text/t";
import { placeName } from "../model/naming";
import type { Position } from "../model/position";
import { type Obstacle, obstacleTo } from "../orders/hints";
import type { ClassicEntry } from "../orders/orderSet";
import type { OrderTotals } from "../orders/totals";

/** Says why an order cannot be given, and what to do instead. */
export function refusalFor({ setup }: Position, obstacle: Obstacle): Refusal {
  const { hexMap, rules } = setup;
  switch (obstacle.code) {
    case "not_yours":
      return new Refusal(t("orders.refusal.notYours", { place: placeName(hexMap, obstacle.hex) }));
    case "impassable":
      return new Refusal(t("orders.refusal.impassable"));
    case "teammate_hex":
      return new Refusal(t("orders.refusal.teammateHex"));
    case "out_of_reach":
      return new Refusal(t("orders.refusal.outOfReach"));
    case "not_allowed":
      return new Refusal(t("orders.refusal.noFog"));
    case "too_many_scouts":
      return new Refusal(t("orders.refusal.tooManyScouts", { count: rules.scouts.per_turn }));
    case "not_enough_armies":
      return new Refusal(
        t("orders.refusal.tooFewFree", {
          place: placeName(hexMap, obstacle.hex),
          free: obstacle.free,
        }),
      );
    case "not_enough_reinforcements":
      return new Refusal(t("orders.refusal.tooFewReinforcements", { left: obstacle.left }));
    case "over_capacity":
      return new Refusal(t("orders.refusal.overCapacity", { cap: rules.cap }));
  }
}

export function addOrRefuse(totals: OrderTotals, entry: ClassicEntry): void {
  const obstacle = obstacleTo(totals, entry);
  if (obstacle) throw refusalFor(totals.position, obstacle);
  totals.add(entry);
}
