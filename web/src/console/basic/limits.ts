export const limits = {
  /** Characters of a program. */
  source: 20_000,
  /** Blocks within blocks, and brackets within brackets. */
  nesting: 40,
  steps: 10_000_000,
  /** Held at one time, as `cellsOf` counts them. */
  cells: 1_000_000,
  /** Characters of one text. */
  text: 1_000,
  printedLines: 500,
  orders: 50_000,
};

export type Limits = typeof limits;

/** A program's mistake, in words for its author. The interpreter adds the line if none is given. */
export class BasicError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}
