import { type Led, one, veteran, wealthOf } from "../commanders";
import type { Dice } from "../dice";
import type { Server } from "../server";
import { expect } from "../test";
import type { Job } from "./job";

const cards = ["tide", "storm"];
// With spare copies and gold, a trade that happened twice would not be refused.
const firstCards = cards.flatMap((card) => [card, card, card]);
const firstGold = 100_000;

interface Sale {
  seller: Led;
  buyer: Led;
  card: string;
  gold: number;
  /** Known once the offer is acknowledged. */
  id?: string;
}

/** Commanders in a ring, each of whom sells the next a card of each kind. */
export class Traders implements Job {
  readonly name = "trades";
  private readonly done: Sale[] = [];
  private open?: Sale;

  private constructor(
    private readonly server: Server,
    private readonly traders: Led[],
    private readonly roll: Dice,
  ) {}

  static async signUp(server: Server, roll: Dice) {
    const traders: Led[] = [];
    for (const name of ["Ann", "Bob", "Cy"])
      traders.push(await veteran(server, `Trader ${name}`, firstGold, firstCards));
    return new Traders(server, traders, roll);
  }

  get acknowledged() {
    return this.done.length;
  }

  get isIdle() {
    return !this.open;
  }

  private nextSale(): Sale {
    const lap = Math.floor(this.done.length / cards.length);
    const [seller, buyer] = [lap, lap + 1].map((at) => this.traders[at % this.traders.length]);
    return { seller, buyer, card: cards[this.done.length % cards.length], gold: 1 + this.roll(99) };
  }

  async step() {
    this.open ??= this.nextSale();
    const { seller, buyer, card, gold } = this.open;
    const offer = {
      commander: seller.commander,
      to: buyer.user.name,
      give: one(card),
      get: { gold },
    };
    const key = { "idempotency-key": `sale-${this.done.length}` };
    this.open.id ??= (await seller.ok("POST", "/me/trades", offer, key)).id;
    await buyer.ok("POST", `/me/trades/${this.open.id}/confirm`, { revision: 1 });
    this.done.push(this.open);
    this.open = undefined;
  }

  /** Each trader's gold and then its cards, after these sales. */
  private wealthAfter(sales: Sale[]) {
    return this.traders.map((trader) => {
      const held = [...firstCards];
      let purse = firstGold;
      for (const { seller, buyer, card, gold } of sales) {
        if (trader === seller) {
          purse += gold;
          held.splice(held.indexOf(card), 1);
        } else if (trader === buyer) {
          purse -= gold;
          held.push(card);
        }
      }
      return [purse, ...held.sort()];
    });
  }

  /** A sale whose confirmation went unanswered has happened wholly or not at all. */
  private async checkWealth() {
    const wealth = [];
    for (const trader of this.traders) {
      const [gold, ...held] = await wealthOf(trader);
      wealth.push([gold, ...held.sort()]);
    }
    const possible = [this.done, ...(this.open?.id ? [[...this.done, this.open]] : [])];
    expect(possible.map((sales) => this.wealthAfter(sales))).toContainEqual(wealth);
  }

  checkAfterRestart() {
    return this.checkWealth();
  }

  async checkHistory() {
    await this.checkWealth();
    const entries = this.server.sql(
      "SELECT subject, count(*) FROM ledger WHERE cause = 'trade' GROUP BY subject ORDER BY min(number)",
    );
    expect(entries, "each trade moves its card and its gold once").toBe(
      this.done.map(({ id }) => `${id}|4`).join("\n"),
    );
    for (const trader of this.traders)
      expect((await trader.get("/me/trades")).trades, "no offer is made twice").toEqual([]);
    return { trades: this.done.length };
  }
}
