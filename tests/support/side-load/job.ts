/** One strand of the side load. */
export interface Job {
  readonly name: string;
  /** The saves or trades that the server has acknowledged. */
  readonly acknowledged: number;
  /** Whether no game, trade or tournament is under way. */
  readonly isIdle: boolean;
  /** Does a little. After a request that failed, the next step takes up the same work. */
  step(): Promise<void>;
  /** For a server that has just started, while no step runs. */
  checkAfterRestart(): Promise<void>;
  /** Checks all that it has done, once it is idle. Returns its counts by name. */
  checkHistory(): Promise<Counts>;
}

export type Counts = Record<string, number>;

export const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);
