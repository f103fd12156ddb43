// Games with cards, over the API.

import {
  bulwark,
  deckIn,
  ember,
  gale,
  idsOf,
  isRay,
  play,
  startHolding,
  startWithDecks,
  withDeck,
} from "../support/cards";
import type { Client } from "../support/client";
import { createGame, home, newGame, seating, Table } from "../support/games";
import { hexmarch } from "../support/server";
import { expect, test } from "../support/test";

const rules = { cards: {} };
const world = { width: 20, height: 16, empires: 1, seed: 3 };

test("A game with cards is played to its end, and its record holds the decks and verifies", async ({
  server,
}) => {
  const ann = await server.guest();
  const table = await startWithDecks(
    server,
    { map: world, seats: 3, bots: 2, skill: "hard" },
    [ann],
    [gale],
  );
  expect((await table.read()).rules.cards).toEqual({ version: 1, decks: "open" });
  await table.saveSuggested(ann, 1);
  await server.crashAndRestart();
  for (let game = await table.read(); !game.result; game = await table.read()) {
    if (game.players[0].out) await table.runOutTheClock();
    else await table.saveSuggested(ann, game.turn);
  }

  const record = await server.stranger.get(`${table.path}/record`);
  expect(record.setups).toEqual({ 1: { cards: { deck: gale, ranks: [] } } });
  for (const seat of [1, 2, 3]) {
    expect(record.turns.flatMap(({ orders }) => orders[seat] ?? [])).toContainEqual(
      expect.objectContaining({ type: "play" }),
    );
  }
  await table.verify();
  const forged = JSON.stringify({ ...record, setups: { 1: withDeck(ember) } });
  expect(hexmarch(["verify", "-"], forged).status).toBe(1);

  await test.step("Playing on and a rematch keep the deck", async () => {
    const again = await ann.ok("POST", `${table.path}/rematch`);
    expect(deckIn(await new Table(server, again.id).view(1, ann))).toEqual(idsOf(gale));
    const on = new Table(server, (await ann.ok("POST", `${table.path}/play-on`, { turn: 3 })).id);
    await on.saveSuggested(ann, 3);
    await server.admin.ok("POST", `${on.path}/cancel`);
    expect(await on.verify()).toContain("3 turns");
  });
});

test("A deck is chosen when creating, joining or waiting, and is its player's secret", async ({
  server,
}) => {
  const [ann, bob, cy, di] = await Promise.all([1, 2, 3, 4].map(() => server.guest()));
  const terms = {
    rules,
    seats: 3,
    anonymous: true,
    players: seating([ann]),
    setup: withDeck(ember),
  };
  const table = await createGame(server, ann, terms);
  await bob.ok("POST", `${table.path}/players`);
  const chosen = await bob.ok("PUT", `${table.path}/setup`, withDeck(bulwark));
  expect(chosen.mine.setup.cards.deck).toEqual(bulwark);

  const refusal = await bob.send("PUT", `${table.path}/setup`, withDeck(bulwark.slice(1)));
  expect(refusal.body.detail).toBe("cards: A deck has 40 cards. Add 2 more.");
  const ranked = { cards: { deck: gale, ranks: [{ card: "gust", rank: 5 }] } };
  expect((await cy.send("POST", `${table.path}/players`, { setup: ranked })).body.detail).toContain(
    "rank 1",
  );
  expect((await table.read()).players).toHaveLength(2);
  for (const other of [ann, server.admin, server.stranger]) {
    for (const path of [table.path, "/games"])
      expect((await other.send("GET", path)).text).not.toContain("moat");
  }

  await server.crashAndRestart();
  await cy.ok("POST", `${table.path}/players`, { setup: withDeck(gale) });
  for (const [player, deck] of [
    [ann, ember],
    [bob, bulwark],
    [cy, gale],
  ])
    expect(deckIn(await table.view(1, player))).toEqual(idsOf(deck));
  expect(deckIn(await table.view(1, server.admin))).toEqual([]);
  expect(await bob.outcome("PUT", `${table.path}/setup`, withDeck(gale))).toBe(
    "409 already_started",
  );
  expect(await cy.outcome("POST", `${table.path}/players`, { setup: withDeck(gale) })).toBe("200");

  const { my_seat } = await table.read(bob);
  await server.admin.ok("PUT", `${table.path}/players/${my_seat}`, { name: di.user.name });
  expect(deckIn(await table.view(1, di))).toEqual(idsOf(bulwark));
  await table.pass([ann, cy, di]);
  await table.agreeToDraw([ann, cy, di]);
  expect(await table.verify()).toContain("1 turn");
});

test("A set-up that the game does not ask for is refused", async ({ server }) => {
  const ann = await server.guest();
  const create = async (more: object) =>
    (await ann.send("POST", "/games", newGame(more))).body.detail;
  expect(await create({ players: seating([ann]), setup: withDeck(ember) })).toMatch(
    /^setup.cards: unknown/,
  );
  expect(await create({ rules, setup: withDeck(ember) })).toContain("list yourself in players");
  expect(await create({ rules: { cards: { decks: "borrowed" } } })).toMatch(
    /^rules.cards.decks: .*open.*owned/,
  );
  expect(await create({ rules: { cards: { version: 2 } } })).toContain("version 2 is unknown");
});

test("A refused card says what to do, and the saved list stands", async ({ server }) => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const table = await startHolding(server, {}, [ann, bob], bulwark, ["moat"]);
  await table.save(ann, 1, [play("moat", home(1))]);
  for (const [orders, code, message] of [
    [[play("Moat", home(1))], "not_in_hand", "There is no card “Moat”."],
    [[play("x".repeat(9999), home(1))], "not_in_hand", `There is no card “${"x".repeat(40)}”.`],
    [
      [play("fire-attack", home(1))],
      "not_in_hand",
      "Fire Attack is not in your hand. Play a card that is.",
    ],
    [
      [play("moat", home(2))],
      "out_of_reach",
      "Moat cannot reach [0, 2]. Put it on a hex that you or a teammate own.",
    ],
    [[play("moat", home(1), [1, 0])], "bad_toward", "Moat is not a ray. Leave out “toward”."],
    [
      Array(20_000).fill(play("moat", home(1))),
      "too_many_cards",
      expect.stringContaining("Only one card"),
    ],
  ] as const) {
    expect((await ann.send("PUT", table.orders(1), { orders })).body.problems).toMatchObject([
      { code, message },
    ]);
  }
  expect((await ann.get(table.orders(1))).orders).toEqual([play("moat", home(1))]);
  const suggested = await ann.ok("POST", `${table.path}/turns/1/suggest`, {
    orders: [play("moat", home(1))],
  });
  expect(suggested.orders.filter(({ type }) => type === "play")).toEqual([play("moat", home(1))]);
});

test("No reply tells a rival of a hand or a trap until the game is over", async ({ server }) => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const table = await startHolding(server, {}, [ann, bob], bulwark, ["pitfall"]);
  await table.save(ann, 1, [play("pitfall", home(1))], true);
  await table.pass([bob]);

  const onlyAnns = new RegExp(
    idsOf(bulwark)
      .filter((id) => !idsOf(ember).includes(id))
      .map((id) => `"${id}"`)
      .join("|"),
  );
  const allOf = async (client: Client) => {
    const notices = await client.send("GET", "/me/notices");
    const suggested = await client.send("POST", `${table.path}/turns/2/suggest`, { orders: [] });
    return [await table.repliesTo(client), notices.text, suggested.text].join();
  };
  expect(await allOf(ann)).toMatch(onlyAnns);
  for (const other of [bob, server.admin, server.stranger])
    expect(await allOf(other)).not.toMatch(onlyAnns);
  expect((await table.view(2, bob)).cards.traps).toEqual([{ seat: 1, turns_left: 5 }]);

  await table.agreeToDraw();
  expect((await bob.get(`${table.path}/turns/1/report`)).cards.events[1].card.card).toBe("pitfall");
});

test("A stand-in plays cards, and a missed turn that defends plays none", async ({ server }) => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const map = {
    terrain: ["CCCCCC"],
    holdings: [0, 1, 2, 3, 4, 5].map((x) => ({ hex: [x, 0], owner: x < 3 ? 1 : 2, armies: 1 })),
  };
  const table = await startWithDecks(server, { map }, [ann, bob], [ember, ember]);
  await ann.ok("PUT", `${table.path}/on-miss`, { on_miss: "bot" });
  await bob.ok("PUT", `${table.path}/on-miss`, { on_miss: "defend" });
  await table.runOutTheClock();
  const cardsOf = async (player: Client) =>
    (await player.get(table.orders(1))).orders.filter(({ card }) => card);
  expect([(await cardsOf(ann)).length, (await cardsOf(bob)).length]).toEqual([1, 0]);
});

test("A rollback keeps the hands of its turn", async ({ server }) => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const table = await startWithDecks(server, {}, [ann, bob], [gale]);
  const before = (await table.view(1, ann)).cards;
  const [card] = before.hand;
  await table.save(ann, 1, [play(card, home(1), isRay(card) ? [1, 0] : undefined)], true);
  await table.pass([bob]);
  expect((await table.view(2, ann)).cards.used).toEqual([card]);
  await server.admin.ok("POST", `${table.path}/rollback`, { turn: 1 });
  expect((await table.view(1, ann)).cards).toEqual(before);
});

test("`hexmarch simulate` knows the ready decks, ranks, and a bot that plays no card", () => {
  const simulate = (bots: string, ...more: string[]) =>
    hexmarch([
      "simulate",
      "--bots",
      bots,
      ..."--games 3 --width 18 --height 14 --json".split(" "),
      ...more,
    ]);
  const withCards = ["--rules", JSON.stringify(rules)];
  const { wins_by_bot } = JSON.parse(
    simulate("hard:ember:rank5,hard:classic,easy:turtle:gale", ...withCards).stdout,
  );
  expect(wins_by_bot.map(({ bot }) => bot)).toEqual([
    "easy:turtle:gale",
    "hard:ember:rank5",
    "hard:classic",
  ]);
  expect(simulate("hard:ember").stderr).toContain('not "hard:ember"');
  expect(simulate("hard:rank6", ...withCards).stderr).toContain('not "hard:rank6"');
});
