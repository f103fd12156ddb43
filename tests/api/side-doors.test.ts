// No secret leaks by a side door.
import type { Client } from "../support/client";
import { createGame, deploy, home, move, seating, startGame, type Table } from "../support/games";
import type { Server } from "../support/server";
import { heard, say } from "../support/talk";
import { expect, test } from "../support/test";

const day = 86_400;
const world = { width: 24, height: 18 };

async function inSeatOrder(table: Table, players: Client[]) {
  const seats = await Promise.all(players.map(async (one) => (await table.read(one)).my_seat));
  return players.map((_, at) => players[seats.indexOf(at + 1)]);
}

test("An admin's attempts to seat a name read the same for every seat", async ({ server }) => {
  const table = await startGame(server, { seats: 3, anonymous: true });
  const { name } = table.players[0].user;
  const replies = new Set();
  for (const seat of [1, 2, 3]) {
    replies.add((await server.admin.send("PUT", `${table.path}/players/${seat}`, { name })).text);
  }
  expect([...replies]).toEqual([expect.stringContaining("already_seated")]);
});

/** What anyone can see done to a name, and the same when it is done to nobody. */
const deeds: Record<string, (server: Server, who: Client) => Promise<unknown>> = {
  nothing: async () => {},
  away: async (server, who) => {
    const away_until = new Date((await server.advance(0)) + day * 1000).toISOString();
    await who.ok("PATCH", "/me/absence", { away_until });
  },
  renamed: (_server, who) => who.ok("PATCH", "/me", { name: `Renamed ${who.user.id}` }),
  banned: (server, who) =>
    server.admin.ok("PATCH", `/admin/users/${who.user.id}`, { banned: true }),
  deleted: (_server, who) => who.ok("DELETE", "/me", {}),
};

/** All that seat 1, an onlooker and an admin learn while a deed befalls whoever has `seat`. */
async function observe(server: Server, deed: string, seat: number) {
  const guests = [];
  while (guests.length < 4) guests.push(await server.guest());
  const table = await createGame(server, server.admin, {
    seats: 4,
    anonymous: true,
    turn_seconds: 600,
    rules: { teams: [[1, 2]] },
    players: seating(guests),
  });
  const players = await inSeatOrder(table, guests);
  const [me, , idle] = players;
  for (const [at, player] of players.entries()) {
    const { id } = await say(player, table, `I am ${at + 1}`, { to: [at === 0 ? 2 : 1] });
    if (at > 0) await me.ok("POST", "/reports", { reason: "Rude", message: id });
    const pins = [{ hex: [at, 0], label: "Here" }];
    await player.ok("PUT", `${table.path}/notes`, { text: "", pins });
    await player.ok("PUT", `${table.path}/plans`, { hold: [[at, 0]] });
    if (player !== idle) await table.save(player, 1, [], true);
  }
  await players[2].ok("POST", `${table.path}/truces`, { seat: 1, turns: 3 });
  const events = await me.listen();
  await events.watch(table.id);

  await deeds[deed](server, players[seat - 1]);
  const seen: unknown[] = [await events.drain()];
  const look = async () => {
    for (const part of ["", "/messages", "/notes", "/plans", "/truces", "/announcements"]) {
      for (const who of [me, server.stranger, server.admin]) {
        seen.push((await who.send("GET", table.path + part)).text);
      }
    }
    const { notices } = await me.get("/me/notices");
    seen.push(
      notices.map(({ notice }: any) => notice),
      await me.get("/me/unread"),
    );
    seen.push((await server.admin.get("/admin/reports?limit=3")).reports);
  };
  await look();
  await server.advance(300);
  await look();
  await server.admin.ok("POST", `${table.path}/cancel`);

  // Ids, times and seeds differ between any two games.
  return JSON.stringify(seen).replace(/\b[0-9a-z]{12}\b|\d{4}-[\d-]+T[\d:.]+Z|[0-9a-f]{64}/g, "*");
}

test("What befalls a name shows in no seat of an anonymous game", async ({ server }) => {
  const untouched = await observe(server, "nothing", 2);
  expect(untouched).toContain("I am 3");
  for (const deed of Object.keys(deeds).slice(1)) {
    for (const seat of [2, 3]) {
      expect(await observe(server, deed, seat), `${deed} in seat ${seat}`).toBe(untouched);
    }
  }
});

test("In an anonymous game a pause needs the vote of one who is away", async ({ server }) => {
  const table = await startGame(server, { anonymous: true });
  const [ann, bob] = table.players;
  await deeds.away(server, bob);
  expect((await ann.ok("PUT", `${table.path}/votes/pause`, { agree: true })).status).toBe(
    "running",
  );
});

test("What a deleted account said anonymously is erased when the game ends", async ({ server }) => {
  const table = await startGame(server, { anonymous: true });
  const [ann, bob] = table.players;
  await say(bob, table, "Remember me");
  await bob.ok("DELETE", "/me", {});
  const traces = async () =>
    JSON.stringify([await ann.get(`${table.path}/messages`), await ann.get("/me/notices")]);
  expect((await traces()).match(/Remember me/g)).toHaveLength(2);
  await ann.ok("POST", `${table.path}/resign`);
  expect(await traces()).not.toContain("Remember me");
  expect(server.sql("SELECT count(*) FROM messages WHERE text != ''")).toBe("0");
});

test("Shared addresses show no substitute of an anonymous game", async ({ server }) => {
  const table = await startGame(server, { anonymous: true });
  const before = await server.admin.get("/admin/shared-addresses");
  expect(before.shared[0].users).toHaveLength(2);
  await server.admin.ok("PUT", `${table.path}/players/1`, {
    name: (await server.guest()).user.name,
  });
  expect(await server.admin.get("/admin/shared-addresses")).toEqual(before);
});

test("Under fog a start that the creator gave is shown, and unrated if they play", async ({
  server,
}) => {
  const [ann, bob, cy] = [await server.guest(), await server.guest(), await server.guest()];
  const bot = await ann.signUp({ name: "Helper", bot: true });
  const natives = { terrain: ["C.T.C"], holdings: [{ hex: [2, 0], owner: 0, armies: 2 }] };
  const cases: [object | undefined, boolean, Client[], boolean, boolean][] = [
    [{ ...world, seed: 1 }, true, [ann, bob], true, false],
    [{ ...world, seed: 1 }, true, [bob, bot], true, false],
    [undefined, true, [bob, ann], true, false],
    [{ ...world, seed: 1 }, true, [bob, cy], true, true],
    [{ ...world, seed: 1 }, false, [ann, bob], true, true],
    [world, true, [ann, bob], false, true],
    [natives, true, [ann, bob], false, true],
  ];
  for (const [map, fog, players, supplied, rated] of cases) {
    const table = await createGame(server, ann, {
      ...(map && { map }),
      rules: { fog },
      rated: true,
    });
    expect((await table.read(bob)).map.supplied).toBe(supplied);
    for (const player of players) await player.ok("POST", `${table.path}/players`);
    expect(await table.read(bob)).toMatchObject({
      status: "running",
      rated,
      unrated_cause: rated ? null : "known_start",
    });
  }
});

test("A rematch under fog is dealt a new start on the same land", async ({ server }) => {
  const map = { width: 40, height: 30, seed: 5 };
  const table = await startGame(server, { map, rules: { fog: true } });
  const [ann, bob] = table.players;
  await bob.ok("POST", `${table.path}/resign`);
  const rematch = await ann.ok("POST", `${table.path}/rematch`);
  expect(rematch).toMatchObject({ rated: true, map: { supplied: false } });
  await bob.ok("POST", `/games/${rematch.id}/players`);
  await bob.ok("POST", `/games/${rematch.id}/resign`);
  const [first, second] = await Promise.all(
    [table.id, rematch.id].map((id) => ann.get(`/games/${id}/record`)),
  );
  expect(second.map).toEqual(first.map);
  expect(second.start).not.toEqual(first.start);
});

test("One who resigns from a team under fog learns nothing new", async ({ server }) => {
  const table = await startGame(server, { seats: 3, rules: { fog: true, teams: [[1, 2]] } });
  const [leaver, mate, rival] = table.players;
  await leaver.ok("POST", `${table.path}/resign`);
  for (const turn of [1, 2]) {
    await table.save(mate, turn, [deploy(home(2), 1), move(home(2), [turn, 2], 1)], true);
    await table.pass([rival]);
  }
  const seatsIn = async (who: Client) =>
    (await who.get(`${table.path}/history`)).turns.map(({ totals }: any) =>
      totals.map(({ seat }: any) => seat),
    );
  expect(await seatsIn(leaver)).toEqual([[1, 2], [1], [1]]);
  expect(await seatsIn(mate)).toEqual(Array(3).fill([1, 2]));
});

test("A person and their bots have one seat among others, unless it was made so", async ({
  server,
}) => {
  const table = await startGame(server, { rules: { fog: true } });
  const [ann, bob] = table.players;
  const bot = await ann.signUp({ name: "Helper", bot: true });
  await table.playWithOnly([ann], 3);
  expect(await bot.outcome("POST", `${table.path}/players/2/claim`)).toBe("403 one_party");
  const leaversBot = await bob.signUp({ name: "Spy", bot: true });
  expect(await leaversBot.outcome("POST", `${table.path}/players/2/claim`)).toBe("403 one_party");

  const joins = async (creator: Client, joiners: Client[], more = {}) => {
    const { path } = await createGame(server, creator, { seats: 3, ...more });
    const outcomes = [];
    for (const joiner of joiners) outcomes.push(await joiner.outcome("POST", `${path}/players`));
    return outcomes.at(-1);
  };
  expect(await joins(bob, [ann, bot])).toBe("403 one_party");
  expect(await joins(ann, [bob, bot, ann])).toBe("403 one_party");
  expect(await joins(ann, [ann, bot])).toBe("201");
  expect(await joins(ann, [bob], { players: seating([ann, bot]) })).toBe("201");
});

test("A block hides what was said in an anonymous game once that is over", async ({ server }) => {
  const table = await startGame(server, { anonymous: true });
  const [ann, bob] = table.players;
  await say(bob, table, "Hello");
  await ann.ok("POST", "/me/ignored", { user: bob.user.id, block: true });
  expect(await heard(ann, table)).toEqual(["Hello"]);
  await bob.ok("POST", `${table.path}/resign`);
  expect(await heard(ann, table)).toEqual([]);
});

test("A silence in an anonymous game does not go with a deleted account", async ({ server }) => {
  const table = await startGame(server, { anonymous: true });
  const [ann, bob] = table.players;
  const message = (await say(bob, table, "Rude")).id;
  const { id } = await ann.ok("POST", "/reports", { message, reason: "Rude" });
  await server.admin.ok("PUT", `/admin/reports/${id}`, { outcome: "upheld", silence_hours: 1 });
  const silenced = () => server.admin.get("/admin/reports?status=silenced");
  const before = await silenced();
  expect(before.reports).toHaveLength(1);
  expect(JSON.stringify(before)).not.toContain(bob.user.id);
  await bob.ok("DELETE", "/me", {});
  expect(await silenced()).toEqual(before);
});
