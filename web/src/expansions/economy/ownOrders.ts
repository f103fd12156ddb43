import type { Coord, Schemas } from "../../api/types";
import type { Parts } from "../../game/commands/parts";
import type { OtherOrder } from "../../game/orders/orderSet";

// Reading and changing the economy's orders in the draft.

export type EconomyOrder = Schemas["EconomyOrder"];
type OrderOf<Type> = Extract<EconomyOrder, { type: Type }>;

const types = ["focus", "build", "hire", "march", "stance", "settle", "buy", "sell"];

export function isEconomyOrder(order: OtherOrder): order is EconomyOrder {
  return types.includes(order.type);
}

export function isSamePlace(one?: Coord | null, other?: Coord | null): boolean {
  return one?.[0] === other?.[0] && one?.[1] === other?.[1];
}

export function drafted<Type extends EconomyOrder["type"]>(
  { draft }: Parts<"draft">,
  ...wanted: Type[]
): OrderOf<Type>[] {
  return draft.totals.value.otherOrders((order): order is OrderOf<Type> & OtherOrder =>
    wanted.some((type) => type === order.type),
  );
}

/** One step to undo, which takes out some orders and puts in others. */
export function replaceOrders(
  { draft }: Parts<"draft">,
  isReplaced: (order: EconomyOrder) => boolean,
  ...added: EconomyOrder[]
): void {
  draft.edit((totals) =>
    totals.replaceOthers(totals.otherOrders(isEconomyOrder).filter(isReplaced), added),
  );
}
