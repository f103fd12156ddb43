import { home, move, startGame } from "../support/games";
import { expect, test } from "../support/test";

const hour = 3600;
const day = 24 * hour;

test("A turn resolves at its deadline, and not a moment before", async ({ server }) => {
  const table = await startGame(server);
  await server.advance(59.999);
  expect((await table.read()).turn).toBe(1);
  await server.advance(0.001);
  expect((await table.read()).turn).toBe(2);
  expect(await table.secondsLeft()).toBe(60);
});

test.describe("By the system's clock", () => {
  test.use({ serve: { clock: "system" } });

  test("the timer resolves a turn", async ({ server }) => {
    const table = await startGame(server, { turn_seconds: 5 });
    const events = await server.stranger.listen();
    const { turn, deadline } = await table.read();
    while ((await events.watch(table.id)).turn === turn) await events.next("turn");
    const { resolved_at } = await server.stranger.get(`${table.path}/turns/${turn}/report`);
    expect(resolved_at >= deadline).toBe(true);
    expect(await server.admin.outcome("POST", "/clock", { seconds: 1 })).toBe(
      "409 clock_not_manual",
    );
  });
});

test("Early turns of a daily game leave the next deadline a day away", async ({ server }) => {
  const table = await startGame(server, { turn_seconds: day });
  for (let turns = 0; turns < 5; ++turns) {
    await server.advance(600);
    await table.pass();
  }
  expect((await table.read()).turn).toBe(6);
  expect(await table.secondsLeft()).toBe(day);
});

test("With early turns off, a turn runs its time", async ({ server }) => {
  const table = await startGame(server, { early: false });
  await table.pass();
  expect((await table.read()).turn).toBe(1);
  await table.runOutTheClock();
  expect((await table.read()).turn).toBe(2);
});

test("A pause keeps the time left across a restart", async ({ server }) => {
  const table = await startGame(server);
  const [ann] = table.players;
  await server.advance(20);
  expect(await ann.outcome("POST", `${table.path}/pause`)).toBe("403 not_allowed");
  for (const _twice of [1, 2]) await server.admin.ok("POST", `${table.path}/pause`);
  await table.pass([ann]);
  await server.advance(hour);
  await server.crashAndRestart();
  expect(await table.read()).toMatchObject({ deadline: null, pause: { seconds_left: 40 } });

  for (const _twice of [1, 2]) await server.admin.ok("POST", `${table.path}/resume`);
  expect(await table.secondsLeft()).toBe(40);
  await server.advance(39);
  expect((await table.read()).turn).toBe(1);
  await server.advance(1);
  expect((await table.read()).turn).toBe(2);
});

test("An outage costs no player any time, however short or long", async ({ server }) => {
  const table = await startGame(server);
  await server.advance(20);
  await server.goDownFor(10);
  expect(await table.secondsLeft()).toBe(40);
  await server.advance(0);
  await server.goDownFor(3 * day);
  expect((await table.read()).turn).toBe(1);
  expect(await table.secondsLeft()).toBe(40);
  await server.advance(40);
  expect((await table.read()).turn).toBe(2);
});

test("A fault pauses its own game once, which then rolls the same dice", async ({ server }) => {
  const [broken, sound] = [await startGame(server), await startGame(server)];
  const { seed_hash } = await broken.read();
  await broken.save(broken.players[0], 1, [move(home(1), [1, 0], 1)]);
  const row = "game = 1 AND turn = 1 AND seat = 1";
  const list = server.sql(`SELECT hex(list) FROM orders WHERE ${row}`);
  server.sql(`UPDATE orders SET list = x'01ff' WHERE ${row}`);

  await server.advance(120);
  expect(await broken.read()).toMatchObject({ turn: 1, pause: { cause: "fault" } });
  expect((await sound.read()).turn).toBe(3);
  expect(server.log.match(/paused by a fault/g)).toHaveLength(1);

  server.sql(`UPDATE orders SET list = x'${list}' WHERE ${row}`);
  expect((await server.admin.ok("POST", `${broken.path}/resume`)).turn).toBe(2);
  const report = await server.admin.get(`${broken.path}/turns/1/report`);
  expect(report).toMatchObject({ seed_hash, moves: [{ to: [1, 0] }] });
});

test("The creator of a game with nobody else in it may force a turn", async ({ server }) => {
  const table = await startGame(server, { bots: 1 });
  const [ann] = table.players;
  const events = await ann.listen();
  await server.advance(45);
  expect((await ann.ok("POST", `${table.path}/turns/1/resolve`)).mine.misses).toBe(0);
  expect(await ann.outcome("POST", `${table.path}/turns/1/resolve`)).toBe("409 turn_closed");
  expect(await table.secondsLeft()).toBe(60);
  await events.next("forced");
});

const night = { zone: "Europe/Berlin", from: "23:00", to: "07:00" };
const twoHours = { turn_seconds: 2 * hour };
const evenings = { turn_seconds: day, daily: { zone: "America/New_York", at: "18:00" } };

// Berlin's clocks go forward on 31 March 2030 and back on 27 October; New York's on 10 March and
// 3 November. 5 January is a Saturday.
const calendars: [string, string, object, string[]][] = [
  ["A night", "01-07T21:00", { ...twoHours, quiet: night }, ["01-08T07:00", "01-08T09:00"]],
  ["A start by night", "01-08T01:00", { ...twoHours, quiet: night }, ["01-08T08:00"]],
  ["An end at dusk", "01-07T20:00", { ...twoHours, quiet: night }, ["01-07T22:00", "01-08T08:00"]],
  ["The short night", "03-30T21:00", { ...twoHours, quiet: night }, ["03-31T06:00"]],
  ["The long night", "10-26T20:00", { ...twoHours, quiet: night }, ["10-27T07:00"]],
  [
    "Quiet until a skipped time",
    "03-30T21:00",
    { ...twoHours, quiet: { ...night, to: "02:30" } },
    ["03-31T02:00"],
  ],
  [
    "Quiet until a repeated time",
    "10-26T20:00",
    { ...twoHours, quiet: { ...night, to: "02:30" } },
    ["10-27T02:30"],
  ],
  [
    "A weekend",
    "01-04T21:00",
    { ...twoHours, quiet: { ...night, days: ["sat", "sun"] } },
    ["01-07T07:00"],
  ],
  [
    "Office hours, under a zone's old name",
    "01-07T02:30",
    { ...twoHours, quiet: { zone: "Asia/Calcutta", from: "09:00", to: "17:00" } },
    ["01-07T12:30"],
  ],
  ["Evenings in spring", "03-08T20:00", evenings, ["03-09T23:00", "03-10T22:00", "03-11T22:00"]],
  ["Evenings in autumn", "11-02T08:00", evenings, ["11-02T22:00", "11-03T23:00"]],
  [
    "Weekday evenings",
    "01-03T23:00",
    { ...evenings, quiet: { zone: "America/New_York", days: ["sat", "sun"] } },
    ["01-04T23:00", "01-07T23:00"],
  ],
];

for (const [name, start, terms, deadlines] of calendars) {
  test.describe(name, () => {
    test.use({ serve: { args: ["--clock-start", `2030-${start}:00Z`] } });

    test("sets these deadlines", async ({ server }) => {
      const table = await startGame(server, terms);
      for (const [index, deadline] of deadlines.entries()) {
        expect(await table.read()).toMatchObject({
          turn: index + 1,
          deadline: `2030-${deadline}:00.000Z`,
        });
        await table.runOutTheClock();
      }
    });
  });
}

test.describe("In quiet hours", () => {
  test.use({ serve: { args: ["--clock-start", "2030-01-07T21:00:00Z"] } });

  test("neither a pause nor an outage gains or loses time", async ({ server }) => {
    const table = await startGame(server, { ...twoHours, quiet: night });
    await server.advance(2 * hour);
    expect((await table.read()).quiet_until).toBe("2030-01-08T06:00:00.000Z");
    const paused = await server.admin.ok("POST", `${table.path}/pause`);
    expect(paused.pause.seconds_left).toBe(hour);
    await server.admin.ok("POST", `${table.path}/resume`);
    await server.goDownFor(2 * hour);
    expect((await table.read()).deadline).toBe("2030-01-08T07:00:00.000Z");
  });
});
