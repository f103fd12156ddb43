import { createGame, startGame, type Table } from "../support/games";
import { drawnMap } from "../support/maps";
import { expect, test } from "../support/test";

/** Seat 1 is far the strongest, and lies between seats 2 and 3. */
const between = drawnMap([".......CCCC......."], ["bbbbbbbaaaaccccccc"]);
const west = { pushes: [{ from: [7, 0], to: [0, 0], rival: 2 }], boldness: "bold" };
const terms = { seats: 3, map: between, rules: { conquest_percent: 100 } };

/** The columns of the rivals' hexes that seat 1 sent armies at. */
async function attacksIn(game: Table, turn: number) {
  const { owners } = await game.view(turn);
  const { moves } = await game.server.stranger.get(`${game.path}/turns/${turn}/report`);
  const targets = moves.filter(({ seat }) => seat === 1).map(({ to }) => to[0]);
  return [...new Set(targets.filter((column) => owners[column] !== 1))];
}

test("Plans stand through turns and a crash, and draft the turn", async ({ server }) => {
  const game = await startGame(server, terms);
  const [ann] = game.players;
  const path = `${game.path}/plans`;
  expect(await ann.get(path)).toEqual({
    pushes: [],
    hold: [],
    boldness: "steady",
    revision: 0,
    team: [],
  });
  const hold = [
    [10, 0],
    [9, 0],
    [10, 0],
  ];
  const put = () => ann.outcome("PUT", path, { ...west, hold }, { "if-match": '"0"' });
  expect([await put(), await put()]).toEqual(["200", "412 stale_revision"]);
  await game.pass();
  await server.crashAndRestart();

  expect(await ann.get(path)).toEqual({
    ...west,
    hold: [
      [9, 0],
      [10, 0],
    ],
    revision: 1,
    team: [],
  });
  const { orders } = await ann.ok("POST", `${game.path}/turns/2/suggest`, { goal: "plans" });
  await game.save(ann, 2, orders);
  await game.runOutTheClock();
  expect(await attacksIn(game, 2)).toEqual([6]);
});

test("Bad plans are refused with the member and the cause, and the saved ones stand", async ({
  server,
}) => {
  const game = await startGame(server, { ...terms, rules: { teams: [[1, 3]] } });
  const [ann] = game.players;
  const path = `${game.path}/plans`;
  const saved = await ann.ok("PUT", path, west);
  const [push] = west.pushes;
  for (const [body, cause] of [
    [{ pushes: [{ ...push, to: [18, 0] }] }, /pushes\[0\]\.to/],
    [{ pushes: [{ from: [0, 0] }] }, /pushes\[0\]\.to/],
    [{ pushes: [{ ...push, rival: 4 }] }, /rival.*1 to 3/],
    [{ pushes: [{ ...push, rival: 1 }] }, /Seat 1 is not a rival/],
    [{ pushes: [{ ...push, rival: 3 }] }, /Seat 3 is not a rival/],
    [{ pushes: Array(13).fill(push) }, /pushes.*12/],
    [{ hold: Array(5001).fill([0, 0]) }, /hold.*5,?000/],
    [{ hold: [[0, 1]] }, /hold\[0\]/],
    [{ boldness: "rash" }, /boldness.*careful/],
    [{ push: [] }, /push: unknown member/],
  ] as const) {
    const { status, body: problem } = await ann.send("PUT", path, body);
    expect([status, problem.detail]).toEqual([400, expect.stringMatching(cause)]);
  }
  expect(await ann.get(path)).toEqual(saved);

  const waiting = await createGame(server, ann);
  await ann.ok("POST", `${waiting.path}/players`);
  expect(await ann.outcome("PUT", `${waiting.path}/plans`, {})).toBe("409 not_started");
});

test("Teammates see and hear of plans, and nobody else does, even after the end", async ({
  server,
}) => {
  const game = await startGame(server, { ...terms, rules: { teams: [[1, 3]] } });
  const [ann, rival, mate] = game.players;
  const path = `${game.path}/plans`;
  const sockets = [await rival.listen(), await mate.listen()];
  for (const socket of sockets) await socket.watch(game.id);
  await ann.ok("PUT", path, west);
  expect(await sockets[1].next("plans")).toEqual({ type: "plans", game: game.id });
  expect(JSON.stringify(await sockets[0].drain())).not.toContain("plans");
  expect((await mate.get(path)).team).toEqual([{ seat: 1, hold: [], ...west }]);

  await game.agreeToDraw();
  expect(await rival.get(path)).toMatchObject({ pushes: [], team: [] });
  expect(await server.admin.outcome("GET", path)).toBe("403 not_a_player");
  expect(JSON.stringify(await rival.get(`${game.path}/record`))).not.toContain("pushes");
});

for (const [choice, attacks] of [
  [undefined, [6]],
  ["plans", [6]],
  ["bot", [6]],
  ["defend", []],
  ["nothing", []],
] as const) {
  test(`A missed turn with plans, and on_miss ${choice ?? "unset"}`, async ({ server }) => {
    const game = await startGame(server, terms);
    const [ann, ...others] = game.players;
    await ann.ok("PUT", `${game.path}/plans`, west);
    if (choice) await ann.ok("PUT", `${game.path}/on-miss`, { on_miss: choice });
    await game.playWithOnly(others, 1);
    expect(await attacksIn(game, 1)).toEqual(attacks);
    await game.verify();
  });
}

test("A stand-in follows the plans, and a substitute inherits none", async ({ server }) => {
  const game = await startGame(server, terms);
  const [ann, ...others] = game.players;
  await ann.ok("PUT", `${game.path}/plans`, west);
  await ann.ok("PUT", `${game.path}/on-miss`, { on_miss: "nothing" });
  await game.playWithOnly(others, 4);
  expect((await game.read()).players[0].stand_in).toBe(true);
  expect([await attacksIn(game, 3), await attacksIn(game, 4)]).toEqual([[], [6]]);

  const eve = await server.guest();
  await eve.ok("POST", `${game.path}/players/1/claim`);
  expect(await eve.get(`${game.path}/plans`)).toMatchObject({ pushes: [], revision: 0 });
  expect(server.sql("SELECT count(*) FROM plans")).toBe("0");
  await game.playWithOnly(others, 1);
  expect(await attacksIn(game, 5)).toEqual([]);
});

test("A creator can turn off the whole-turn suggestion, which is on unless asked", async ({
  server,
}) => {
  expect(await (await startGame(server)).read()).toMatchObject({ rated: true, suggest: true });
  const game = await startGame(server, { suggest: false });
  await server.crashAndRestart();
  const ask = (goal?: string) =>
    game.players[0].outcome("POST", `${game.path}/turns/1/suggest`, { goal });
  expect([await ask(), await ask("turn")]).toEqual(Array(2).fill("403 no_suggest"));
  for (const goal of ["plans", "expand", "safe", "legal"]) expect(await ask(goal)).toBe("200");
});
