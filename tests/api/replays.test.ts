import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startGame, Table } from "../support/games";
import { hexmarch } from "../support/server";
import { expect, scratchFolder, test } from "../support/test";

function arenaRecord(rules: object, ...more: string[]) {
  const folder = join(scratchFolder(), "records");
  hexmarch([
    "simulate",
    "--games",
    "1",
    "--rules",
    JSON.stringify(rules),
    "--records",
    folder,
    ...more,
  ]);
  return JSON.parse(readFileSync(join(folder, "game-1.json"), "utf8"));
}

test("A record opens as a private game with the same turns, under any rules", async ({
  server,
}) => {
  const [viewer, other] = [await server.guest(), await server.guest()];
  for (const record of [
    arenaRecord({ turn_limit: 12 }, "--bots", "hard,easy"),
    arenaRecord({ turn_limit: 12, fog: true, cards: {}, economy: {}, voyage: {} }),
    arenaRecord({ siege: { waves: null } }, "--bots", "easy"),
  ]) {
    const game = await viewer.ok("POST", "/replays", record);
    expect(game).toMatchObject({
      name: "Arena game 1",
      status: "finished",
      private: true,
      rated: false,
      from_record: true,
      result: record.result,
      players: record.players,
    });
    const table = new Table(server, game.id);
    expect(await viewer.get(`${table.path}/record`)).toEqual(record);
    expect((await table.view(game.turn)).standings).toEqual(record.result.standings);
    expect((await viewer.get(`${table.path}/turns/2/report`)).seed).toBe(record.turns[1].seed);
    expect(await server.admin.outcome("POST", `${table.path}/rollback`, { turn: 1 })).toBe(
      "409 game_over",
    );

    const playedOn = await viewer.ok("POST", `${table.path}/play-on`, { turn: 2, seat: 1 });
    expect(playedOn).toMatchObject({ status: "running", turn: 2, my_seat: 1 });
    expect(playedOn.from_record).toBeUndefined();
  }
  expect((await other.get("/games")).games).toEqual([]);
  expect(server.sql("SELECT count(*) FROM games WHERE siege_score IS NOT NULL")).toBe("0");
});

test("The record of a game under way opens as far as it goes", async ({ server }) => {
  const table = await startGame(server);
  const [viewer] = table.players;
  const open = async () =>
    viewer.send("POST", "/replays", await viewer.get(`${table.path}/record`));
  expect((await open()).body.code).toBe("empty_record");
  await table.pass();
  const { body: game } = await open();
  expect(game).toMatchObject({
    status: "cancelled",
    turn: 2,
    winners: [],
    my_seat: null,
    players: [{ name: "Player 1", user: null }, {}],
  });
  expect((await viewer.get(`/games/${game.id}/turns/2/view`)).turn).toBe(2);
});

test("A false or overlong record is refused with the cause", async ({ server }) => {
  const viewer = await server.guest();
  const record = arenaRecord({ turn_limit: 3 });
  const open = (changes: object) => viewer.send("POST", "/replays", { ...record, ...changes });
  const loaded = record.turns.map((turn: any) => ({ ...turn, seed: "0".repeat(64) }));
  expect((await open({ turns: loaded })).body).toMatchObject({
    code: "false_record",
    detail: expect.stringContaining("turn 1"),
  });
  const endless = Array.from({ length: 1001 }, (_, index) => ({
    ...record.turns[0],
    turn: index + 1,
  }));
  expect((await open({ turns: endless })).body.code).toBe("record_too_long");
  expect((await open({ format: 99 })).body.member).toBe("format");
  expect((await viewer.send("POST", "/replays", { terrain: [] })).status).toBe(400);
  expect(server.sql("SELECT count(*) FROM games")).toBe("0");
});

test("Only an account's latest five are kept, and none outlasts it", async ({ server }) => {
  const viewer = await server.guest();
  const record = arenaRecord({ turn_limit: 3 });
  const ids = [];
  for (let opened = 0; opened < 6; opened++)
    ids.push((await viewer.ok("POST", "/replays", record)).id);
  expect(await viewer.outcome("GET", `/games/${ids[0]}`)).toBe("404 no_such_game");
  expect((await viewer.get("/me/export")).created_games).toHaveLength(5);
  await viewer.ok("DELETE", "/me", {});
  expect(server.sql("SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM turns)")).toBe(
    "0",
  );
});
