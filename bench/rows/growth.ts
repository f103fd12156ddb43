// The rows that ask what a server's past costs it.
import { statSync } from "node:fs";
import { join } from "node:path";
import { terraces } from "../../tests/support/games";
import type { Server } from "../../tests/support/server";
import { caller, inParallel } from "../harness/api";
import { alternate, compare, millisecondsOf, type Row, range } from "../harness/figures";
import { createGames, playTurn, signUp, startGames, withServer } from "../harness/world";

export const lateTurn: Row = ({ tiny, repeats }) =>
  withServer(async (server) => {
    const [early, late, pairs] = tiny ? [2, 6, 2] : [5, 500, 20];
    const players = await signUp(server, 6);
    const gameAt = async (turn: number) => {
      const seats = await startGames(server, players, { count: 1, seats: 6 });
      for (const played of range(turn - 1)) await playTurn(server, seats, played + 1);
      return seats;
    };
    const measure = async () => {
      const young = await inParallel(range(pairs), () => gameAt(early), 1);
      const old = await gameAt(late);
      let [nextYoung, nextTurn] = [0, late];
      return alternate(pairs, [
        () => millisecondsOf(() => playTurn(server, young[nextYoung++], early)),
        () => millisecondsOf(() => playTurn(server, old, nextTurn++)),
      ]);
    };
    const results = await inParallel(range(repeats), measure, 1);
    return { figures: compare([`Turn ${early}`, `Turn ${late}`], results, 1.5) };
  });

async function requireNoneRunning(server: Server): Promise<void> {
  const { games } = await caller(server)<{ games: object[] }>(
    "GET",
    "/games?status=running,paused",
  );
  if (games.length > 0) throw new Error("A game that should be over is not.");
}

/** Returns a visitor's token. The open games are the oldest, which is the worst place for them. */
async function fillLobby(server: Server, finished: number): Promise<string> {
  const game = { name: "A game", seats: 2, turn_seconds: 5, map: terraces(2) };
  await createGames(server, Array(20).fill(game));
  const brief = { ...game, bots: 2, rules: { turn_limit: 1 } };
  for (let left = finished; left > 0; left -= 2000) {
    await createGames(server, Array(Math.min(left, 2000)).fill(brief));
    await caller(server)("POST", "/clock", { seconds: game.turn_seconds });
  }
  await requireNoneRunning(server);
  const [visitor] = await signUp(server, 1);
  return visitor.token;
}

export const fullLobby: Row = ({ tiny, repeats }) =>
  withServer((young) =>
    withServer(async (old) => {
      const [few, many, pairs] = tiny ? [5, 50, 2] : [100, 100_000, 50];
      const visitors = [
        caller(young, await fillLobby(young, few)),
        caller(old, await fillLobby(old, many)),
      ];
      const measure = async (what: string, paths: string[], most?: number) => {
        const sides = visitors.map(
          (visit) => () => millisecondsOf(() => inParallel(paths, (path) => visit("GET", path), 1)),
        );
        const results = await inParallel(range(repeats), () => alternate(pairs, sides), 1);
        const names = [few, many].map((count) => `${what}, with ${count} finished games`);
        return compare(names, results, most);
      };
      const lists = ["open", "running", "finished"].map((status) => `/games?status=${status}`);
      const lobby = await measure("The lobby", [...lists, "/games", "/me/games"], 1.5);
      const search = await measure("A search that finds nothing", ["/games?name=nowhere"], 1.5);
      return { figures: [...lobby, ...search] };
    }),
  );

export const restart: Row = ({ tiny, repeats }) =>
  withServer(async (server) => {
    const count = tiny ? 20 : 10_000;
    const players = await signUp(server, tiny ? 6 : 6000);
    const [{ game, token }] = await startGames(server, players, { count, seats: 6 });
    const afterOutageOf = (seconds: number) => async () => {
      const { now } = await caller(server)<{ now: string }>("POST", "/clock", { seconds: 0 });
      await server.stop("SIGKILL");
      const later = new Date(Date.parse(now) + seconds * 1000);
      server.options.args = ["--clock-start", later.toISOString()];
      return millisecondsOf(async () => {
        await server.start();
        await caller(server, token)("GET", `/games/${game}/turns/1/view`);
      });
    };
    const results = await alternate(repeats, [afterOutageOf(1), afterOutageOf(3600)]);
    const names = ["Serving again, straight after a kill", "After an hour, moving every deadline"];
    return {
      figures: names.map((name, side) => {
        return { name, unit: "ms", samples: results[side], target: { most: 3000 } };
      }),
    };
  });

/** A clean stop folds the log into the database. */
async function bytesOnDisk(server: Server): Promise<number> {
  await server.stop();
  const { size } = statSync(join(server.data, "hexmarch.db"));
  server.options.args = [];
  await server.start();
  return size;
}

export const gameOnDisk: Row = ({ tiny, repeats }) =>
  withServer(async (server) => {
    const [count, turns] = tiny ? [1, 3] : [10, 40];
    const measure = (fog: boolean) => {
      let seed = 0;
      return async () => {
        const before = await bytesOnDisk(server);
        const requests = range(count).map(() => ({
          name: "A game",
          seats: 6,
          bots: 6,
          turn_seconds: 60,
          map: { width: 40, height: 30, continents: 3, seed: ++seed },
          rules: { fog, turn_limit: turns, conquest_percent: 100, stalemate_turns: 0 },
        }));
        const ids = await createGames(server, requests);
        await caller(server)("POST", "/clock", { seconds: 60 * turns });
        await requireNoneRunning(server);
        const games = await inParallel(ids, (id) =>
          caller(server)<{ turn: number }>("GET", `/games/${id}`),
        );
        // A game that is won early must not make the figure smaller.
        const played = games.reduce((sum, { turn }) => sum + turn - 1, 0);
        return (((await bytesOnDisk(server)) - before) / 1000 / played) * turns;
      };
    };
    const [plain, foggy] = await alternate(repeats, [measure(false), measure(true)]);
    return {
      figures: [
        { name: `A game of ${turns} turns`, unit: "KB", samples: plain, target: { most: 300 } },
        { name: "The same under fog", unit: "KB", samples: foggy, target: { most: 300 } },
      ],
    };
  });
