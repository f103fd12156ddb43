// Games with a voyage, over the API.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newGame, playAcrossACrash, simulatedBots, startGame } from "../support/games";
import { hexmarch, type Server } from "../support/server";
import { expect, test } from "../support/test";
import { choicesOf, choose, coast, fire, rig, sail } from "../support/voyage";

const rules = { voyage: {} };
const contentFile = readFileSync("engine/include/hexmarch/voyage/content-1.json", "utf8");

/** In turn 2, with Ann's ship at the free port and a dialogue open. */
async function inPort(server: Server) {
  const [ann, bob] = [await server.guest("Ann"), await server.guest("Bob")];
  const table = await startGame(server, { map: coast, rules, turn_seconds: 7200 }, [ann, bob]);
  await table.save(ann, 1, [sail(6, 1), rig("steady", "galley")], true);
  await table.save(bob, 1, [], true);
  const book = await server.stranger.get("/voyage");
  return { ann, bob, table, book, seen: (await table.view(2, ann)).voyage };
}

for (const more of [{}, { cards: {}, economy: {}, fog: true }]) {
  test(`A game with a voyage and ${JSON.stringify(more)} survives a crash, ends and verifies`, async ({
    server,
  }) => {
    const table = await playAcrossACrash(server, { ...rules, ...more });
    const { turns } = await server.stranger.get(`${table.path}/record`);
    const types = turns
      .flatMap(({ orders }) => Object.values(orders).flat())
      .map(({ type }) => type);
    expect(types).toEqual(expect.arrayContaining(["sail", "rig", "fire", "choose"]));
    await table.verify();
  });
}

test("A dialogue is told to its seat alone, and a missed turn takes the safe choice", async ({
  server,
}) => {
  const { ann, bob, table, book, seen } = await inPort(server);
  const { event } = seen.ship.dialogue;
  const title = book.words[`${event}.title`];
  expect((await ann.get("/me/notices")).notices[0].notice.text).toContain(
    `Your ship is waiting for an answer: ${title}.`,
  );
  await table.runOutTheClock();
  const safe = choicesOf(book, seen.ship.dialogue).find((one) => one.safe);
  expect((await table.view(3, ann)).voyage.ship.log[0]).toEqual({
    turn: 2,
    event,
    scene: "start",
    choice: safe.id,
    failed: false,
  });

  for (const other of [bob, server.stranger]) {
    const { voyage } = await table.view(2, other);
    expect(voyage.ships).toContainEqual({ seat: 1, hex: [6, 1] });
    const reports = [1, 2].map((turn) => other.get(`${table.path}/turns/${turn}/report`));
    const all = JSON.stringify([voyage, await Promise.all(reports)]);
    expect([`"${event}"`, "galley"].filter((secret) => all.includes(secret))).toEqual([]);
  }
});

test("A preview has the course and the chances, and a refusal says what to do", async ({
  server,
}) => {
  const { ann, table } = await inPort(server);
  const preview = (...orders: object[]) =>
    ann.ok("POST", `${table.path}/turns/2/preview`, { orders });
  expect((await preview(sail(15, 1), rig("easy"))).voyage).toMatchObject({
    stops: [
      [10, 1],
      [14, 1],
      [15, 1],
    ],
    shot_chance: 70,
    leaks: false,
  });
  for (const [order, words] of [
    [sail(2, 2), "[2, 2] is not in the sea"],
    [fire("cannon", 15, 1), "within 5 of the ship at [6, 1]"],
    [fire("mortar", 7, 2), "no barrage left for “mortar”"],
    [choose("<b>"), "Choose one of: "],
    [fire("laser", 7, 2), "muskets"],
  ] as const) {
    const { status, text } = await ann.send("PUT", table.orders(2), { orders: [order] });
    expect([status >= 400 && status < 500, text]).toEqual([true, expect.stringContaining(words)]);
  }
});

test("A map with no sea is refused, and the events are served with their words", async ({
  server,
}) => {
  const holdings = [1, 2].map((owner) => ({ hex: [owner, 0], owner, armies: 1 }));
  const request = newGame({ rules, map: { terrain: ["...."], holdings } });
  expect((await server.admin.send("POST", "/games", request)).text).toContain(
    "needs a map with some sea",
  );
  const { content, words } = await server.stranger.get("/voyage?version=1");
  expect(content).toMatchObject(JSON.parse(contentFile));
  expect(words["derelict.title"]).toBe("Dinner on the Table");
  expect((await server.stranger.send("GET", "/voyage?version=99")).status).toBe(400);
});

test("A mistake in an event is reported with its file and scene", () => {
  const root = mkdtempSync(join(tmpdir(), "events-"));
  mkdirSync(join(root, "voyage"));
  const embed = (spoil: (scenes: any[], event: any) => unknown) => {
    const content = JSON.parse(contentFile);
    const event = content.events.find(({ id }) => id === "derelict");
    spoil(event.scenes, event);
    writeFileSync(join(root, "voyage/content-1.json"), JSON.stringify(content));
    return spawnSync(process.execPath, ["scripts/embed-content.mjs", root], { encoding: "utf8" })
      .stderr;
  };
  expect(embed(() => {})).toBe("");
  const mistakes = embed(([start, hold], event) => {
    start.choices[0].outcome.next = "cabin";
    start.choices[1].cost = { gold: 1 };
    start.advice[0].choice = "flee";
    hold.choices[0].failure = undefined;
    hold.choices[1].id = "look";
    hold.choices[2].cost = { water: 1 };
    event.needs = { flag: "never" };
  });
  for (const mistake of [
    'derelict: nothing sets the flag "never"',
    'derelict/start: board: "cabin" is not a later scene',
    'derelict/start: burn: the ship has no number "gold"',
    'derelict/start: the navigators advise "flee", which is not a choice',
    "derelict/hold: no choice leads to it",
    "derelict/hold: unload: a check and a failure go together",
    "derelict/hold: back: a safe choice has no needs",
    "derelict/hold: the catalogue has no server.story.derelict.hold.look",
  ])
    expect(mistakes).toContain(`voyage/content-1.json: ${mistake}`);
  expect(embed(([start]) => start.choices.pop())).toContain(
    "start: it needs exactly one safe choice",
  );
  expect(embed(([, hold]) => Object.assign(hold.choices[0].check, { crew: "cooks" }))).toContain(
    "content-1.json: events/derelict/scenes/hold/choices/unload/check/crew must be",
  );
  rmSync(root, { recursive: true });
});

test("`hexmarch resolve` takes a state, and `simulate` knows the styles", () => {
  const seed = "0".repeat(64);
  const resolve = (event: string) =>
    hexmarch(
      ["resolve", "-"],
      JSON.stringify({
        map: { terrain: coast.terrain },
        rules,
        position: {
          holdings: coast.holdings,
          voyage: { signals: [{ event, hex: [5, 0], last_turn: 1 }] },
        },
        orders: { 1: [sail(5, 0)] },
        seed,
        secret_seed: seed,
      }),
    );
  expect(resolve("old-pirate").stdout).toContain('"old-pirate"');
  expect(resolve("regatta").stderr).toContain("“signals” does not fit");

  const bots = ["hard:merchant", "normal:raider", "easy:hunter", "master"];
  expect(simulatedBots(bots, rules)).toEqual(bots.sort());
});
