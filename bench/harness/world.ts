// The games that the benchmarks play. Each seat has a band of a 40 x 30 map. A list shuffles its 40
// armies along their row, and deploys five more, which die attacking natives. So a turn has marches
// and battles, and yet every list stays legal from turn to turn.
import { isDeepStrictEqual } from "node:util";
import { Server } from "../../tests/support/server";
import { caller, inParallel } from "./api";
import { range } from "./figures";

const width = 40;
const band = [".", "....T...", ".", "..^..C.~", "~~.T..^."];
export const mostSeats = 6;
export const listsEach = 64;

const topOf = (seat: number) => (seat - 1) * band.length;

function bandedMap(seats: number) {
  const terrain = range(mostSeats).flatMap(() => band.map((tile) => "".padEnd(width, tile)));
  const holdings = range(seats).flatMap((index) => {
    const [owner, top] = [index + 1, topOf(index + 1)];
    return range(width).flatMap((column) => [
      { hex: [column, top], owner, armies: 1 },
      { hex: [column, top + 1], owner, armies: 0 },
      { hex: [column, top + 2], owner: 0, armies: 50 },
    ]);
  });
  return { terrain, holdings };
}

/** 50 orders, which differ from those of every other `variant`. */
export function listOf(seat: number, variant: number) {
  const top = topOf(seat);
  const move = (from: number[], to: number[]) => ({ type: "move", from, to, armies: 1 });
  const step = 1 + (variant % (width - 1));
  const marches = range(width).map((column) => move([column, top], [(column + step) % width, top]));
  const attacks = range(5)
    .map((at) => (variant * 5 + at) % width)
    .flatMap((column) => [
      { type: "deploy", hex: [column, top + 1], armies: 1 },
      move([column, top + 1], [column, top + 2]),
    ]);
  return { orders: [...marches, ...attacks] };
}

export interface Player {
  name: string;
  token: string;
}

export interface Seat {
  game: string;
  token: string;
  number: number;
  /** The last save that was acknowledged. */
  saved?: { turn: number; variant: number; revision: number };
}

/** Runs `work` on a new server whose clock stands still an hour ago, with no rate limits. */
export async function withServer<T>(
  work: (server: Server) => Promise<T>,
  program?: string,
): Promise<T> {
  const anHourAgo = new Date(Date.now() - 3_600_000).toISOString();
  const server = await new Server({ program, args: ["--clock-start", anHourAgo] }).start();
  try {
    return await work(server);
  } finally {
    await server.dispose();
  }
}

/**
 * Restarts it as an operator would run it, on the real clock and with rate limits. The hour counts
 * as an outage, so each game has from now the time that it had left.
 */
export async function goLive(server: Server, env: Record<string, string> = {}): Promise<void> {
  await server.stop();
  server.options = { program: server.options.program, clock: "system", rateLimits: true, env };
  await server.start();
}

/** Guests for whom the computer gives no orders, since that would spoil the position. */
export function signUp(server: Server, count: number): Promise<Player[]> {
  return inParallel(range(count), async (index) => {
    const name = `Player ${index.toString(8).replace(/\d/g, (digit) => "abcdefgh"[+digit])}`;
    const { token } = await caller(server)<Player>("POST", "/users", { guest: true, name });
    await caller(server, token)("PATCH", "/me/absence", { on_miss: "nothing" });
    return { name, token };
  });
}

/** Returns their ids. */
export async function createGames(server: Server, requests: object[]): Promise<string[]> {
  const size = 50;
  const create = (batch: number) =>
    caller(server)<{ games: { id: string }[] }>("POST", "/admin/games", {
      games: requests.slice(batch * size, (batch + 1) * size),
    });
  const replies = await inParallel(range(Math.ceil(requests.length / size)), create, 16);
  return replies.flatMap(({ games }) => games.map(({ id }) => id));
}

interface Games {
  count: number;
  seats: number;
  turnSeconds?: number;
  /** Whether their deadlines are spread evenly over a turn, or all fall together. */
  staggered?: boolean;
}

/** Seats the players in order, going round again if there are too few. */
export async function startGames(server: Server, players: Player[], games: Games): Promise<Seat[]> {
  const { count, seats, turnSeconds = 86_400, staggered } = games;
  const map = bandedMap(seats);
  const { now } = await caller(server)<{ now: string }>("POST", "/clock", { seconds: 0 });
  const startOf = (game: number) => Date.parse(now) + 1 + (game / count) * turnSeconds * 1000;
  const playerAt = (game: number, index: number) =>
    players[(game * seats + index) % players.length];
  const requests = range(count).map((game) => ({
    name: `Game ${game}`,
    seats,
    turn_seconds: turnSeconds,
    map,
    rules: { stalemate_turns: 0 },
    players: range(seats).map((index) => ({ seat: index + 1, name: playerAt(game, index).name })),
    starts_at: staggered ? new Date(startOf(game)).toISOString() : undefined,
  }));
  const ids = await createGames(server, requests);
  if (staggered) await caller(server)("POST", "/clock", { seconds: turnSeconds });
  return ids.flatMap((id, game) =>
    range(seats).map((index) => ({
      game: id,
      token: playerAt(game, index).token,
      number: index + 1,
    })),
  );
}

/** All save and are ready, which resolves it; then one fetches the result. */
export async function playTurn(server: Server, seats: Seat[], turn: number): Promise<void> {
  const path = `/games/${seats[0].game}`;
  for (const { token, number } of seats) {
    const list = { ...listOf(number, turn % listsEach), ready: true };
    await caller(server, token)("PUT", `${path}/turns/${turn}/orders`, list);
  }
  await caller(server, seats[0].token)("GET", `${path}/latest`);
}

/** Throws unless the server holds each seat's last acknowledged list. */
export async function readBack(server: Server, seats: Seat[]): Promise<void> {
  await inParallel(seats, async ({ game, token, number, saved }) => {
    if (!saved) return;
    const path = `/games/${game}/turns/${saved.turn}/orders`;
    const kept = await caller(server, token)<{ orders: object[]; revision: number }>("GET", path);
    const { orders } = listOf(number, saved.variant);
    if (kept.revision !== saved.revision || !isDeepStrictEqual(kept.orders, orders)) {
      throw new Error(`Seat ${number} has lost revision ${saved.revision} of ${path}.`);
    }
  });
}
