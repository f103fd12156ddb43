// The rows in which players connect, and play turn after turn on the real clock.
import { setMaxListeners } from "node:events";
import type { Server } from "../../tests/support/server";
import { caller, inParallel } from "../harness/api";
import { type Figure, type Row, range } from "../harness/figures";
import { failureCount, generate, type Run } from "../harness/generator";
import { describeCpu, memoryBytes } from "../harness/meters";
import { equip, makeBodies, misbehave, type Tally } from "../harness/neighbours";
import {
  goLive,
  type Player,
  readBack,
  type Seat,
  signUp,
  startGames,
  withServer,
} from "../harness/world";

export const seatsInGame = 5;
export const shortestTurn = 5;
export const timelyMilliseconds = 250;

export interface Crowd {
  players: number;
  turnSeconds: number;
  seconds: number;
  staggered?: boolean;
  connections?: number;
  warmUpSeconds?: number;
}

export const tinyCrowd: Crowd = {
  players: 50,
  turnSeconds: shortestTurn,
  seconds: 1.5,
  warmUpSeconds: 0,
};

export async function gather(server: Server, crowd: Crowd): Promise<Seat[]> {
  const { players, turnSeconds, staggered = true } = crowd;
  const games = { count: players / seatsInGame, seats: seatsInGame, turnSeconds, staggered };
  const seats = await startGames(server, await signUp(server, players), games);
  await goLive(server);
  return seats;
}

/** The first turn does not count, since players join it halfway. */
export async function play(server: Server, seats: Seat[], crowd: Crowd): Promise<Run> {
  const { turnSeconds, seconds, connections = 512, warmUpSeconds = turnSeconds } = crowd;
  const run = await generate(server, {
    mode: server.options.program ? "crowd-of-first-release" : "crowd",
    seats,
    connections,
    warmUpSeconds,
    seconds,
    turnSeconds,
  });
  const isTiny = seats.length <= tinyCrowd.players;
  if (run.news.count === 0 && !isTiny) throw new Error("No deadline fell in the time measured.");
  return run;
}

export const single = (name: string, value: number, unit: string, most?: number): Figure => ({
  name,
  unit,
  samples: [value],
  target: most === undefined ? undefined : { most },
});

export const peakMegabytes = (server: Server) => memoryBytes(Number(server.pid), "VmHWM") / 1e6;

export function notesOn(run: Run): string[] {
  const failures = Object.entries(run.failures).map(([what, count]) => `${count} times: ${what}`);
  return [describeCpu(run.cpu), ...failures];
}

function timesOfNews(run: Run): Figure[] {
  return [
    single("New turns heard of", run.news.count, ""),
    single("From deadline to news: median", run.news.median, "ms"),
    single("From deadline to news: 99%", run.news.p99, "ms", timelyMilliseconds),
    single("From deadline to news: the slowest", run.news.most, "ms"),
  ];
}

export const crowd: Row = ({ tiny, repeats }) =>
  withServer(async (server) => {
    const size = tiny ? tinyCrowd : { players: 10_000, turnSeconds: 60, seconds: 40 * repeats };
    const seats = await gather(server, size);
    const run = await play(server, seats, size);
    await readBack(server, seats);
    const figures = [
      ...timesOfNews(run),
      single("Requests", run.replies.count / size.seconds, "a second"),
      single("99% of requests are answered within", run.replies.p99, "ms"),
      single("Errors", failureCount(run), "", 0),
      single("Peak memory", peakMegabytes(server), "MB", 500),
    ];
    return { figures, notes: notesOn(run) };
  });

/** The figures are the crowd's. What the guests were answered is in the notes. */
export const neighbours: Row = ({ tiny, repeats }) =>
  withServer(async (server) => {
    const size = tiny
      ? tinyCrowd
      : { players: 1000, turnSeconds: shortestTurn, seconds: 40 * repeats };
    const scale = tiny
      ? { side: 40, battles: 20, maps: 1 }
      : { side: 500, battles: 6000, maps: 25 };
    const guests = await inParallel(
      range(tiny ? 2 : 20),
      async (index) => {
        const name = `Neighbour ${String.fromCharCode(97 + index)}`;
        const { token } = await caller(server)<Player>("POST", "/users", { guest: true, name });
        return equip(server, { name, token }, scale);
      },
      2,
    );
    const bodies = makeBodies(scale);
    const seats = await gather(server, size);

    const ending = new AbortController();
    setMaxListeners(0, ending.signal);
    const tally: Tally = new Map();
    const mischief = guests.map((guest, at) =>
      misbehave(server, guest, at, bodies, ending.signal, tally),
    );
    const run = await play(server, seats, size).finally(() => ending.abort());
    const answers = [...tally].sort().map(([what, count]) => `${count} times, ${what}`);
    await Promise.all(mischief);
    await readBack(server, seats);

    const figures = [
      ...timesOfNews(run),
      single("99% of requests are answered within", run.replies.p99, "ms"),
      single("Errors", failureCount(run), "", 0),
      single("Peak memory", peakMegabytes(server), "MB", 1000),
    ];
    return { figures, notes: [...notesOn(run), ...answers] };
  });

async function deadlinesOf(server: Server, seats: Seat[]): Promise<number[]> {
  const firsts = seats.filter(({ number }) => number === 1);
  return inParallel(firsts, async ({ game, token }) => {
    const { deadline } = await caller(server, token)<{ deadline: string }>("GET", `/games/${game}`);
    return Date.parse(deadline);
  });
}

export const sharedDeadline: Row = ({ tiny, repeats }) =>
  withServer(async (server) => {
    const turnSeconds = tiny ? shortestTurn : 30;
    // Deadlines fall in the middle of each turn's length that is measured.
    const size: Crowd = {
      players: tiny ? 50 : 10_000,
      turnSeconds,
      staggered: false,
      warmUpSeconds: turnSeconds / 2,
      seconds: turnSeconds * repeats,
    };
    const seats = await gather(server, size);
    const deadlines = await deadlinesOf(server, seats);
    const spread = Math.max(...deadlines) - Math.min(...deadlines);
    const run = await play(server, seats, size);
    await readBack(server, seats);
    const figures = [
      single("New turns heard of", run.news.count, ""),
      single("From the first game's deadline to the last's", spread, "ms"),
      single("From deadline to news: median", run.news.median, "ms"),
      single("From deadline to news: the slowest", run.news.most, "ms", 5000),
      single("A bystander's slowest request", run.probes.most, "ms"),
      single("A player's slowest request", run.replies.most, "ms"),
      single("Errors", failureCount(run), "", 0),
      single("Peak memory", peakMegabytes(server), "MB"),
    ];
    return { figures, notes: notesOn(run) };
  });
