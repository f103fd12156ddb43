import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import type { Client } from "../support/client";
import { allPages, anchorsOf, blocksOf, follow, linksOf } from "../support/docs";
import { newGame, Table } from "../support/games";
import { expect, scratchFolder, test } from "../support/test";

test("The API's walk-through and the example of one turn do what they say", ({ server }) => {
  expect(follow(server, blocksOf("programmers/api.md", "sh"))).toContain("The record is true");
  const [scenario] = blocksOf("programmers/command-line.md", "sh");
  expect(JSON.parse(follow(server, [scenario])).blocks).toMatchObject([
    { size: 2, supply: 5, armies: 3 },
  ]);
});

test("The arena's example plays its games and keeps their records", ({ server }) => {
  const folder = scratchFolder();
  symlinkSync(resolve("docs"), join(folder, "docs"));
  const [series] = blocksOf("programmers/arena.md", "sh");
  expect(follow(server, [series], folder)).toMatch(/mine( +\S+){3} +4 +\d +0\n/);
  expect(readdirSync(join(folder, "games"))).toHaveLength(4);
});

test("The example bot plays a game to its end, and beats one who sits still", async ({
  server,
}) => {
  const ann = await server.guest("Ann");
  const bot = await ann.signUp({ name: "Example", bot: true });
  const request = newGame({
    map: { width: 16, height: 12, continents: 1, seed: 5 },
    rules: { turn_limit: 8, fog: true },
    players: [{ seat: 1, name: "Ann" }],
  });
  const table = new Table(server, (await ann.ok("POST", "/games", request)).id, [ann]);
  const events = await ann.listen();
  const file = join(scratchFolder(), "bot.mjs");
  writeFileSync(file, blocksOf("programmers/bots.md", "js")[0]);
  const args = [file, server.url, bot.token as string, table.id];
  const running = promisify(execFile)(process.execPath, args);

  for (let over = false; !over; ) {
    const event: any = await Promise.race([
      events.next(),
      running.then(() => ({ type: "finished" })),
    ]);
    if (event.type === "turn") await table.save(ann, event.turn, [], true);
    over = event.type === "finished";
  }
  expect((await running).stdout).toBe("Game over.\n");
  expect(await table.read()).toMatchObject({ winners: [2], players: [{}, { kind: "bot" }] });
  await table.verify();
});

test("The tournament runs from names to a table of results", async ({ server }) => {
  const [setUp, accounts, games, results] = blocksOf("operators/admin.md", "sh");
  const folder = scratchFolder();
  follow(server, [setUp, accounts, games, games], folder);

  const players: Client[] = [];
  for (const line of readFileSync(join(folder, "links.tsv"), "utf8").trim().split("\n")) {
    players.push(await server.stranger.becomeBy("/links/redeem", { token: line.split("#")[1] }));
  }
  // West resigns all its games, then South. East and North draw theirs.
  const [north, east, south, west] = players;
  for (const player of [west, south, east, north]) {
    for (const { id } of (await player.get("/me/games")).games) {
      if ([west, south].includes(player)) await player.ok("POST", `/games/${id}/resign`);
      else await player.ok("PUT", `/games/${id}/draw`, { agree: true });
    }
  }
  expect(follow(server, [setUp, results], folder)).toBe(
    "East\t6\t10\nNorth\t6\t10\nSouth\t6\t4\nWest\t6\t0\n",
  );
});

test("The engine's example is the program that the package tests build", () => {
  expect(blocksOf("programmers/engine.md", "cpp")).toEqual([
    readFileSync("tests/consumer/main.cpp", "utf8"),
  ]);
});

test("Every link in the docs leads to a file and a heading that exist", () => {
  const broken = ["README.md", "CHANGELOG.md", ...allPages()].flatMap((page) =>
    linksOf(page)
      .filter(({ file, anchor }) => {
        return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
      })
      .map(({ target }) => `${page}: ${target}`),
  );
  expect(broken).toEqual([]);
});

test("The README leads to the index, and the index to every page", () => {
  const index = "docs/README.md";
  const filesLinkedFrom = (page: string) => linksOf(page).map(({ file }) => file);
  expect(filesLinkedFrom("README.md")).toContain(index);
  const listed = [index, ...filesLinkedFrom(index)];
  expect(allPages().filter((page) => !listed.includes(page))).toEqual([]);
});

test("The code in How to add a rule is the mortar's own", () => {
  const blocks = blocksOf("contributors/adding-a-rule.md", "cpp");
  expect(blocks).toHaveLength(2);
  for (const block of blocks)
    expect(readFileSync("tests/expansion/mortar.hpp", "utf8")).toContain(block);
});
