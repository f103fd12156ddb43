import { drawnMap } from "./maps";

/** Seat 1 has a city at 1,1 and a town at 1,3. Seat 2 has a town at 8,2, and 5,2 is free. */
export const valley = drawnMap(
  ["~~~~~~~~~~", "~C.......~", "~.......T~", "~T.......~", "~^~~~~~~~~"],
  ["", " aaaa  bb", " aaaa  bb", " aaaa  bb"],
  { "1,2": 9, "7,2": 1 },
);

export const focus = (grow: number, farm: number, mine: number, build: number) => ({
  type: "focus",
  grow,
  farm,
  mine,
  build,
});

export const build = (thing: string, hex = [1, 1]) => ({ type: "build", queue: [{ thing, hex }] });

export const offer = (type: "buy" | "sell", good: string, amount: number, price: number) => ({
  type,
  good,
  amount,
  price,
});

/** These orders finish a unit of 80 work in the first turn. */
export const rush = (thing: string) => [focus(0, 0, 0, 10), build(thing)];
