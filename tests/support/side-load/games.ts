import type { Client } from "../client";
import type { Dice } from "../dice";
import { seating, Table } from "../games";
import type { Server } from "../server";
import { expect } from "../test";
import { Witness } from "../witness";
import { type Job, sum } from "./job";

/** The rules and map of a game of so many turns. */
type Terms = (turns: number, seed: number) => object;

export const smallWorld = { width: 24, height: 18, empires: 1 };
export const allExpansions = { cards: {}, economy: {}, voyage: {} };

const war =
  (expansions: object): Terms =>
  (turns, seed) => ({ rules: { ...expansions, turn_limit: turns }, map: { ...smallWorld, seed } });

export const kindsOfGame: Record<string, Terms> = {
  cards: war({ cards: {} }),
  economy: war({ economy: {} }),
  voyage: war({ voyage: {} }),
  "all three": war(allExpansions),
  siege: (waves, seed) => ({ rules: { siege: { waves } }, map: { seed } }),
};

/** Each game is longer than the last, so that a short run sees ends and a long one late turns. */
const turnsOfGame = (number: number) => Math.min(1 + number, 20);

/** Two players who play one game of a kind after another, by Suggest. */
export class GameSeries implements Job {
  private readonly games: Witness[] = [];
  private mapSeed: number;

  constructor(
    private readonly server: Server,
    readonly name: string,
    private readonly players: Client[],
    private readonly turnSeconds: number,
    private readonly roll: Dice,
  ) {
    this.mapSeed = roll(2 ** 31);
  }

  get acknowledged() {
    return sum(this.games.map(({ saves }) => saves));
  }

  get isIdle() {
    return this.games.at(-1)?.isOver ?? true;
  }

  async step() {
    await (this.isIdle ? this.startGame() : this.games.at(-1)?.saveSuggested());
  }

  /** An admin creates it, since a player may create only one a minute. */
  private async startGame() {
    const number = this.games.length + 1;
    const request = {
      name: `Series of ${this.name}`,
      seats: this.players.length,
      turn_seconds: this.turnSeconds,
      players: seating(this.players),
      ...kindsOfGame[this.name](turnsOfGame(number), this.mapSeed),
    };
    const key = { "idempotency-key": `${this.name.replaceAll(" ", "-")}-${number}` };
    const { id } = await this.server.admin.ok("POST", "/games", request, key);
    this.games.push(new Witness(new Table(this.server, id, this.players)));
    this.mapSeed = this.roll(2 ** 31);
  }

  async checkAfterRestart() {
    await this.games.at(-1)?.checkOpenTurn();
  }

  async checkHistory() {
    const made = this.server.sql(
      `SELECT id FROM games WHERE name = 'Series of ${this.name}' ORDER BY number`,
    );
    expect(made, "each game is made once").toBe(this.games.map(({ table }) => table.id).join("\n"));
    let turns = 0;
    for (const game of this.games) turns += await game.checkHistory();
    return { games: this.games.length, turns, saves: this.acknowledged };
  }
}
