import assert from "node:assert/strict";
import type { Client } from "../client";
import { serverTime } from "../clubs";
import { Table } from "../games";
import type { Server } from "../server";
import { expect } from "../test";
import { Witness } from "../witness";
import { allExpansions, smallWorld } from "./games";
import { type Job, sum } from "./job";

const day = 86_400;
// No jump of a manual clock may make a no-show, who would be withdrawn.
const turnSeconds = 14 * day;

/** What the server has said of one tournament. */
interface Swiss {
  name: string;
  rounds: number;
  turnsOfGame: number;
  /** Kept, since a request that is sent again must be the same. */
  startsAt: string;
  path?: string;
  entered: number;
  round: number;
  /** By round and table. */
  games: Map<string, Witness>;
  isOver: boolean;
}

/** The first ones are short, so that a short run goes from round to round. */
function plan(number: number, startsAt: string): Swiss {
  const size = Math.min(Math.ceil(number / 2), 3);
  return {
    name: `Swiss ${number}`,
    rounds: 1 + size,
    turnsOfGame: size,
    startsAt,
    entered: 0,
    round: 0,
    games: new Map(),
    isOver: false,
  };
}

/** Players who organise one Swiss after another, with all expansions, and play it by Suggest. */
export class TournamentSeries implements Job {
  readonly name = "tournaments";
  private readonly all: Swiss[] = [];

  constructor(
    private readonly server: Server,
    private readonly players: Client[],
  ) {}

  /** They take turns, since one alone would pass the rate for new games. */
  private get organiser() {
    return this.players[this.all.length % this.players.length];
  }

  private get games() {
    return this.all.flatMap(({ games }) => [...games.values()]);
  }

  get acknowledged() {
    return sum(this.games.map(({ saves }) => saves));
  }

  get isIdle() {
    return this.all.at(-1)?.isOver ?? true;
  }

  async step() {
    if (this.isIdle) this.all.push(plan(this.all.length + 1, await this.tomorrow()));
    const swiss = this.all[this.all.length - 1];
    swiss.path ??= await this.organise(swiss);
    for (; swiss.entered < this.players.length; swiss.entered++)
      await this.players[swiss.entered].ok("PUT", `${swiss.path}/entry`, {});
    const { tournament } = await this.look(swiss);
    if (tournament.status === "open") await this.organiser.ok("POST", `${swiss.path}/start`);
    for (const game of swiss.games.values()) if (!game.isOver) await game.saveSuggested();
  }

  private async tomorrow() {
    if (this.server.options.clock === "system")
      return new Date(Date.now() + day * 1000).toISOString();
    return serverTime(this.server, day);
  }

  private async organise({ name, rounds, turnsOfGame, startsAt }: Swiss) {
    const request = {
      name,
      format: "swiss",
      rounds,
      starts_at: startsAt,
      check_in_seconds: 2 * day, // So that signing up checks in.
      break_seconds: 0,
      game: {
        turn_seconds: turnSeconds,
        map: smallWorld,
        rules: { ...allExpansions, turn_limit: turnsOfGame },
      },
    };
    const key = { "idempotency-key": name.replace(" ", "-") };
    return `/tournaments/${(await this.organiser.ok("POST", "/tournaments", request, key)).id}`;
  }

  /** Reads its page, and takes up the games that are new on it. */
  private async look(swiss: Swiss, query = "") {
    const page = await this.players[0].get(swiss.path + query);
    const { round, status } = page.tournament;
    assert(round >= swiss.round, `${swiss.name} went from round ${swiss.round} to ${round}`);
    assert.match(status, swiss.isOver ? /finished/ : /open|running|finished/);
    swiss.round = round;
    swiss.isOver = status === "finished";

    const playerOf = ({ seed }: any) => {
      const { user } = page.standings.find((one: any) => one.seed === seed);
      return this.players.find((player) => player.user.id === user.id);
    };
    for (const { round, tables } of page.rounds) {
      for (const { number, game, seats } of tables) {
        const key = `${round} ${number}`;
        const known = swiss.games.get(key);
        if (known) assert.equal(game, known.table.id);
        else if (game)
          swiss.games.set(key, new Witness(new Table(this.server, game, seats.map(playerOf))));
      }
    }
    return page;
  }

  async checkAfterRestart() {
    const swiss = this.all.at(-1);
    if (!swiss?.path) return;
    await this.look(swiss);
    for (const game of swiss.games.values()) if (!game.isOver) await game.checkOpenTurn();
  }

  private async checkSwiss(swiss: Swiss) {
    const { rounds } = swiss;
    for (let round = 1; round <= rounds; round++) await this.look(swiss, `?round=${round}`);
    const { tournament, standings } = await this.look(swiss);
    expect(tournament).toMatchObject({ status: "finished", round: rounds });
    expect(standings.map(({ games, byes }: any) => games + byes)).toEqual(
      this.players.map(() => rounds),
    );
    // A duel and a bye each give one point.
    const points = sum(standings.map(({ points }: any) => points));
    expect(points).toBe(rounds * Math.ceil(this.players.length / 2));

    const ids = [...swiss.games.values()].map(({ table }) => table.id);
    expect(ids).toHaveLength(rounds * Math.floor(this.players.length / 2));
    const made = this.server.sql(`SELECT id FROM games WHERE name LIKE '${swiss.name}, round %'`);
    expect(made.split("\n").sort(), "each game is made once").toEqual(ids.sort());
  }

  async checkHistory() {
    const made = this.server.sql("SELECT count(*) FROM tournaments");
    expect(made, "each tournament is made once").toBe(`${this.all.length}`);
    for (const swiss of this.all) await this.checkSwiss(swiss);
    let turns = 0;
    for (const game of this.games) turns += await game.checkHistory();
    return {
      tournaments: this.all.length,
      games: this.games.length,
      turns,
      saves: this.acknowledged,
    };
  }
}
