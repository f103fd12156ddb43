// The client's hints for drafting say of one more order just what the engine then says.
import { obstacleTo } from "../../web/src/game/orders/hints";
import type { ClassicEntry } from "../../web/src/game/orders/orderSet";
import { OrderTotals } from "../../web/src/game/orders/totals";
import { consoleAt } from "../support/basic";
import { type Dice, dice } from "../support/dice";
import { startGame } from "../support/games";
import { drawnMap } from "../support/maps";
import { expect, test } from "../support/test";

/** Seat 1 has two blocks. Its lanes lead to an empty shore and to one that seat 3 guards. */
const map = drawnMap(
  ["C.T..^.C", ".C...~..", "~~~~~~~~", "T.~.T~T."],
  ["aaab  cc", "aaa   cc", "", "a   c  b"],
  { "0,0": 3, "1,1": 2, "2,1": 1, "0,3": 1, "3,0": 1, "4,3": 1, "7,0": 1, "4,1": 2 },
);

/** A low cap and few scouts bring those limits within reach of chance. */
const rulesets = [
  { cap: 4 },
  { cap: 5, fog: true, teams: [[1, 2]], scouts: { range: 3, per_turn: 2 } },
];

/** Mostly from the player's own land and to a hex in reach, so that lists grow long. */
function randomEntry({ position }: OrderTotals, below: Dice): ClassicEntry {
  const all = [...Array(position.setup.hexMap.grid.size).keys()];
  const mostly = (wanted: number[]) => {
    const hexes = below(4) > 0 && wanted.length > 0 ? wanted : all;
    return hexes[below(hexes.length)];
  };
  const from = mostly(all.filter((hex) => position.owns(hex)));
  const to = mostly(all.filter((hex) => position.reaches(from, hex)));
  const armies = 1 + below(3);
  const entries: ClassicEntry[] = [
    { type: "deploy", from, to: from, armies },
    { type: "move", from, to, armies },
    { type: "move", from, to, armies: 1 },
    { type: "scout", from, to, armies: 1 },
  ];
  return entries[below(entries.length)];
}

test("A hint finds an obstacle just where the preview finds that problem", async ({ server }) => {
  const seed = Number(process.env.FUZZ_SEED ?? 1);
  const below = dice(seed);
  const verdicts = new Set<string>();

  for (const rules of rulesets) {
    const { draft, preview } = await consoleAt(await startGame(server, { map, rules, seats: 3 }));
    for (let list = 0; list < 20; list++) {
      let totals = new OrderTotals(draft.position.value, new Map());
      for (let step = 0; step < 25; step++) {
        const entry = randomEntry(totals, below);
        const longer = new OrderTotals(totals.position, totals);
        longer.add(entry);
        const orders = draft.orders(longer.orderSet);
        const found: string[] = (await preview(orders)).problems.map(({ code }: any) => code);
        // The survey leaves out a guarded shore, and does not say why.
        const codes = found.map((code) => code.replace("landing_defended", "out_of_reach"));

        const hint = obstacleTo(totals, entry);
        const scenario = `Seed ${seed}, adding ${JSON.stringify(entry)}: ${JSON.stringify(orders)}`;
        if (hint) expect(codes, scenario).toContain(hint.code);
        else expect(codes, scenario).toEqual([]);

        verdicts.add(hint?.code ?? "legal");
        if (!hint) totals = longer;
      }
    }
  }

  // Or else the orders have stopped reaching a rule.
  expect([...verdicts].sort()).toEqual([
    "impassable",
    "legal",
    "not_allowed",
    "not_enough_armies",
    "not_enough_reinforcements",
    "not_yours",
    "out_of_reach",
    "over_capacity",
    "teammate_hex",
    "too_many_scouts",
  ]);
});
