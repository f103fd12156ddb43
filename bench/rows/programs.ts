// The rows that other programs measure: engine.cpp, client.ts and siege.ts.
import { execFileSync } from "node:child_process";
import { type Figure, type Options, type Row, ratio } from "../harness/figures";
import { program } from "../harness/generator";

function linesOf(command: string, args: string[], { tiny }: Options): string[] {
  const output = execFileSync(command, tiny ? [...args, "--tiny"] : args, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return output.trim().split("\n");
}

function measureEngine(only: string, options: Options): Figure[] {
  const args = ["--only", only, "--repeats", `${options.repeats}`];
  return linesOf(program("engine"), args, options).map((line) => JSON.parse(line));
}

export const engine: Row = async (options) => {
  const [resolving, parsing] = measureEngine("turn/", options);
  const panel = "A turn of 250,000 orders on 500 × 500 (less is better)";
  return {
    figures: [
      { ...resolving, name: "Checking and resolving", panel },
      { ...parsing, name: "nlohmann parsing the orders", panel },
      ratio("The first against the second", resolving, parsing, { most: 0.25 }),
    ],
  };
};

const atTenTimes =
  (prefix: string): Row =>
  async (options) => {
    const all = measureEngine(prefix, options);
    const figures = all.flatMap((large) => {
      const small = all.find(({ name }) => name === large.name.replace("/large/", "/small/"));
      if (!small || small === large) return [];
      const [, map, work, , measure] = large.name.split("/");
      return [ratio(`${work}, on ${map}: ${measure}`, large, small, { most: 13 })];
    });
    return { figures };
  };

export const scaling = atTenTimes("scale/");
export const growth = atTenTimes("growth/");

export const expansions: Row = async (options) => {
  const all = measureEngine("expansion/", options);
  const figures = all.flatMap((turn) => {
    const classic = all.find(({ name }) => name === `${turn.name}out`);
    if (!classic) return [];
    const name = `A turn with ${turn.name.split("/")[1]}`;
    // Each expansion may add the time of a classic turn, and a grand campaign has three.
    const most = name.includes("campaign") ? 4 : 2;
    return [{ ...turn, name }, ratio(`${name}, against classic`, turn, classic, { most })];
  });
  return { figures };
};

const clientFigures = [
  { pattern: /^(Script in a frame.*): .* 95% ([\d.]+) ms/, unit: "ms", most: 16, of: ": 95%" },
  { pattern: /^(Click to order.*): median ([\d.]+) ms/, unit: "ms", most: 50, of: ": median" },
  { pattern: /^(First load.*): ([\d.]+) KB/, unit: "KB", most: 150, of: "" },
];

function measureScript(script: string, wanted: typeof clientFigures, options: Options) {
  const lines = linesOf("scripts/run-ts", [script], options);
  const figures = wanted.flatMap(({ pattern, unit, most, of }) => {
    const found = lines.map((line) => pattern.exec(line)).filter((match) => match !== null);
    if (found.length === 0) throw new Error(`${script} printed nothing like ${pattern}`);
    return found.map(([, name, value]): Figure => {
      return { name: name + of, unit, samples: [Number(value)], target: { most } };
    });
  });
  return { figures, notes: lines.filter((line) => /median|heaviest/.test(line)) };
}

export const client: Row = async (options) =>
  measureScript("bench/client.ts", clientFigures, options);

export const siege: Row = async (options) => {
  const [wave] = measureEngine("siege/", options);
  const size = { pattern: /^(Its report.*): ([\d.]+) KB/, unit: "KB", most: 200, of: "" };
  const { figures, notes } = measureScript("bench/siege.ts", [size, clientFigures[0]], options);
  return {
    figures: [{ ...wave, name: "Resolving the heaviest wave", target: { most: 50 } }, ...figures],
    notes,
  };
};
