// Sieges over the API.
import type { Client } from "../support/client";
import { seating, type Table } from "../support/games";
import { checkAgainst } from "../support/schema";
import { hexmarch } from "../support/server";
import { cast, startSiege, straight, tower } from "../support/siege";
import { expect, test } from "../support/test";

const endless = { waves: null };
const generated = { map: {} };

async function passUntilOver(table: Table) {
  while (!(await table.read()).result) await table.pass();
  return table.read();
}

const towersIn = async (table: Table, turn: number) =>
  (await table.view(turn)).siege.towers.map(({ seat, kind, hex }) => `${seat} ${kind} ${hex}`);

test("A siege alone waits for its player through time, pauses and a crash, and is won", async ({
  server,
}) => {
  const ann = await server.guest();
  const table = await startSiege(server, [ann], {}, { map: { seed: 1 } });
  await table.save(ann, 1, [], false);
  await server.advance(20 * 86_400);
  await ann.ok("POST", `${table.path}/pause`);
  await ann.ok("POST", `${table.path}/resume`);
  await server.goDownFor(3600);
  expect(await table.read()).toMatchObject({
    status: "running",
    turn: 1,
    deadline: null,
    turn_seconds: 0,
    rated: false,
  });
  expect(await server.admin.outcome("POST", `${table.path}/extend`, { seconds: 60 })).toBe(
    "409 not_allowed",
  );

  for (let turn = 1; turn <= 20; turn++) {
    if (turn === 10) await server.crashAndRestart();
    await table.saveSuggested(ann, turn);
  }
  expect(await table.read()).toMatchObject({ winners: [1], result: { reason: "held" } });
  expect(await table.verify()).toContain("20 turns");
  for (const part of ["story", "history", "turns/20/report", "turns/21/view"])
    await ann.get(`${table.path}/${part}`);

  const again = await ann.ok("POST", `${table.path}/rematch`);
  expect(again).toMatchObject({ status: "running", deadline: null });
  expect(await ann.get(`/games/${again.id}/map`)).toEqual(await ann.get(`${table.path}/map`));
  expect(await ann.ok("POST", `${table.path}/play-on`, { turn: 18 })).toMatchObject({
    turn: 18,
    deadline: null,
  });
});

test("A siege's terms are checked, and each refusal names its cause", async ({ server }) => {
  const ann = await server.guest();
  const gap = {
    ...straight,
    roads: [
      [
        [0, 2],
        [2, 2],
      ],
    ],
  };
  for (const [more, cause] of [
    [{ seats: 7 }, "1 to 6"],
    [{ seats: 2 }, "Only one player"],
    [{ early: false }, "Only one player"],
    [{ rated: true }, "never rated"],
    [{ rules: { siege: {}, fog: true } }, "cannot have fog"],
    [{ rules: { siege: { waves: 21 } } }, "waves"],
    [{ rules: {} }, "2 to 50"],
    [{ rules: {}, seats: 2 }, "turn_seconds"],
    [{ map: { terrain: straight.terrain } }, "needs a map with roads"],
    [{ map: gap }, "gap between [0, 2] and [2, 2]"],
  ] as const) {
    const terms = {
      name: "A siege",
      seats: 1,
      turn_seconds: 0,
      map: {},
      rules: { siege: {} },
      ...more,
    };
    const { status, text } = await ann.send("POST", "/games", terms);
    expect([status, text]).toEqual([400, expect.stringContaining(cause)]);
  }
});

test("Players see each other's saved orders, and a forecast runs the wave with them", async ({
  server,
}) => {
  const [ann, bob] = [await server.person("Ann"), await server.person("Bob")];
  const table = await startSiege(server, [ann, bob]);
  const preview = async (orders: object[], trial?: boolean) =>
    (await bob.ok("POST", `${table.path}/turns/1/preview`, { orders, trial })).siege;
  expect((await table.read()).rated).toBe(false);
  expect((await preview([], true)).trial).toEqual({ lost: [12], lives: 8 });

  const events = await bob.listen();
  await events.watch(table.id);
  await table.save(ann, 1, [
    tower([5, 1], "cannon"),
    tower([5, 3], "fire"),
    cast("frost", [5, 2], 3),
  ]);
  await events.next("changed");
  const own = [tower([5, 1], "arrow"), tower([8, 1], "lightning")];
  expect(await preview(own)).toMatchObject({
    gold: 60,
    lost_sites: [[5, 1]],
    spells: [{ seat: 1, when: 3 }],
    trial: null,
  });
  const { trial } = await preview(own, true);
  expect(trial.lives).toBeGreaterThan(8);

  await table.save(bob, 1, own, true);
  await table.runOutTheClock();
  expect(await towersIn(table, 2)).toEqual(["1 cannon 5,1", "2 lightning 8,1", "1 fire 5,3"]);
  expect((await server.stranger.get(`${table.path}/turns/1/report`)).siege.events).toMatchObject([
    trial,
  ]);
  expect(await ann.outcome("PUT", `${table.path}/draw`, { agree: true })).toBe("409 not_allowed");
  expect(await ann.outcome("POST", `${table.path}/truces`, { seat: 2, turns: 3 })).toBe(
    "409 not_allowed",
  );

  for (const player of [ann, bob])
    await player.ok("PUT", `${table.path}/votes/end`, { agree: true });
  expect(await table.read()).toMatchObject({ winners: [], result: { reason: "agreed" } });
  expect(await table.verify()).toContain("1 turn");
});

test("The computer gives way on a hex that a player wants, even from a lower seat", async ({
  server,
}) => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const table = await startSiege(server, [ann, bob], { gold: 400, lives: 100 });
  await ann.ok("POST", `${table.path}/resign`);
  expect((await table.read()).players[0]).toMatchObject({ kind: "computer", out: false });
  await table.save(bob, 1, [], true);
  const built = await towersIn(table, 2);
  expect(built.length).toBeGreaterThan(0);

  let turn = 2;
  const newSite = async () => {
    const { towers } = (await bob.ok("POST", `${table.path}/turns/${turn}/preview`, { orders: [] }))
      .siege;
    const standing = (await table.view(turn)).siege.towers.map(({ hex }) => `${hex}`);
    return towers.find(({ hex }) => !standing.includes(`${hex}`))?.hex;
  };
  while (!(await newSite())) await table.save(bob, turn++, [], true);
  const hex = await newSite();
  await table.save(bob, turn, [tower(hex, "earth")], true);
  expect(await towersIn(table, turn + 1)).toContain(`2 earth ${hex}`);

  await bob.ok("POST", `${table.path}/resign`);
  expect(await table.read()).toMatchObject({ winners: [], result: { reason: "abandoned" } });
  await table.verify();
});

test("The best scores list each set of players once, by difficulty and seats", async ({
  server,
}) => {
  const [ann, bob] = [await server.person("Ann"), await server.guest("Bob")];
  const scores = async (query = "") =>
    (await server.stranger.get(`/siege/scores${query}`)).scores.map(({ waves, players, game }) => [
      waves,
      players.map(({ name }) => name).join(),
      game,
    ]);
  const play = async (players: Client[], siege = {}, more = {}) =>
    passUntilOver(
      await startSiege(server, players, { ...endless, ...siege }, { ...generated, ...more }),
    );

  await play([ann]);
  const bobs = await play([bob], {}, { private: true });
  const better = await startSiege(server, [ann], endless, { map: { seed: 1 } });
  // Another game on the same map gives the advice, which this one does not know of.
  const adviser = await startSiege(server, [ann], {}, { map: { seed: 1 } });
  await better.save(ann, 1, await adviser.saveSuggested(ann, 1), true);
  expect(await scores()).toHaveLength(2);
  const { score } = await passUntilOver(better);
  const pair = await play([ann, bob], { difficulty: "hard" });

  expect(bobs.score).toEqual({ waves: 1, counts: true });
  expect(score.waves).toBeGreaterThan(1);
  expect(await scores()).toEqual([
    [score.waves, "Ann", better.id],
    [1, "Bob", null],
  ]);
  expect(await scores("?difficulty=hard&seats=2")).toEqual([[1, "Ann,Bob", pair.id]]);
  expect(await scores("?difficulty=hard")).toEqual([]);
  expect(await ann.outcome("GET", "/siege/scores?difficulty=cruel")).toMatch(/^4\d\d /);

  expect(JSON.stringify(await bob.get("/me/export"))).toContain(
    '"score":{"counts":true,"waves":1}',
  );
  await bob.ok("DELETE", "/me", {});
  expect(await scores()).toHaveLength(1);
  expect(await scores("?difficulty=hard&seats=2")).toEqual([]);
  await server.admin.ok("POST", `${better.path}/rollback`, { turn: 2 });
  await passUntilOver(better);
  expect((await scores()).map(([waves]) => waves)).toEqual([1]);
});

test("A score does not count with help, other numbers or a drawn map", async ({ server }) => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const start = (siege = {}, more = {}, players = [ann]) =>
    startSiege(server, players, { ...endless, ...siege }, { ...generated, ...more });
  const tables = [
    await start({ gold: 161 }),
    await start({ lives: 21 }),
    await start({}, { map: straight }),
    await start({}, { bots: 1, skill: "easy" }),
  ];

  for (const goal of ["turn", "plans"]) {
    const table = await start();
    await ann.ok("POST", `${table.path}/turns/1/suggest`, { goal: "legal" });
    await ann.ok("POST", `${table.path}/turns/1/preview`, { orders: [], trial: true });
    expect((await table.read()).score.counts).toBe(true);
    await ann.ok("POST", `${table.path}/turns/1/suggest`, { goal });
    tables.push(table);
  }
  const covered = await start({}, {}, [ann, bob]);
  await bob.ok("PUT", `${covered.path}/on-miss`, { on_miss: "bot" });
  await covered.playWithOnly([ann], 1);
  await server.crashAndRestart();

  for (const table of [...tables, covered])
    expect((await passUntilOver(table)).score.counts).toBe(false);
  for (const seats of [1, 2])
    expect((await ann.get(`/siege/scores?seats=${seats}`)).scores).toEqual([]);
});

test("With its one player replaced by the computer, a siege plays itself out", async ({
  server,
}) => {
  const ann = await server.guest();
  const terms = {
    name: "A siege",
    seats: 1,
    turn_seconds: 0,
    map: straight,
    rules: { siege: { waves: 3 } },
  };
  const { id } = await server.admin.ok("POST", "/games", { ...terms, players: seating([ann]) });
  expect((await server.admin.ok("PUT", `/games/${id}/players/1`, { computer: true })).status).toBe(
    "finished",
  );
});

test("A map keeps its roads, broken or not, when it is inspected, saved and imported", async ({
  server,
}) => {
  const ann = await server.guest();
  const map = {
    layout: "odd-r",
    ...straight,
    roads: [
      ...straight.roads,
      [
        [0, 0],
        [0, 1],
      ],
    ],
  };
  const message = "Road 2 crosses a mountain at [0, 0]. Lead it over land.";
  expect((await ann.ok("POST", "/maps/inspect", { map })).road_faults).toEqual([
    { hex: [0, 0], message },
  ]);
  const { id } = await ann.ok("POST", "/me/maps", { name: "Roads", map });
  expect((await ann.get(`/me/maps/${id}`)).map).toEqual(map);
  expect(await ann.ok("POST", "/maps/import", { file: btoa(JSON.stringify(map)) })).toMatchObject({
    map,
    warnings: [message],
  });

  const tooMany = { ...straight, roads: Array(7).fill(straight.roads[0]) };
  expect((await ann.send("POST", "/maps/inspect", { map: tooMany })).text).toMatch(/roads.*6/);
});

test("`hexmarch resolve` plays a wave from a state, and `simulate` tallies the towers", () => {
  const scenario = (kind: string) => ({
    map: straight,
    rules: { siege: {} },
    position: { turn: 3, siege: { towers: [{ hex: [5, 1], seat: 1, kind, level: 3 }] } },
    seed: "0".repeat(64),
  });
  checkAgainst("formats.yaml#/$defs/Scenario", scenario("lava"));
  const resolve = (kind: string) => hexmarch(["resolve", "-"], JSON.stringify(scenario(kind)));
  expect(JSON.parse(resolve("lava").stdout).siege.events).toMatchObject([
    { wave: 3, lost: [0], towers: [{ kills: 24 }] },
  ]);
  expect(resolve("laser").stderr).toContain("The tower at [5, 1] needs a known kind");

  const simulate = (...more: string[]) =>
    hexmarch(["simulate", "--rules", '{"siege":{}}', "--games", "6", "--bots", "easy", ...more]);
  const { endings, towers } = JSON.parse(simulate("--json").stdout);
  expect(endings.map(({ reason }) => reason)).toEqual(["held", "fallen"]);
  expect(towers.find(({ kind }) => kind === "disc").damage_per_gold).toBeGreaterThan(0);
  expect(simulate("--players", "6").stdout).toContain("damage for each gold");
  expect(simulate("--fog").stderr).toContain("cannot have fog");
});
