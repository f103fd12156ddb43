// The ledger under races, repeated requests and kills.
// The long run: LEDGER_KILLS=100 LEDGER_SEED=7 npx playwright test ledger --timeout 0
import { type Led, one, veteran } from "../support/commanders";
import { type Dice, dice } from "../support/dice";
import { newGame } from "../support/games";
import type { StripeStandIn } from "../support/receivers/stripe";
import { test as base, expect } from "../support/test";
import { stripeFixtures } from "../support/withStripe";

const test = base.extend<{ stripe: StripeStandIn }>(stripeFixtures);
const kills = Number(process.env.LEDGER_KILLS ?? 5);
const seed = Number(process.env.LEDGER_SEED ?? 1);
const actsBetweenKills = 60;
const [firstGold, firstCards] = [400, ["tide", "tide", "storm"]];

/** Players who all act at once, and keep count of what the server has confirmed. */
class Crowd {
  readonly done = { buy: 0, sell: 0, trade: 0, game: 0, payment: 0, refund: 0 };
  /** Ends when the server is up. */
  private restart: Promise<unknown> = Promise.resolve();
  private keys = 0;

  constructor(
    private readonly players: Led[],
    private readonly stripe: StripeStandIn,
  ) {}

  kill() {
    this.restart = this.restart.then(() => this.stripe.server.crashAndRestart());
    return this.restart;
  }

  /** Sends again until there is an answer. */
  private async persist<T>(send: () => Promise<T>): Promise<T> {
    for (;;) {
      await this.restart;
      try {
        return await send();
      } catch (error) {
        if (!(error instanceof TypeError)) throw error; // That is how `fetch` fails.
      }
    }
  }

  /** Sends a request twice at once, and gives the body if either copy succeeds. */
  private async ask(who: Led, method: string, path: string, body?: object) {
    const key = { "idempotency-key": `${++this.keys}` };
    const replies = await Promise.all(
      [1, 2].map(() => this.persist(() => who.send(method, path, body, key))),
    );
    for (const { status, text } of replies)
      expect([200, 201, 204, 404, 409], text).toContain(status);
    const success = replies.find(({ status }) => status < 400);
    return success && (success.body ?? {});
  }

  private async shop(who: Led, way: "buy" | "sell") {
    if (await this.ask(who, "POST", `/me/commanders/${who.commander}/${way}`, { card: "tide" }))
      ++this.done[way];
  }

  private async trade(who: Led, other: Led, gold: number) {
    const offer = {
      commander: who.commander,
      to: other.user.name,
      give: one("tide"),
      get: { gold },
    };
    const trade = await this.ask(who, "POST", "/me/trades", offer);
    if (trade && (await this.ask(other, "POST", `/me/trades/${trade.id}/confirm`, { revision: 1 })))
      ++this.done.trade;
  }

  private async wager(who: Led, other: Led, gold: number, ending: number) {
    const path = `/games/${(await this.ask(who, "POST", "/games", newGame({ stakes: {} }))).id}`;
    const joined = await Promise.all([
      this.ask(who, "POST", `${path}/players`, { stake: { card: "tide" } }),
      this.ask(other, "POST", `${path}/players`, { stake: { gold } }),
    ]);
    if (!joined.every(Boolean)) return void (await this.ask(who, "POST", `${path}/cancel`));
    if (ending === 0) {
      for (const player of [who, other])
        await this.ask(player, "PUT", `${path}/draw`, { agree: true });
    } else {
      await this.ask(ending === 1 ? who : other, "POST", `${path}/resign`);
    }
    ++this.done.game;
  }

  private async pay(who: Led, isRefunded: boolean) {
    const begun = await this.ask(who, "POST", "/me/purchases", {
      commander: who.commander,
      product: "gold-300",
    });
    const session = this.stripe.sessions.find(
      (one) => one.client_reference_id === begun.purchase.id,
    );
    if (!session) throw new Error("The stand-in opened no checkout.");
    const events = [
      () => this.stripe.pay(session),
      ...(isRefunded ? [() => this.stripe.refund(session, 299)] : []),
    ];
    for (const outcome of await Promise.all(
      [...events, ...events].map((send) => this.persist(send)),
    ))
      expect(outcome).toBe("204");
    ++this.done[isRefunded ? "refund" : "payment"];
  }

  act(roll: Dice) {
    const first = roll(this.players.length);
    const who = this.players[first];
    const other = this.players[(first + 1 + roll(this.players.length - 1)) % this.players.length];
    const gold = 1 + roll(200);
    const acts = [
      () => this.shop(who, "buy"),
      () => this.shop(who, "sell"),
      () => this.trade(who, other, gold),
      () => this.trade(other, who, gold),
      () => this.wager(who, other, gold, roll(3)),
      () => this.pay(who, roll(2) === 0),
    ];
    return acts[roll(acts.length)]();
  }
}

test("Nothing is doubled, lost or overspent", async ({ server, stripe }) => {
  const players: Led[] = [];
  for (const name of ["Ann", "Bob", "Cy", "Di"])
    players.push(await veteran(server, name, firstGold, firstCards));
  const crowd = new Crowd(players, stripe);

  let acts = 0;
  const actors = Array.from({ length: 6 }, async (_, actor) => {
    const roll = dice(seed * 100 + actor);
    while (acts < (kills + 1) * actsBetweenKills - 1) {
      if (++acts % actsBetweenKills === 0) await crowd.kill();
      await crowd.act(roll);
    }
  });
  await Promise.all(actors);

  const { done } = crowd;
  for (const [what, count] of Object.entries(done)) expect(count, what).toBeGreaterThan(0);
  const sum = (where: string) =>
    Number(server.sql(`SELECT total(amount) FROM balances WHERE ${where}`));
  expect(sum("kind = 'gold' AND source = 'earned'")).toBe(
    players.length * firstGold - 60 * done.buy + 15 * done.sell,
  );
  expect(sum("kind = 'gold' AND source = 'bought'")).toBe(300 * done.payment);
  expect(sum("kind = 'card' AND source = 'earned'")).toBe(
    players.length * firstCards.length + done.buy - done.sell,
  );
  expect(server.sql("SELECT count(DISTINCT subject) FROM ledger WHERE cause = 'trade'")).toBe(
    `${done.trade}`,
  );
  expect(server.sql("SELECT count(*) FROM games WHERE status = 'finished'")).toBe(`${done.game}`);

  // Each player's own ledger, added up from the start, is never below 0 and ends at what it has.
  for (const player of players) {
    const held = new Map<string, number>();
    for (const { kind, item, source, amount } of (
      await player.get("/me/export")
    ).ledger.reverse()) {
      const name = [kind, item, source].join();
      held.set(name, (held.get(name) ?? 0) + amount);
      expect(held.get(name), name).toBeGreaterThanOrEqual(0);
    }
    const [{ gold, cards }] = (await player.get("/me/commanders")).commanders;
    expect(held.get("gold,,earned")).toBe(gold.earned);
    expect(held.get("card,tide,earned")).toBe(
      cards.find(({ card }) => card === "tide")?.earned ?? 0,
    );
  }
});

test("The database itself refuses to change an entry, or to overspend", async ({ server }) => {
  await veteran(server, "Ann", 10);
  const overspend =
    "INSERT INTO ledger SELECT NULL, at, user, commander, kind, item, source, -11, cause, '' FROM ledger WHERE kind = 'gold'";
  expect(() => server.sql("UPDATE ledger SET amount = 99")).toThrow("append-only");
  expect(() => server.sql("DELETE FROM ledger")).toThrow("append-only");
  expect(() => server.sql(overspend)).toThrow("CHECK constraint");
});
