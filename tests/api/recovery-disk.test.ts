import { test } from "../support/disk";
import { startGame } from "../support/games";
import { hashOfSeed, march, startMarches, verifiedRecord } from "../support/marches";
import { expect } from "../support/test";
import { health, metrics, warnings } from "../support/wire";

test("A full disk gives 503 and fails the health check, then heals", async ({ server, disk }) => {
  const table = await startMarches(server);
  const [ada] = table.players;
  const kept = await march(table, 1, 1, 0);
  await table.save(ada, 1, kept);
  const { seed_hash } = await table.read();
  expect(await health(server)).toBe("ok");

  disk.failAfter(0);
  await expect.poll(() => health(server), "found out with no other write").toBe("store_failing");
  const refused = await ada.send("PUT", table.orders(1), { orders: await march(table, 1, 1, 1) });
  expect([refused.status, refused.body.code]).toEqual([503, "store_failed"]);
  expect(refused.headers.get("retry-after")).toBe("2");
  expect(await server.stranger.outcome("POST", "/users", { guest: true })).toBe("503 store_failed");
  expect((await ada.get(table.orders(1))).orders).toEqual(kept);
  expect((await metrics(server)).commit_failures_total).toBeGreaterThan(1);

  await server.admin.send("POST", "/clock", { seconds: 95 });
  expect((await table.read()).turn).toBe(1);
  await expect.poll(() => warnings(server)).toContain("turns_overdue");

  disk.heal();
  await server.advance(2);
  await expect.poll(() => table.secondsLeft(), "the time that it had").toBe(58);
  await expect.poll(() => health(server)).toBe("ok");
  await table.runOutTheClock();
  const [played] = (await verifiedRecord(table)).turns;
  expect(played.orders[1]).toEqual(kept);
  expect(hashOfSeed(played.seed)).toBe(seed_hash);
});

test("Whichever write of a turn's end fails, the turn is played once", async ({ server, disk }) => {
  const table = await startMarches(server);
  const [ada, ben] = table.players;
  const expected = [];
  const outcomes = new Set<string>();

  for (let turn = 1; !outcomes.has("played"); turn++) {
    const lists = { 1: await march(table, turn, 1, turn), 2: await march(table, turn, 2, turn) };
    expected.push(lists);
    await table.save(ada, turn, lists[1], true);
    const { seed_hash } = await table.read();

    disk.failAfter(turn - 1);
    const last = { orders: lists[2], ready: true };
    const { status } = await ben.send("PUT", table.orders(turn), last);
    expect([200, 503]).toContain(status);
    const hasEnded = (await table.read()).turn > turn;
    outcomes.add(status === 503 ? "not saved" : hasEnded ? "played" : "saved but not played");

    // SQLite writes a page in two calls, so each kind of call meets both ways of recovering.
    const crashes = turn % 3 === 0;
    if (crashes) await server.stop("SIGKILL");
    disk.heal();
    if (crashes) await server.start();
    if (status === 503) await ben.send("PUT", table.orders(turn), last);
    await server.advance(2);
    await expect.poll(async () => (await table.read()).turn).toBe(turn + 1);
    expect(hashOfSeed((await ada.get(`${table.path}/turns/${turn}/report`)).seed)).toBe(seed_hash);
  }

  expect([...outcomes]).toEqual(["not saved", "saved but not played", "played"]);
  await server.crashAndRestart();
  expect((await verifiedRecord(table)).turns.map(({ orders }: any) => orders)).toEqual(expected);
});

test.describe(() => {
  test.use({ serve: { args: ["--max-waiting", "2"] } });

  test("Past the ceiling, orders are refused last and admins never", async ({ server, disk }) => {
    const table = await startGame(server);
    const [ada] = table.players;
    const saves: Promise<string>[] = [];
    const waiting = async () => (await metrics(server)).requests_waiting;
    const pileUpTo = async (count: number) => {
      while (saves.length < count) saves.push(ada.outcome("PUT", table.orders(1), { orders: [] }));
      await expect.poll(waiting).toBe(count);
    };

    disk.stall();
    await pileUpTo(1);
    expect(await ada.outcome("GET", table.path)).toBe("200");
    await pileUpTo(2);
    const refused = await ada.send("GET", table.path);
    expect([refused.status, refused.body.code]).toEqual([503, "overloaded"]);
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
    await pileUpTo(8);
    expect(await ada.outcome("PUT", table.orders(1), { orders: [] })).toBe("503 overloaded");

    const probe = health(server);
    await expect.poll(waiting).toBe(9);
    await expect.poll(() => health(server)).toBe("store_stuck");
    expect(await warnings(server)).toContain("overloaded");

    disk.heal();
    expect(await Promise.all(saves)).toEqual(Array(8).fill("200"));
    expect(await probe).toBe("ok");
    expect(await ada.outcome("GET", table.path)).toBe("200");
    expect((await metrics(server)).requests_shed_total).toBe(2);
  });
});

test.describe(() => {
  test.use({ serve: { clock: "system", args: ["--max-waiting", "2"] } });

  test("Turns still end while new work is refused", async ({ server, disk }) => {
    const table = await startGame(server, { turn_seconds: 5 });
    const events = await table.players[0].listen();
    const { turn } = await events.watch(table.id);
    await table.save(table.players[0], turn);

    disk.slow();
    let [refusals, crowded] = [0, true];
    const crowd = Array.from({ length: 6 }, async () => {
      while (crowded) {
        const outcome = await server.stranger.outcome("POST", "/users", { guest: true });
        expect(["201", "503 overloaded"]).toContain(outcome);
        if (outcome !== "201") refusals += 1;
        await new Promise((again) => setTimeout(again, 100));
      }
    });
    await expect.poll(() => refusals).toBeGreaterThan(0);
    expect((await events.next("turn")).turn).toBe(turn + 1);

    crowded = false;
    disk.heal();
    await Promise.all(crowd);
    await server.guest();
  });
});
