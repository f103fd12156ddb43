import type { Order } from "../../api/types";
import { canonicalJson } from "../../base/canonicalJson";
import type { Grid, Hex } from "../../board/grid";
import type { Lists } from "./machine";

const classicTypes = ["deploy", "move", "scout"] as const;
export type ClassicType = (typeof classicTypes)[number];
type ClassicOrder = Extract<Order, { type: ClassicType }>;

/** An expansion's order, or one of a type that this client does not know. */
export interface OtherOrder {
  type: string;
  [member: string]: unknown;
}

/** All the orders of one type between two hexes, added up. A deployment's `from` is its `to`. */
export interface ClassicEntry {
  type: ClassicType;
  from: Hex;
  to: Hex;
  armies: number;
  /** The player placed this deployment, so it stays when the moves that use it are cancelled. */
  byHand?: boolean;
}

/** Such an order is never looked into, and goes back to the server as it is. */
export interface OtherEntry {
  type: "other";
  order: OtherOrder;
  copies: number;
}

export type Entry = ClassicEntry | OtherEntry;

/** A list of orders by `keyOf`, the oldest first. */
export type OrderSet = ReadonlyMap<string, Entry>;

export const noOrders: OrderSet = new Map();

export function keyOf(entry: Omit<ClassicEntry, "armies"> | Omit<OtherEntry, "copies">): string {
  return entry.type === "other"
    ? canonicalJson(entry.order)
    : `${entry.type} ${entry.from} ${entry.to}`;
}

/** The same for all entries of one type that go to one hex. */
export function groupOf({ type, to }: Pick<ClassicEntry, "type" | "to">): number {
  return to * classicTypes.length + classicTypes.indexOf(type);
}

/** A set's own version of a classic entry. */
export function findClassic(
  orderSet: OrderSet,
  like: Omit<ClassicEntry, "armies">,
): ClassicEntry | undefined {
  const entry = orderSet.get(keyOf(like));
  return entry?.type === "other" ? undefined : entry;
}

export function deploymentOn(orderSet: OrderSet, hex: Hex): ClassicEntry | undefined {
  return findClassic(orderSet, { type: "deploy", from: hex, to: hex });
}

export function amountOf(entry: Entry | undefined): number {
  return entry?.type === "other" ? entry.copies : (entry?.armies ?? 0);
}

function withAmount(entry: Entry, amount: number): Entry {
  return entry.type === "other" ? { ...entry, copies: amount } : { ...entry, armies: amount };
}

/** Adds up entries with the same key, and drops those that come to nothing. */
export function orderSetOf(entries: Iterable<Entry>): OrderSet {
  const orderSet = new Map<string, Entry>();
  for (const entry of entries) {
    const key = keyOf(entry);
    const known = orderSet.get(key);
    orderSet.set(key, withAmount({ ...known, ...entry }, amountOf(entry) + amountOf(known)));
  }
  for (const [key, entry] of orderSet) if (amountOf(entry) <= 0) orderSet.delete(key);
  return orderSet;
}

function isClassic(order: Order | OtherOrder): order is ClassicOrder {
  return classicTypes.some((type) => type === order.type);
}

function entryOf(grid: Grid, order: Order | OtherOrder, like: OrderSet): Entry {
  if (!isClassic(order)) return { type: "other", order, copies: 1 };
  switch (order.type) {
    case "deploy": {
      const hex = grid.at(order.hex);
      const byHand = deploymentOn(like, hex)?.byHand;
      return { type: "deploy", from: hex, to: hex, armies: order.armies, byHand };
    }
    case "move":
      return {
        type: "move",
        from: grid.at(order.from),
        to: grid.at(order.to),
        armies: order.armies,
      };
    case "scout":
      return { type: "scout", from: grid.at(order.from), to: grid.at(order.to), armies: 1 };
  }
}

/** The server does not know which deployments were made by hand, so `like` says. */
export function fromOrders(
  grid: Grid,
  orders: readonly (Order | OtherOrder)[],
  like = noOrders,
): OrderSet {
  return orderSetOf(orders.map((order) => entryOf(grid, order, like)));
}

function ordersOf(grid: Grid, entry: Entry): Order[] {
  switch (entry.type) {
    case "deploy":
      return [{ type: "deploy", hex: grid.coord(entry.to), armies: entry.armies }];
    case "move":
      return [
        {
          type: "move",
          from: grid.coord(entry.from),
          to: grid.coord(entry.to),
          armies: entry.armies,
        },
      ];
    case "scout":
      return Array(entry.armies).fill({
        type: "scout",
        from: grid.coord(entry.from),
        to: grid.coord(entry.to),
      });
    case "other":
      return Array(entry.copies).fill(entry.order);
  }
}

export function toOrders(grid: Grid, orderSet: OrderSet): Order[] {
  return [...orderSet.values()].flatMap((entry) => ordersOf(grid, entry));
}

export function sameOrders(a: OrderSet, b: OrderSet): boolean {
  if (a === b || a.size !== b.size) return a === b;
  for (const [key, entry] of a) if (amountOf(b.get(key)) !== amountOf(entry)) return false;
  return true;
}

/** What `orderSet` has beyond `other`. */
export function beyond(orderSet: OrderSet, other: OrderSet): OrderSet {
  return orderSetOf(
    [...orderSet].map(([key, entry]) =>
      withAmount(entry, amountOf(entry) - amountOf(other.get(key))),
    ),
  );
}

export const orderSets: Lists<OrderSet> = {
  empty: noOrders,
  same: sameOrders,
  beyond,
  either: (a, b) => orderSetOf([...a.values(), ...beyond(b, a).values()]),
};
