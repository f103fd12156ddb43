import { startGame, Table } from "../support/games";
import type { Server } from "../support/server";
import { expect, test } from "../support/test";

/** Ann plays as Suggest does, against two computers, until the game is over. */
async function playToEnd(server: Server, rules = {}) {
  const ann = await server.guest("Ann");
  const map = { width: 20, height: 16, seed: 3 };
  const terms = { seats: 3, bots: 2, skill: "easy", map, rules: { turn_limit: 25, ...rules } };
  const game = await startGame(server, terms, [ann]);
  for (let now = await game.read(); !now.result; now = await game.read())
    await game.saveSuggested(ann, now.turn);
  return { ann, game, last: (await game.read()).turn - 1 };
}

test("A story has each turn's map, and luck that adds up from the reports", async ({ server }) => {
  const running = await startGame(server);
  expect(await server.admin.outcome("GET", `${running.path}/story`)).toBe("409 not_finished");

  const { game, last } = await playToEnd(server, { fog: true });
  const story = await server.stranger.get(`${game.path}/story`);
  expect(story.frames).toHaveLength(last + 1);
  let [battles, expected] = [0, 0];
  for (const { turn, owners } of story.frames) {
    const whole = owners.flatMap((owner: number, at: number) =>
      at % 2 === 0 ? Array(owners[at + 1]).fill(owner) : [],
    );
    expect(whole).toEqual((await game.view(turn + 1)).owners);
    if (turn === 0) continue;
    const report = await server.stranger.get(`${game.path}/turns/${turn}/report`);
    for (const side of report.battles.flatMap(({ prospects }: any) => prospects ?? [])) {
      if (side.seat === 1) [battles, expected] = [battles + 1, expected + side.win];
    }
  }
  expect(battles).toBeGreaterThan(5);
  expect(story.luck[0]).toMatchObject({ seat: 1, battles, expected: expect.closeTo(expected, 1) });
  expect(story.turning_points).toContainEqual(
    expect.objectContaining({ kind: "lead", seat: (await game.read()).winners[0] }),
  );
});

test("A game that ended before its first turn has a story of one frame", async ({ server }) => {
  const game = await startGame(server);
  await game.agreeToDraw();
  expect(await server.stranger.get(`${game.path}/story`)).toMatchObject({
    frames: [{ turn: 0 }],
    turning_points: [],
    luck: [],
  });
});

for (const fog of [false, true]) {
  test(`A game is played on from any turn with fresh dice, fog ${fog}`, async ({ server }) => {
    const { ann, game, last } = await playToEnd(server, { fog });
    const before = await ann.get(`/users/${ann.user.id}`);
    for (const turn of [1, 4, last]) {
      const made = await ann.ok("POST", `${game.path}/play-on`, { turn, skill: "hard" });
      expect(made).toMatchObject({
        status: "running",
        turn,
        my_seat: 1,
        private: true,
        rated: false,
        played_on_from: { game: game.id, turn },
      });
      const old = await ann.get(`${game.path}/turns/${turn}/report`);
      expect(made.seed_hash).not.toBe(old.seed_hash);

      const next = new Table(server, made.id);
      expect((await next.view(turn, ann)).owners.includes(null)).toBe(fog);
      if (turn === 4) await server.crashAndRestart();
      await next.saveSuggested(ann, turn);
      if (!(await next.read()).result) await ann.ok("POST", `${next.path}/resign`);
      expect(await next.view(turn)).toEqual(await game.view(turn));
      await next.verify();
    }
    expect(await ann.get(`/users/${ann.user.id}`)).toEqual(before);
  });
}

test("Playing on takes a finished game, a resolved turn and a seat that was in", async ({
  server,
}) => {
  const game = await startGame(server, { seats: 3 });
  const [ann, ben, cy] = game.players;
  const eve = await server.guest();
  const ask = (who = ann, body = {}) =>
    who.outcome("POST", `${game.path}/play-on`, { turn: 2, ...body });
  await cy.ok("POST", `${game.path}/resign`);
  for (let turn = 1; turn <= 2; turn++) await game.pass([ann, ben]);
  expect(await ask()).toBe("409 not_finished");
  await game.agreeToDraw([ann, ben]);

  expect(await ask(ann, { turn: 3 })).toBe("404 not_resolved");
  expect([await ask(cy), await ask(cy, { turn: 1 })]).toEqual(["409 out_of_game", "201"]);
  expect([await ask(eve), await ask(eve, { seat: 4 })]).toEqual(
    Array(2).fill("400 invalid_request"),
  );
  const again = () =>
    eve.ok(
      "POST",
      `${game.path}/play-on`,
      { turn: 2, seat: 2 },
      { "idempotency-key": "k".repeat(20) },
    );
  const made = await again();
  expect(made.players).toMatchObject([{ kind: "computer" }, { user: eve.user.id }, { out: true }]);
  expect((await again()).id).toBe(made.id);

  await server.stop();
  server.sql("UPDATE turns SET report = zeroblob(17000000) WHERE game = 1 AND turn = 2");
  await server.start();
  expect([await ask(), await ask(ann, { turn: 1 })]).toEqual(["409 too_long_to_copy", "201"]);
});

test("A rating's history is shown, exported and deleted, and names no private game", async ({
  server,
}) => {
  const [ann, ben] = [await server.guest(), await server.guest()];
  const path = `/users/${ann.user.id}/ratings`;
  const scores = [];
  for (const isPrivate of [false, true]) {
    const game = await startGame(server, { rated: true, private: isPrivate }, [ann, ben]);
    for (let turn = 1; turn <= 2; turn++) await game.pass();
    await ben.ok("POST", `${game.path}/resign`);
    const { score } = (await ann.get(`/users/${ann.user.id}`)).rating;
    scores.push({ score, game: isPrivate ? null : { id: game.id, name: "A game" } });
  }
  expect((await server.stranger.get(path)).ratings).toMatchObject(scores);
  expect((await ann.get("/me/export")).ratings).toMatchObject(scores);
  await ann.ok("DELETE", "/me", {});
  expect(server.sql("SELECT count(*) FROM past_ratings")).toBe("2");
});
