import type { GameApi } from "../../api/games";
import { Refusal } from "../../api/refusal";
import type { Schemas } from "../../api/types";
import type { ReadonlySignals } from "../../base/readonlySignals";
import type { Hex } from "../../board/grid";
import { hasWar, offersIn } from "../../site/expansionOffers";
import { t } from "../../text/t";
import type { Draft } from "./draft";
import type { OrderSet } from "./orderSet";
import { orderSetOf } from "./orderSet";

/** The player's own orders of an expansion stay, in place of any suggested ones of their type. */
function keepingOthers(own: OrderSet, suggested: OrderSet): OrderSet {
  const kept = [...own.values()].filter((entry) => entry.type === "other");
  const types = new Set(kept.map(({ order }) => order.type));
  const fresh = [...suggested.values()].filter(
    (entry) => entry.type !== "other" || !types.has(entry.order.type),
  );
  return orderSetOf([...kept, ...fresh]);
}

/** The engine's rewriting of some orders. It is refused if the draft moved on meanwhile. */
export async function fetchSuggestion(
  api: GameApi,
  draft: ReadonlySignals<Draft>,
  goal: Schemas["SuggestRequest"]["goal"],
  orderSet: OrderSet,
  block?: Hex,
): Promise<OrderSet> {
  const [position, before] = [draft.position.peek(), draft.orderSet.peek()];
  // A whole turn is planned round the player's own orders of expansions.
  const hasExpansions = offersIn(position.setup.rules).length > 0;
  const kept = [...orderSet.values()].filter(({ type }) => hasExpansions && type === "other");
  const given = goal === "turn" || goal === "plans" ? orderSetOf(kept) : orderSet;
  const { orders } = await api.suggest(position.turn, {
    goal,
    orders: draft.orders(given),
    block: block === undefined ? undefined : position.setup.hexMap.grid.coord(block),
  });
  if (draft.position.peek() !== position || draft.orderSet.peek() !== before) {
    throw new Refusal(t("commands.suggest.outdated"));
  }
  const suggested = draft.fromOrders(orders);
  // Without war a list has many orders of a type, and the reply keeps the player's own.
  return goal === "legal" || !hasWar(position.setup.rules)
    ? suggested
    : keepingOthers(orderSet, suggested);
}
