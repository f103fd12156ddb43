import { consoleAt } from "../support/basic";
import { createGame, startGame } from "../support/games";
import { sealedIslands } from "../support/maps";
import { expect, test } from "../support/test";

test("A deadlock ends the game after its turn, and the record verifies", async ({ server }) => {
  const game = await startGame(server, { map: sealedIslands });
  expect(await game.view(1)).toMatchObject({ stalemate_in: 30, sea_opens_in: null });
  await game.pass();
  expect(await game.read()).toMatchObject({ result: { reason: "stalemate", winners: [1] } });
  expect(await game.verify()).toContain("1 turn");
});

test("A game from before ends by its stalemate, and its computer neither resigns nor changes its name", async ({
  server,
}) => {
  const ann = await server.guest();
  const terms = { map: sealedIslands, bots: 1, rules: { stalemate_turns: 3 } };
  const game = await startGame(server, terms, [ann]);
  await server.stop();
  server.sql("UPDATE games SET rules_version = 1, rules = json_remove(rules, '$.sea_opens')");
  await server.start();
  for (const left of [3, 2, 1]) {
    const { turn, status, players } = await game.read();
    expect(status).toBe("running");
    expect(players[1]).toMatchObject({ name: "Computer 2", character: null, resigned: false });
    expect((await game.view(turn)).stalemate_in).toBe(left);
    await game.pass();
  }
  expect((await game.read()).result.reason).toBe("stalemate");
  expect(await game.verify()).toContain("3 turns");
});

test("Under fog nobody is told of a deadlock, or how near the stalemate is", async ({ server }) => {
  const game = await startGame(server, { map: sealedIslands, rules: { fog: true } });
  await game.pass();
  expect((await game.read()).status).toBe("running");
  for (const reader of [...game.players, server.stranger, server.admin]) {
    expect((await game.view(2, reader)).stalemate_in).toBeNull();
  }
});

test("The sea opens on its turn, across a restart, and closes again on a rollback", async ({
  server,
}) => {
  const game = await startGame(server, { map: sealedIslands, rules: { sea_opens: 2 } });
  const [ann] = game.players;
  const orders = [
    { type: "deploy", hex: [2, 0], armies: 7 },
    { type: "move", from: [2, 0], to: [5, 0], armies: 8 },
  ];
  const expectShut = async () => {
    expect((await game.view(1)).sea_opens_in).toBe(1);
    const refused = await ann.send("PUT", game.orders(1), { orders });
    expect(JSON.stringify(refused.body)).toContain("landing_defended");
  };
  await expectShut();
  await game.pass();
  await server.stop();
  await server.start();

  expect((await game.view(2)).sea_opens_in).toBe(0);
  expect((await ann.get(`${game.path}/turns/2/survey`)).reach).toEqual([
    { block: [0, 0], frontier: [[5, 0]], crossings: [] },
  ]);
  expect((await ann.get(`${game.path}/map`)).lanes).toHaveLength(2);
  await game.save(ann, 2, orders);
  await game.runOutTheClock();
  expect((await ann.get(`${game.path}/turns/2/report`)).battles).toHaveLength(1);
  expect(await game.verify()).toContain("2 turns");

  await server.admin.ok("POST", `${game.path}/rollback`, { turn: 1 });
  await expectShut();
});

test("A program's neighbours include the far end of a bridge", async ({ server }) => {
  const game = await startGame(server, { map: sealedIslands, rules: { sea_opens: 2 } });
  const counts = async () =>
    (await consoleAt(game)).run('PRINT COUNT(NEIGHBOURS(HEX(2, 0))); " "; COUNT(BORDER)');
  expect(JSON.stringify(await counts())).toContain("1 0");
  await game.pass();
  expect(JSON.stringify(await counts())).toContain("2 1");
});

test("Each computer seat has its own name and a character, which no account can take", async ({
  server,
}) => {
  const map = { width: 84, height: 60, empires: 1, seed: 4 };
  const game = await createGame(server, server.admin, {
    seats: 50,
    bots: 49,
    map,
    skill: "master",
  });
  const { players } = await game.read();
  expect(new Set(players.map(({ name }) => name)).size).toBe(49);
  expect(new Set(players.slice(0, 4).map(({ character }) => character)).size).toBe(4);
  for (const { name, character } of players)
    expect(name.toLowerCase()).toContain(` the ${character}`);

  await server.stop();
  await server.start();
  expect((await game.read()).players).toEqual(players);
  const ann = await server.guest();
  const taken = await ann.outcome("PATCH", "/me", { name: players[0].name.toUpperCase() });
  expect(taken).toBe("409 name_taken");

  await ann.ok("POST", `${game.path}/players`);
  expect((await game.view(1)).blocks).toHaveLength(50);
  await game.pass([ann]);
  expect(await game.verify()).toContain("1 turn");
});

test("Master scouts for a computer seat under fog, and plays on to the end", async ({ server }) => {
  const map = { width: 30, height: 22, seed: 1 };
  const rules = { fog: true, turn_limit: 10 };
  const game = await createGame(server, server.admin, { bots: 2, skill: "master", map, rules });
  while ((await game.read()).status === "running") await game.runOutTheClock();
  expect(JSON.stringify(await server.stranger.get(`${game.path}/record`))).toContain(
    '"type":"scout"',
  );
  await game.verify();
});
