import { setTimeout } from "node:timers/promises";
import { type Dice, dice } from "../support/dice";
import type { Table } from "../support/games";
import { hashOfSeed, march, startMarches, verifiedRecord } from "../support/marches";
import { expect, test } from "../support/test";

// The long run: CRASH_KILLS=200 npx playwright test recovery-crash
const kills = Number(process.env.CRASH_KILLS ?? 5);
const seed = Number(process.env.CRASH_SEED ?? 1);

// With shorter turns, a few misses would bring in the computer.
const turnSeconds = 600;

/** All that the server has said of one game, which must stay true whatever happens to it. */
class Witness {
  /** By turn and seat: the last list that was acknowledged, then those that went unanswered. */
  private lists = new Map<string, { acknowledged: boolean; possible: unknown[] }>();
  private seedHashes = new Map<number, string>();
  private reports = new Map<number, unknown>();
  private revisions = [0, 0];
  private lastTurn = 0;
  saves = 0;

  constructor(readonly table: Table) {}

  async look() {
    const earlier = this.lastTurn;
    const game = await this.table.read();
    expect(game.turn, "a turn that was seen to open stays open").toBeGreaterThanOrEqual(earlier);
    this.lastTurn = Math.max(this.lastTurn, game.turn);
    expect(game.seed_hash).toBe(this.seedHashes.get(game.turn) ?? game.seed_hash);
    this.seedHashes.set(game.turn, game.seed_hash);
    if (game.turn > 1 && !this.reports.has(game.turn - 1)) {
      this.reports.set(game.turn - 1, await this.report(game.turn - 1));
    }
    return game;
  }

  private report(turn: number) {
    return this.table.server.stranger.get(`${this.table.path}/turns/${turn}/report`);
  }

  async save(seat: number, choice: number, ready: boolean) {
    const { turn } = await this.look();
    const orders = await march(this.table, turn, seat, choice);
    const key = `${turn} ${seat}`;
    const known = this.lists.get(key) ?? { acknowledged: false, possible: [] };
    this.lists.set(key, known);
    known.possible.push(orders);
    const reply = await this.table.players[seat - 1].send("PUT", this.table.orders(turn), {
      orders,
      ready,
    });
    if (reply.body.code === "turn_closed") {
      known.possible.pop();
      return;
    }
    expect(reply.status, reply.text).toBe(200);
    expect(reply.body.revision).toBeGreaterThan(this.revisions[seat - 1]);
    this.revisions[seat - 1] = reply.body.revision;
    this.lists.set(key, { acknowledged: true, possible: [orders] });
    this.saves += 1;
  }

  private expectKept(turn: number, seat: number, list: unknown) {
    const known = this.lists.get(`${turn} ${seat}`);
    if (known?.acknowledged)
      expect(known.possible, `turn ${turn}, seat ${seat}`).toContainEqual(list);
  }

  /** No turn stays open that should have ended, and the open turn's lists are there. */
  async checkOpenTurn() {
    const isSettled = async () => {
      const { players, deadline, now } = await this.look();
      return deadline > now && players.some(({ ready }: any) => !ready);
    };
    await expect.poll(isSettled).toBe(true);
    for (const [index, player] of this.table.players.entries()) {
      const { orders } = await player.get(this.table.orders(this.lastTurn));
      this.expectKept(this.lastTurn, index + 1, orders);
    }
  }

  async checkHistory() {
    const { turns } = await verifiedRecord(this.table);
    expect(turns.map(({ turn }: any) => turn)).toEqual(
      Array.from({ length: this.lastTurn - 1 }, (_, index) => index + 1),
    );
    for (const { turn, orders, seed } of turns) {
      for (const seat of [1, 2]) this.expectKept(turn, seat, orders[seat]);
      if (this.seedHashes.has(turn)) expect(hashOfSeed(seed)).toBe(this.seedHashes.get(turn));
      if (this.reports.has(turn)) expect(await this.report(turn)).toEqual(this.reports.get(turn));
    }
    return turns.length;
  }
}

test("SIGKILL at any moment loses no acknowledged order, and each turn resolves once", async ({
  server,
}) => {
  test.setTimeout(120_000 + kills * 10_000);
  const random = dice(seed);
  const witnesses = [
    new Witness(await startMarches(server, turnSeconds)),
    new Witness(await startMarches(server, turnSeconds)),
  ];
  const saves = () => witnesses.reduce((sum, witness) => sum + witness.saves, 0);

  for (let kill = 0; kill < kills; kill++) {
    let killed = false;
    const untilKilled = async (step: (random: Dice) => Promise<void>) => {
      const own = dice(random(2 ** 32));
      try {
        while (!killed) await step(own);
      } catch (error) {
        if (!killed || !(error instanceof TypeError)) throw error; // How fetch fails.
      }
    };
    // The kill is timed by progress, so that a slow machine is as busy at that moment as a fast one.
    const [target, delay] = [saves() + 6 + random(12), random(20)];
    const killer = async () => {
      while (saves() < target) await setTimeout(1);
      await setTimeout(delay);
      killed = true;
      await server.stop("SIGKILL");
    };
    const players = witnesses.flatMap((witness) =>
      [1, 2].map((seat) =>
        untilKilled(async (own) => {
          await witness.save(seat, own(11), own(3) > 0);
          if (own(12) === 0) await server.advance(turnSeconds);
        }),
      ),
    );
    await Promise.all([killer(), ...players]);
    await server.start();
    for (const witness of witnesses) await witness.checkOpenTurn();
  }

  let turns = 0;
  for (const witness of witnesses) turns += await witness.checkHistory();
  expect(turns).toBeGreaterThanOrEqual(kills);
  if (process.env.CRASH_KILLS) console.log(`${kills} kills, ${saves()} saves, ${turns} turns`);
});
