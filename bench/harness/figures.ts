export interface Options {
  tiny: boolean;
  /** How long each run of saves lasts. */
  seconds: number;
  repeats: number;
  soakMinutes: number;
}

export interface Figure {
  name: string;
  unit: string;
  samples: number[];
  target?: { most: number } | { least: number };
  /** The title of the chart's panel in which it is a bar. */
  panel?: string;
}

export interface Findings {
  figures: Figure[];
  notes?: string[];
}

export type Row = (options: Options) => Promise<Findings>;

export const range = (count: number): number[] => [...Array(count).keys()];

export function median(samples: number[]): number {
  const sorted = [...samples].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Sample by sample, since the two were taken side by side. */
export function ratio(name: string, one: Figure, other: Figure, target?: Figure["target"]): Figure {
  const samples = one.samples.map((sample, at) => sample / other.samples[at]);
  return { name, unit: "times", samples, target };
}

/** Each repeat gives the median of its pairs. */
export function compare(names: string[], repeats: number[][][], most?: number): Figure[] {
  const [small, large] = names.map((name, side): Figure => {
    return { name, unit: "ms", samples: repeats.map((sides) => median(sides[side])) };
  });
  const target = most === undefined ? undefined : { most };
  return [small, large, ratio("The second against the first", large, small, target)];
}

/** Runs the sides in turn, each round starting one further on. Returns each side's results. */
export async function alternate<T>(rounds: number, sides: (() => Promise<T>)[]): Promise<T[][]> {
  const results = sides.map((): T[] => []);
  for (const round of range(rounds)) {
    for (const step of range(sides.length)) {
      const side = (round + step) % sides.length;
      results[side].push(await sides[side]());
    }
  }
  return results;
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const rounded = (value: number): string =>
  value.toLocaleString("en", { maximumSignificantDigits: 3 });

function verdict({ samples, target, unit }: Figure): string {
  if (!target) return "";
  const value = median(samples);
  const [met, words] =
    "most" in target
      ? [value <= target.most, `at most ${rounded(target.most)}`]
      : [value >= target.least, `at least ${rounded(target.least)}`];
  return `  ${met ? "met" : "MISSED"}: ${words} ${unit}`.trimEnd();
}

/** The median, then the least and the most, then the verdict. */
export function writeFigure(figure: Figure): string {
  const { name, samples, unit } = figure;
  const [least, most] = [Math.min(...samples), Math.max(...samples)].map(rounded);
  const spread = samples.length > 1 ? ` (${least} to ${most})` : "";
  const value = `${rounded(median(samples))} ${unit}`.trimEnd();
  return `  ${name.padEnd(58)} ${value}${spread}${verdict(figure)}`;
}
