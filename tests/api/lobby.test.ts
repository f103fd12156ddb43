import type { Client } from "../support/client";
import { createGame, newGame, startGame, Table } from "../support/games";
import type { Server } from "../support/server";
import { expect, test } from "../support/test";

const hour = 3600;

async function open(server: Server, creator: Client, more = {}) {
  const players = [{ seat: 1, name: creator.user.name }];
  return new Table(server, (await creator.ok("POST", "/games", newGame({ players, ...more }))).id);
}

const namesIn = async (who: Client, path: string) =>
  (await who.get(path)).games.map(({ name }: any) => name);

test("Games are filtered and paged, and private ones kept to their own", async ({ server }) => {
  const [ann, bob] = [await server.guest("Ann"), await server.guest("Bob")];
  await open(server, ann, { name: "Blitz" });
  await open(server, ann, { name: "Slow 100%", turn_seconds: 2 * hour });
  await open(server, bob, { name: "Misty", rules: { fog: true }, rated: false });
  const secret = await open(server, ann, { name: "Secret", private: true });
  await startGame(server, { name: "Running", bots: 1 }, [bob]);

  const lists: Record<string, string[]> = {
    "": ["Running", "Misty", "Slow 100%", "Blitz"],
    "status=running,finished": ["Running"],
    "creator=ann": ["Slow 100%", "Blitz"],
    "player=me&status=open": ["Misty"],
    "name=%25": ["Slow 100%"],
    "name=BLI": ["Blitz"],
    "min_turn_seconds=61": ["Slow 100%"],
    "max_turn_seconds=60&rated=true": ["Blitz"],
    "fog=true": ["Misty"],
  };
  for (const [query, names] of Object.entries(lists)) {
    expect(await namesIn(bob, `/games?${query}`), query).toEqual(names);
  }
  const first = await ann.get("/games?limit=3");
  expect(first.games.map(({ name }: any) => name)).toEqual(["Running", "Secret", "Misty"]);
  expect(await ann.get(`/games?limit=3&cursor=${first.next}`)).toMatchObject({
    games: [{}, { name: "Blitz" }],
    next: null,
  });

  await bob.ok("POST", `${secret.path}/players`);
  expect(await namesIn(bob, "/games?name=secret")).toEqual(["Secret"]);
  expect(await namesIn(server.stranger, "/games?player=Bob&name=secret")).toEqual([]);
});

test("A search finds any part of a name, rare or common, and nothing of an erased one", async ({
  server,
}) => {
  const [ann, bob] = [await server.guest("Annabel"), await server.guest("Bob")];
  const names = ["Die Straße nach Süden", "関ヶ原の戦い", "Annabel's war", "a".repeat(60)];
  for (const name of names) await startGame(server, { name }, [ann, bob]);
  const ids: string[] = [];
  for (let at = 0; at < 22; ++at) ids.push((await open(server, bob, { name: "a".repeat(60) })).id);
  for (const id of [ids[1], ids[0]]) await bob.ok("POST", `/games/${id}/cancel`);
  const found = (part: string, more = "") =>
    namesIn(bob, `/games?name=${encodeURIComponent(part)}${more}`);

  for (const name of names.slice(0, 3)) {
    for (const part of [name, name.slice(1), name.slice(2, -1), name.slice(-4)])
      expect(await found(part.toUpperCase(), "&player=Annabel"), part).toEqual([name]);
  }
  expect(await found("原")).toEqual([names[1]]);
  expect(await found("Die Straße nach Norden")).toEqual([]);
  expect(await found("aa")).toHaveLength(23);
  const ended = await bob.get("/games?name=aaa&status=cancelled&limit=1");
  expect(ended.games.map(({ id }) => id)).toEqual([ids[0]]);
  const rest = await bob.get(`/games?name=aaa&status=cancelled&cursor=${ended.next}`);
  expect(rest.games.map(({ id }) => id)).toEqual([ids[1]]);

  server.sql(`INSERT INTO name_parts SELECT 'annabel', 1000 + at FROM name_places`);
  expect(await found("annabel")).toEqual([names[2]]);
  server.sql("DELETE FROM name_parts WHERE game > 1000");
  await ann.ok("DELETE", "/me", {});
  expect(await found("annabel")).toEqual([]);
  expect(await found("'s war")).toHaveLength(1);
  expect(server.sql("SELECT part FROM name_parts WHERE part LIKE '%nnab%'")).toBe("");
});

test("One's own games come by which need orders soonest", async ({ server }) => {
  const ann = await server.guest();
  const start = (name: string, turn_seconds: number) =>
    startGame(server, { name, turn_seconds, bots: 1 }, [ann]);
  await start("Soon", hour);
  await (await start("Done", 60)).save(ann, 1);
  await start("Later", 2 * hour);
  await open(server, ann, { name: "Unfilled" });
  expect(await namesIn(ann, "/me/games")).toEqual(["Soon", "Later", "Done", "Unfilled"]);
});

test("Who has a socket open is online", async ({ server }) => {
  const table = await startGame(server);
  await table.players[0].listen();
  await (await table.players[0].listen()).drain();
  expect(await server.stranger.get("/online")).toEqual({
    count: 1,
    users: [table.players[0].user],
  });
  expect((await table.read()).players).toMatchObject([{ online: true }, { online: false }]);
});

test("Players leave or are removed before the start, and not after", async ({ server }) => {
  const [ann, bob, cy] = [await server.guest(), await server.guest(), await server.guest()];
  const table = await open(server, ann, { seats: 4 });
  for (const player of [bob, cy]) await player.ok("POST", `${table.path}/players`);
  expect(await bob.outcome("DELETE", `${table.path}/players/3`)).toBe("403 not_allowed");
  await bob.ok("DELETE", `${table.path}/players/2`);
  expect(await ann.ok("DELETE", `${table.path}/players/3`)).toMatchObject({
    players: [{ seat: 1 }],
    rated: true,
  });
  expect(await ann.ok("POST", `${table.path}/start`)).toMatchObject({ turn: 1, rated: false });
  expect(await ann.outcome("DELETE", `${table.path}/players/1`)).toBe("409 already_started");
});

test("Start now races the last join: the game starts once", async ({ server }) => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  for (const joinFirst of [true, false, true, false]) {
    const table = await open(server, ann);
    const events = await server.stranger.listen();
    await events.watch(table.id);
    const start = () => ann.outcome("POST", `${table.path}/start`);
    const join = () => bob.outcome("POST", `${table.path}/players`);
    const [joined, started] = joinFirst
      ? await Promise.all([join(), start()])
      : (await Promise.all([start(), join()])).reverse();
    expect(started).toBe("200");
    expect(joined).toBe((await table.read(bob)).my_seat ? "201" : "409 game_full");
    expect((await events.drain()).filter(({ type }) => type === "started")).toHaveLength(1);
  }
});

test("A challenge is accepted, declined or cancelled", async ({ server }) => {
  const [ann, bob, cy] = [
    await server.guest(),
    await server.guest("Bob"),
    await server.guest("Cy"),
  ];
  const events = await bob.listen();
  const group = await open(server, ann, { seats: 3, challenge: ["bob", "cy"] });
  expect(await events.next("challenge")).toEqual({ type: "challenge", game: group.id });
  expect((await bob.get("/me/games")).games).toMatchObject([
    { status: "open", private: true, players: [{ invited: false }, { invited: true }, {}] },
  ]);
  await bob.ok("POST", `${group.path}/players`);
  expect((await group.read()).status).toBe("open");
  await cy.ok("POST", `${group.path}/players`);
  expect((await group.read()).status).toBe("running");

  const declined = await open(server, ann, { challenge: ["Bob"] });
  expect(await cy.outcome("POST", `${declined.path}/players`)).toBe("409 game_full");
  expect((await bob.ok("DELETE", `${declined.path}/players/2`)).cancel_cause).toBe("declined");

  const withdrawn = await open(server, ann, { challenge: ["Bob"] });
  await ann.ok("POST", `${withdrawn.path}/cancel`);
  expect(await bob.outcome("POST", `${withdrawn.path}/players`)).toBe("409 game_over");
});

test("One who is blocked can neither join nor send a bot", async ({ server }) => {
  const [ann, bob] = [await server.guest("Ann"), await server.guest("Bob")];
  const bot = await bob.signUp({ name: "Helper", bot: true });
  await ann.ok("POST", "/me/ignored", { user: "Bob", block: true });
  const table = await open(server, ann);
  for (const blocked of [bob, bot]) {
    expect(await blocked.outcome("POST", `${table.path}/players`)).toBe("403 not_welcome");
  }
  expect(await table.read()).toMatchObject({ status: "open", players: [{ seat: 1 }] });
});

test("A rematch is one challenge, with the seats changed round", async ({ server }) => {
  const table = await startGame(server, { turn_seconds: 90 });
  const [ann, bob] = table.players;
  expect(await ann.outcome("POST", `${table.path}/rematch`)).toBe("409 not_finished");
  await bob.ok("POST", `${table.path}/resign`);
  const rematch = await bob.ok("POST", `${table.path}/rematch`);
  expect((await ann.ok("POST", `${table.path}/rematch`)).id).toBe(rematch.id);
  expect((await table.read(ann)).mine.rematch).toBe(rematch.id);
  expect(await ann.ok("POST", `/games/${rematch.id}/players`)).toEqual({ seat: 2 });
  expect(await ann.get(`/games/${rematch.id}`)).toMatchObject({ turn: 1, turn_seconds: 90 });
});

test("Whoever misses the roll call loses the seat, and not the game", async ({ server }) => {
  const [ann, bob, cy] = [await server.guest(), await server.guest(), await server.guest()];
  const table = await open(server, ann, { roll_call: true });
  const events = await ann.listen();
  await bob.ok("POST", `${table.path}/players`);
  await events.next("roll_call");
  await server.advance(200);
  await server.goDownFor(hour);
  await server.advance(299);
  expect((await table.read()).players).toMatchObject([{ present: false }, { present: true }]);
  await server.advance(1);
  expect(await table.read()).toMatchObject({ status: "open", players: [{ seat: 2 }] });

  await cy.ok("POST", `${table.path}/players`);
  expect((await table.read()).status).toBe("open");
  expect((await bob.ok("POST", `${table.path}/present`)).status).toBe("running");
});

test("A game starts at its set time, and one that never fills expires", async ({ server }) => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const unfilled = await open(server, ann);
  const starts_at = new Date(Date.parse((await unfilled.read()).now) + hour * 1000).toISOString();
  const full = await startGame(server, { starts_at }, [ann, bob]);
  const short = await open(server, ann, { starts_at });
  await server.advance(hour - 1);
  expect((await full.read()).status).toBe("open");
  await server.advance(1);
  expect(await full.secondsLeft()).toBe(60);
  expect(await short.read()).toMatchObject({ turn: 1, players: [{}, { kind: "computer" }] });

  await server.advance(7 * 24 * hour - hour - 1);
  expect((await unfilled.read()).status).toBe("open");
  await server.advance(1);
  expect(await unfilled.read()).toMatchObject({ status: "cancelled", cancel_cause: "expired" });
});

test("Nothing ties a name to a seat until an anonymous game ends", async ({ server }) => {
  const table = await startGame(server, { anonymous: true });
  const [ann, bob] = table.players;
  await ann.listen();
  const fresh = await bob.get(`/users/${ann.user.id}`);
  for (const turn of [1, 2, 3]) {
    await table.save(bob, turn);
    await table.runOutTheClock();
  }
  await ann.ok("PATCH", "/me/absence", {
    away_until: new Date(Date.parse((await table.read()).now) + 1e6).toISOString(),
  });

  for (const onlooker of [bob, server.stranger, server.admin]) {
    for (const path of [table.path, `${table.path}/record`, "/games"]) {
      const { text } = await onlooker.send("GET", path);
      for (const tell of [ann.user.id, ann.user.name, '"online":true', '"away_until":"']) {
        expect(text).not.toContain(tell);
      }
    }
    for (const filter of ["player", "creator"]) {
      expect((await onlooker.get(`/games?${filter}=${ann.user.id}`)).games).toEqual([]);
    }
  }
  expect(await bob.get(`/users/${ann.user.id}`)).toEqual(fresh);
  expect((await ann.get("/games?player=me")).games).toHaveLength(1);

  expect(JSON.stringify(await ann.ok("POST", `${table.path}/resign`))).toContain(bob.user.name);
  expect((await bob.get(`/users/${ann.user.id}`)).reliability).toBe(76);
});

test("The first to join an anonymous game may get any seat", async ({ server }) => {
  const players = [await server.guest(), await server.guest()];
  const seats = new Set();
  // Forty games in one seat would be a chance of one in 500,000 million.
  for (let games = 0; games < 40 && seats.size < 2; ++games) {
    const table = await startGame(server, { anonymous: true }, players);
    seats.add((await table.read(players[0])).my_seat);
  }
  expect(seats).toEqual(new Set([1, 2]));
});

test("Bot accounts, and seats that an admin assigned, outlast a roll call", async ({ server }) => {
  const [ann, bob] = [await server.person("Ann"), await server.guest()];
  const bot = await (await server.person("Cy")).signUp({ name: "Helper", bot: true });
  const players = [{ seat: 1, name: "Ann" }];
  const table = await createGame(server, server.admin, { seats: 4, roll_call: true, players });
  for (const player of [bob, bot, await server.guest()]) {
    await player.ok("POST", `${table.path}/players`);
  }
  expect((await table.read()).players.map(({ present }: any) => present)).toEqual([
    true,
    false,
    true,
    true,
  ]);
  await server.crashAndRestart();
  await server.advance(300);
  expect((await table.read(ann)).players.map(({ seat }: any) => seat)).toEqual([1, 3, 4]);
});
