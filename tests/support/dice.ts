/** Gives a whole number below a bound. */
export type Dice = (bound: number) => number;

/** The same rolls for a seed: the high bits of a linear congruential generator. */
export function dice(seed: number): Dice {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
