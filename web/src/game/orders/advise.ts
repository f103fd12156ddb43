import { Refusal } from "../../api/http";
import type { Schemas } from "../../api/types";
import type { Hex } from "../../board/grid";
import type { Table } from "../table";
import type { Plan } from "./plan";

/** The engine's rewriting of a plan. It is refused if the draft moved on meanwhile. */
export async function advise(
  { api, draft, world }: Table,
  goal: Schemas["SuggestRequest"]["goal"],
  plan: Plan,
  block?: Hex,
): Promise<Plan> {
  const [position, before] = [draft.position.peek(), draft.plan.peek()];
  const { orders } = await api.suggest(position.turn, {
    goal,
    orders: goal === "turn" ? undefined : draft.orders(plan),
    block: block === undefined ? undefined : world.atlas.grid.coord(block),
  });
  if (draft.position.peek() !== position || draft.plan.peek() !== before) {
    throw new Refusal("Your orders changed meanwhile. Try again.");
  }
  return draft.planFrom(orders);
}
