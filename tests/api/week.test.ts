import type { Client } from "../support/client";
import { newGame, Table } from "../support/games";
import { test } from "../support/receivers/test";
import { usualPassword } from "../support/server";
import { expect } from "../support/test";

const hour = 3600;
const inBerlin = (time: string) =>
  new Date(time).toLocaleTimeString("en-GB", { timeZone: "Europe/Berlin", timeStyle: "short" });

// A Wednesday morning. Berlin's clocks go forward on the Sunday.
test.use({ serve: { args: ["--clock-start", "2030-03-27T08:00:00Z"] } });

test("Four people play a week of a two-hour game", async ({ server, web, mail }) => {
  test.slow();
  // Ann invites three by the link of a private game. One comes as a guest, by name alone.
  const [ann, bob, cy] = [
    await server.person("Ann"),
    await server.person("Bob"),
    await server.person("Cy"),
  ];
  const { url } = await ann.ok(
    "POST",
    "/games",
    newGame({
      seats: 4,
      turn_seconds: 2 * hour,
      quiet: { zone: "Europe/Berlin", from: "23:00", to: "07:00" },
      private: true,
      rated: true,
      // Each has an island, so that the week's politics do not hang on the dice.
      map: {
        terrain: ["C.^C.^C.^C."],
        holdings: [1, 2, 3, 4].map((owner) => ({ hex: [owner * 3 - 3, 0], owner, armies: 1 })),
      },
      rules: { stalemate_turns: 0 },
    }),
  );
  const table = new Table(server, url.split("/").pop());
  const dee = await server.guest("Dee");
  await mail.verify(bob, "bob@example.org", ["deadline"], usualPassword);
  const annsPhone = await web.pushOf(ann, ["deadline", "game_over"]);
  const deesHook = await web.webhookOf(dee, ["deadline", "stand_in"]);
  for (const player of [ann, bob, cy, dee]) await player.ok("POST", `${table.path}/players`);

  // Ann and Cy are prompt. Bob waits for his reminder. Dee vanishes on the first evening.
  let fourth: Client | undefined = dee;
  const deadlines = [];
  const toldDee = [];
  const remindedAt = [];
  for (let game = await table.read(); game.now < "2030-04-03T08:00"; game = await table.read()) {
    if (game.turn === 6) fourth = undefined;
    if (game.players[3].stand_in && game.now > "2030-03-30T08:00") {
      fourth = await server.person("Eve");
      await fourth.ok("POST", `${table.path}/players/4/claim`);
    }
    for (const prompt of [ann, cy, fourth]) if (prompt) await table.save(prompt, game.turn);
    deadlines.push(game.deadline);

    await server.advance((await table.secondsLeft()) - 1);
    expect(mail.take(), `turn ${game.turn}`).toMatchObject([{ to: ["bob@example.org"] }]);
    remindedAt.push((await bob.get("/me/notices")).notices[0].notice.at);
    await table.save(bob, game.turn);
    await server.advance(1);
    toldDee.push(...deesHook.notices().map(({ kind }) => kind));
  }

  // Sixteen waking hours a day make eight turns, at the same times on both sides of the change.
  expect(deadlines).toHaveLength(57);
  const times = ["09:00", "11:00", "13:00", "15:00", "17:00", "19:00", "21:00", "23:00"];
  expect([...new Set(deadlines.map(inBerlin))].sort()).toEqual(times);
  expect(deadlines).toEqual(
    expect.arrayContaining(["2030-03-30T22:00:00.000Z", "2030-03-31T07:00:00.000Z"]),
  );
  expect(remindedAt.map(inBerlin).filter((time) => time < "07:00" || time > "23:00")).toEqual([]);
  expect(annsPhone.notices()).toEqual([]);
  // She is reminded for a day after her first miss, and told once of the stand-in and once that
  // her seat is taken.
  expect(toldDee).toEqual([...Array(9).fill("deadline"), "stand_in", "stand_in"]);

  const eve = fourth as Client;
  for (const player of [ann, bob, cy, eve])
    await player.ok("PUT", `${table.path}/draw`, { agree: true });
  await server.advance(0);
  expect(await table.read()).toMatchObject({
    result: { reason: "draw", winners: [1, 2, 3, 4] },
    players: [{}, {}, {}, { name: "Eve", substitute: true }],
  });
  expect(annsPhone.notices()).toMatchObject([{ kind: "game_over" }]);
  expect(await table.verify()).toContain("57 turns");

  const stayed = await server.profileOf(ann);
  expect(stayed).toMatchObject({ games_played: 1, reliability: 100, rating: { games: 1 } });
  expect(stayed.rating.score).toBeGreaterThan(0);
  const left = await server.profileOf(dee);
  expect(left.reliability).toBeLessThan(50);
  expect(left.rating.score).toBeCloseTo(0, 9);
  expect((await server.profileOf(eve)).rating.score).toBeGreaterThanOrEqual(0);
});
