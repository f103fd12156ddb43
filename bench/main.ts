// Runs the benchmarks. Start it with scripts/bench; docs/performance.md has the method of each row.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { drawChart } from "./harness/chart";
import { type Figure, type Options, type Row, writeFigure } from "./harness/figures";
import { ceiling } from "./rows/ceiling";
import { manyCommanders } from "./rows/commanders";
import { crowd, neighbours, sharedDeadline } from "./rows/crowd";
import { fullLobby, gameOnDisk, lateTurn, restart } from "./rows/growth";
import { client, engine, expansions, growth, scaling, siege } from "./rows/programs";
import { saves, slowDisk } from "./rows/saves";
import { soak } from "./rows/soak";
import { idleSockets } from "./rows/sockets";
import { largeSwiss } from "./rows/tournament";

const rows = new Map<string, [string, Row]>([
  ["saves", ["Saves of 50 orders, against the floor and boardgame.io", saves]],
  ["slow-disk", ["Saves with 5 ms added to each sync", slowDisk]],
  ["crowd", ["10,000 players in 2,000 games of 60-second turns", crowd]],
  ["deadline", ["2,000 games that share one deadline", sharedDeadline]],
  ["neighbours", ["1,000 players beside 20 guests who do all that is costly", neighbours]],
  ["sockets", ["The memory for an idle socket", idleSockets]],
  ["engine", ["A turn of 250,000 orders, against parsing them", engine]],
  ["scaling", ["Ten times the hexes and orders", scaling]],
  ["expansions", ["A turn with each expansion, against classic", expansions]],
  ["growth", ["A grand campaign and a siege at ten times the size", growth]],
  ["siege", ["The heaviest wave of six players: its time, size and frames", siege]],
  ["late-turn", ["Turn 500 against turn 5", lateTurn]],
  ["lobby", ["The lobby with 100,000 finished games against 100", fullLobby]],
  ["commanders", ["The commanders' pages with 100,000 of them against 100", manyCommanders]],
  ["tournament", ["Pairing a Swiss of 1,000, and other games' turns meanwhile", largeSwiss]],
  ["restart", ["A restart with 10,000 running games", restart]],
  ["disk", ["A finished game on disk", gameOnDisk]],
  ["client", ["Frames, clicks and first load in Chromium", client]],
  ["ceiling", ["More and more players, until turns are late", ceiling]],
  ["soak", ["Memory, files and log over a long run", soak]],
]);

const usage = `Usage: scripts/bench [OPTION...] [ROW...]

  --repeats N       runs of each side, or turns of a crowd (3)
  --seconds N       the length of each run of saves (10)
  --soak-minutes N  the length of the soak (30)
  --tiny            only check that the rows run; the figures mean nothing

With no row named, it runs them all:

${[...rows].map(([name, [title]]) => `  ${name.padEnd(16)}  ${title}`).join("\n")}`;

function readCommandLine() {
  const text = { type: "string" } as const;
  const flag = { type: "boolean" } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      repeats: text,
      seconds: text,
      "soak-minutes": text,
      tiny: flag,
      help: flag,
    },
  });
  const count = (name: "repeats" | "seconds" | "soak-minutes", otherwise: number) => {
    const given = values[name];
    if (given === undefined) return otherwise;
    if (/^[1-9]\d{0,2}$/.test(given)) return Number(given);
    throw new Error(`--${name} must be a whole number from 1 to 999.`);
  };
  const unknown = positionals.find((name) => !rows.has(name));
  if (unknown !== undefined) throw new Error(`There is no row called ${unknown}.`);

  const tiny = values.tiny ?? false;
  const options: Options = {
    tiny,
    repeats: count("repeats", tiny ? 1 : 3),
    seconds: count("seconds", tiny ? 0.3 : 10),
    soakMinutes: count("soak-minutes", 30),
  };
  return { options, chosen: positionals, help: values.help };
}

function commandOrExit(): ReturnType<typeof readCommandLine> {
  try {
    const command = readCommandLine();
    if (!command.help) return command;
    console.log(usage);
    process.exit(0);
  } catch (mistake) {
    console.error(`${(mistake as Error).message}\n\n${usage}`);
    process.exit(2);
  }
}

const { options, chosen } = commandOrExit();
const folder = options.tiny ? "build/bench/tiny" : "build/bench";
const fileOf = (name: string) => `${folder}/${name}.json`;
mkdirSync(folder, { recursive: true });

// A missed target is a finding. Only a row that cannot run, or loses a save, fails the command.
for (const [name, [title, run]] of rows) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  console.log(`\n${name}: ${title}${options.tiny ? " (at a tiny size)" : ""}`);
  try {
    const { figures, notes = [] } = await run(options);
    writeFileSync(fileOf(name), JSON.stringify({ options, figures, notes }));
    for (const figure of figures) {
      console.log(writeFigure(options.tiny ? { ...figure, target: undefined } : figure));
    }
    for (const note of notes) console.log(`  ${note}`);
  } catch (failure) {
    console.error(failure);
    process.exitCode = 1;
  }
}

// The manual's chart is redrawn only when no row would be missing from it.
const results = [...rows.keys()].map(fileOf).filter((file) => existsSync(file));
const isWhole = results.length === rows.size && !options.tiny;
const chart = isWhole ? "docs/images/performance.svg" : `${folder}/chart.svg`;
const latest = results.flatMap((file): Figure[] => JSON.parse(readFileSync(file, "utf8")).figures);
writeFileSync(chart, drawChart(latest));
console.log(`\nThe chart is in ${chart}, and the samples are in ${folder}.`);
