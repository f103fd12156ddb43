// What runs at every step uses `assert`: each `expect` of a test slows all that follow it.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import type { Table } from "./games";
import { hashOfSeed, verifiedRecord } from "./marches";
import { expect } from "./test";

/** A report without the parts to which the end of a game adds its secrets. */
const openPartOf = ({ secret_seed, cards, economy, voyage, ...open }: any) => open;

/** All that the server has said of one game, which must stay true whatever happens to it. */
export class Witness {
  /** By turn and seat: the last list that was acknowledged, then those that went unanswered. */
  private lists = new Map<string, { acknowledged: boolean; possible: unknown[] }>();
  private seedHashes = new Map<number, string>();
  private reports = new Map<number, any>();
  private revisions = new Map<number, number>();
  private lastTurn = 0;
  isOver = false;
  saves = 0;

  constructor(readonly table: Table) {}

  async look() {
    const [earlier, wasOver] = [this.lastTurn, this.isOver];
    const game = await this.table.read();
    // A tournament's game is stored first, and started a moment later.
    if (game.status === "open" && earlier === 0) return game;
    assert(game.turn >= earlier, `${this.table.path} went from turn ${earlier} to ${game.turn}`);
    if (wasOver) assert.equal(game.status, "finished");
    this.lastTurn = Math.max(this.lastTurn, game.turn);
    if (game.status === "finished") {
      this.isOver = true;
    } else {
      assert.equal(game.status, "running");
      assert.equal(game.seed_hash, this.seedHashes.get(game.turn) ?? game.seed_hash);
      this.seedHashes.set(game.turn, game.seed_hash);
    }
    if (game.turn > 1 && !this.reports.has(game.turn - 1)) {
      this.reports.set(game.turn - 1, await this.report(game.turn - 1));
    }
    return game;
  }

  private report(turn: number) {
    return this.table.server.stranger.get(`${this.table.path}/turns/${turn}/report`);
  }

  async save(turn: number, seat: number, orders: object[], ready: boolean) {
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
    assert.equal(reply.status, 200, reply.text);
    assert(reply.body.revision > (this.revisions.get(seat) ?? 0), "A revision was used again");
    this.revisions.set(seat, reply.body.revision);
    this.lists.set(key, { acknowledged: true, possible: [orders] });
    this.saves += 1;
  }

  /** Saves for one seat that has no acknowledged list. A second save would hide a lost one. */
  async saveSuggested() {
    const { status, turn, players } = await this.look();
    const due = players.find(
      ({ seat, out }: any) => !out && !this.lists.get(`${turn} ${seat}`)?.acknowledged,
    );
    if (status !== "running" || !due) return;
    const path = `${this.table.path}/turns/${turn}/suggest`;
    const reply = await this.table.players[due.seat - 1].send("POST", path, {});
    if (reply.body.code === "turn_closed") return;
    assert.equal(reply.status, 200, reply.text);
    await this.save(turn, due.seat, reply.body.orders, true);
  }

  private expectKept(turn: number, seat: number, list: unknown) {
    const known = this.lists.get(`${turn} ${seat}`);
    if (!known?.acknowledged || known.possible.some((one) => isDeepStrictEqual(one, list))) return;
    assert.deepEqual(
      list,
      known.possible[0],
      `${this.table.path}, turn ${turn}, seat ${seat}: a list is lost`,
    );
  }

  private async checkReport(turn: number) {
    const [seen, now] = [this.reports.get(turn), await this.report(turn)];
    const isRevealedSince = this.isOver && now.secret_seed && !seen.secret_seed;
    if (isRevealedSince) assert.deepEqual(openPartOf(now), openPartOf(seen));
    else assert.deepEqual(now, seen);
  }

  /** No turn stays open that should have ended, and the open turn's lists are there. */
  async checkOpenTurn() {
    const isSettled = async () => {
      const { status, players, deadline, now } = await this.look();
      if (status === "open") return false;
      return this.isOver || (deadline > now && players.some(({ ready }: any) => !ready));
    };
    if (!(await isSettled())) await expect.poll(isSettled).toBe(true);
    if (this.isOver) return;
    if (this.lastTurn > 1) await this.checkReport(this.lastTurn - 1);
    for (const [index, player] of this.table.players.entries()) {
      const { orders } = await player.get(this.table.orders(this.lastTurn));
      this.expectKept(this.lastTurn, index + 1, orders);
    }
  }

  /** Returns the number of turns. A game with secrets must be over. */
  async checkHistory(): Promise<number> {
    await this.look();
    const { turns } = await verifiedRecord(this.table);
    expect(turns.map(({ turn }: any) => turn)).toEqual(
      Array.from({ length: this.lastTurn - 1 }, (_, index) => index + 1),
    );
    for (const { turn, orders, seed } of turns) {
      for (const index of this.table.players.keys())
        this.expectKept(turn, index + 1, orders[index + 1]);
      if (this.seedHashes.has(turn)) assert.equal(hashOfSeed(seed), this.seedHashes.get(turn));
      if (this.reports.has(turn)) await this.checkReport(turn);
    }
    return turns.length;
  }
}
