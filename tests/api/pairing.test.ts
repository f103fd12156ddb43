import type { Client } from "../support/client";
import { guests } from "../support/clubs";
import type { Server } from "../support/server";
import { expect, test } from "../support/test";

const ask = async (who: Client, preset = "daily", zone?: string) =>
  (await who.ok("PUT", "/me/pairing", { preset, zone })).request;
const gameOf = async (who: Client) => (await who.get("/me/pairing")).request?.game;

/** Accounts whose ratings have these means. */
async function rated(server: Server, ...skills: number[]) {
  const players = await guests(server, skills.length);
  await server.stop();
  for (const [index, mu] of skills.entries()) {
    server.sql(`INSERT INTO ratings VALUES ('${players[index].user.id}', ${mu}, 2, ${mu - 6}, 9)`);
  }
  await server.start();
  return players;
}

test("Two who ask for the same preset get one rated game, and are told", async ({ server }) => {
  const [one, other, elsewhere] = await guests(server, 3);
  const events = await one.listen();
  await ask(one);
  await ask(elsewhere, "classic");
  const { game } = await ask(other);
  expect(await events.next("club")).toEqual({ type: "club", what: "pairing" });
  expect(await one.get(`/games/${game}`)).toMatchObject({
    status: "running",
    seats: 2,
    turn_seconds: 86400,
    rated: true,
    may_manage: false,
    arranged: { for: "pairing" },
  });

  // A repeat, or a stop that came too late, finds the game and makes no other.
  expect((await ask(one)).game).toBe(game);
  expect((await one.ok("DELETE", "/me/pairing")).request.game).toBe(game);
  expect([await gameOf(one), await gameOf(elsewhere)]).toEqual([undefined, null]);
});

test("The nearest rating is chosen, and the search widens with the wait, across a restart", async ({
  server,
}) => {
  const [middle, far, near, farthest] = await rated(server, 25, 32, 30.5, 50);
  await ask(middle);
  await ask(farthest);
  await server.advance(120);
  await ask(near);
  expect(await gameOf(middle)).toBeNull();
  await server.advance(60);
  expect(await gameOf(middle)).toEqual(expect.any(String));
  expect(await gameOf(near)).toBe(await gameOf(middle));

  await ask(far);
  await server.crashAndRestart();
  await server.advance(11 * 60);
  expect(await gameOf(far)).toBeNull();
  await server.advance(60);
  expect(await gameOf(far)).toEqual(expect.any(String));
});

test("People who block each other are never joined, whoever blocks", async ({ server }) => {
  const [blocker, blocked, third] = await guests(server, 3);
  await blocker.ok("POST", "/me/ignored", { user: blocked.user.id, block: true });
  for (const order of [
    [blocker, blocked],
    [blocked, blocker],
  ]) {
    for (const player of order) await player.ok("DELETE", "/me/pairing");
    for (const player of order) {
      await ask(player);
      await server.advance(3600);
    }
    expect([await gameOf(blocker), await gameOf(blocked)]).toEqual([null, null]);
  }
  expect((await ask(third)).game).toBe(await gameOf(blocked));
});

test("Bot accounts meet only other people's bot accounts", async ({ server }) => {
  const [owner, other] = await guests(server, 2);
  const bots = [
    await owner.signUp({ name: "One", bot: true }),
    await owner.signUp({ name: "Two", bot: true }),
  ];
  for (const asker of [...bots, other]) expect((await ask(asker)).game).toBeNull();
  expect((await ask(await other.signUp({ name: "Three", bot: true }))).game).toEqual(
    expect.any(String),
  );
});

test("Blitz pairs only those with a page open, and classic only those whose nights are near", async ({
  server,
}) => {
  const [gone, here, berlin, tokyo, london] = await guests(server, 5);
  await (await here.listen()).drain();
  await ask(gone, "blitz");
  expect((await ask(here, "blitz")).game).toBeNull();
  await (await gone.listen()).drain();
  await server.advance(5);
  expect(await gameOf(here)).toEqual(expect.any(String));

  await ask(berlin, "classic", "Europe/Berlin");
  await server.advance(1); // The game takes the zone of whoever has waited longer.
  expect((await ask(tokyo, "classic", "Asia/Tokyo")).game).toBeNull();
  const { game } = await ask(london, "classic", "Europe/London");
  expect((await london.get(`/games/${game}`)).quiet).toEqual({
    zone: "Europe/Berlin",
    from: "23:00",
    to: "07:00",
  });
});

test("When nobody comes, the computer plays at a skill that suits", async ({ server }) => {
  const [strong] = await rated(server, 30);
  expect(await strong.outcome("POST", "/me/pairing/computer")).toBe("409 not_waiting");
  const { since, computer_offered_at } = await ask(strong, "blitz");
  expect(Date.parse(computer_offered_at) - Date.parse(since)).toBe(30_000);

  const { request } = await strong.ok("POST", "/me/pairing/computer");
  expect((await strong.ok("POST", "/me/pairing/computer")).request.game).toBe(request.game);
  expect(await strong.get(`/games/${request.game}`)).toMatchObject({
    turn_seconds: 60,
    rated: false,
    players: [{}, { skill: "hard" }],
  });
});

test("A request is exported, and ends with its day or its account", async ({ server }) => {
  const [expired, deleted, last] = await guests(server, 3);
  await ask(expired);
  expect((await expired.get("/me/export")).clubs.pairing.preset).toBe("daily");
  await server.advance(86400);
  expect((await ask(deleted)).game).toBeNull();
  await deleted.ok("DELETE", "/me", {});
  expect((await ask(last)).game).toBeNull();
});
