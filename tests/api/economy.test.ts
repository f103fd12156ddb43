// Games with an economy, over the API.

import { readFileSync } from "node:fs";
import type { Client } from "../support/client";
import { build, focus, offer, rush, valley } from "../support/economy";
import { move, newGame, playAcrossACrash, simulatedBots, startGame } from "../support/games";
import { hexmarch, type Server } from "../support/server";
import { expect, test } from "../support/test";

const rules = { economy: {} };

async function inValley(server: Server, more = {}) {
  const [ann, bob] = [await server.guest("Ann"), await server.guest("Bob")];
  const table = await startGame(server, { map: valley, rules, ...more }, [ann, bob]);
  const storesOf = async (player: Client) =>
    (await table.view((await table.read()).turn, player)).economy.stores[0];
  return { ann, bob, table, storesOf };
}

for (const more of [{}, { cards: {}, fog: true }]) {
  test(`A game with an economy and ${JSON.stringify(more)} survives a crash, ends and verifies`, async ({
    server,
  }) => {
    const table = await playAcrossACrash(server, { ...rules, ...more });
    const { turns } = await server.stranger.get(`${table.path}/record`);
    for (const seat of [1, 2, 3]) {
      const types = turns.flatMap(({ orders }) => orders[seat] ?? []).map(({ type }) => type);
      expect(types).toEqual(expect.arrayContaining(["build", "focus"]));
    }
    await table.verify();
  });
}

test("Two players trade at one price, and hear of a delivery, a unit and hunger", async ({
  server,
}) => {
  const { ann, bob, table, storesOf } = await inValley(server, { turn_seconds: 7200 });
  const lastNotice = async (player: Client) => (await player.get("/me/notices")).notices[0].notice;
  await table.save(ann, 1, [...rush("riders"), offer("sell", "food", 3, 6)], true);
  await table.save(bob, 1, [offer("buy", "food", 2, 9)], true);
  expect(await storesOf(ann)).toMatchObject({ cash: 150 + 2 * 6 + 30, food: 100 - 20 - 40 });
  expect(await storesOf(bob)).toMatchObject({
    cash: 150 - 2 * 6 + 15,
    deliveries: [{ good: "food", amount: 2, turn: 3 }],
  });
  expect((await server.stranger.get(`${table.path}/turns/1/report`)).economy.events).toEqual([
    { kind: "priced", seat: null, thing: "food", amount: 2, price: 6, hex: null, from: null },
  ]);
  expect((await lastNotice(ann)).text).toBe(
    "Turn 2 is open for orders. Finished at [1, 1]: Riders.",
  );

  await table.pass();
  expect(await lastNotice(ann)).toMatchObject({ kind: "calamity", title: "A game: Hunger" });
  await table.pass();
  expect((await lastNotice(bob)).text).toContain("Delivered: Food (20).");
});

test("A wrong list is refused with its cause, and the saved one stands", async ({ server }) => {
  const { ann, table } = await inValley(server);
  await table.save(ann, 1, [build("silo")]);
  for (const [orders, code, words] of [
    [[focus(5, 5, 5, 5)], "bad_focus", "add up to 10"],
    [[build("<b>moat")], "bad_queue", "Nothing called “<b>moat”"],
    [[build("silo", [2, 2])], "no_settlement", "no town, city or village at [2, 2]"],
    [[offer("buy", "minerals", 1, 6)], "bad_price", "Minerals: the price must be from 7 to 14."],
    [
      [offer("buy", "minerals", 10, 14), move([1, 2], [5, 2], 3)],
      "not_enough_cash",
      "cost 152 cash, and you have 150",
    ],
  ] as const) {
    expect((await ann.send("PUT", table.orders(1), { orders })).body.problems).toMatchObject([
      { code, message: expect.stringContaining(words) },
    ]);
  }
  expect((await ann.get(table.orders(1))).orders).toEqual([build("silo")]);
});

test("No reply tells a rival of a queue or a bid until the game is over", async ({ server }) => {
  const { ann, bob, table } = await inValley(server);
  await table.save(ann, 1, [build("bank"), offer("buy", "minerals", 2, 14)], true);
  await table.pass([bob]);
  const secrets = /"thing":"bank"|"type":"buy"|"bought"|"turn":3/;
  expect(await table.repliesTo(ann)).toMatch(secrets);
  for (const other of [bob, server.admin, server.stranger])
    expect(await table.repliesTo(other)).not.toMatch(secrets);
  await table.agreeToDraw();
  expect(await table.repliesTo(bob)).toMatch(secrets);
});

test("A stand-in builds, and a missed turn that defends leaves the choices standing", async ({
  server,
}) => {
  const { ann, bob, table, storesOf } = await inValley(server);
  await ann.ok("PUT", `${table.path}/on-miss`, { on_miss: "bot" });
  await bob.ok("PUT", `${table.path}/on-miss`, { on_miss: "defend" });
  await table.save(bob, 1, [focus(0, 5, 0, 5), build("silo", [8, 2])]);
  await table.runOutTheClock();
  await table.runOutTheClock();
  expect((await ann.get(table.orders(1))).orders.map(({ type }) => type)).toContain("build");
  expect((await storesOf(bob)).queue).toMatchObject([{ thing: "silo", progress: 20 }]);
});

test("A map with no town is refused, and the numbers are served", async ({ server }) => {
  const holdings = [1, 2].map((owner) => ({ hex: [owner, 0], owner, armies: 1 }));
  const request = newGame({ rules, map: { terrain: ["...."], holdings } });
  expect((await server.admin.send("POST", "/games", request)).text).toContain(
    "needs a map with a town",
  );
  const file = readFileSync("engine/include/hexmarch/economy/content-1.json", "utf8");
  expect(await server.stranger.get("/economy?version=1")).toMatchObject(JSON.parse(file));
  const catalogue = JSON.parse(readFileSync("schema/messages/en.json", "utf8"));
  const { things, goods } = JSON.parse(file);
  for (const { id } of [...things, ...goods]) expect(catalogue[`economy.name.${id}`]).toBeTruthy();
  expect((await server.stranger.send("GET", "/economy?version=99")).status).toBe(400);
});

test("`hexmarch resolve` takes a state, and `simulate` knows the styles", () => {
  const seed = "0".repeat(64);
  const resolve = (units: object[]) =>
    hexmarch(
      ["resolve", "-"],
      JSON.stringify({
        map: { terrain: valley.terrain },
        rules,
        position: { holdings: valley.holdings, economy: { units } },
        orders: { 1: [{ type: "settle", unit: 11 }] },
        seed,
        secret_seed: seed,
      }),
    );
  const settlers = { id: 11, seat: 1, kind: "settlers", hex: [4, 2], stance: "stand" };
  expect(resolve([settlers]).stdout).toContain('"founded"');
  expect(resolve([{ ...settlers, kind: "dragon" }]).stderr).toContain("“kind” does not fit");

  const bots = ["hard:growth", "normal:guns", "easy:fortress", "master:trader"];
  expect(simulatedBots(bots, rules)).toEqual(bots.sort());
});
