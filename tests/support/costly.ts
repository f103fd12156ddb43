// Requests that cost the server as much as its limits allow. The benchmarks send them too.
import { type Hex, move } from "./games";

/** Normalising these takes quadratic time. */
export const piledMarks = (each: number): string =>
  `a${"\u0301".repeat(each)}${"\u0316".repeat(each)}`;

export const towns = (side: number) => ({ terrain: Array<string>(side).fill("T".repeat(side)) });

/** Fifty hard computers, who never finish. */
export const warOfComputers = (side = 500) => ({
  name: "Computers",
  seats: 50,
  bots: 50,
  skill: "hard",
  turn_seconds: 5,
  map: towns(side),
  rules: { stalemate_turns: 0, conquest_percent: 100 },
});

/** So many hexes of natives, each between a hex of seat 1's and one of seat 2's. */
export function battlefield(battles: number, armies: number, rules: object = {}) {
  const perRow = Math.min(battles, 125);
  const terrain = Array.from({ length: 2 * Math.ceil(battles / perRow) }, (_, row) =>
    (row % 2 ? "^^^^" : "...^").repeat(perRow),
  );
  const hexOf = (battle: number, side: number): Hex => [
    4 * (battle % perRow) + side,
    2 * Math.floor(battle / perRow),
  ];
  const all = [...Array(battles).keys()];
  const holdings = all.flatMap((battle) =>
    [1, 0, 2].map((owner, side) => ({ hex: hexOf(battle, side), owner, armies })),
  );
  return {
    game: {
      name: "Battles",
      seats: 2,
      turn_seconds: 3600,
      map: { terrain, holdings },
      rules: { supply: { open: 100, town: 100, city: 100 }, conquest_percent: 100, ...rules },
    },
    attacksOf: (seat: number) =>
      all.map((battle) => move(hexOf(battle, 2 * (seat - 1)), hexOf(battle, 1), armies)),
  };
}

export const longBattles = { cap: 100, chances: { even: 1, two_to_one: 1, three_to_one: 1 } };

/** Seat 1 has an army on each of so many hundred hexes, and a list that moves them all about. */
export function reshuffle(hundreds: number) {
  const count = 100 * hundreds;
  const hexOf = (index: number): Hex => [index % 100, Math.floor(index / 100)];
  const all = [...Array(count).keys()];
  const holdings = all.map((index) => ({ hex: hexOf(index), owner: 1, armies: 1 }));
  const terrain = [
    ...Array<string>(hundreds).fill(".".repeat(100)),
    "^".repeat(100),
    "C".repeat(100),
  ];
  const scattered = all.map((index) => [(index * index * 7919) % 1_000_003, index]);
  const places = scattered.sort(([one], [other]) => one - other).map(([, index]) => index);
  return {
    game: {
      map: { terrain, holdings: [...holdings, { hex: [0, hundreds + 1], owner: 2, armies: 1 }] },
      rules: { conquest_percent: 100 },
    },
    orders: places.map((from, at) => move(hexOf(from), hexOf(places[(at + 1) % count]), 1)),
  };
}
