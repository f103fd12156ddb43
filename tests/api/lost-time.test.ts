// A save that came in time is played, and time that the server lost is given back.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { setTimeout as hold } from "node:timers/promises";
import type { Client } from "../support/client";
import { reshuffle } from "../support/costly";
import { test as onFaultyDisk } from "../support/disk";
import { home, move, startGame, type Table } from "../support/games";
import { Server } from "../support/server";
import { expect, test } from "../support/test";
import { head, metrics, Wire } from "../support/wire";

/** Waits for the real clock. */
const until = (time: number) => hold(Math.max(0, time - Date.now()));

function saveRequest(table: Table, who: Client, orders: object[]) {
  const body = JSON.stringify({ orders });
  const headers = { authorization: `Bearer ${who.token}`, "content-length": body.length };
  return head(`PUT /api/v1${table.orders(1)}`, headers) + body;
}

async function playedBy(table: Table, who: Client) {
  await expect.poll(async () => (await table.read()).turn).toBeGreaterThan(1);
  const { orders, saved } = await who.get(table.orders(1));
  return saved ? orders : "nothing";
}

test.describe(() => {
  test.use({ serve: { clock: "system" } });

  test("Saves that lie unread across the deadline are played, long ones too", async ({
    server,
  }) => {
    const { game, orders } = reshuffle(16);
    const table = await startGame(server, { ...game, turn_seconds: 8 });
    const [ann, bob] = table.players;
    const deadline = Date.parse((await table.read()).deadline);
    const others = await Promise.all(Array.from({ length: 300 }, () => Wire.open(server)));
    const annsWire = await Wire.open(server);
    await until(deadline - 2000);

    const replies = await server.whileFrozen(async () => {
      // These stand before the saves, and each is a reason to look at the clock.
      const looks = others.map((wire) =>
        wire.ask(
          head(`POST /api/v1${table.path}/return`, { authorization: `Bearer ${ann.token}` }),
        ),
      );
      const bobsWire = await Wire.open(server);
      const saves = [
        annsWire.ask(saveRequest(table, ann, orders)),
        bobsWire.ask(saveRequest(table, bob, [])),
      ];
      await until(deadline + 300);
      return [...saves, ...looks];
    });
    expect((await Promise.all(replies)).slice(0, 2)).toEqual([200, 200]);
    expect(await playedBy(table, ann)).toEqual(orders);
    expect(await playedBy(table, bob)).toEqual([]);
  });

  test("A save that is late, or whose body never comes, holds up no turn", async ({ server }) => {
    const table = await startGame(server, { turn_seconds: 5 });
    const [ann] = table.players;
    const wire = await Wire.open(server);
    const request = saveRequest(table, ann, [move(home(1), [1, 0], 1)]);
    wire.socket.write(request.slice(0, -1));
    expect(await playedBy(table, ann)).toBe("nothing");
    expect(await wire.ask(request.slice(-1))).toBe(409);
  });

  for (const [how, lose] of Object.entries({
    stopped: async (server: Server, end: number) => {
      await server.stop();
      await until(end);
      await server.start();
    },
    frozen: (server: Server, end: number) => server.whileFrozen(() => until(end)),
  })) {
    test(`A server that is ${how} across a deadline gives the time back`, async ({ server }) => {
      const table = await startGame(server, { turn_seconds: 7 });
      await lose(server, Date.parse((await table.read()).deadline) + 500);
      await table.save(table.players[0], 1);
      const game = await table.read(table.players[1]);
      expect([game.turn, game.mine.misses]).toEqual([1, 0]);
      expect(await table.secondsLeft()).toBeGreaterThan(2);
    });
  }
});

onFaultyDisk("A disk too full for a long list stops the clock", async ({ server, disk }) => {
  const { game, orders } = reshuffle(200);
  const table = await startGame(server, game);
  const [ann] = table.players;
  await server.advance(50);
  disk.cramp(32 * 1024);
  expect(await ann.outcome("PUT", table.orders(1), { orders })).toBe("503 store_failed");
  await server.advance(30);
  expect((await table.read()).turn).toBe(1);

  disk.heal();
  await server.advance(0);
  await expect.poll(() => table.secondsLeft()).toBe(10);
  await table.save(ann, 1, orders);
  await table.runOutTheClock();
  expect((await table.read(ann)).mine.misses).toBe(0);
});

onFaultyDisk.describe(() => {
  onFaultyDisk.use({ serve: { args: ["--max-waiting", "1"] } });

  onFaultyDisk("No save is refused too late to be sent again", async ({ server, disk }) => {
    const [soon, later] = [await startGame(server, { turn_seconds: 15 }), await startGame(server)];
    const save = (table: Table) => table.players[0].outcome("PUT", table.orders(1), { orders: [] });
    disk.stall();
    const waiting = [1, 2, 3, 4].map(() => save(later));
    await expect.poll(async () => (await metrics(server)).requests_waiting).toBe(4);
    expect(await save(later)).toBe("503 overloaded");
    waiting.push(save(soon));
    await expect.poll(async () => (await metrics(server)).requests_waiting).toBe(5);
    disk.heal();
    expect(await Promise.all(waiting)).toEqual(Array(5).fill("200"));
  });
});

onFaultyDisk.describe(() => {
  onFaultyDisk.use({ serve: { clock: "system" } });

  onFaultyDisk("A turn's time runs from when it can be seen", async ({ server, disk }) => {
    const table = await startGame(server);
    const events = await table.players[0].listen();
    await events.watch(table.id);
    disk.slow();
    const ending = table.pass();
    await events.next("turn");
    const seenAt = Date.now();
    await ending;
    disk.heal();
    expect(Date.parse((await table.read()).deadline) - seenAt).toBeGreaterThan(59_500);
  });
});

test("Setting the system's time back changes no interval", async () => {
  const [library, offset] = ["wrong_clock.so", "offset"].map((name) =>
    test.info().outputPath(name),
  );
  mkdirSync(test.info().outputDir, { recursive: true });
  execFileSync("cc", ["-shared", "-fPIC", "-o", library, "tests/support/wrong_clock.c"]);
  const env = {
    LD_PRELOAD: library,
    WRONG_CLOCK: offset,
    ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ""}:verify_asan_link_order=0`,
  };
  const server = await new Server({ clock: "system", rateLimits: true, env }).start();
  try {
    const table = await startGame(server, { turn_seconds: 600 });
    await table.save(table.players[0], 1);
    writeFileSync(offset, Buffer.alloc(3600));
    await table.save(table.players[0], 1);
    const { now } = await table.read();
    expect(Date.now() - Date.parse(now)).toBeGreaterThan(3_500_000);
    expect(await table.secondsLeft()).toBeLessThanOrEqual(600);

    await server.stop();
    writeFileSync(offset, Buffer.alloc(1800));
    await server.start();
    await table.save(table.players[0], 1);
    expect(await table.secondsLeft()).toBeGreaterThan(500);
    expect(await table.secondsLeft()).toBeLessThanOrEqual(600);
  } finally {
    await server.dispose();
  }
});
