// Makes the pictures of the player's guide. Usage: scripts/screenshots [NAME...]
import { type BrowserContextOptions, chromium } from "@playwright/test";
import config from "../playwright.config";
import { border, type Coord, Table } from "../tests/browser/table";
import { phone } from "../tests/support/browser";
import { type Table as Game, startGame } from "../tests/support/games";
import { Server } from "../tests/support/server";

const server = await new Server().start();
const browser = await chromium.launch(config.projects?.at(-1)?.use?.launchOptions);
const names = ["Red", "Blue", "Green", "Purple", "Orange"];
const players = await Promise.all(names.map((name) => server.guest(name)));
const [red] = players;
const width = 26;
const title = "The Marches";

async function newTable(options: BrowserContextOptions = {}): Promise<Table> {
  const viewport = { width: 1366, height: 768 };
  const context = await browser.newContext({ viewport, reducedMotion: "reduce", ...options });
  return new Table(await context.newPage(), options.hasTouch);
}

/** A generated world after some turns in which everyone plays what Suggest drafts. */
async function midGame(turns: number, rules = {}): Promise<Game> {
  const map = { width, height: 21, natives: true, seed: 5 };
  const terms = { name: title, seats: players.length, map, rules, turn_seconds: 7200 };
  const game = await startGame(server, terms, players);
  for (let turn = 1; turn <= turns; turn++) {
    for (const { seat, out } of (await game.read(red)).players) {
      if (!out) await game.saveSuggested(players[seat - 1], turn);
    }
  }
  await red.ok("PUT", `${game.path}/seen`, { turn: turns + 1 });
  return game;
}

/** Drafts the turn, and selects its largest attack. */
async function draftAndSelect(table: Table, game: Game): Promise<void> {
  const previewed = table.page.waitForResponse(
    (reply) => reply.url().endsWith("/preview") && reply.request().postDataJSON().orders.length > 0,
  );
  await table.press("Suggest");
  const { attacks } = await (await previewed).json();
  const [largest] = attacks.sort((a: Attack, b: Attack) => b.defenders - a.defenders);
  await table.learnMap(red, game);
  await table.centre(largest.hex);
  await table.pick(largest.hex);
}

type Attack = { hex: Coord; defenders: number };

const scenes: Record<string, () => Promise<Table>> = {
  async board() {
    const game = await midGame(4);
    const table = await (await newTable({ deviceScaleFactor: 1.5 })).open(red, game);
    await draftAndSelect(table, game);
    await table.page.keyboard.press("End");
    return table;
  },
  async phone() {
    const game = await midGame(4);
    const table = await (await newTable({ ...phone, deviceScaleFactor: 1.5 })).open(red, game);
    await draftAndSelect(table, game);
    return table;
  },
  async guide() {
    const table = await newTable();
    await table.page.goto(`${server.url}/learn`);
    await table.page.getByRole("region", { name: "Guide" }).waitFor();
    return table;
  },
  async forecast() {
    const terms = { name: title, map: border, turn_seconds: 600 };
    const game = await startGame(server, terms, players.slice(0, 2));
    const table = await (await newTable()).open(red, game);
    await table.press("Weak hexes", "Add");
    await table.pick(...Array<Coord>(8).fill([2, 4]));
    await table.press("Move");
    await table.pick([4, 2], [1, 6]);
    await table.press("One army more", "One army more");
    await table.card.getByRole("alert").waitFor();
    return table;
  },
  async report() {
    const table = await (await newTable()).open(red, await midGame(6));
    await table.press("Report");
    await table.page.locator(".battle summary").first().click();
    return table;
  },
  async fog() {
    const game = await midGame(2, {
      fog: true,
      teams: [
        [1, 2],
        [3, 4, 5],
      ],
    });
    const table = await (await newTable({ colorScheme: "dark" })).open(red, game);
    const { owners } = await red.get(`${game.path}/turns/3/view`);
    const { terrain } = await red.get(`${game.path}/map`);
    const hidden = [...terrain.join("")].flatMap((letter, hex): Coord[] =>
      "TC".includes(letter) && owners[hex] === null ? [[hex % width, Math.floor(hex / width)]] : [],
    );
    await table.press("Scout");
    await table.pick(...hidden.filter((_, index) => index % 2 === 0));
    await table.press("Move", "Confirm");
    await table.state.getByText("Saved").waitFor();
    await server.advance(7200);
    await table.expectTurn(4);
    await server.advance(7200);
    await table.expectTurn(5);
    await table.press("Intel");
    return table;
  },
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(scenes)) {
    const table = await scenes[name]();
    await table.page.mouse.move(0, 0);
    await table.canvas.blur();
    await table.page.locator(".toast").waitFor({ state: "detached" });
    await table.painted();
    await table.page.screenshot({ path: `docs/images/${name}.png` });
    await table.page.context().close();
    console.log(`docs/images/${name}.png`);
  }
} finally {
  await browser.close();
  await server.dispose();
}
