// Nobody's requests or games hold up anyone else's. The benchmark `neighbours` has the times.
import { readFileSync } from "node:fs";
import { battlefield, longBattles, piledMarks, towns, warOfComputers } from "../support/costly";
import { test as onFaultyDisk } from "../support/disk";
import { createGame, newGame, startGame, type Table, verify } from "../support/games";
import type { Server } from "../support/server";
import { expect, test } from "../support/test";
import { head, metrics, Wire } from "../support/wire";

function peakMegabytes(server: Server) {
  const status = readFileSync(`/proc/${server.pid}/status`, "utf8");
  return Number(/VmHWM:\s+(\d+)/.exec(status)?.[1]) / 1000;
}

test("Every text field refuses a pile of combining marks", async ({ server }) => {
  const table = await startGame(server, {}, [await server.person("Ann"), await server.guest()]);
  const [ann] = table.players;
  const [huge, long, short] = [250_000, 15_000, 100].map(piledMarks);
  const fields: [string, string, (text: string) => unknown, string[]][] = [
    ["POST", "/games", (name) => newGame({ name }), [huge, short]],
    ["POST", "/games", (name) => newGame({ challenge: [name] }), [huge, short]],
    ["POST", "/me/maps", (name) => ({ name, map: towns(2) }), [huge, short]],
    ["POST", "/login", (name) => ({ name, password: "x" }), [long, short]],
    ["POST", "/login", (password) => ({ name: "Ann", password }), [long]],
    ["POST", "/users", (name) => ({ name, guest: true }), [long, short]],
    ["POST", "/users", (password) => ({ name: "Bo", password }), [long, short]],
    ["POST", "/lobby/messages", (text) => ({ text }), [long, short]],
    ["POST", `${table.path}/messages`, (text) => ({ text }), [long, short]],
    ["POST", "/reports", (reason) => ({ reason, user: "Ann" }), [long, short]],
    ["POST", "/me/ignored", (user) => ({ user }), [long, short]],
  ];
  for (const [method, path, body, texts] of fields) {
    for (const text of texts) {
      expect(await ann.outcome(method, path, body(text)), path).toBe("400 invalid_request");
    }
  }
  const query = encodeURIComponent(piledMarks(1000));
  for (const path of ["/games?name=", "/games?player=", "/admin/users?name="]) {
    expect(await server.admin.outcome("GET", path + query), path).toBe("400 invalid_request");
  }
  expect(await ann.outcome("PUT", `/me/programs/${query}`, { source: "" })).toBe(
    "400 invalid_request",
  );
});

test("A small game plays, and small worlds come, while large ones wait @release", async ({
  server,
}) => {
  const guests = [await server.guest(), await server.guest(), await server.guest()];
  const waiting = async () => (await metrics(server)).turns_waiting;
  // Each turn takes about a tenth of a second, and the queue must outlast the small game.
  for (const guest of Array(8).fill(guests).flat())
    await guest.ok("POST", "/games", warOfComputers());
  let worldsMade = 0;
  const worlds = [...guests, ...guests, ...guests].map(async (guest, seed) => {
    await guest.ok("POST", "/maps/generate", { players: 50, width: 500, height: 500, seed });
    ++worldsMade;
  });
  const largeTurns = server.advance(5);
  await expect.poll(waiting, { intervals: [10] }).toBeGreaterThan(0);

  const table = await startGame(server);
  await table.pass();
  await server.stranger.ok("POST", "/maps/generate", { players: 4, width: 40, height: 30 });
  expect((await table.read()).turn).toBe(2);
  expect(await waiting()).toBeGreaterThan(0);
  expect(worldsMade).toBeLessThan(worlds.length);
  await Promise.all([largeTurns, ...worlds]);
});

test("Each of 200 equal three-sided battles has its odds", async ({ server }) => {
  const { game, attacksOf } = battlefield(200, 9);
  const table = await startGame(server, game);
  for (const seat of [1, 2]) await table.save(table.players[seat - 1], 1, attacksOf(seat), true);
  const { battles } = await server.stranger.get(`${table.path}/turns/1/report`);
  expect(battles).toHaveLength(200);
  const wins = battles.flatMap(({ prospects }: any) => prospects.map(({ win }: any) => win));
  expect(wins).toEqual(Array(600).fill(wins[0]));
});

test("Long reports, records and exports take bounded memory @release", async ({ server }) => {
  const { game, attacksOf } = battlefield(6000, 100, longBattles);
  const table = await startGame(server, game);
  const [ann, bob] = table.players;
  await table.save(ann, 1, attacksOf(1), true);
  await table.pass([bob]);
  const { battles } = await ann.get(`${table.path}/turns/1/report`);
  expect(battles).toHaveLength(6000);
  for (const { rounds } of battles) {
    expect(rounds.at(-1).some(({ armies, lost }: any) => armies === lost)).toBe(true);
  }

  const holdings = Array.from({ length: 60_000 }, (_, at) => ({
    hex: [at % 500, Math.floor(at / 500)],
    owner: 1 + (at % 2),
    armies: 1,
  }));
  const map = { ...towns(500), holdings };
  const wide = await startGame(server, { map, rules: { conquest_percent: 100 } }, [ann, bob]);
  await wide.pass();
  for (let kept = 0; kept < 25; ++kept) await ann.ok("POST", "/me/maps", { name: "Wide", map });
  const lengthOf = async (path: string) => {
    const headers = { authorization: `Bearer ${ann.token}` };
    return (await (await fetch(`${server.url}/api/v1${path}`, { headers })).text()).length;
  };
  const paths = [...Array(40).fill(`${wide.path}/record`), "/me/export", "/me/export"];
  const lengths = await Promise.all(paths.map(lengthOf));
  expect(new Set(lengths).size).toBe(2);
  expect(lengths.at(-1)).toBeGreaterThan(25 * 60_000 * 30);
  expect(peakMegabytes(server)).toBeLessThan(400);
  expect(await wide.verify()).toContain("1 turn");
});

test("A long reply is the same with gzip, without, and over HTTP/1.0", async ({ server }) => {
  const { game, attacksOf } = battlefield(4000, 2);
  const table = await startGame(server, game);
  await table.save(table.players[0], 1, attacksOf(1), true);
  await table.pass([table.players[1]]);
  for (let turn = 2; turn < 5; ++turn) await table.pass();

  for (const path of [`${table.path}/turns/1/report`, `${table.path}/record`]) {
    const packed = await server.stranger.send("GET", path);
    expect(packed.headers.get("content-encoding")).toBe("gzip");
    const plain = await server.stranger.send("GET", path, undefined, { "accept-encoding": "" });
    expect(plain.headers.get("transfer-encoding")).toBe("chunked");
    expect(plain.text).toBe(packed.text);

    const wire = await Wire.open(server);
    wire.socket.write(head(`GET /api/v1${path}`).replace("HTTP/1.1", "HTTP/1.0"));
    await wire.closed;
    expect(wire.received.split("\r\n\r\n")[1]).toBe(packed.text);
  }
  expect(verify(await server.stranger.get(`${table.path}/record`))).toContain("4 turns");
});

onFaultyDisk.describe(() => {
  onFaultyDisk.use({ serve: { rateLimits: true, args: ["--max-waiting", "2"] } });

  onFaultyDisk("Of a flood of requests only its sender is refused", async ({ server, disk }) => {
    const [flooder, other] = [await server.guest(), await server.guest()];
    const table = await startGame(server, { bots: 1 }, [flooder]);
    disk.stall();
    const pausing = flooder.outcome("POST", `${table.path}/pause`);
    await expect.poll(async () => (await metrics(server)).requests_waiting).toBe(1);
    let refusals = 0;
    const flood = Array.from({ length: 300 }, async () => {
      const outcome = await flooder.outcome("POST", `${table.path}/resume`);
      if (outcome !== "200") ++refusals;
      return outcome;
    });
    await expect.poll(() => refusals).toBe(300 - 255);
    expect((await metrics(server)).requests_waiting).toBe(1);
    expect(await other.outcome("GET", "/games")).toBe("200");
    const saving = flooder.outcome("PUT", table.orders(1), { orders: [] });

    disk.heal();
    expect([await pausing, await saving]).toEqual(["200", "200"]);
    expect(new Set(await Promise.all(flood))).toEqual(new Set(["200", "429 too_many_requests"]));
  });
});

test.describe(() => {
  test.use({ serve: { rateLimits: true } });

  test("A party's games count by their hexes @release", async ({ server }) => {
    const ann = await server.guest();
    const bot = await ann.signUp({ name: "Helper", bot: true });
    const largest = newGame({ map: towns(500) });
    const ids = [];
    while (ids.length < 8) ids.push((await ann.ok("POST", "/games", largest)).id);
    expect(await ann.outcome("POST", "/games", newGame())).toBe("409 too_many_games");
    expect(await bot.outcome("POST", "/games", newGame())).toBe("409 too_many_games");
    await ann.ok("POST", `/games/${ids[0]}/cancel`);
    expect(await ann.outcome("POST", "/games", largest)).toBe("201");
  });
});

test("A game of computers alone ends with its creator, or after 1,000 turns", async ({
  server,
}) => {
  const map = {
    terrain: ["C^C"],
    holdings: [0, 2].map((column, at) => ({ hex: [column, 0], owner: at + 1, armies: 1 })),
  };
  const endless = { bots: 2, turn_seconds: 5, map, rules: { stalemate_turns: 0, fog: true } };
  const [banned, deleted, staying] = [
    await server.guest(),
    await server.guest(),
    await server.guest(),
  ];
  const tables: Table[] = [];
  for (const creator of [banned, deleted, staying]) {
    tables.push(await createGame(server, creator, endless));
  }
  await server.advance(10);
  await server.admin.ok("PATCH", `/admin/users/${banned.user.id}`, { banned: true });
  await deleted.ok("DELETE", "/me", {});
  await server.advance(5 * 997);
  expect((await tables[2].read()).status).toBe("running");
  await server.advance(5);
  for (const [at, turn] of [3, 3, 1001].entries()) {
    expect(await tables[at].read()).toMatchObject({ turn, result: { reason: "abandoned" } });
    await tables[at].verify();
  }
});

test("No stored game stops a start, or the lobby", async ({ server }) => {
  const quiet = (zone: string) => ({ quiet: { zone, from: "01:00", to: "01:01" } });
  expect(await server.admin.outcome("POST", "/games", newGame(quiet("zonenow.tab")))).toBe(
    "400 invalid_request",
  );
  const [odd, damaged] = [await startGame(server, quiet("Asia/Calcutta")), await startGame(server)];
  await server.stop();
  server.sql("UPDATE games SET terms = replace(terms, 'Asia/Calcutta', 'zonenow.tab')");
  server.sql(`UPDATE games SET rules = '{"cap": -1}' WHERE id = '${damaged.id}'`);
  await server.start();
  await odd.runOutTheClock();
  expect((await server.stranger.get("/games")).games).toMatchObject([{ id: odd.id, turn: 2 }]);
  expect(server.log).toMatch(/goes by UTC/);
  expect(server.log).toMatch(/is damaged, and is left out/);
});
