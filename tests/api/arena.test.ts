import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { createGame, verify } from "../support/games";
import { checkAgainst } from "../support/schema";
import { binary, hexmarch } from "../support/server";
import { expect, scratchFolder, test } from "../support/test";

const starters = {
  python: ["python3", resolve("docs/programmers/starters/starter.py")],
  javascript: [process.execPath, resolve("docs/programmers/starters/starter.mjs")],
};
const small = ["--width", "20", "--height", "16", "--empires", "1"];
const seatStarters = Object.entries(starters).flatMap(([name, command]) => [
  "--program",
  `${name}='${command.join("' '")}'`,
]);

function simulate(...args: string[]) {
  const { status, stdout, stderr } = hexmarch(["simulate", "--json", ...args]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

const playEasy = (command: string, ...more: string[]) =>
  simulate(
    ...small,
    "--program",
    `mine=${command}`,
    "--bots",
    "mine,easy",
    "--games",
    "2",
    ...more,
  );

const recordsIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));

/** Starts one child in its group and one that leaves it, and notes all three numbers in a file. */
const withChildren = (file: string) =>
  `sleep 600 & echo $! >>${file}; (setsid sleep 600 & echo $! >>${file}); echo $$ >>${file}`;

const notedIn = (file: string) => readFileSync(file, "utf8").trim().split("\n");
const stillRunning = (file: string) => notedIn(file).filter((pid) => existsSync(`/proc/${pid}`));

test("Both starters play master, and get a rated table and records that verify", () => {
  const folder = join(scratchFolder(), "records");
  const report = simulate(
    ...seatStarters,
    ..."--bots python,javascript,master --games 3 --turn-limit 25 --turn-milliseconds 30000".split(
      " ",
    ),
    "--width",
    "26",
    "--height",
    "20",
    "--records",
    folder,
  );
  expect(report.forfeits).toEqual([]);
  expect(report.ratings).toMatchObject([{ bot: "master", seats: 3 }, { seats: 3 }, { seats: 3 }]);

  const records = recordsIn(folder);
  expect(records).toHaveLength(3);
  for (const record of records) {
    checkAgainst("formats.yaml#/$defs/Record", record);
    expect(verify(record)).toContain("to the end of the game");
    expect(Object.values(record.turns[1].orders).every((list: any) => list.length > 0)).toBe(true);
  }
  expect(hexmarch(["simulate", "--records", folder]).stderr).toContain("is not empty");
});

test("The starters' lists are legal under fog and in teams", () => {
  const rules = {
    fog: true,
    teams: [
      [1, 2],
      [3, 4],
    ],
    turn_limit: 20,
  };
  const folder = join(scratchFolder(), "records");
  const report = simulate(
    ...seatStarters,
    "--players",
    "4",
    "--games",
    "2",
    "--turn-milliseconds",
    "30000",
    "--rules",
    JSON.stringify(rules),
    "--records",
    folder,
  );
  expect(report.forfeits).toEqual([]);
  for (const record of recordsIn(folder)) verify(record);
});

for (const [name, [program, file]] of Object.entries(starters)) {
  test(`The ${name} starter plays master on a server`, async ({ server }) => {
    const bot = await (await server.guest()).signUp({ name: "Starter", bot: true });
    const map = { width: 20, height: 16, empires: 1 };
    const table = await createGame(server, bot, {
      bots: 1,
      skill: "master",
      map,
      rules: { turn_limit: 8, fog: true },
    });
    const env = { ...process.env, HEXMARCH_TOKEN: bot.token };
    const { stdout } = await promisify(execFile)(program, [file, server.url, table.id], { env });
    expect(stdout).toBe("Game over.\n");
    const { status, result } = await table.read();
    expect(status).toBe("finished");
    expect(result.standings.find(({ seat }: any) => seat === 1).hexes).toBeGreaterThan(5);
    await table.verify();
  });
}

test("A program is sent what the API sends, and under fog no more than its seat sees", () => {
  const file = join(scratchFolder(), "lines");
  const script = `${file}.mjs`;
  writeFileSync(
    script,
    `import { appendFileSync } from "node:fs"; import { createInterface } from "node:readline";
     for await (const line of createInterface({ input: process.stdin })) {
       appendFileSync(${JSON.stringify(file)}, line + "\\n");
       const { turn } = JSON.parse(line);
       if (turn) process.stdout.write(JSON.stringify({ turn, orders: [] }) + "\\r\\n");
     }`,
  );
  const report = playEasy(
    `'${process.execPath}' ${script}`,
    "--fog",
    "--turn-limit",
    "2",
    "--threads",
    "1",
    "--turn-milliseconds",
    "30000",
  );
  expect(report.forfeits).toEqual([]);

  const lines = notedIn(file).map((line) => JSON.parse(line));
  expect(lines.slice(0, 4).map(({ type }) => type)).toEqual(["start", "turn", "turn", "end"]);
  for (const line of lines) checkAgainst("arena.yaml#/$defs/ArenaMessage", line);
  expect(lines[1].view.owners).toContain(null);
  expect(lines[1].view.owners).not.toContain(2);
  expect(JSON.stringify(lines)).not.toContain("seed");
});

const illegal = JSON.stringify({ turn: 1, orders: [{ type: "deploy", hex: [0, 0], armies: 99 }] });
const failures = [
  ["crashes", "echo Out of luck >&2; exit 3", "crash", 'exit code 3, after "Out of luck"'],
  ["is not there", "./no-such-program", "crash", "exit code 127"],
  ["hangs", `echo '{"turn":1,"orders":[]}'; sleep 600`, "timeout", "no line within 300 ms"],
  ["floods with one line", "cat /dev/zero", "flood", "over 8 MiB"],
  ["floods with lines", "yes", "flood", "more than one line"],
  ["floods its errors", "yes >&2", "flood", "standard error"],
  ["writes no JSON", "echo Hello; sleep 600", "bad_reply", "JSON"],
  ["answers another turn", `echo '{"turn":7,"orders":[]}'; sleep 600`, "bad_reply", "turn 7"],
  ["cheats", `echo '${illegal}'; sleep 600`, "illegal_orders", "[0, 0]"],
];

for (const [what, command, cause, detail] of failures) {
  test(`A program that ${what} loses with the reason, and leaves no process behind`, () => {
    const folder = scratchFolder();
    const [pids, records] = [join(folder, "pids"), join(folder, "records")];
    const report = playEasy(
      `${withChildren(pids)}; ${command}`,
      "--turn-milliseconds",
      "300",
      "--records",
      records,
    );

    const forfeit = { bot: "mine", cause, detail: expect.stringContaining(detail) };
    expect(report.forfeits).toMatchObject([forfeit, forfeit]);
    expect(report.ratings).toMatchObject([
      { bot: "easy", firsts: 2 },
      { bot: "mine", firsts: 0, forfeits: 2 },
    ]);
    expect(notedIn(pids)).toHaveLength(6);
    expect(stillRunning(pids)).toEqual([]);
    for (const record of recordsIn(records)) verify(record);
  });
}

test("Killing the arena itself leaves no program behind", async () => {
  const pids = join(scratchFolder(), "pids");
  writeFileSync(pids, "");
  const program = `mine=${withChildren(pids)}; sleep 600`;
  const arena = spawn(binary, [
    "simulate",
    "--program",
    program,
    "--threads",
    "1",
    "--turn-milliseconds",
    "600000",
  ]);
  await expect.poll(() => notedIn(pids)).toHaveLength(3);
  arena.kill("SIGKILL");
  await once(arena, "exit");
  await expect.poll(() => stillRunning(pids)).toEqual([]);
});

test("Mistakes in naming programs are refused, and the table is printed", () => {
  const errorOf = (...args: string[]) => hexmarch(["simulate", ...args]).stderr;
  expect(errorOf("--program", "python3 bot.py")).toContain("NAME=COMMAND");
  expect(errorOf("--program", "hard=true")).toContain("is taken");
  expect(errorOf("--program", "mine=true", "--bots", "easy,hard")).toContain(
    "does not name the program mine",
  );
  expect(errorOf("--program", "mine=true", "--rules", '{"siege":{}}')).toContain("rules of war");

  const { stdout } = hexmarch(["simulate", ...small, "--program", "mine=false", "--games", "2"]);
  expect(stdout).toMatch(/Rated .*\n {2}normal .*\n {2}mine .* 2\n/);
  expect(stdout).toContain("Game 1, turn 1: mine lost by crash: it ended with exit code 1");
});

test("A series can be played on one drawn map", () => {
  const file = join(scratchFolder(), "map.json");
  writeFileSync(
    file,
    JSON.stringify(
      JSON.parse(readFileSync("server/maps/library/04-three-rivers.json", "utf8")).map,
    ),
  );
  expect(simulate("--map", file, "--games", "2").wins_by_seat).toHaveLength(3);
  expect(hexmarch(["simulate", "--map", file, "--players", "4"]).stderr).toContain(
    "is for 3 players",
  );
});
