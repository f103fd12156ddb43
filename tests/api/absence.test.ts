import { rate, rating } from "openskill";
import type { Client } from "../support/client";
import { deploy, home, move, newGame, startGame, type Table } from "../support/games";
import { expect, test } from "../support/test";

const hour = 3600;
const day = 24 * hour;

test("Each player chooses what a missed turn does", async ({ server }) => {
  const terrain = ["..C..C.", "^^^^^^^", "..C....", "^^^^^^^", "..C...."];
  const holdings = [
    ...[2, 3].map((column) => ({ hex: [column, 0], owner: 1, armies: 0 })),
    ...[4, 5].map((column) => ({ hex: [column, 0], owner: 2, armies: 1 })),
    { hex: [2, 2], owner: 3, armies: 1 },
    { hex: [2, 4], owner: 4, armies: 1 },
  ];
  const table = await startGame(server, { seats: 4, map: { terrain, holdings } });
  const [defender, idle, bold, torn] = table.players;
  await idle.ok("PATCH", "/me/absence", { on_miss: "nothing" });
  await bold.ok("PATCH", "/me/absence", { on_miss: "bot" });
  await torn.ok("PATCH", "/me/absence", { on_miss: "bot" });
  await torn.ok("PUT", `${table.path}/on-miss`, { on_miss: "nothing" });
  await table.runOutTheClock();

  const report = await idle.get(`${table.path}/turns/1/report`);
  expect(new Set(report.captures.map(({ seat }: any) => seat))).toEqual(new Set([3]));
  expect((await table.view(2)).armies[3]).toBeGreaterThan(0);
  expect(await defender.get(table.orders(1))).toMatchObject({ saved: false, covered: true });
  for (const player of [idle, torn]) {
    expect(await player.get(table.orders(1))).toMatchObject({ orders: [], covered: false });
  }
  await table.verify();
});

test("Three misses bring a stand-in, but empty lists never do", async ({ server }) => {
  const table = await startGame(server);
  const [ann, bob] = table.players;
  await table.playWithOnly([ann], 2);
  expect((await table.read(bob)).players).toMatchObject([{ stand_in: false }, { stand_in: false }]);
  await table.playWithOnly([ann], 1);
  await server.crashAndRestart();
  expect((await table.read()).players).toMatchObject([{ stand_in: false }, { stand_in: true }]);
  expect((await server.profileOf(ann)).reliability).toBe(100);
  expect((await server.profileOf(bob)).reliability).toBe(76); // 10 turns of 13.

  // Ann cannot hurry the game to its end while Bob sleeps, nor vote it over alone.
  await table.pass([ann]);
  await ann.ok("PUT", `${table.path}/votes/end`, { agree: true });
  await server.advance(14.999);
  expect(await table.read()).toMatchObject({ turn: 4, status: "running" });
  await server.advance(0.001);
  expect((await table.read()).turn).toBe(5);
  expect((await bob.get(table.orders(4))).orders).not.toEqual([]);

  await table.pass([ann]);
  await bob.ok("POST", `${table.path}/return`);
  await server.advance(59);
  expect(await table.read(bob)).toMatchObject({ turn: 5, mine: { misses: 0 } });

  const picky = await ann.ok("POST", "/games", newGame({ min_reliability: 80 }));
  expect(await bob.outcome("POST", `/games/${picky.id}/players`)).toBe("403 not_reliable");
  expect((await ann.get(`/games/${picky.id}`)).players).toEqual([]);
});

test("In a slow game the stand-in waits a day", async ({ server }) => {
  const table = await startGame(server, { turn_seconds: 2 * hour });
  const [ann] = table.players;
  await table.playWithOnly([ann], 12);
  expect((await table.read()).players[1].stand_in).toBe(false);
  await table.playWithOnly([ann], 1);
  expect((await table.read()).players[1].stand_in).toBe(true);
});

test("A game that all have left waits a week, then ends", async ({ server }) => {
  const [left, rescued] = [await startGame(server), await startGame(server)];
  await server.advance(3 * 60 + 7 * day - 1);
  expect(await left.read()).toMatchObject({ turn: 4, pause: { cause: "deserted" } });

  await rescued.save(rescued.players[0], 4);
  expect(await rescued.secondsLeft()).toBe(60);
  await server.advance(1);
  expect(await left.read()).toMatchObject({ turn: 4, result: { reason: "abandoned" } });
  expect((await rescued.read()).status).toBe("running");
  await left.verify();
});

test("One who is away is played for, with no penalty", async ({ server }) => {
  const table = await startGame(server);
  const [ann, bob] = table.players;
  const away_until = new Date(Date.parse((await table.read()).now) + 250_000).toISOString();
  await bob.ok("PATCH", "/me/absence", { away_until });
  await table.playWithOnly([ann], 4);
  expect((await bob.get(table.orders(1))).orders).not.toEqual([]);
  expect(await table.read(bob)).toMatchObject({
    mine: { misses: 0 },
    players: [{}, { stand_in: false, away_until }],
  });
  expect((await server.profileOf(bob)).reliability).toBe(100);
  await table.playWithOnly([ann], 1);
  expect((await table.read(bob)).mine.misses).toBe(1);
});

test("A voted pause needs all, and has an end", async ({ server }) => {
  const table = await startGame(server);
  const [ann, bob] = table.players;
  const vote = (who: Client, on: string, more = {}) =>
    who.ok("PUT", `${table.path}/votes/${on}`, { agree: true, ...more });
  await server.advance(10);
  expect((await vote(ann, "pause", { seconds: day })).status).toBe("running");
  expect((await vote(bob, "pause", { seconds: hour })).pause.cause).toBe("vote");
  await server.advance(hour + 1);
  expect(await table.secondsLeft()).toBe(49);

  for (const player of table.players) await vote(player, "pause");
  expect((await vote(ann, "resume")).status).toBe("paused");
  expect((await vote(bob, "resume")).status).toBe("running");
});

test("A vote to end is secret until all agree", async ({ server }) => {
  const table = await startGame(server);
  const [ann, bob] = table.players;
  await table.save(bob, 1, [move(home(2), [1, 2], 1)], true);
  await table.pass([ann]);
  const events = await bob.listen();
  await events.watch(table.id);
  const before = await table.read(bob);
  expect((await ann.ok("PUT", `${table.path}/votes/end`, { agree: true })).mine.end).toBe(true);
  expect(await table.read(bob)).toEqual(before);
  expect(await events.drain()).toEqual([]);
  expect(await bob.ok("PUT", `${table.path}/votes/end`, { agree: true })).toMatchObject({
    winners: [2],
    result: { reason: "agreed" },
  });
  await table.verify();
});

/** Each seat takes so many hexes, one a turn, and then all vote to end: in turn 3 at the earliest. */
async function finishWith(table: Table, hexes: number[]) {
  const { turn: first } = await table.read();
  for (let step = 0; step < Math.max(2, ...hexes); ++step) {
    for (const [index, player] of table.players.entries()) {
      const [column, row] = home(index + 1);
      const march = [deploy([column, row], 1), move([column, row], [step + 1, row], 1)];
      await table.save(player, first + step, step < hexes[index] ? march : [], true);
    }
  }
  for (const player of table.players) {
    await player.ok("PUT", `${table.path}/votes/end`, { agree: true });
  }
}

test("Ratings agree with openskill, through ties and teams", async ({ server }) => {
  const players = [await server.person("Ann")];
  while (players.length < 4) players.push(await server.guest());
  let expected = players.map(() => rating());
  const games = [
    { hexes: [3, 1, 1, 0], sides: [[0], [1], [2], [3]], rank: [1, 2, 2, 4] },
    { hexes: [0, 1, 2, 3], sides: [[0], [1], [2], [3]], rank: [4, 3, 2, 1] },
    { hexes: [1, 1, 0, 0], sides: [[0, 1], [2], [3]], rank: [1, 2, 2], rules: { teams: [[1, 2]] } },
  ];
  for (const { hexes, sides, rank, rules } of games) {
    await finishWith(await startGame(server, { seats: 4, rules }, players), hexes);
    const lineup = sides.map((side) => side.map((index) => expected[index]));
    expected = rate(lineup, { rank, tau: 25 / 300 }).flat();
    for (const [index, player] of players.entries()) {
      const { mu, sigma } = (await server.profileOf(player)).rating;
      expect(mu).toBeCloseTo(expected[index].mu, 9);
      expect(sigma).toBeCloseTo(expected[index].sigma, 9);
    }
  }
  await finishWith(await startGame(server, { private: true }, players.slice(0, 2)), [1, 0]);
  expect(await server.profileOf(players[0])).toMatchObject({
    games_played: 4,
    games_won: 3,
    rating: { games: 3 },
  });
  const board = await server.stranger.get("/leaderboard");
  expect(board.players).toMatchObject([{ user: { name: "Ann" } }]);
});

for (const seatWins of [true, false]) {
  test(`A leaver never gains and a substitute never loses (the seat ${seatWins ? "wins" : "loses"})`, async ({
    server,
  }) => {
    const table = await startGame(server);
    const [ann, bob] = table.players;
    const cy = await server.guest();
    const claim = (who: Client) => who.outcome("POST", `${table.path}/players/2/claim`);
    await bob.ok("PUT", `${table.path}/notes`, { text: "My secret plan", pins: [] });
    expect(await claim(cy)).toBe("409 seat_taken");
    await table.playWithOnly([ann], 3);
    expect((await cy.get("/games?vacant=true")).games).toMatchObject([{ id: table.id }]);
    expect([await claim(ann), await claim(cy), await claim(cy)]).toEqual([
      "409 already_seated",
      "200",
      "200",
    ]);
    expect(await bob.outcome("PUT", table.orders(4), { orders: [] })).toBe("403 not_a_player");
    expect((await cy.get(`${table.path}/notes`)).text).toBe("");

    await (seatWins ? ann : cy).ok("POST", `${table.path}/resign`);
    const [left, stepped] = [await server.profileOf(bob), await server.profileOf(cy)];
    expect(Math.sign(left.rating.score)).toBe(seatWins ? 0 : -1);
    expect(Math.sign(stepped.rating.score)).toBe(seatWins ? 1 : 0);
    expect([left.reliability, stepped.reliability]).toEqual([76, 100]);
  });
}
