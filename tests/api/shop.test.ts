// Buying, selling and trading.
import {
  commanderOf,
  grant,
  type Led,
  one,
  veteran,
  wealthOf,
  withCommander,
} from "../support/commanders";
import { expect, test } from "../support/test";

const deal = (who: Led, way: string, body: object, headers = {}) =>
  who.outcome("POST", `/me/commanders/${who.commander}/${way}`, body, headers);
const offer = (who: Led, to: string, body: object) =>
  who.send("POST", "/me/trades", { commander: who.commander, to, ...body });
const confirm = (who: Led, { id, revision }) =>
  who.outcome("POST", `/me/trades/${id}/confirm`, { revision });

test("The shop sells at its price, pays less, and takes a repeat for a repeat", async ({
  server,
}) => {
  const ann = await veteran(server, "Ann", 100);
  const { cards } = await server.stranger.get("/shop");
  expect(cards.find(({ card }) => card === "tide")).toEqual({ card: "tide", price: 60, offer: 15 });
  const key = { "idempotency-key": "one card" };
  for (const _ of [1, 2]) expect(await deal(ann, "buy", { card: "tide" }, key)).toBe("200");
  expect(await wealthOf(ann)).toEqual([40, "tide"]);
  expect(await deal(ann, "buy", { card: "tide" })).toBe("409 not_enough_gold");
  expect(await deal(ann, "buy", { card: "joker" })).toBe("400 invalid_request");
  expect(await deal(ann, "sell", { card: "tide" })).toBe("200");
  expect(await deal(ann, "sell", { card: "tide" })).toBe("409 not_enough_cards");
  expect(await wealthOf(ann)).toEqual([55]);

  const { entries } = await ann.get("/me/ledger?limit=4");
  expect(entries.map(({ cause, amount, item }) => [cause, amount, item])).toEqual([
    ["sell", 15, null],
    ["sell", -1, "tide"],
    ["buy", 1, "tide"],
    ["buy", -60, null],
  ]);
  const thief = Object.assign(await server.guest(), { commander: ann.commander });
  expect(await deal(thief, "buy", { look: "face.scar" })).toBe("404 no_such_commander");
  expect((await thief.get("/me/ledger")).entries).toEqual([]);
});

test("A look is bought once, for all of an account's commanders", async ({ server }) => {
  const ann = await veteran(server, "Ann", 500);
  const wearer = { name: "Second", starter: "gale", portrait: { hat: "helmet" } };
  expect(await ann.outcome("POST", "/me/commanders", wearer)).toBe("409 look_not_owned");
  expect(await deal(ann, "buy", { look: "hat.helmet" })).toBe("200");
  expect(await deal(ann, "buy", { look: "hat.helmet" })).toBe("409 already_owned");
  expect(await deal(ann, "buy", { look: "hat.cap" })).toBe("409 already_owned");
  expect(await deal(ann, "buy", { look: "hat.crown" })).toBe("409 not_for_sale");
  expect(await ann.outcome("POST", "/me/commanders", wearer)).toBe("201");
  expect(await wealthOf(ann)).toEqual([420]);
});

test("Given cards, and all that comes of bought gold, never reach another account", async ({
  server,
}) => {
  const [ann, bob] = [await veteran(server, "Ann", 50), await veteran(server, "Bob")];
  grant(server, ann, 20, [], "bought");
  expect(await deal(ann, "sell", { card: "charge" })).toBe("409 not_enough_cards");
  expect((await offer(ann, "Bob", { give: one("charge") })).body.code).toBe("not_enough_cards");
  expect(await confirm(ann, (await offer(bob, "Ann", { get: one("charge") })).body)).toBe(
    "409 not_enough_cards",
  );
  expect((await offer(ann, "Bob", { give: { gold: 51 } })).body.code).toBe("not_enough_gold");

  expect(await deal(ann, "buy", { card: "tide" })).toBe("409 not_enough_gold");
  expect(await deal(ann, "buy", { card: "tide", bought: true })).toBe("200");
  expect([await wealthOf(ann), await wealthOf(ann, "bought")]).toEqual([[10], [0, "tide"]]);
  expect((await offer(ann, "Bob", { give: one("tide") })).body.code).toBe("not_enough_cards");
  expect(await deal(ann, "sell", { card: "tide" })).toBe("409 not_enough_cards");
  expect(await deal(ann, "sell", { card: "tide", bought: true })).toBe("200");
  expect((await commanderOf(ann)).gold).toEqual({ earned: 10, bought: 15 });
});

test("Guests and bot accounts cannot trade", async ({ server }) => {
  const ann = await veteran(server, "Ann", 50);
  const others = [
    await server.guest("Guest"),
    await ann.becomeBy("/users", { bot: true, name: "Bot" }),
  ];
  for (const client of others) {
    const other = await withCommander(client);
    grant(server, other, 50, []);
    expect((await offer(other, "Ann", { give: { gold: 5 } })).body.code).toBe("people_only");
    expect((await offer(ann, other.user.name, { get: { gold: 5 } })).body.member).toBe("to");
  }
  expect((await offer(ann, "Ann", { give: { gold: 5 } })).body.member).toBe("to");
});

test("A trade happens when both have confirmed the very same offer, and only once", async ({
  server,
}) => {
  const [ann, bob, cy] = [
    await veteran(server, "Ann", 10, ["tide"]),
    await veteran(server, "Bob", 90),
    await veteran(server, "Cy"),
  ];
  const first = (await offer(ann, "Bob", { give: one("tide"), get: { gold: 40 } })).body;
  expect((await bob.get("/me/trades")).trades).toMatchObject([
    {
      id: first.id,
      confirmed: false,
      give: { gold: 40 },
      get: one("tide"),
      with: { user: { name: "Ann" } },
    },
  ]);
  expect((await bob.get("/me/notices")).notices).toMatchObject([{ notice: { kind: "trade" } }]);
  expect(await confirm(ann, first)).toBe("409 own_offer");
  expect(await confirm(cy, first)).toBe("404 no_such_trade");
  await cy.ok("DELETE", `/me/trades/${first.id}`);
  expect(await cy.get("/me/trades")).toEqual({ trades: [] });

  const change = (who: Led, { id, revision }, body: object) =>
    who.ok("PUT", `/me/trades/${id}`, { revision, ...body });
  const dearer = await change(ann, first, { give: one("tide"), get: { gold: 90 } });
  expect(await confirm(bob, first)).toBe("412 stale_revision");
  const counter = await change(bob, dearer, { give: { gold: 30 }, get: one("tide") });
  expect(await confirm(bob, counter)).toBe("409 own_offer");
  expect([await wealthOf(ann), await wealthOf(bob)]).toEqual([[10, "tide"], [90]]);

  expect(await Promise.all([confirm(ann, counter), confirm(ann, counter)])).toEqual(["204", "204"]);
  expect([await wealthOf(ann), await wealthOf(bob)]).toEqual([[40], [60, "tide"]]);
  expect(await bob.get("/me/trades")).toEqual({ trades: [] });
});

test("An offer that is no longer covered, has expired or is blocked moves nothing", async ({
  server,
}) => {
  const [ann, bob] = [await veteran(server, "Ann", 10, ["tide"]), await veteran(server, "Bob", 90)];
  const uncovered = (
    await offer(ann, "Bob", { give: { gold: 10, ...one("tide") }, get: { gold: 40 } })
  ).body;
  await deal(ann, "sell", { card: "tide" });
  expect(await confirm(bob, uncovered)).toBe("409 offer_not_covered");
  await server.advance(7 * 86_400);
  expect(await confirm(bob, uncovered)).toBe("404 no_such_trade");

  await bob.ok("POST", "/me/notices/read", {});
  await bob.ok("POST", "/me/ignored", { user: "Ann", block: true });
  const unseen = await offer(ann, "Bob", { give: { gold: 1 } });
  expect([
    unseen.status,
    await bob.get("/me/trades"),
    (await bob.get("/me/notices")).unread,
  ]).toEqual([201, { trades: [] }, 0]);
  expect(await confirm(bob, unseen.body)).toBe("404 no_such_trade");
  expect([await wealthOf(ann), await wealthOf(bob)]).toEqual([[25], [90]]);

  for (const give of [
    {},
    { gold: -1 },
    one("tide", 0),
    { cards: [...one("tide").cards, ...one("tide").cards] },
  ])
    expect((await offer(ann, "Bob", { give })).status).toBe(400);
});

test.describe(() => {
  test.use({ serve: { rateLimits: true } });
  test("An account has 20 open offers, and makes 10 commanders in a day", async ({ server }) => {
    const [ann] = [await veteran(server, "Ann", 1), await veteran(server, "Bob")];
    for (let count = 0; count < 20; ++count)
      expect((await offer(ann, "Bob", { give: { gold: 1 } })).status).toBe(201);
    await server.advance(60);
    expect((await offer(ann, "Bob", { give: { gold: 1 } })).body.code).toBe("too_many_trades");

    const create = () => ann.send("POST", "/me/commanders", { name: "Brief", starter: "gale" });
    for (let count = 1; count < 10; ++count)
      await ann.ok("DELETE", `/me/commanders/${(await create()).body.id}`);
    expect((await create()).body.code).toBe("too_many_commanders");
    await server.advance(86_400);
    expect((await create()).status).toBe(201);
  });
});
