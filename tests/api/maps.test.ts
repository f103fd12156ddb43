import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Client } from "../support/client";
import { startGame } from "../support/games";
import { holding, strait, tileset, valley, valleyMap } from "../support/maps";
import { hexmarch } from "../support/server";
import { expect, test } from "../support/test";

const base64 = (file: string | Buffer) => Buffer.from(file).toString("base64");

const upload = (client: Client, file: string | Buffer, more = {}) =>
  client.ok("POST", "/maps/import", { file: base64(file), ...more });

/** Such as "400 invalid_request: players: is required". */
async function refusal(client: Client, path: string, body: unknown) {
  const reply = await client.send("POST", path, body);
  return `${reply.status} ${reply.body.code}: ${reply.body.detail}`;
}

test("The preview, the command and a game get one world from one seed", async ({ server }) => {
  const world = { width: 18, height: 14, continents: 2, natives: true };
  const preview = await server.stranger.ok("POST", "/maps/generate", { players: 3, ...world });
  expect(preview.fairness.even).toBe(true);
  expect(preview.fairness.shares.map(({ seat }) => seat)).toEqual([1, 2, 3]);

  const flags = "--players 3 --width 18 --height 14 --continents 2 --natives --seed".split(" ");
  const printed = hexmarch(["map", "generate", ...flags, `${preview.seed}`]);
  expect(JSON.parse(printed.stdout)).toEqual(preview.map);

  const table = await startGame(server, { seats: 3, map: { ...world, seed: preview.seed } });
  expect((await server.stranger.get(`${table.path}/map`)).terrain).toEqual(preview.map.terrain);
  const { owners, armies } = await table.view(1);
  const held = owners.flatMap((owner, hex) =>
    owner || armies[hex] ? [holding(hex % 18, Math.floor(hex / 18), owner, armies[hex])] : [],
  );
  expect(held).toEqual(preview.map.holdings);
});

test("A world too small is refused with the smallest that would do", async ({ server }) => {
  const wanted = { players: 6, width: 8, height: 8, continents: 1, seed: 1 };
  expect(await refusal(server.stranger, "/maps/generate", wanted)).toMatch(
    /^400 .* the smallest that would do is 13 by 13$/,
  );
  await server.stranger.ok("POST", "/maps/generate", { ...wanted, width: 13, height: 13 });

  const printed = hexmarch("map generate --players 6 --width 8 --height 8".split(" "));
  expect([printed.status, printed.stdout]).toEqual([2, ""]);
  expect(printed.stderr).toContain("13 by 13");
});

test("Inspecting finds lanes, unreachable land and an uneven start", async ({ server }) => {
  const inspect = (body: object) => server.stranger.ok("POST", "/maps/inspect", body);
  expect(await inspect({ map: strait })).toMatchObject({
    lanes: [[1, 4]],
    unreachable: [],
    fairness: { even: true, spread_percent: 0 },
    warnings: [],
  });

  // Seat 1 is nearest to one field and seat 2 to two, and the mountain shuts off the last.
  const terrain = ["T.~~.T.^."];
  const uneven = await inspect({ map: { ...strait, terrain } });
  expect(uneven).toMatchObject({ unreachable: [8], fairness: { even: false, spread_percent: 34 } });
  expect(uneven.warnings).toEqual([
    expect.stringMatching(/^unreachable land: .* 1 hex, starting at \[8, ?0\]/),
    expect.stringContaining("34% from the mean"),
  ]);

  const drowned = { map: { ...strait, holdings: [holding(2, 0, 1)] } };
  for (const path of ["/maps/inspect", "/maps/export"]) {
    expect(await refusal(server.stranger, path, drowned)).toMatch(/^400 .*map.holdings: .* is sea/);
  }
});

test("A dealt start replaces the seats, and keeps the natives that it does not displace", async ({
  server,
}) => {
  const holdings = [holding(0, 0, 0, 2), holding(1, 0, 0, 3), holding(4, 0, 7)];
  const body = { map: { ...strait, holdings }, deal: { players: 2, seed: 5 } };
  const dealt = await server.stranger.ok("POST", "/maps/inspect", body);
  expect(dealt.holdings.map(({ hex }) => hex[0])).toEqual([0, 1, 5]);
  expect(dealt.holdings.map(({ owner }) => owner).sort()).toEqual([0, 1, 2]);
  expect(dealt.holdings[1]).toEqual(holding(1, 0, 0, 3));
  expect(
    await refusal(server.stranger, "/maps/inspect", { ...body, deal: { players: 5 } }),
  ).toMatch(/^400 .*4 passable hexes, which is too few for 5 players/);
});

test("An upload gives no map until every kind of tile that shows has a meaning", async ({
  server,
}) => {
  const { stranger } = server;
  const open = ({ kinds }) =>
    kinds.filter(({ count, meaning }) => count && !meaning).map(({ key }) => key);

  const bare = await upload(stranger, valley);
  expect(bare).toMatchObject({ format: "tiled", map: null, missing_tilesets: ["ground.tsx"] });
  expect(open(bare).sort()).toEqual(["1", "2", "3", "4"]);
  expect(bare.shown.map((kind) => bare.kinds[kind].key).join("")).toBe("344111211123");

  const tilesets = [{ name: "ground.tsx", file: base64(tileset) }];
  expect(open(await upload(stranger, valley, { tilesets }))).toEqual(["4"]);
  for (const choice of [{ layers: ["ground"] }, { tiles: { 4: "clear" } }, { unknown: "clear" }]) {
    const found = await upload(stranger, gzipSync(valley), { tilesets, ...choice });
    expect(found.map).toEqual(valleyMap);
  }

  const typed = await upload(stranger, "T.^.\n", { layout: "odd-q" });
  expect(typed).toMatchObject({ map: { layout: "odd-q" }, unreachable: [3] });
});

test("An exported map imports the same, by route and by command", async ({ server }) => {
  const { tmx } = await server.stranger.ok("POST", "/maps/export", { map: strait });
  expect((await upload(server.stranger, tmx)).map).toEqual(strait);
  expect((await upload(server.stranger, tmx, { no_start: true })).map.holdings).toBeUndefined();
  expect(hexmarch(["map", "export", "-"], JSON.stringify(strait)).stdout).toBe(tmx);
  expect(JSON.parse(hexmarch(["map", "import", "-"], tmx).stdout)).toEqual(strait);
});

test("The import command asks for flags, and takes them", () => {
  const run = (...flags: string[]) => hexmarch(["map", "import", "-", ...flags], valley);
  const asked = run();
  expect([asked.status, asked.stdout]).toEqual([2, ""]);
  expect(asked.stderr).toContain("--tile 1=land");
  expect(asked.stderr).toContain("--tileset ground.tsx");
  expect(run("--list").stdout).toMatch(/tiled, 4 by 3, even-q[\s\S]*2 +2 +roads/);

  const path = test.info().outputPath("ground.tsx");
  writeFileSync(path, tileset);
  for (const flags of [
    ["--tileset", path, "--layer", "ground"],
    ["--tile", "2=sea", "--tile", "3=town", "--tile", "4=clear", "--unknown", "land"],
  ]) {
    expect(JSON.parse(run(...flags).stdout)).toEqual(valleyMap);
  }

  const cutOff = hexmarch(["map", "import", "-"], "T.^.\n");
  expect([cutOff.status, JSON.parse(cutOff.stdout).terrain]).toEqual([0, ["T.^."]]);
  expect(cutOff.stderr).toContain("warning: unreachable land");
  for (const command of ["import", "export"]) {
    const missing = hexmarch(["map", command, join(path, "none")]);
    expect([missing.status, missing.stdout]).toEqual([2, ""]);
  }
});

test("An upload that is broken, or would take too much memory, is refused with the cause", async ({
  server,
}) => {
  const refused = (file: string | Buffer, more = {}) =>
    refusal(server.stranger, "/maps/import", { file: base64(file), ...more });
  expect(await refused("")).toBe("422 unreadable_map: the file is empty");
  expect(await refused('{"terrain": 3}')).toMatch(/^422 unreadable_map: terrain: must be an array/);
  expect(await refused("", { file: "~~.T" })).toMatch(/^400 invalid_request: file: .*Base64/);
  expect(await refused("..", { tiles: { x: "lava" } })).toMatch(/^400 .*tiles.x: must be one of/);

  // Each is cut short, so one within the limits fails as malformed.
  for (const [start, mark, room] of [
    ['{"":[', "0,", 1_099_998],
    ["{", '"":0,', 699_999],
    ["<", "=", 699_999],
  ] as const) {
    expect(await refused(gzipSync(start + mark.repeat(room)))).toMatch(/^422 .*not valid/);
    expect(await refused(gzipSync(start + mark.repeat(room + 1)))).toMatch(
      /too much for an upload/,
    );
  }
  const half = gzipSync(`<${"=".repeat(350_000)}`);
  expect(await refused(half, { tilesets: [{ name: "a", file: base64(half) }] })).toMatch(
    /too much for an upload/,
  );
  expect(await refused(gzipSync(Buffer.alloc(24 * 2 ** 20 + 1, ".")))).toMatch(/expands to more/);
  expect(await refusal(server.stranger, "/maps/inspect", `[${"{},".repeat(700_000)}0]`)).toMatch(
    /^400 .*too many values/,
  );
});

test("A user's maps are kept, replaced and deleted by that user alone", async ({ server }) => {
  const [ada, bob] = [await server.guest(), await server.guest()];
  const body = { name: " The   <strait> ", map: strait };
  const key = { "idempotency-key": "once" };
  const made = await ada.ok("POST", "/me/maps", body, key);
  expect(made).toMatchObject({ name: "The <strait>", width: 6, height: 1, seats: 2, revision: 1 });
  expect(await ada.ok("POST", "/me/maps", body, key)).toEqual(made);
  expect(await ada.outcome("POST", "/me/maps", { ...body, name: "b" }, key)).toBe("422 key_reused");
  const other = await ada.ok("POST", "/me/maps", { name: "Valley", map: valleyMap });
  expect(other.seats).toBeNull();

  const path = `/me/maps/${made.id}`;
  expect(await server.stranger.outcome("GET", path)).toBe("401 not_signed_in");
  expect(await bob.outcome("GET", path)).toBe("404 no_such_map");
  expect(await bob.outcome("PUT", path, body)).toBe("404 no_such_map");
  await bob.ok("DELETE", path);
  expect(await bob.get("/me/maps")).toEqual({ maps: [] });

  await server.crashAndRestart();
  expect(await ada.get(path)).toEqual({ ...made, map: strait });
  expect((await ada.get(`/me/maps/${other.id}`)).map).toEqual(valleyMap);

  // Seats 1 and 3 are no start for any game, but a map may be saved half made.
  const gapped = {
    name: "Gapped",
    map: { ...strait, holdings: [holding(0, 0, 1), holding(5, 0, 3)] },
  };
  const first = { "if-match": '"1"' };
  await server.advance(1);
  const replaced = await ada.ok("PUT", path, gapped, first);
  expect(replaced).toMatchObject({ id: made.id, seats: null, revision: 2 });
  expect(await ada.outcome("PUT", path, body, first)).toBe("412 stale_revision");
  expect(await ada.outcome("PUT", path, { name: "x", map: { terrain: ["?"] } })).toBe(
    "400 invalid_request",
  );
  expect(await ada.get(path)).toEqual({ ...replaced, map: gapped.map });
  expect(await ada.get("/me/maps")).toEqual({ maps: [replaced, other] });

  await ada.ok("DELETE", path);
  expect(await ada.get("/me/maps")).toEqual({ maps: [other] });
});

test.describe("With limits", () => {
  test.use({ serve: { rateLimits: true } });

  test("A user keeps 50 maps, and map work is rationed", async ({ server }) => {
    const ada = await server.guest();
    const body = { name: "A map", map: strait };
    const keep = (key: unknown) =>
      ada.send("POST", "/me/maps", body, { "idempotency-key": `${key}` });
    for (let count = 1; count <= 50; count++) expect((await keep(count)).status).toBe(201);
    expect((await keep(51)).body.code).toBe("too_many_maps");
    await ada.ok("DELETE", `/me/maps/${(await keep(50)).body.id}`);
    expect((await keep(51)).status).toBe(201);

    const inspect = () => ada.outcome("POST", "/maps/inspect", { map: strait });
    for (let spent = 53; spent < 100; spent++) expect(await inspect()).toBe("200");
    expect(await inspect()).toBe("429 too_often");
  });
});
