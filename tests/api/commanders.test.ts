// Commanders, what games give them, and what they bring to games.
import { bulwark, deckIn, ember, idsOf, isRay, play, withDeck } from "../support/cards";
import {
  commanderOf,
  grant,
  playOwnTurns,
  playQuest,
  startBringing,
  veteran,
  wealthOf,
  withCommander,
} from "../support/commanders";
import { createGame, home, newGame, Table } from "../support/games";
import { usualPassword } from "../support/server";
import { expect, test } from "../support/test";

const owned = { rules: { cards: { decks: "owned" } } };
/** Ember, with one Catapult changed for another card. */
const emberWith = (card: string) => [
  ...ember.map((one) => (one.card === "catapult" ? { ...one, copies: 2 } : one)),
  { card, copies: 1 },
];

test("An account has five commanders, each with a starter deck, and one is active", async ({
  server,
}) => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const body = { name: " <b>Aldith</b> ", starter: "bulwark", portrait: { hair: "long" } };
  const first = await ann.ok("POST", "/me/commanders", body, { "idempotency-key": "a" });
  expect(await ann.ok("POST", "/me/commanders", body, { "idempotency-key": "a" })).toEqual(first);
  expect(first).toMatchObject({
    name: "<b>Aldith</b>",
    level: 1,
    active: true,
    gold: { earned: 0 },
  });
  expect(first.cards.flatMap(({ card, given }) => Array(given).fill(card)).sort()).toEqual(
    idsOf(bulwark),
  );

  const create = (more = {}) => ann.outcome("POST", "/me/commanders", { ...body, ...more });
  expect(await create({ starter: "all" })).toBe("400 invalid_request");
  expect(await create({ portrait: { hat: "fez" } })).toBe("400 invalid_request");
  expect(await create({ portrait: { hat: "crown" } })).toBe("409 look_not_owned");
  for (let more = 0; more < 4; ++more) expect(await create()).toBe("201");
  expect(await create()).toBe("409 too_many_commanders");

  const path = `/me/commanders/${(await ann.get("/me/commanders")).commanders[2].id}`;
  expect(await bob.outcome("PATCH", path, { name: "Mine" })).toBe("404 no_such_commander");
  await bob.ok("DELETE", path);
  await ann.ok("PATCH", path, { name: "Third", active: true });
  const shown = () => bob.get(`/users/${ann.user.id}/commander`);
  expect(await shown()).toMatchObject({ commander: { name: "Third" }, tradable: [] });
  const table = await startBringing(server, {}, [ann, bob]);
  expect(await ann.outcome("DELETE", path)).toBe("409 commander_in_use");
  await table.agreeToDraw();
  await ann.ok("DELETE", path);
  expect((await shown()).commander.id).toBe(first.id);
  expect(await create()).toBe("201");
});

test("A seat shows its commander, but not while the game is anonymous", async ({ server }) => {
  const [ann, bob] = [await withCommander(await server.guest("Ann")), await server.guest()];
  const named = await startBringing(server, {}, [ann, bob]);
  expect((await named.read(bob)).players.map(({ commander }) => commander?.name)).toEqual([
    "Sir Ann",
    undefined,
  ]);

  const masked = await startBringing(server, { anonymous: true }, [ann, bob]);
  for (const reader of [bob, server.stranger, server.admin]) {
    const { text } = await reader.send("GET", masked.path);
    expect(text).not.toMatch(new RegExp(`commander|Sir Ann|${ann.commander}`));
  }
  await server.crashAndRestart();
  const { my_seat, mine } = await masked.read(ann);
  expect(mine.commander).toBe(ann.commander);
  expect((await masked.agreeToDraw()).players[my_seat - 1].commander.name).toBe("Sir Ann");
});

test("A game that was played pays once, however often it is rolled back", async ({ server }) => {
  const [ann, bob] = [await veteran(server, "Ann"), await veteran(server, "Bob")];
  const table = await startBringing(server, { rated: false }, [ann, bob]);
  await playOwnTurns(table, 6);
  await bob.ok("POST", `${table.path}/resign`);
  // 10, and 1 for each turn: twice that gold and three times the experience for the winner.
  expect(await ann.get(`${table.path}/rewards`)).toMatchObject({ experience: 48, percent: 100 });
  expect(await bob.get(`${table.path}/rewards`)).toMatchObject({ experience: 32, percent: 100 });
  const paid = [await wealthOf(ann), await wealthOf(bob)];
  expect(paid).toEqual([
    [32, expect.any(String)],
    [16, expect.any(String)],
  ]);

  for (const loser of [ann, bob]) {
    await server.admin.ok("POST", `${table.path}/rollback`, { turn: 6 });
    await playOwnTurns(table, 2);
    await loser.ok("POST", `${table.path}/resign`);
  }
  expect([await wealthOf(ann), await wealthOf(bob)]).toEqual(paid);
  expect((await commanderOf(ann)).experience).toBe(48);

  const copy = new Table(server, (await ann.ok("POST", `${table.path}/play-on`, { turn: 2 })).id, [
    ann,
  ]);
  for (let turn = 2; turn < 8 && !(await copy.read()).result; ++turn)
    await copy.saveSuggested(ann, turn);
  await ann.send("POST", `${copy.path}/resign`);
  expect((await copy.read()).status).toBe("finished");
  expect(await wealthOf(ann)).toEqual(paid[0]);
});

test("Too few turns of one's own, a stand-in or a cancel give nothing", async ({ server }) => {
  const [ann, bob] = [await veteran(server, "Ann"), await veteran(server, "Bob")];
  const brief = await startBringing(server, {}, [ann, bob]);
  await playOwnTurns(brief, 4);
  await bob.ok("POST", `${brief.path}/resign`);
  const cancelled = await startBringing(server, {}, [ann, bob]);
  await playOwnTurns(cancelled, 5);
  await server.admin.ok("POST", `${cancelled.path}/cancel`);
  expect([await wealthOf(ann), await wealthOf(bob)]).toEqual([[0], [0]]);

  const idle = await startBringing(server, {}, [ann, bob]);
  await playOwnTurns(idle, 5, [ann]);
  await idle.agreeToDraw();
  const left = await startBringing(server, {}, [ann, bob]);
  await playOwnTurns(left, 5);
  await bob.ok("PUT", `${left.path}/on-miss`, { on_miss: "nothing" });
  await left.playWithOnly([ann], 3);
  await ann.ok("POST", `${left.path}/resign`);
  // Ann has 15 for the first, and half of that for a second game against Bob.
  expect([(await wealthOf(ann))[0], await wealthOf(bob)]).toEqual([22, [0]]);
  expect((await bob.get(`${left.path}/rewards`)).percent).toBeNull();
});

test("Games against guests give less and less in a day, whichever commander plays", async ({
  server,
}) => {
  const ann = await server.person("Ann");
  async function winAgainstGuest() {
    const { id } = await ann.ok("POST", "/me/commanders", { name: "New", starter: "gale" });
    await ann.ok("PATCH", `/me/commanders/${id}`, { active: true });
    const table = await startBringing(server, {}, [ann, await server.guest()]);
    await playOwnTurns(table, 5);
    await table.players[1].ok("POST", `${table.path}/resign`);
    const { entries } = await ann.get(`${table.path}/rewards`);
    await ann.ok("DELETE", `/me/commanders/${id}`);
    return entries.map(({ kind, amount }) => `${amount} ${kind}`).join(", ");
  }
  for (const reward of ["30 gold, 1 card", "15 gold, 1 card", "7 gold", "3 gold", ""])
    expect(await winAgainstGuest()).toBe(reward);
  await server.advance(86_400);
  expect(await winAgainstGuest()).toBe("30 gold, 1 card");
});

test("Quests open in order, have no deadline, and reward an account once", async ({ server }) => {
  const ann = await server.guest();
  const start = (id: string) => ann.outcome("POST", `/quests/${id}/start`);
  const states = async () =>
    (await ann.get("/quests")).quests.slice(0, 3).map(({ state }) => state);
  expect(await start("first-furrows")).toBe("409 no_commander");
  const first = await withCommander(ann);
  expect([await start("the-toll-road"), await start("nowhere")]).toEqual([
    "409 quest_locked",
    "404 no_such_quest",
  ]);

  const begun = await Promise.all([1, 2].map(() => ann.ok("POST", "/quests/first-furrows/start")));
  expect(begun[1].id).toBe(begun[0].id);
  await server.advance(60 * 86_400);
  const table = new Table(server, begun[0].id, [ann]);
  expect(await table.read()).toMatchObject({
    status: "running",
    turn: 1,
    deadline: null,
    rated: false,
  });
  // Ahead in the standings, but that is not the goal.
  const voted = await ann.ok("PUT", `${table.path}/votes/end`, { agree: true });
  expect(voted).toMatchObject({ winners: [1], quest: { won: false } });
  expect(await states()).toEqual(["open", "locked", "locked"]);

  const again = await ann.ok("POST", `${table.path}/rematch`);
  expect(await playQuest(ann, "first-furrows")).toMatchObject({
    id: again.id,
    quest: { won: true },
  });
  expect(await states()).toEqual(["won", "open", "locked"]);
  expect(await wealthOf(first)).toEqual([60]);
  expect((await commanderOf(first)).cards.find(({ card }) => card === "charge").given).toBe(4);

  await playQuest(ann, "the-toll-road");
  const { level, cards } = await commanderOf(first);
  expect([level, cards.reduce((sum, { given }) => sum + given, 0)]).toEqual([2, 43]);
  expect(await wealthOf(first)).toEqual([80]);

  await ann.ok("DELETE", `/me/commanders/${first.commander}`);
  const second = await withCommander(ann);
  expect((await playQuest(ann, "first-furrows")).quest.won).toBe(true);
  expect(await commanderOf(second)).toMatchObject({ experience: 0, gold: { earned: 0 } });
});

test("Stakes, owned decks and gold into cash are never rated", async ({ server }) => {
  const ann = await server.guest();
  for (const more of [owned, { stakes: {} }, { rules: { economy: { most_gold: 50 } } }]) {
    expect((await ann.ok("POST", "/games", newGame(more))).rated).toBe(false);
    const { body } = await ann.send("POST", "/games", newGame({ ...more, rated: true }));
    expect(body.member).toBe("rated");
  }
  expect(
    (await ann.ok("POST", "/games", newGame({ rules: { economy: {}, cards: {} } }))).rated,
  ).toBe(true);
});

test("With owned decks a seat brings only its commander's cards, which then stay", async ({
  server,
}) => {
  const [ann, bob] = [await veteran(server, "Ann", 0, ["storm"]), await server.guest()];
  const table = await createGame(server, ann, owned);
  const join = (who, deck) =>
    who.outcome("POST", `${table.path}/players`, { setup: withDeck(deck) });
  expect(await join(ann, bulwark)).toBe("409 deck_not_owned");
  expect(await join(bob, ember)).toBe("409 no_commander");
  expect((await table.read()).players).toEqual([]);
  expect(await join(ann, emberWith("storm"))).toBe("201");

  const sell = () => ann.outcome("POST", `/me/commanders/${ann.commander}/sell`, { card: "storm" });
  expect(await sell()).toBe("409 card_in_deck");
  const deck = { name: "Mine", commander: ann.commander };
  expect(await ann.outcome("POST", "/me/decks", { ...deck, cards: bulwark })).toBe(
    "409 deck_not_owned",
  );
  expect(await ann.ok("POST", "/me/decks", { ...deck, cards: emberWith("storm") })).toMatchObject(
    deck,
  );

  await bob.ok("POST", `${table.path}/players`);
  expect(await sell()).toBe("200");
  expect(deckIn(await table.view(1, ann))).toEqual(idsOf(emberWith("storm")));
  await bob.ok("POST", `${table.path}/resign`);
  expect((await ann.ok("POST", `${table.path}/rematch`)).mine.setup).toBeUndefined();
});

test("Plays raise a rank, which counts only with owned decks and cannot be claimed", async ({
  server,
}) => {
  const [ann, bob] = [await veteran(server, "Ann"), await server.guest()];
  const practice = await startBringing(
    server,
    { rules: { cards: {} } },
    [ann, bob],
    [{ setup: withDeck(ember) }],
  );
  const played: Record<string, number> = {};
  for (let turn = 1; turn <= 5; ++turn) {
    const [card] = (await practice.view(turn, ann)).cards.hand;
    played[card] = (played[card] ?? 0) + 1;
    await practice.save(ann, turn, [play(card, home(1), isRay(card) ? [1, 0] : undefined)], true);
    await practice.save(bob, turn, [], true);
  }
  await practice.agreeToDraw();
  const counted = (await commanderOf(ann)).cards.filter(({ plays }) => plays > 0);
  expect(Object.fromEntries(counted.map(({ card, plays }) => [card, plays]))).toEqual(played);

  server.sql(
    `DELETE FROM card_plays; INSERT INTO card_plays VALUES ('${ann.commander}', 'volley', 15)`,
  );
  const claimed = { cards: { deck: ember, ranks: [{ card: "charge", rank: 5 }] } };
  const ranked = await startBringing(server, owned, [ann, bob], [{ setup: claimed }]);
  expect((await ranked.view(1, ann)).cards.ranks).toEqual([{ card: "volley", rank: 3 }]);
  await ranked.pass();
  await ranked.agreeToDraw();
  expect(await ranked.verify()).toContain("1 turn");
  const open = await startBringing(
    server,
    { rules: { cards: {} } },
    [ann, bob],
    [{ setup: withDeck(ember) }],
  );
  expect((await open.view(1, ann)).cards.ranks).toEqual([]);
});

test("Gold turns into cash up to the cap, and comes back only before the start", async ({
  server,
}) => {
  const [ann, bob] = [await veteran(server, "Ann", 40), await server.guest()];
  grant(server, ann, 30, [], "bought");
  const gold = async () => (await commanderOf(ann)).gold;
  const bring = (table, gold: number) =>
    ann.outcome("POST", `${table.path}/players`, { setup: { economy: { gold } } });
  expect(await bring(await createGame(server, bob, { rules: { economy: {} } }), 1)).toBe(
    "400 invalid_request",
  );
  const rules = { economy: { most_gold: 100 } };
  expect((await bob.send("POST", "/games", newGame({ rules, stakes: {} }))).body.member).toBe(
    "stakes",
  );

  const table = await createGame(server, bob, { rules });
  expect((await table.read(server.stranger)).rules.economy.most_gold).toBe(100);
  expect([await bring(table, 101), await bring(table, 71)]).toEqual([
    "400 invalid_request",
    "409 not_enough_gold",
  ]);
  await bring(table, 50);
  expect(await gold()).toEqual({ earned: 20, bought: 0 });
  await ann.ok("DELETE", `${table.path}/players/1`);
  expect(await gold()).toEqual({ earned: 40, bought: 30 });

  await bring(table, 50);
  await bring(table, 35);
  await bob.ok("POST", `${table.path}/players`);
  expect((await table.view(1, ann)).economy.stores[0].cash).toBe(185);
  for (const player of [ann, bob]) await table.save(player, 1, [], true);
  await table.agreeToDraw([ann, bob]);
  expect(await table.verify()).toContain("1 turn");
  await ann.ok("POST", `${table.path}/rematch`);
  expect(await gold()).toEqual({ earned: 35, bought: 0 });
});

test("An export has all of a commander's, and deleting the account removes it", async ({
  server,
}) => {
  const [ann, bob] = [await veteran(server, "Ann", 50), await veteran(server, "Bob")];
  grant(server, ann, 0, Array(250).fill("storm"));
  await playQuest(ann, "first-furrows");
  await ann.ok("POST", "/me/trades", { commander: ann.commander, to: "Bob", give: { gold: 5 } });
  const table = await startBringing(server, { stakes: {} }, [ann, bob], [{ stake: { gold: 10 } }]);
  await playOwnTurns(table, 1);

  const all = await ann.get("/me/export");
  expect(all).toMatchObject({
    commanders: { commanders: [{ name: "Sir Ann", gold: { earned: 100 } }] },
    rewards: [{ quest: "first-furrows", experience: 60 }],
    trades: [{ give: { gold: 5 } }],
    games: [{ stake: { gold: 10 }, commander: { name: "Sir Ann" } }, {}],
  });
  const count = (table: string) =>
    Number(server.sql(`SELECT count(*) FROM ${table} WHERE user = '${ann.user.id}'`));
  expect(all.ledger.length).toBe(count("ledger"));
  expect((await bob.send("GET", "/me/export")).text).not.toContain("storm");

  await ann.ok("DELETE", "/me", { password: usualPassword });
  for (const name of ["commanders", "ledger", "balances", "payouts", "own_turns"])
    expect(count(name), name).toBe(0);
  expect(await bob.get("/me/trades")).toEqual({ trades: [] });
  expect((await bob.send("GET", table.path)).text).not.toContain("Sir Ann");
  await bob.ok("POST", `${table.path}/resign`);
  expect(count("ledger")).toBe(0);
  expect(server.sql(".dump")).not.toContain("Sir Ann");
});
