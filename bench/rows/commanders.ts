// The row that asks what other people's commanders cost one player's pages.
import type { Server } from "../../tests/support/server";
import { caller, inParallel } from "../harness/api";
import { alternate, compare, millisecondsOf, type Row, range } from "../harness/figures";
import { withServer } from "../harness/world";

const entriesEach = 10;

/** Each of these commanders has its own account, entries, a reward, an open offer and a purchase. */
function addOthers(server: Server, count: number): void {
  const numbers = (last: number) => `generate_series(1, ${last})`;
  const [own, next, now] = ["'x' || value", `'x' || (value % ${count} + 1)`, Date.now()];
  const goods = `'{"gold": 1, "cards": []}'`;
  server.sql(`BEGIN;
    INSERT INTO users (id, name, folded_name, kind, created_at)
      SELECT ${own}, ${own}, ${own}, 'person', 0 FROM ${numbers(count)};
    INSERT INTO commanders SELECT ${own}, ${own}, 'Other', '{}', 'gale', 0, 0, 0, 0 FROM ${numbers(count)};
    INSERT INTO ledger SELECT NULL, 0, ${next}, ${next}, iif(value % 3, 'gold', 'card'),
      iif(value % 3, '', 'tide'), 'earned', 1, 'game', 'g' || value FROM ${numbers(count * entriesEach)};
    INSERT INTO payouts SELECT 1, ${own}, 0, 60, 100, '[]', 'first-furrows' FROM ${numbers(count)};
    INSERT INTO trades SELECT ${own}, 1, ${now}, ${own}, ${next}, ${goods}, ${goods} FROM ${numbers(count)};
    INSERT INTO purchases SELECT NULL, ${own}, ${own}, ${own}, 0, 300, 299, 'usd', 'paid', ${own}, ${own},
      NULL, 0, 300 FROM ${numbers(count)};
    COMMIT; PRAGMA wal_checkpoint(TRUNCATE)`);
}

/** Returns the token of a player with five commanders, a quest under way and an offer. */
async function fill(server: Server, commanders: number): Promise<string> {
  const { token = "" } = await server.person("Player");
  const call = caller(server, token);
  const made = await inParallel(
    range(5),
    () => call<{ id: string }>("POST", "/me/commanders", { name: "Own", starter: "ember" }),
    1,
  );
  await call("POST", "/quests/first-furrows/start");
  addOthers(server, commanders);
  await call("POST", "/me/trades", { commander: made[0].id, to: "x1", get: { gold: 1 } });
  return token;
}

/** The requests of each page that read the database. All but the admin's read the roster too. */
const pages = {
  Commanders: ["/me/commanders"],
  Quests: ["/me/commanders", "/quests"],
  Shop: ["/me/commanders", "/shop"],
  Trades: ["/me/commanders", "/me/trades", "/users/x1/commander"],
  Ledger: ["/me/commanders", "/me/ledger"],
  Support: ["/me/commanders", "/me/purchases"],
  "Admins' purchases": ["/admin/purchases"],
};

export const manyCommanders: Row = ({ tiny, repeats }) =>
  withServer((young) =>
    withServer(async (old) => {
      const [few, many, pairs] = tiny ? [5, 50, 2] : [100, 100_000, 100];
      const tokens = [await fill(young, few), await fill(old, many)];
      const figures = [];
      for (const [page, paths] of Object.entries(pages)) {
        const sides = [young, old].map((server, side) => {
          const call = page.startsWith("Admin") ? caller(server) : caller(server, tokens[side]);
          return () => millisecondsOf(() => inParallel(paths, (path) => call("GET", path), 1));
        });
        const results = await inParallel(range(repeats), () => alternate(pairs, sides), 1);
        const names = [few, many].map((count) => `${page}, with ${count} commanders`);
        figures.push(...compare(names, results, 1.5));
      }
      return { figures };
    }),
  );
