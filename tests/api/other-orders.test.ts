// Orders that are not classic pass through the client's draft as they came.
import { combine } from "../../web/src/game/orders/combine";
import { noOrders, sameOrders } from "../../web/src/game/orders/orderSet";
import { cancelRows } from "../../web/src/game/orders/rows";
import { smallGame } from "../support/basic";
import { deploy } from "../support/games";
import { expect, test } from "../support/test";

/** It has the members of a scout's order, and must not be taken for one. */
const raid = { type: "raid", from: [0, 0], to: [1, 0], with: { ships: 2, flag: "red" } };
const tax = { type: "tax" };

test("An unknown order keeps its members and its number, and uses no army", async ({ server }) => {
  const { draft, drafted } = await smallGame(server);
  const orders: any[] = [raid, tax, tax, deploy([0, 0], 1)];
  draft.replace(draft.fromOrders(orders));

  expect(draft.orders()).toEqual(orders);
  expect(draft.totals.value.leaving(0)).toBe(0);
  expect(draft.rows.value.map(({ type }) => type)).toEqual(["other", "other", "deploy"]);
  expect(drafted("DEPLOY HEX(0, 0)")).toEqual([raid, tax, tax, deploy([0, 0], 2)]);

  const reordered: any = {
    with: { flag: "red", ships: 2 },
    to: [1, 0],
    from: [0, 0],
    type: "raid",
  };
  const is = (one: any, other: any) =>
    sameOrders(draft.fromOrders([one]), draft.fromOrders([other]));
  expect(is(raid, reordered)).toBe(true);
  expect(is(raid, { ...raid, with: { ships: 3, flag: "red" } })).toBe(false);
});

test("An unknown order is cancelled, brought back and merged like any other", async ({
  server,
}) => {
  const { draft } = await smallGame(server);
  const setOf = (...orders: any[]) => draft.fromOrders(orders);
  draft.replace(setOf(raid));

  draft.edit((totals) => cancelRows(totals, draft.rows.value, noOrders));
  expect(draft.orders()).toEqual([]);
  draft.dispatch({ type: "undo" });
  expect(draft.orders()).toEqual([raid]);

  // This tab withdrew the raid and added the tax, while another added a deployment.
  const lists = { base: setOf(raid), mine: setOf(tax), theirs: setOf(raid, deploy([0, 0], 1)) };
  expect(draft.orders(combine(draft.position.value, lists).orderSet)).toEqual([
    deploy([0, 0], 1),
    tax,
  ]);
});
