import { hexmarch } from "../support/server";
import { expect, test } from "../support/test";

const simulate = (flags: string) => hexmarch(["simulate", ...flags.split(" ")]);
const sum = (rows) => rows.reduce((games, row) => games + row.games, 0);

test("A series swaps sides, and comes out the same on any number of threads", () => {
  const flags = "--bots hard,easy --games 5 --width 16 --height 14 --turn-limit 8";
  const alone = simulate(`${flags} --json --threads 1`);
  expect([alone.status, alone.stderr]).toEqual([0, ""]);
  expect(simulate(`${flags} --json --threads 3`).stdout).toBe(alone.stdout);

  const report = JSON.parse(alone.stdout);
  expect(report).toMatchObject({ games: 6, worlds: 3 });
  expect(report.wins_by_bot.map(({ bot }) => bot)).toEqual(["easy", "hard"]);
  expect(sum(report.wins_by_bot) + report.shared_wins).toBe(6);
  expect(sum(report.wins_by_seat) + report.shared_wins).toBe(6);
  expect(sum(report.endings)).toBe(6);
  expect(report.turns.most).toBeLessThanOrEqual(8);

  const { games, low, high } = report.wins_by_bot[1];
  const percent = (share: number) => (100 * share).toFixed(1);
  expect(simulate(flags).stdout.replace(/ +/g, " ")).toContain(
    `hard ${games} ${percent(games / 6)}% ${percent(low)} to ${percent(high)}%`,
  );
});

test("Sealed continents end in stalemate, unless the sea opens", () => {
  const flags = "--bots normal --games 4 --width 22 --height 14 --continents 2 --json";
  const stalemates = (more: string) =>
    JSON.parse(simulate(flags + more).stdout).endings.find((row) => row.reason === "stalemate")
      .games;
  expect(stalemates("")).toBeGreaterThan(0);
  expect(stalemates(' --rules {"sea_opens":12}')).toBe(0);
});

test("A bot may have a character, or read its rival", () => {
  const flags = "--bots master:turtle,hard:reader --games 2 --empires 1 --turn-limit 3 --json";
  const { wins_by_bot } = JSON.parse(simulate(flags).stdout);
  expect(wins_by_bot.map(({ bot }) => bot)).toEqual(["hard:reader", "master:turtle"]);
});

test("A series that cannot be played is refused with the cause", () => {
  for (const [flags, cause] of [
    ["--bots hard,clever", 'not "clever"'],
    ["--bots hard,easy --players 3", "a multiple of the 2 bots"],
    ["--bots hard:clever", 'not "hard:clever"'],
    ["--empires 4", "empires must be from 1 to 3"],
    ["--players 51", "--players must be from 2 to 50"],
    ["--games 0", "--games must be from 1"],
    ["--threads 0", "--threads must be from 1"],
    ["--turn-limit 0", "--turn-limit must be 1 or more"],
    ["--width 3 --height 3", "the smallest that would do is 9 by 8"],
  ]) {
    const { status, stdout, stderr } = simulate(flags);
    expect([status, stdout], flags).toEqual([2, ""]);
    expect(stderr).toContain(cause);
  }
});

test("--rules sets the rules of a series, and a wrong one is refused with the cause", () => {
  const flags = "--games 2 --width 16 --height 14 --json";
  const turns = (more: string) => JSON.parse(simulate(`${flags} ${more}`).stdout).turns.most;
  expect(turns('--rules {"turn_limit":2}')).toBe(2);
  expect(turns('--rules {"turn_limit":2} --turn-limit 3')).toBe(3);
  expect(simulate(`${flags} --rules {"fog":true}`).stdout).toBe(simulate(`${flags} --fog`).stdout);

  for (const [rules, cause] of [
    ["{", "not valid JSON"],
    ['{"caps":3}', "caps: unknown member"],
    ['{"teams":[[1,3]]}', "names a seat that the game does not have"],
    ['{"stalemate_turns":0}', "give a turn limit"],
  ]) {
    const { status, stderr } = simulate(`${flags} --rules ${rules}`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(`--rules: .*${cause}`)]);
  }
});
