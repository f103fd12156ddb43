import type { Client } from "./client";
import { hexmarch, type Server } from "./server";

export type Hex = [number, number];

export const deploy = (hex: Hex, armies: number) => ({ type: "deploy", hex, armies });
export const move = (from: Hex, to: Hex, armies: number) => ({ type: "move", from, to, armies });

/**
 * A row for each seat, with a city on its left that holds one army and can take three more. Open
 * land joins the rows on the right.
 */
export function terraces(seats: number) {
  const rows = Array.from({ length: seats * 2 - 1 }, (_, row) => (row % 2 ? "^^^^^." : "C....."));
  const holdings = Array.from({ length: seats }, (_, index) => ({
    hex: home(index + 1),
    owner: index + 1,
    armies: 1,
  }));
  return { layout: "odd-r", terrain: rows, holdings };
}

/** A seat's city on the terraces. */
export const home = (seat: number): Hex => [0, (seat - 1) * 2];

/** A request for a game of one-minute turns on the terraces. */
export function newGame(more: any = {}) {
  const seats = more.seats ?? 2;
  return { name: "A game", seats, turn_seconds: 60, map: terraces(seats), ...more };
}

/** What `hexmarch verify` says of a record, which must be true. */
export function verify(record: object, program?: string) {
  const { status, stdout, stderr } = hexmarch(["verify", "-"], JSON.stringify(record), program);
  if (status !== 0) throw new Error(`The record does not verify: ${stdout}${stderr}`);
  return stdout;
}

/** Has `hexmarch simulate` play two short games, and gives the sorted bots of its summary. */
export function simulatedBots(bots: string[], rules: object) {
  const options = "--games 2 --width 20 --height 16 --turn-limit 12 --json".split(" ");
  const args = ["simulate", "--bots", bots.join(), "--rules", JSON.stringify(rules), ...options];
  const { wins_by_bot } = JSON.parse(hexmarch(args).stdout);
  return wins_by_bot.map(({ bot }) => bot).sort();
}

/** A game, and the paths and calls that tests need most. */
export class Table {
  readonly path: string;

  constructor(
    readonly server: Server,
    readonly id: string,
    readonly players: Client[] = [],
  ) {
    this.path = `/games/${id}`;
  }

  read(client = this.server.admin) {
    return client.get(this.path);
  }

  orders(turn: number) {
    return `${this.path}/turns/${turn}/orders`;
  }

  view(turn: number, client = this.server.stranger) {
    return client.get(`${this.path}/turns/${turn}/view`);
  }

  save(client: Client, turn: number, orders: object[] = [], ready = false) {
    return client.ok("PUT", this.orders(turn), { orders, ready });
  }

  /** Saves what the computer would play, and gives that list. */
  async saveSuggested(client: Client, turn: number, ready = true) {
    const { orders } = await client.ok("POST", `${this.path}/turns/${turn}/suggest`, {});
    await this.save(client, turn, orders, ready);
    return orders;
  }

  /** Each of `who` hands in an empty list for the open turn, and is ready. */
  async pass(who = this.players) {
    const { turn } = await this.read();
    for (const player of who) await this.save(player, turn, [], true);
  }

  /** Those named hand in an empty list, and the turn runs out. */
  async playWithOnly(present: Client[], turns: number) {
    for (let played = 0; played < turns; ++played) {
      const { turn } = await this.read();
      for (const player of present) await this.save(player, turn);
      await this.runOutTheClock();
    }
  }

  /** Each of `who` votes for a draw. Gives the game as that leaves it. */
  async agreeToDraw(who = this.players) {
    for (const player of who) await player.ok("PUT", `${this.path}/draw`, { agree: true });
    return this.read();
  }

  /** Null unless the game is running. */
  async secondsLeft() {
    const { deadline, now } = await this.read();
    return deadline && (Date.parse(deadline) - Date.parse(now)) / 1000;
  }

  /** The text of the replies about turns 1 and 2, to search for a secret. */
  async repliesTo(client: Client) {
    const ofGame = ["", "/latest", "/history", "/intel", "/record", "/story", "/turns/1/report"];
    const ofTurns = [1, 2].flatMap((turn) =>
      ["view", "survey", "orders"].map((what) => `/turns/${turn}/${what}`),
    );
    const replies = [await client.send("GET", "/me/export")];
    for (const part of [...ofGame, ...ofTurns])
      replies.push(await client.send("GET", this.path + part));
    replies.push(await client.send("POST", `${this.path}/turns/2/preview`, { orders: [] }));
    return replies.map(({ text }) => text).join();
  }

  async verify() {
    return verify(
      await this.server.stranger.get(`${this.path}/record`),
      this.server.options.program,
    );
  }

  async runOutTheClock() {
    await this.server.advance(await this.secondsLeft());
  }
}

/** Creates a game, and seats nobody who is not named in the request. */
export async function createGame(server: Server, creator: Client, more: any = {}) {
  return new Table(server, (await creator.ok("POST", "/games", newGame(more))).id);
}

/** The `players` of a request, from seat 1 on. */
export const seating = (players: Client[]) =>
  players.map(({ user }, index) => ({ seat: index + 1, name: user.name }));

/** The first player creates it, and all join in order. Guests are made unless players are given. */
export async function startGame(server: Server, more: any = {}, given?: Client[]) {
  const request = newGame(more);
  const players = given ?? [];
  while (!given && players.length < request.seats - (request.bots ?? 0)) {
    players.push(await server.guest());
  }
  const { id } = await players[0].ok("POST", "/games", request);
  for (const player of players) await player.ok("POST", `/games/${id}/players`);
  return new Table(server, id, players);
}

/** One player against two hard bots, with a crash after the first turn. Gives the finished game. */
export async function playAcrossACrash(server: Server, rules: object) {
  const ann = await server.guest();
  const map = { width: 20, height: 16, empires: 1, seed: 3 };
  const terms = { map, seats: 3, bots: 2, skill: "hard", rules: { ...rules, turn_limit: 25 } };
  const { id } = await ann.ok("POST", "/games", newGame(terms));
  await ann.ok("POST", `/games/${id}/players`);
  const table = new Table(server, id, [ann]);
  await table.saveSuggested(ann, 1);
  await server.crashAndRestart();
  for (let game = await table.read(); !game.result; game = await table.read()) {
    if (game.players[0].out) await table.runOutTheClock();
    else await table.saveSuggested(ann, game.turn);
  }
  return table;
}
