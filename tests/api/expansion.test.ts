// What the server does for any expansion, shown with the tests' own.
import { createHash } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "../support/client";
import { createGame, home, newGame, startGame, Table } from "../support/games";
import { binaryWithMortar, hexmarch, Server, serverWithMortar } from "../support/server";
import { expect, test } from "../support/test";

test.use({ serve: serverWithMortar });

const rules = { mortar: { most_shots: 100 } };
const bombard = (seat: number) => ({ type: "bombard", hex: home(seat) });
const sha256 = (seed: string) => createHash("sha256").update(seed, "hex").digest("hex");
const shotsOf = async (table: Table, turn: number, client?: Client) =>
  (await table.view(turn, client)).mortar.shots;

test("Without fog a secret reaches only its seat, until the game is over", async ({ server }) => {
  const table = await startGame(server, { rules });
  const [ann, bob] = table.players;
  const { rules: whole, secret_seed_hash } = await table.read(bob);
  expect(whole.mortar).toEqual({ version: 1, most_shots: 100 });

  // The onlooker asks both first and last, so that no cached reply can pass between them.
  expect(await shotsOf(table, 1)).toBeNull();
  const [anns, bobs] = [await shotsOf(table, 1, ann), await shotsOf(table, 1, bob)];
  expect(await shotsOf(table, 1, server.admin)).toBeNull();
  for (const [player, target] of [
    [ann, 2],
    [bob, 1],
  ] as const) {
    await table.save(player, 1, [bombard(target)], true);
  }

  const report = (client: Client) => client.get(`${table.path}/turns/1/report`);
  const fired = [
    { seat: 1, hex: home(2), shots: anns },
    { seat: 2, hex: home(1), shots: bobs },
  ];
  expect((await report(ann)).mortar.events).toEqual([fired[0]]);
  expect((await report(bob)).mortar.events).toEqual([fired[1]]);
  const open = await report(server.stranger);
  expect(open).toMatchObject({ mortar: { events: [] }, secret_seed_hash });
  expect(open.strikes.map(({ seat }) => seat)).toEqual([1, 2]);
  expect([await shotsOf(table, 1, ann), await shotsOf(table, 1)]).toEqual([anns, null]);
  expect(await server.admin.outcome("GET", `${table.path}/record`)).toBe("403 has_secrets");

  const secret = server.sql("SELECT DISTINCT secret_seed FROM turns");
  expect(sha256(secret)).toBe(secret_seed_hash);
  for (const part of [
    "",
    "/turns/1/report",
    "/turns/2/view",
    "/turns/2/survey",
    "/history",
    "/intel",
  ]) {
    expect((await ann.send("GET", table.path + part)).text).not.toContain(secret);
  }
  expect((await ann.send("GET", "/me/export")).text).not.toContain(secret);

  await table.agreeToDraw();
  expect(await report(server.stranger)).toMatchObject({
    mortar: { events: fired },
    secret_seed: secret,
  });
  expect(await table.verify()).toContain("1 turn");
  expect(await server.admin.outcome("POST", `${table.path}/rollback`, { turn: 1 })).toBe(
    "409 game_over",
  );
});

test("Its orders are saved, judged, forecast and suggested like any other", async ({ server }) => {
  const table = await startGame(server, { rules });
  const [ann] = table.players;
  const ask = (what: string, body: object) => ann.ok("POST", `${table.path}/turns/1/${what}`, body);
  const two = [bombard(2), { type: "deploy", hex: home(1), armies: 1 }, bombard(1)];

  const refusal = await ann.send("PUT", table.orders(1), { orders: two });
  expect(refusal.body).toMatchObject({
    code: "illegal_orders",
    problems: [{ orders: [0, 2], message: expect.stringContaining("once a turn") }],
  });
  expect((await ask("suggest", { goal: "legal", orders: two })).orders).toEqual([two[1], two[0]]);
  expect((await ask("suggest", {})).orders).toContainEqual(bombard(2));
  expect(await ask("preview", { orders: [bombard(2)] })).toMatchObject({
    hidden_effects: true,
    mortar: { shots: await shotsOf(table, 1, ann) },
  });

  await table.save(ann, 1, two.slice(0, 2));
  const before = await shotsOf(table, 1, ann);
  await server.crashAndRestart();
  expect((await ann.get(table.orders(1))).orders).toEqual(two.slice(0, 2));
  expect(await shotsOf(table, 1, ann)).toBe(before);

  const classic = await startGame(server, {}, table.players);
  expect((await ann.send("PUT", classic.orders(1), { orders: [bombard(2)] })).body.detail).toBe(
    "This game's rules have no bombard order. Remove it.",
  );
  expect(await classic.view(1, ann)).not.toHaveProperty("mortar");
});

test("The computer plays it, and a substitute inherits the seat's secret", async ({ server }) => {
  const table = await startGame(server, { rules, seats: 3, bots: 1 });
  const [ann, bob] = table.players;
  const secret = await shotsOf(table, 1, bob);
  const cy = await server.guest();
  await server.admin.ok("PUT", `${table.path}/players/2`, { name: cy.user.name });
  expect([await shotsOf(table, 1, cy), await shotsOf(table, 1, bob)]).toEqual([secret, null]);

  await table.pass([ann, cy]);
  expect((await ann.get(`${table.path}/turns/1/report`)).strikes).toHaveLength(1);
});

test("A rollback and a restore each draw a fresh second seed, and the record keeps all", async ({
  server,
}) => {
  const table = await startGame(server, { rules });
  const [ann] = table.players;
  const hashes = [(await table.read()).secret_seed_hash];
  const drawn = await shotsOf(table, 1, ann);
  await table.pass();
  await server.admin.ok("POST", `${table.path}/rollback`, { turn: 1 });
  hashes.push((await table.read()).secret_seed_hash);
  expect(await shotsOf(table, 1, ann)).toBe(drawn);
  await table.pass();
  await table.pass();

  const file = join(mkdtempSync(join(tmpdir(), "hexmarch-")), "backup.db");
  const other = new Server(serverWithMortar);
  for (const command of [
    ["backup", "--data", server.data],
    ["restore", "--data", other.data],
  ]) {
    expect(hexmarch([...command, file], undefined, binaryWithMortar).status).toBe(0);
  }
  await other.start();
  try {
    const players = table.players.map(({ token }) => new Client(other.url, token));
    const restored = new Table(other, table.id, players);
    hashes.push((await restored.read()).secret_seed_hash);
    await restored.pass();
    await restored.agreeToDraw();

    const record = await other.stranger.get(`${table.path}/record`);
    const seeds = [record.start_secret_seed, ...record.turns.map((turn) => turn.secret_seed)];
    expect(new Set(hashes).size).toBe(3);
    expect(seeds.map(sha256)).toEqual([hashes[0], hashes[1], hashes[1], hashes[2]]);
    expect(await restored.verify()).toContain("3 turns");
    expect(hexmarch(["verify", "-"], JSON.stringify(record)).stderr).toContain(
      "rules.mortar: unknown",
    );
  } finally {
    await other.dispose();
  }
});

test("The record of a game that never started has no second seed, and verifies", async ({
  server,
}) => {
  const table = await createGame(server, server.admin, { rules });
  expect(await server.admin.outcome("GET", `${table.path}/record`)).toBe("403 has_secrets");
  await server.admin.ok("POST", `${table.path}/cancel`);
  expect(await table.verify()).toContain("0 turns");
});

test("Wrong or newer rules are refused, and a game with newer ones is left alone", async ({
  server,
}) => {
  const create = (mortar: object) =>
    server.admin.send("POST", "/games", newGame({ rules: { mortar } }));
  expect((await create({ most_shots: 0 })).body.detail).toBe(
    "rules.mortar: most_shots must be from 1 to 100, not 0",
  );
  expect((await create({ version: 2 })).body.detail).toContain("version 2 is unknown");

  await startGame(server, { rules });
  await server.stop();
  server.sql("UPDATE games SET rules_version = rules_version + 1");
  await server.start();
  await server.advance(600);
  expect(server.log).toContain("its rules are from a newer Hexmarch");
  expect(server.sql("SELECT turn FROM games")).toBe("1");
});

test("`hexmarch simulate` plays it", () => {
  const play = (...more: string[]) =>
    hexmarch(
      ["simulate", "--games", "4", "--width", "16", "--height", "14", "--json", ...more],
      undefined,
      binaryWithMortar,
    );
  const { status, stdout } = play("--rules", JSON.stringify(rules));
  expect(status).toBe(0);
  expect(stdout).not.toBe(play().stdout);
});
