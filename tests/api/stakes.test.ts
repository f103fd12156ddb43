// Who gets the stakes, however a game ends.
import { ember, withDeck } from "../support/cards";
import {
  grant,
  type Led,
  one,
  startBringing,
  veteran,
  wealthOf,
  withCommander,
} from "../support/commanders";
import { createGame } from "../support/games";
import { type Server, usualPassword } from "../support/server";
import { expect, test } from "../support/test";

const stakes = { stakes: { least: 10 } };
const [card, gold] = [{ stake: { card: "tide" } }, { stake: { gold: 25 } }];
const wealth = (...all: Led[]) => Promise.all(all.map((led) => wealthOf(led)));

/** Ann stakes a card and Bob gold. Each further player stakes what `more` says. */
async function staked(server: Server, terms = {}, more: object[] = []) {
  const players = [];
  for (const name of ["Ann", "Bob", "Cy", "Di"].slice(0, 2 + more.length))
    players.push(await veteran(server, name, 100, ["tide"]));
  const table = await startBringing(server, { ...stakes, ...terms }, players, [
    card,
    gold,
    ...more,
  ]);
  const resign = (who: Led) => who.ok("POST", `${table.path}/resign`);
  return { table, players, ann: players[0], bob: players[1], resign };
}

test("Stakes are held, go to the winner, and make the result final", async ({ server }) => {
  const { table, ann, bob, resign } = await staked(server);
  expect(await wealth(ann, bob)).toEqual([[100], [75, "tide"]]);
  expect((await table.read(server.stranger)).stakes.held).toEqual([
    { seat: 1, card: "tide", name: "Tide" },
    { seat: 2, gold: 25 },
  ]);
  expect(await bob.outcome("PUT", `${table.path}/stake`, {})).toBe("409 already_started");
  await table.pass();
  await server.admin.ok("POST", `${table.path}/rollback`, { turn: 1 });
  await server.crashAndRestart();
  await resign(bob);
  expect(await wealth(ann, bob)).toEqual([
    [125, "tide"],
    [75, "tide"],
  ]);
  expect(await server.admin.outcome("POST", `${table.path}/rollback`, { turn: 1 })).toBe(
    "409 game_over",
  );

  const rematch = await bob.ok("POST", `${table.path}/rematch`);
  expect(rematch.stakes).toEqual({ least: 10, held: [] });
  expect((await bob.ok("POST", `${table.path}/play-on`, { turn: 1 })).stakes).toBeUndefined();
  expect(await wealth(ann, bob)).toEqual([
    [125, "tide"],
    [75, "tide"],
  ]);
});

test("They come back on a draw or a cancel", async ({ server }) => {
  const { table, players } = await staked(server);
  await table.agreeToDraw();
  const cancelled = await startBringing(server, stakes, players, [card, gold]);
  await server.admin.ok("POST", `${cancelled.path}/cancel`);
  const unfilled = await startBringing(server, { ...stakes, seats: 3 }, players, [card, gold]);
  await server.advance(8 * 86_400);
  expect((await unfilled.read()).cancel_cause).toBe("expired");
  expect(await wealth(...players)).toEqual([
    [100, "tide"],
    [100, "tide"],
  ]);
});

test("Before the start a stake can be changed, and leaves with its player", async ({ server }) => {
  const [ann, bob] = [await veteran(server, "Ann", 100, ["tide"]), await veteran(server, "Bob", 9)];
  const table = await startBringing(server, { ...stakes, seats: 3 }, [bob, ann], [{}, card]);
  const stake = (who, body: object) => who.outcome("PUT", `${table.path}/stake`, body);
  expect([await stake(ann, { gold: 100 }), await stake(ann, { gold: 100 })]).toEqual([
    "200",
    "200",
  ]);
  expect(await stake(ann, { gold: 101 })).toBe("409 not_enough_gold");
  expect(await stake(ann, { card: "charge" })).toBe("409 not_enough_cards");
  expect(await stake(ann, { card: "tide", gold: 10 })).toBe("400 invalid_request");
  expect(await stake(bob, { gold: 9 })).toBe("409 stake_too_small");
  expect(await wealthOf(ann)).toEqual([0, "tide"]);
  await bob.ok("DELETE", `${table.path}/players/2`);
  expect(await wealthOf(ann)).toEqual([100, "tide"]);

  const guest = await withCommander(await server.guest());
  grant(server, guest, 50, []);
  expect(await guest.outcome("POST", `${table.path}/players`, gold)).toBe("403 people_only");
  expect((await table.read()).players.length).toBe(1);
  const plain = await createGame(server, ann);
  expect(await ann.outcome("POST", `${plain.path}/players`, gold)).toBe("409 no_stakes");
});

test("Nothing that money paid for can be staked, or played for stakes", async ({ server }) => {
  const ann = await veteran(server, "Ann");
  grant(server, ann, 100, ["tide"], "bought");
  const rules = { cards: { decks: "owned" } };
  const deck = [...ember.slice(1), { ...ember[0], copies: 2 }, { card: "tide", copies: 1 }];
  const join = async (terms: object, body: object) =>
    ann.outcome(
      "POST",
      `${(await createGame(server, ann, { rules, ...terms })).path}/players`,
      body,
    );
  expect(await join(stakes, gold)).toBe("409 not_enough_gold");
  expect(await join(stakes, card)).toBe("409 not_enough_cards");
  expect(await join(stakes, { setup: withDeck(deck) })).toBe("409 deck_not_owned");
  expect(await join({}, { setup: withDeck(deck) })).toBe("201");
});

test("A winner who staked nothing takes nothing", async ({ server }) => {
  const { players, ann, bob, resign } = await staked(server, {}, [{}]);
  for (const loser of [ann, bob]) await resign(loser);
  expect(await wealth(...players)).toEqual(Array(3).fill([100, "tide"]));
});

test("A team shares the stakes, but not with a member who resigned", async ({ server }) => {
  const rules = {
    teams: [
      [1, 2],
      [3, 4],
    ],
  };
  const { players, resign } = await staked(server, { rules }, [gold, card]);
  for (const loser of players.slice(2)) await resign(loser);
  expect(await wealth(...players)).toEqual([
    [112, "tide", "tide"],
    [113, "tide"],
    [75, "tide"],
    [100],
  ]);

  const table = await startBringing(server, { ...stakes, rules }, players, [
    gold,
    gold,
    gold,
    gold,
  ]);
  for (const leaver of players.slice(1)) await leaver.ok("POST", `${table.path}/resign`);
  expect((await wealth(...players)).map(([gold]) => gold)).toEqual([187, 88, 50, 75]);
});

test("A substitute wins no stake, and the one who left can still lose its own", async ({
  server,
}) => {
  const { table, players, ann, bob, resign } = await staked(server);
  const cy = await veteran(server, "Cy");
  await server.admin.ok("PUT", `${table.path}/players/1`, { name: "Cy" });
  expect((await table.read(cy)).mine.stake).toBeUndefined();
  await resign(bob);
  expect(await wealth(ann, bob, cy)).toEqual([[100, "tide"], [100, "tide"], [0]]);

  const second = await startBringing(server, stakes, players, [card, gold]);
  await server.admin.ok("PUT", `${second.path}/players/1`, { name: "Cy" });
  await cy.ok("POST", `${second.path}/resign`);
  expect(await wealth(ann, bob, cy)).toEqual([[100], [100, "tide", "tide"], [0]]);
});

test("Neither a ban nor deleting the account saves a stake", async ({ server }) => {
  const { table, players, ann, bob } = await staked(
    server,
    {
      rules: { turn_limit: 1 },
      map: {
        terrain: ["CC^C^C"],
        holdings: [0, 1, 3, 5].map((column, index) => ({
          hex: [column, 0],
          owner: Math.max(1, index),
          armies: 0,
        })),
      },
    },
    [card],
  );
  await server.admin.ok("PATCH", `/admin/users/${bob.user.id}`, { banned: true });
  await players[2].ok("DELETE", "/me", { password: usualPassword });
  await table.runOutTheClock();
  expect((await table.read()).winners).toEqual([1]);
  expect(await wealthOf(ann)).toEqual([125, "tide", "tide"]);
});

test("In an anonymous game a stake names no seat, and follows its owner", async ({ server }) => {
  const { table, players, resign } = await staked(server, { anonymous: true }, [
    { stake: { gold: 11 } },
    {},
  ]);
  expect((await table.read()).stakes.held).toEqual([
    { card: "tide", name: "Tide" },
    { gold: 11 },
    { gold: 25 },
  ]);
  expect((await table.read(players[1])).mine.stake).toEqual({ gold: 25 });
  expect((await server.stranger.get("/users/Ann/commander")).tradable).toEqual(one("tide").cards);
  for (const loser of [0, 2, 3]) await resign(players[loser]);
  expect(await wealthOf(players[1])).toEqual([111, "tide", "tide"]);
});
