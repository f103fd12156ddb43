// Ratings are earned.
import { createGame, seating, startGame, type Table } from "../support/games";
import { expect, test } from "../support/test";

async function passTwice(table: Table, who = table.players) {
  await table.pass(who);
  await table.pass(who);
}

test("Beating one's own bot gains nothing", async ({ server }) => {
  const ann = await server.person("Ann");
  const bot = await ann.signUp({ name: "Helper", bot: true });
  const table = await startGame(server, { rated: true }, [ann, bot]);
  expect(await table.read()).toMatchObject({ rated: false, unrated_cause: "one_party" });
  await passTwice(table);
  await bot.ok("POST", `${table.path}/resign`);
  expect((await server.stranger.get("/leaderboard")).players).toEqual([]);
});

test("A game is rated only if it reaches turn 3", async ({ server }) => {
  const players = [await server.person("Ann"), await server.person("Bob")];
  for (const turn of [1, 2, 3]) {
    for (const ending of ["draw", "resign"]) {
      const table = await startGame(server, {}, players);
      for (let played = 1; played < turn; ++played) await table.pass();
      if (ending === "draw") await table.agreeToDraw();
      else await players[1].ok("POST", `${table.path}/resign`);
      expect(await table.read()).toMatchObject({
        rated: turn === 3,
        unrated_cause: turn === 3 ? null : "unplayed",
      });
    }
  }
  expect(await server.profileOf(players[0])).toMatchObject({
    games_played: 6,
    games_won: 3,
    games_drawn: 3,
    rating: { games: 2 },
  });
});

test("A substitute who draws has the seat's gain", async ({ server }) => {
  const table = await startGame(server);
  const [ann] = table.players;
  const cy = await server.guest();
  await table.playWithOnly([ann], 3);
  await cy.ok("POST", `${table.path}/players/2/claim`);
  await table.agreeToDraw([ann, cy]);
  const { rating } = await server.profileOf(ann);
  expect(rating.score).toBeGreaterThan(0);
  expect((await server.profileOf(cy)).rating).toEqual(rating);
});

test("A seat that is given away and back is one game, and its holder no substitute", async ({
  server,
}) => {
  const table = await startGame(server);
  const [ann, bob] = table.players;
  const cy = await server.guest();
  await table.playWithOnly([bob], 2);
  for (const { user } of [cy, ann]) {
    await server.admin.ok("PUT", `${table.path}/players/1`, { name: user.name });
  }
  await server.crashAndRestart();
  expect((await table.read()).players[0].substitute).toBe(false);
  await bob.ok("POST", `${table.path}/resign`);
  expect(await server.profileOf(ann)).toMatchObject({ reliability: 83, rating: { games: 1 } });
  expect((await server.profileOf(cy)).rating.games).toBe(0);
});

test("Accounts that an admin made are ranked before they have a password", async ({ server }) => {
  const { users } = await server.admin.ok("POST", "/admin/users", { names: ["North", "South"] });
  const players = [];
  for (const { link } of users) {
    players.push(await server.stranger.becomeBy("/links/redeem", { token: link.split("#")[1] }));
  }
  const table = await createGame(server, server.admin, { players: seating(players) });
  await passTwice(table, players);
  await players[0].ok("POST", `${table.path}/resign`);
  expect((await server.stranger.get("/leaderboard")).players).toMatchObject([
    { user: { name: "South" } },
    { user: { name: "North" } },
  ]);
});
