import type { Order } from "../../api/types";
import type { Grid, Hex } from "../../board/grid";
import type { Lists } from "./machine";

/** All the orders of one kind between two hexes, added up. A deployment's `from` is its `to`. */
export interface Entry {
  type: Order["type"];
  from: Hex;
  to: Hex;
  armies: number;
  /** The player placed this deployment, so it stays when the moves that use it are cancelled. */
  byHand?: boolean;
}

/** A list of orders by `keyOf`, the oldest first. */
export type Plan = ReadonlyMap<string, Entry>;

export const emptyPlan: Plan = new Map();

export function keyOf({ type, from, to }: Omit<Entry, "armies">): string {
  return `${type} ${from} ${to}`;
}

const kinds = { deploy: 0, move: 1, scout: 2 };

/** The same for all entries of one kind that go to one hex. */
export function groupOf({ type, to }: Pick<Entry, "type" | "to">): number {
  return to * 3 + kinds[type];
}

export function deployKey(hex: Hex): string {
  return keyOf({ type: "deploy", from: hex, to: hex });
}

/** Adds up entries with the same key, and drops those that come to nothing. */
export function planOf(entries: Iterable<Entry>): Plan {
  const plan = new Map<string, Entry>();
  for (const entry of entries) {
    const known = plan.get(keyOf(entry));
    plan.set(keyOf(entry), { ...known, ...entry, armies: entry.armies + (known?.armies ?? 0) });
  }
  for (const [key, { armies }] of plan) if (armies <= 0) plan.delete(key);
  return plan;
}

/** The server does not know which deployments were made by hand, so `like` says. */
export function fromOrders(grid: Grid, orders: readonly Order[], like = emptyPlan): Plan {
  return planOf(
    orders.map((order): Entry => {
      if (order.type === "deploy") {
        const hex = grid.at(order.hex);
        const byHand = like.get(deployKey(hex))?.byHand;
        return { type: "deploy", from: hex, to: hex, armies: order.armies, byHand };
      }
      const armies = order.type === "move" ? order.armies : 1;
      return { type: order.type, from: grid.at(order.from), to: grid.at(order.to), armies };
    }),
  );
}

export function toOrders(grid: Grid, plan: Plan): Order[] {
  return [...plan.values()].flatMap(({ type, armies, ...hexes }): Order[] => {
    const [from, to] = [grid.coord(hexes.from), grid.coord(hexes.to)];
    if (type === "deploy") return [{ type, hex: to, armies }];
    if (type === "move") return [{ type, from, to, armies }];
    return Array.from({ length: armies }, () => ({ type, from, to }));
  });
}

export function samePlan(a: Plan, b: Plan): boolean {
  if (a === b || a.size !== b.size) return a === b;
  for (const [key, { armies }] of a) if (b.get(key)?.armies !== armies) return false;
  return true;
}

/** What `plan` orders beyond `other`. */
export function beyond(plan: Plan, other: Plan): Plan {
  return planOf(
    [...plan].map(([key, entry]) => ({
      ...entry,
      armies: entry.armies - (other.get(key)?.armies ?? 0),
    })),
  );
}

export const plans: Lists<Plan> = {
  empty: emptyPlan,
  same: samePlan,
  beyond,
  either: (a, b) => planOf([...a.values(), ...beyond(b, a).values()]),
};
