import { ember } from "../support/cards";
import {
  Cup,
  clubNotices,
  guests,
  makeClan,
  newTournament,
  openCup,
  serverTime,
  smallGames,
  startCup,
} from "../support/clubs";
import { newGame } from "../support/games";
import { usualPassword } from "../support/server";
import { expect, test } from "../support/test";

const gamesMade = (server: any) => Number(server.sql("SELECT count(*) FROM games"));

test("A Swiss runs from signing up to its final standings", async ({ server }) => {
  const players = await guests(server, 5);
  const [first, , , , late] = players;
  const request = await newTournament(server, {
    starts_at: await serverTime(server, 3600),
    rounds: 2,
  });
  const cup = new Cup(server, (await first.ok("POST", "/tournaments", request)).id, players);
  const events = await server.stranger.listen();
  events.send({ type: "watch_tournament", id: cup.id });
  await events.drain();
  for (const player of players) await cup.enter(player);
  expect(await events.next("club")).toEqual({ type: "club", what: "tournament", id: cup.id });
  expect(await first.outcome("POST", `${cup.path}/start`)).toBe("409 not_checked_in");

  await server.advance(2700);
  expect(await clubNotices(late)).toEqual(["Cup: Check in now"]);
  for (const player of players.slice(0, 4)) await cup.enter(player);
  expect(await clubNotices(first)).toEqual([]);
  await server.advance(900);
  expect(await clubNotices(late)).toEqual(["Cup: Started without you"]);
  expect(await cup.enter(late)).toBe("409 already_started");

  const [table] = await cup.openTables();
  expect((await first.get(cup.path)).my_game).toBe(table.id);
  expect(await table.read(first)).toMatchObject({
    name: "Cup, round 1",
    status: "running",
    creator: { id: null, name: "Hexmarch" },
    arranged: { for: "tournament", tournament: cup.id, round: 1 },
    rules: { turn_limit: 30 },
    anonymous: false,
    may_manage: false,
  });
  await cup.playRound();
  await cup.playRound();

  const { tournament, standings } = await cup.read();
  expect(tournament).toMatchObject({ status: "finished", round: 2, winner: { name: "Player 1" } });
  expect(await cup.points()).toEqual([
    "Player 1: 2",
    "Player 2: 1",
    "Player 3: 1",
    "Player 4: 0",
    "Player 5: 0",
  ]);
  expect(standings[4]).toMatchObject({ place: null, state: "absent" });
  expect(await clubNotices(first)).toEqual(["Cup: Final standings"]);
  expect((await cup.read("?round=1")).rounds[0].tables[0]).toMatchObject({
    game: table.id,
    done: true,
  });
  await table.verify();
});

test("A knockout has its byes first, and a draw goes to the better seed", async ({ server }) => {
  const cup = await startCup(server, await guests(server, 3), { format: "knockout" });
  const [first, second] = cup.players;
  expect(await clubNotices(first)).toEqual(["Cup: A bye"]);
  const { rounds } = await cup.read();
  expect(rounds.map(({ tables }: any) => tables.map(({ seats }: any) => seats.length))).toEqual([
    [1, 2],
    [0],
  ]);

  const [semiFinal] = await cup.openTables();
  await semiFinal.agreeToDraw();
  await server.advance(60);
  const [final] = await cup.openTables();
  expect(new Set(final.players)).toEqual(new Set([first, second]));
  await first.ok("POST", `${final.path}/resign`);
  expect((await cup.read()).tournament.winner.name).toBe("Player 2");
});

test("A round robin at tables of three goes on until all have met", async ({ server }) => {
  const cup = await startCup(server, await guests(server, 5), {
    format: "round_robin",
    table_size: 3,
  });
  const met = new Set<string>();
  while ((await cup.read()).tournament.status === "running") {
    for (const { players } of await cup.openTables()) {
      for (const one of players)
        for (const other of players) met.add(`${one.user.id} ${other.user.id}`);
    }
    await cup.playRound();
  }
  expect(met.size).toBe(25);
  expect((await cup.read()).tournament.winner.name).toBe("Player 1");
});

test("It neither ends with a game running, nor waits on finished ones", async ({ server }) => {
  const cup = await startCup(server, await guests(server, 4), {
    rounds: 1,
    game: { ...smallGames, turn_seconds: 86400 },
  });
  const [one, other] = await cup.openTables();
  await cup.decide(one);
  for (const player of other.players) await cup.withdraw(player);
  await server.advance(3600);
  expect((await cup.read()).tournament.status).toBe("running");

  await server.admin.ok("POST", `${other.path}/cancel`);
  const { tournament, rounds } = await cup.read();
  expect(tournament.status).toBe("finished");
  expect(rounds[0].tables[1].seats).toMatchObject([{ points: 0.5 }, { points: 0.5 }]);
});

test("Whoever withdraws cannot come back for a bye, and nobody is paired once all have left", async ({
  server,
}) => {
  const cup = await startCup(server, await guests(server, 5));
  const last = cup.players[4];
  expect((await cup.read()).standings[0]).toMatchObject({ user: { id: last.user.id }, byes: 1 });
  await cup.withdraw(last);
  expect(await cup.enter(last)).toBe("409 already_started");

  for (const player of cup.players) await cup.withdraw(player);
  await cup.playRound();
  expect((await cup.read()).tournament).toMatchObject({ status: "finished", round: 1 });
  expect(gamesMade(server)).toBe(2);
});

test("A no-show loses and is withdrawn, even if it is marked as away", async ({ server }) => {
  const cup = await startCup(server, await guests(server, 4));
  const [attended, deserted] = await cup.openTables();
  const [present, absent] = attended.players;
  await absent.ok("PATCH", "/me/absence", { away_until: await serverTime(server, 86400) });
  await attended.playWithOnly([present], 3);

  expect(await attended.read()).toMatchObject({ status: "finished", winners: [1] });
  expect((await deserted.read()).status).toBe("finished");
  const { tournament, standings } = await cup.read();
  expect(standings.map(({ state, points }: any) => `${state} ${points}`)).toEqual([
    "checked_in 1",
    "no_show 0",
    "no_show 0",
    "no_show 0",
  ]);
  expect(tournament.winner.id).toBe(present.user.id);
  expect(await clubNotices(absent)).toEqual(["Cup: Withdrawn"]);
  await attended.verify();
  await deserted.verify();
});

test("Its games take no substitute or pause, and an organiser who plays has no power over them", async ({
  server,
}) => {
  const [organiser, rival, outsider] = await guests(server, 3);
  await server.admin.ok("PATCH", `/admin/users/${organiser.user.id}`, { admin: true });
  const cup = await startCup(server, [organiser, rival]);
  const [table] = await cup.openTables();
  await table.pass();

  for (const act of ["pause", "cancel", "turns/2/resolve"]) {
    expect(await organiser.outcome("POST", `${table.path}/${act}`), act).toBe("403 not_allowed");
  }
  expect(await organiser.outcome("POST", `${table.path}/extend`, { seconds: 60 })).toBe(
    "403 not_allowed",
  );
  expect(await organiser.outcome("POST", `${table.path}/rollback`, { turn: 1 })).toBe(
    "403 not_allowed",
  );
  expect(await organiser.outcome("POST", `${cup.path}/cancel`)).toBe("403 not_allowed");
  expect(await cup.withdraw(rival, organiser)).toBe("403 not_allowed");
  expect(await rival.outcome("PUT", `${table.path}/votes/pause`, { agree: true })).toBe(
    "409 not_allowed",
  );
  expect(await outsider.outcome("POST", `${table.path}/players/1/claim`)).toBe(
    "409 no_substitutes",
  );
  expect(
    await server.admin.outcome("PUT", `${table.path}/players/1`, { name: outsider.user.name }),
  ).toBe("409 no_substitutes");

  await server.admin.ok("POST", `${cup.path}/cancel`);
  expect((await table.read()).status).toBe("cancelled");
  expect(await clubNotices(rival)).toEqual(["Cup: Cancelled"]);
});

test("A game can be rolled back until the next round is paired", async ({ server }) => {
  const cup = await startCup(server, await guests(server, 4), {
    game: { ...smallGames, rated: false },
  });
  const [one, other] = await cup.openTables();
  const rollBack = () => server.admin.outcome("POST", `${one.path}/rollback`, { turn: 1 });
  for (const table of [one, other]) await cup.decide(table);
  await server.advance(30);
  expect(await rollBack()).toBe("200");
  await server.advance(45);
  expect((await cup.read()).tournament).toMatchObject({ round: 1, next_round_at: null });

  await cup.players[0].ok("POST", `${one.path}/resign`);
  await server.advance(60);
  expect(await rollBack()).toBe("409 round_over");
  expect(await cup.points()).toContain("Player 1: 0");

  const rematch = await cup.players[0].ok("POST", `${one.path}/rematch`);
  expect(rematch.arranged).toBeUndefined();
});

test("A kill at any point of a round's making leaves each game made once", async ({ server }) => {
  test.slow();
  const cup = await openCup(server, await guests(server, 24), { rounds: 3, break_seconds: 0 });
  for (let round = 1; round <= 3; round++) {
    const events = await server.stranger.listen();
    events.send({ type: "watch_tournament", id: cup.id });
    const tables = round === 1 ? [] : await cup.openTables();
    for (const table of tables.slice(1)) await cup.decide(table);
    await events.drain();

    if (round === 1) await cup.players[0].ok("POST", `${cup.path}/start`);
    else await tables[0].players[0].ok("POST", `${tables[0].path}/resign`);
    for (let heard = 0; heard < 2 * round; heard++) await events.next("club");
    await server.crashAndRestart();
    await server.crashAndRestart();

    const made = await cup.openTables();
    expect(new Set(made.map(({ id }) => id)).size).toBe(12);
    for (const table of made) expect((await table.read()).status).toBe("running");
    expect(gamesMade(server)).toBe(12 * round);
  }
});

test("An outage gives back the time to check in", async ({ server }) => {
  const players = await guests(server, 2);
  const cup = await openCup(server, players, { starts_at: await serverTime(server, 3600) });
  await server.goDownFor(7200);
  expect((await cup.read()).tournament).toMatchObject({
    status: "open",
    starts_at: await serverTime(server, 900),
  });
  expect(await clubNotices(players[1])).toEqual(["Cup: Check in now"]);
  await cup.enter(players[1]);
  await server.advance(900);
  expect((await cup.read()).tournament.status).toBe("cancelled");
});

test("Settings that would be unfair or too large are refused by name", async ({ server }) => {
  const [organiser] = await guests(server, 1);
  const faultOf = async (more: object) =>
    (await organiser.send("POST", "/tournaments", await newTournament(server, more))).body.member;
  const withGame = (more: object) => faultOf({ game: { ...smallGames, ...more } });

  expect(await withGame({ map: { width: 24, height: 18, seed: 1 } })).toBe("game.map.seed");
  expect(await withGame({ map: { terrain: ["C..C"] } })).toBe("game.map.terrain");
  expect(await withGame({ map: { width: 3, height: 3 } })).toBe("game.map");
  expect(await withGame({ map: { width: 500, height: 500 } })).toBe("game.map");
  expect(await withGame({ anonymous: true })).toBe("game.anonymous");
  expect(await withGame({ rules: { siege: {} } })).toBe("game.rules");
  expect(await withGame({ rules: { teams: [[1, 2]] } })).toBe("game.rules.teams");
  expect(await withGame({ rules: { turn_limit: 201 } })).toBe("game.rules.turn_limit");
  expect(await faultOf({ table_size: 7 })).toBe("table_size");
  expect(await faultOf({ format: "round_robin", most_players: 33 })).toBe("most_players");
  expect(await faultOf({ starts_at: await serverTime(server) })).toBe("starts_at");
});

test.describe(() => {
  test.use({ serve: { rateLimits: true } });

  test("An organiser has three at a time, whose games use up nobody's own quota", async ({
    server,
  }) => {
    const players = await guests(server, 104);
    const [organiser] = players;
    const cup = await startCup(server, players, { most_players: 104 });
    expect(await cup.openTables()).toHaveLength(52);
    expect(await organiser.outcome("POST", "/games", newGame())).toBe("201");

    const organise = async () =>
      organiser.outcome("POST", "/tournaments", await newTournament(server));
    expect([await organise(), await organise(), await organise()]).toEqual([
      "201",
      "201",
      "409 too_many_tournaments",
    ]);
  });
});

test("Entry heeds blocks, bot accounts and the limit, and a private one is in no stranger's list", async ({
  server,
}) => {
  const [organiser, blocked, other, last] = await guests(server, 4);
  const cup = await openCup(server, [organiser], { most_players: 2, private: true });
  await organiser.ok("POST", "/me/ignored", { user: blocked.user.id, block: true });
  expect(await cup.enter(blocked)).toBe("403 not_welcome");
  expect(await cup.enter(await organiser.signUp({ name: "Helper", bot: true }))).toBe(
    "403 one_party",
  );
  expect(await cup.enter(other)).toBe("200");
  expect(await cup.enter(last)).toBe("409 tournament_full");

  const listed = async (who: any) => (await who.get("/tournaments")).tournaments.length;
  expect([await listed(other), await listed(last), await listed(server.stranger)]).toEqual([
    1, 0, 0,
  ]);
  await server.advance(600);
  expect((await last.get("/games")).games).toEqual([]);
});

test("An entrant's deck is its secret, and comes to each of its games", async ({ server }) => {
  const cup = await openCup(server, await guests(server, 2), {
    game: { ...smallGames, rules: { cards: {}, fog: true } },
  });
  const [own, rival] = cup.players;
  await cup.enter(own, { setup: { cards: { deck: ember } } });
  await server.advance(600);
  const [table] = await cup.openTables();
  expect((await table.read(own)).mine.setup.cards.deck).toHaveLength(ember.length);
  expect((await table.read(own)).map.seed).toBeNull();

  for (const path of [
    cup.path,
    `${cup.path}/entry`,
    `${cup.path}/standings`,
    "/tournaments",
    table.path,
  ]) {
    for (const who of [rival, server.admin])
      expect((await who.send("GET", path)).text).not.toContain(ember[0].card);
  }
});

test("The standings' CSV keeps names as text", async ({ server }) => {
  const cup = await startCup(
    server,
    [await server.guest("=1+1"), await server.guest('Zoë, "Z";@x')],
    { rounds: 1 },
  );
  await cup.playRound();
  const bytes = await (await fetch(`${server.url}/api/v1${cup.path}/standings`)).arrayBuffer();
  expect(Buffer.from(bytes).toString().split("\r\n")).toEqual([
    "\ufeffplace,name,clan,points,tie_break,games,wins,byes,seed,state",
    "1,'=1+1,,1,0,1,1,0,1,checked_in",
    `2,"Zoë, ""Z"";'@x",,0,1,1,0,0,2,checked_in`,
    "",
  ]);
});

test("A ban withdraws an entrant and forfeits its game, and cancels what it has yet to start", async ({
  server,
}) => {
  const cup = await startCup(server, await guests(server, 4));
  const [banned, other] = cup.players;
  const [table] = await cup.openTables();
  const planned = await openCup(server, [banned, other]);
  await server.admin.ok("PATCH", `/admin/users/${banned.user.id}`, { banned: true });

  expect((await table.read()).status).toBe("finished");
  expect((await planned.read()).tournament.status).toBe("cancelled");
  await cup.playRound();
  const { tournament, standings } = await cup.read();
  expect(tournament.round).toBe(2);
  expect(standings.find(({ user }: any) => user.id === banned.user.id)).toMatchObject({
    state: "withdrawn",
    games: 1,
    byes: 0,
  });
});

test("Export has an account's tournaments, and deletion takes its name out of them", async ({
  server,
}) => {
  const [wilma, other] = [await server.person("Wilma"), await server.guest()];
  const cup = await startCup(server, [wilma, other], { name: "Wilma cup", about: "Ask Wilma." });
  const [table] = await cup.openTables();
  const { clubs } = await wilma.get("/me/export");
  expect(clubs).toMatchObject({
    organised: [{ about: "Ask Wilma." }],
    entries: [{ tournament: cup.id, entry: { seed: 1 } }],
  });

  await wilma.ok("DELETE", "/me", { password: usualPassword });
  expect((await cup.read()).tournament.status).toBe("finished");
  for (const path of [cup.path, table.path, "/me/notices", `${cup.path}/standings`]) {
    expect((await other.send("GET", path)).text, path).not.toContain("Wilma");
  }
});

test("An upheld report gives a tournament and its games a plain name", async ({ server }) => {
  const cup = await startCup(server, await guests(server, 2), { name: "Rude", about: "Very rude" });
  const [table] = await cup.openTables();
  const { id } = await cup.players[1].ok("POST", "/reports", {
    subject: { kind: "tournament", id: cup.id },
    reason: "Its name",
  });
  const report = await server.admin.ok("PUT", `/admin/reports/${id}`, {
    outcome: "upheld",
    remove: true,
    silence_hours: 1,
  });
  expect(report).toMatchObject({ quote: "Rude\nVery rude", accused: { name: "Player 1" } });

  for (const path of [cup.path, table.path, "/me/notices"]) {
    expect((await cup.players[1].send("GET", path)).text, path).not.toMatch(/rude/i);
  }
  expect(await cup.players[0].outcome("POST", "/tournaments", await newTournament(server))).toBe(
    "403 silenced",
  );
});

test("Clans score their best members, and only while they are members of an entered clan", async ({
  server,
}) => {
  const [red, blue, green] = [
    await makeClan(server, "RED", 3),
    await makeClan(server, "BLUE", 3),
    await makeClan(server, "GREEN"),
  ];
  const { id } = await server.admin.ok(
    "POST",
    "/tournaments",
    await newTournament(server, { clan_best: 2 }),
  );
  const cup = new Cup(server, id, [...red.members, ...blue.members]);
  expect(await cup.enter(red.leader)).toBe("403 clan_not_entered");
  expect(await red.members[1].outcome("PUT", `${cup.path}/clans/${red.id}`)).toBe(
    "403 not_allowed",
  );
  for (const clan of [red, blue, green]) {
    await clan.leader.ok("PUT", `${cup.path}/clans/${clan.id}`);
    for (const member of clan.members) await cup.enter(member);
  }
  await server.admin.ok("DELETE", `${cup.path}/clans/${green.id}`);
  expect(JSON.stringify(await cup.read())).not.toContain("GREEN");

  await server.advance(600);
  for (const table of await cup.openTables()) await cup.decide(table);
  const scores = async () =>
    (await cup.read()).clans.map(
      ({ clan, points, players }: any) => `${clan.tag} ${points} by ${players}`,
    );
  expect(await scores()).toEqual(["RED 2 by 3", "BLUE 0 by 3"]);
  await red.leader.ok("DELETE", `${red.path}/members/${red.members[1].user.id}`);
  await red.members[2].ok("DELETE", "/me", {});
  expect(await scores()).toEqual(["RED 1 by 1", "BLUE 0 by 3"]);
});
