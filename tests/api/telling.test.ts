// Whoever gains or loses something is told, once, and truly.
import type { Client } from "../support/client";
import { createGame, home, move, seating, startGame } from "../support/games";
import { test } from "../support/receivers/test";
import { heard, say, trySaying } from "../support/talk";
import { expect } from "../support/test";

const slow = { turn_seconds: 7200 };

async function bell(who: Client): Promise<string[]> {
  return (await who.get("/me/notices")).notices.map(({ notice }: any) => notice.text);
}

test("Losing a seat in play clears its notices, and both players are told", async ({
  server,
  web,
}) => {
  const table = await startGame(server, { ...slow, seats: 3 });
  const [ann, bob, cy] = table.players;
  const [dee, eve] = [await server.guest(), await server.guest()];
  const hook = await web.webhookOf(bob, ["stand_in"]);
  await server.admin.ok("PUT", `${table.path}/players/2`, { name: dee.user.name });
  await server.advance(0);
  expect(await bell(bob)).toEqual(["An admin has given your seat away."]);
  expect(hook.notices()).toMatchObject([{ title: "A game: You lost your seat" }]);
  expect(await bell(dee)).toContain("An admin has given you a seat in this game.");

  await table.playWithOnly([ann, dee], 13);
  await eve.ok("POST", `${table.path}/players/3/claim`);
  expect(await bell(cy)).toEqual([expect.stringContaining("A substitute took your seat")]);
  expect(await bell(eve)).toEqual(["You have taken a seat as a substitute."]);
});

test("One who is back is no longer told of a stand-in", async ({ server }) => {
  const table = await startGame(server);
  const [ann, bob] = table.players;
  await table.playWithOnly([ann], 3);
  expect(`${await bell(bob)}`).toContain("the computer stands in");
  await bob.ok("POST", `${table.path}/return`);
  expect(`${await bell(bob)}`).not.toContain("the computer stands in");
});

test("Losing a seat before the start is told, and one removed stays out", async ({ server }) => {
  const [ann, bob, cy] = [await server.guest(), await server.guest(), await server.guest()];
  const bobsBot = await bob.signUp({ name: "Helper", bot: true });
  const table = await createGame(server, ann, {
    seats: 3,
    roll_call: true,
    players: seating([ann]),
  });
  const join = (who: Client) => who.outcome("POST", `${table.path}/players`);
  await join(bob);
  await ann.ok("DELETE", `${table.path}/players/2`);
  expect(await bell(bob)).toEqual(["You were removed from the game before it started."]);
  expect([await join(bob), await join(bobsBot)]).toEqual(Array(2).fill("403 not_welcome"));

  await join(cy);
  await join(await server.guest());
  await ann.ok("POST", `${table.path}/present`);
  await server.advance(300);
  expect(await bell(cy)).toEqual(["You did not answer the roll call in time."]);
  expect(await join(cy)).toBe("201");

  await createGame(server, server.admin, { seats: 3, players: seating([bob]) });
  expect((await bell(bob))[0]).toBe("An admin has given you a seat in this game.");
});

test("A challenger hears each answer, with or without a seat", async ({ server }) => {
  const names = ["Bob", "Cy", "Dee"];
  const ann = await server.guest("Ann");
  const [bob, cy, dee] = await Promise.all(names.map((name) => server.guest(name)));
  const table = await createGame(server, ann, { seats: 4, challenge: names });
  await bob.ok("POST", `${table.path}/players`);
  await bob.ok("POST", `${table.path}/players`);
  await cy.ok("DELETE", `${table.path}/players/2`);
  expect(await bell(ann)).toEqual(["Cy declined your challenge.", "Bob accepted your challenge."]);
  await ann.ok("POST", `${table.path}/start`);
  expect(await bell(dee)).toEqual(["No seat is held for you any longer."]);

  const duel = await createGame(server, cy, { challenge: ["Bob"], players: seating([cy]) });
  await bob.ok("DELETE", `${duel.path}/players/2`);
  expect(await bell(cy)).toEqual(["The challenge was declined."]);
});

test("A challenge to one who blocks it looks like any other, and is never seen", async ({
  server,
}) => {
  const [ann, bob] = [await server.guest("Ann"), await server.guest("Bob")];
  const bot = await bob.signUp({ name: "Helper", bot: true });
  await ann.ok("POST", "/me/ignored", { user: "Bob", block: true });
  const events = await ann.listen();
  for (const blocked of [bob, bot]) {
    const table = await createGame(server, blocked, { challenge: ["Ann"] });
    expect((await table.read(blocked)).players).toMatchObject([{ name: "Ann", invited: true }]);
    expect((await blocked.get("/games?player=Ann")).games[0].id).toBe(table.id);
  }
  expect(await events.drain()).toEqual([]);
  expect((await ann.get("/me/games")).games).toEqual([]);
  await server.advance(7 * 86_400);
  expect(await bell(ann)).toEqual([]);
  expect((await ann.get("/games?player=me")).games).toEqual([]);
});

test("A turn has one reminder, however often it is paused", async ({ server, web }) => {
  const table = await startGame(server, slow);
  const hook = await web.webhookOf(table.players[0], ["deadline"]);
  for (const seconds of [5000, 500, 60, 60, 60]) {
    await server.advance(seconds);
    await server.admin.ok("POST", `${table.path}/pause`);
    await server.advance(3600);
    await server.admin.ok("POST", `${table.path}/resume`);
  }
  await server.advance(60);
  expect(hook.notices()).toHaveLength(1);
});

for (const anonymous of [false, true]) {
  test(`A banned player's orders are dropped${anonymous ? ", anonymously too" : ""}`, async ({
    server,
  }) => {
    const table = await startGame(server, { anonymous });
    const [ann, bob] = table.players;
    await bob.ok("PATCH", "/me/absence", { on_miss: "nothing" });
    const seat = (await table.read(bob)).my_seat;
    // The computer never deploys twice on one hex, so this list can only be Bob's.
    const own = [{ type: "deploy", hex: home(seat), armies: 1 }];
    await table.save(bob, 1, [...own, ...own, move(home(seat), [1, home(seat)[1]], 1)]);
    const saved = (await bob.get(table.orders(1))).orders;
    await server.admin.ok("PATCH", `/admin/users/${bob.user.id}`, { banned: true });
    await ann.ok("POST", `${table.path}/resign`);
    const { turns } = await ann.get(`${table.path}/record`);
    expect(turns[0].orders[seat]).not.toEqual(saved);
    await table.verify();
  });
}

test("A deleted creator's game goes on, and the name is gone everywhere", async ({ server }) => {
  const [zed, bob, cy] = [await server.guest("Zed"), await server.guest(), await server.guest()];
  const waiting = await createGame(server, zed, {
    name: "Zed's game",
    seats: 3,
    players: seating([zed]),
    challenge: [cy.user.name],
  });
  await bob.ok("POST", `${waiting.path}/players`);
  const won = await startGame(server, { name: "Zedland: Bob v Zed" }, [bob, zed]);
  await bob.ok("POST", `${won.path}/resign`);
  const left = await startGame(server, {}, [bob, cy]);
  await server.admin.ok("PUT", `${left.path}/players/2`, { name: "Zed" });
  await say(zed, left, "My words");
  await server.admin.ok("PUT", `${left.path}/players/2`, { computer: true });
  const lonely = await createGame(server, zed, { players: seating([zed]) });
  await zed.ok("DELETE", "/me", {});

  expect(await waiting.read()).toMatchObject({
    status: "open",
    players: [{ seat: 2 }, { seat: 3 }],
  });
  expect((await waiting.read()).name).toMatch(/^Former player \d+'s game$/);
  expect((await won.read()).name).toMatch(/^Zedland: Bob v Former player/);
  expect((await lonely.read()).status).toBe("cancelled");
  expect(server.sql(".dump")).not.toMatch(/\bZed\b|My words/i);
  await cy.ok("POST", `${waiting.path}/players`);
  await (await server.guest()).ok("POST", `${waiting.path}/players`);
  expect((await waiting.read()).status).toBe("running");
});

test("An export has all that is kept of an account", async ({ server, web }) => {
  const table = await startGame(server, { name: "Left" });
  const [ann, bob] = table.players;
  const hook = await web.webhookOf(bob);
  const { id } = await say(ann, table, "For Bob alone", { to: [2] });
  await bob.ok("POST", "/reports", { reason: "Rude", message: id });
  for (let said = 0; said < 201; ++said) await say(bob, table, `${said}`);
  await table.playWithOnly([ann], 1);
  await server.admin.ok("PUT", `${table.path}/players/2`, { computer: true });
  const created = await createGame(server, bob);

  const all = await bob.get("/me/export");
  expect(all).toMatchObject({
    sign_ins: [{ address: "127.0.0.1", current: true }],
    former_games: [{ id: table.id, name: "Left", seat: 2, turns_missed: 1 }],
    created_games: [{ id: created.id }],
    talk: {
      received: [{ text: "For Bob alone", name: ann.user.name }],
      reports: [{ reason: "Rude", quote: "For Bob alone", outcome: null }],
    },
  });
  expect(all.talk.messages.map(({ text }: any) => Number(text))).toEqual([...Array(201).keys()]);
  expect(all.notifications.channels[1].address).toBe(hook.endpoint.url);
});

test("Private talk belongs to people, not to seats", async ({ server }) => {
  const table = await startGame(server, {}, [await server.guest("Ann"), await server.guest("Bob")]);
  const [ann, bob] = table.players;
  const cy = await server.guest("Cy");
  const { id } = await say(bob, table, "Truce?", { to: [1] });
  await say(ann, table, "Perhaps", { reply_to: id });
  expect(await heard(bob, table)).toEqual(["Truce?", "Perhaps"]);
  await server.admin.ok("PUT", `${table.path}/players/2`, { name: "Cy" });

  expect(await trySaying(ann, table, { text: "Yes", reply_to: id })).toBe("409 player_left");
  expect(await trySaying(cy, table, { text: "Hm", reply_to: id })).toBe("422 no_such_message");
  expect((await ann.get(`${table.path}/messages`)).messages).toMatchObject([
    { name: "Ann", left: false, addressees: [{ seat: 2, name: "Bob", left: true }] },
    { name: "Bob", left: true, addressees: [{ seat: 1, name: "Ann", left: false }] },
  ]);
  await say(ann, table, "Welcome", { to: [2] });
  expect(await heard(cy, table)).toEqual(["Welcome"]);
  expect(await heard(ann, table, "?with=2")).toEqual(["Welcome"]);
});

test("A game that all have left is not said to resume", async ({ server }) => {
  const table = await startGame(server);
  await table.playWithOnly([], 3);
  expect(await server.admin.outcome("POST", `${table.path}/resume`)).toBe("409 deserted");
  expect((await server.stranger.get(`${table.path}/announcements`)).announcements).toEqual([]);
});

test("Direction marks that came with pasted text are dropped", async ({ server }) => {
  const table = await startGame(server, { name: "\u200eA game\u200f" });
  expect((await table.read()).name).toBe("A game");
  expect((await say(table.players[0], table, "\u2066See\u2069 3,4\u200e")).text).toBe("See 3,4");
});
