// Makes the pictures of the player's guide. Usage: scripts/screenshots [NAME...]

import { type BrowserContextOptions, chromium } from "@playwright/test";
import { launchOptions } from "../playwright.config";
import { border, type Coord, GameScreen } from "../tests/browser/game-screen";
import { phone, signInAs } from "../tests/support/browser";
import { startCup } from "../tests/support/clubs";
import { playQuest, withCommander } from "../tests/support/commanders";
import { type Table as Game, startGame } from "../tests/support/games";
import { Server } from "../tests/support/server";
import { startSiege } from "../tests/support/siege";

const server = await new Server().start();
const browser = await chromium.launch(launchOptions);
const names = ["Red", "Blue", "Green", "Purple", "Orange"];
const players = await Promise.all(names.map((name) => server.guest(name)));
const [red] = players;
const width = 26;
const title = "The Marches";

async function newScreen(options: BrowserContextOptions = {}): Promise<GameScreen> {
  const viewport = { width: 1366, height: 768 };
  const context = await browser.newContext({ viewport, reducedMotion: "reduce", ...options });
  return new GameScreen(await context.newPage(), options.hasTouch);
}

/** A generated world after some turns in which everyone plays what Suggest drafts. */
async function midGame(turns: number, rules = {}): Promise<Game> {
  const map = { width, height: 21, natives: true, empires: 1, seed: 5 };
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
async function draftAndSelect(screen: GameScreen, game: Game): Promise<void> {
  const previewed = screen.page.waitForResponse(
    (reply) => reply.url().endsWith("/preview") && reply.request().postDataJSON().orders.length > 0,
  );
  await screen.press("Suggest");
  const { attacks } = await (await previewed).json();
  const [largest] = attacks.sort((a: Attack, b: Attack) => b.defenders - a.defenders);
  await screen.learnMap(red, game);
  await screen.centre(largest.hex);
  await screen.pick(largest.hex);
}

type Reach = { frontier: Coord[] };
type Attack = { hex: Coord; defenders: number };

const scenes: Record<string, () => Promise<GameScreen>> = {
  async board() {
    const game = await midGame(4);
    const screen = await (await newScreen({ deviceScaleFactor: 1.5 })).open(red, game);
    await draftAndSelect(screen, game);
    await screen.page.keyboard.press("End");
    return screen;
  },
  async campaign() {
    const game = await midGame(4, { cards: {}, economy: {}, voyage: {} });
    const screen = await (await newScreen({ deviceScaleFactor: 1.5 })).open(red, game);
    await draftAndSelect(screen, game);
    await screen.press("Deselect");
    await screen.canvas.press("End");
    return screen;
  },
  async quests() {
    const player = await withCommander(await server.guest("Aldith"));
    for (const id of ["first-furrows", "the-toll-road", "the-border", "the-gatehouse"])
      await playQuest(player, id);
    const screen = await newScreen();
    await signInAs(screen.page, player, "/quests?quest=a-hand-of-fire");
    await screen.button("Start the quest").waitFor();
    await screen.page.waitForLoadState("networkidle");
    return screen;
  },
  async tournament() {
    const entrants = [...players];
    for (const name of ["Teal", "Amber", "Grey"]) entrants.push(await server.guest(name));
    const cup = await startCup(server, entrants, { name: "Winter Cup", format: "knockout" });
    await cup.playRound();
    await cup.decide((await cup.openTables())[1]);
    const screen = await newScreen();
    await signInAs(screen.page, red, cup.path);
    await screen.page.waitForLoadState("networkidle");
    return screen;
  },
  async phone() {
    const game = await midGame(4);
    const screen = await (await newScreen({ ...phone, deviceScaleFactor: 1.5 })).open(red, game);
    await draftAndSelect(screen, game);
    return screen;
  },
  async plans() {
    const game = await midGame(4);
    const { owners } = await red.get(`${game.path}/turns/5/view`);
    const { reach } = await red.get(`${game.path}/turns/5/survey`);
    const { frontier, block } = reach.sort(
      (a: Reach, b: Reach) => b.frontier.length - a.frontier.length,
    )[0];
    const rivals = frontier.filter(([column, row]: Coord) => owners[row * width + column] > 1);
    const screen = await (await newScreen({ ...phone, deviceScaleFactor: 1.5 })).open(red, game);
    await screen.centre(block);
    await screen.press("Plans");
    await screen.slide(block, await screen.pointAt(rivals.at(-1)));
    await screen.page.getByRole("radio", { name: "Hold" }).check();
    await screen.pick(block);
    await screen.page.getByText(/^hold \d/).waitFor();
    return screen;
  },

  async crowd() {
    const map = { width: 84, height: 60, empires: 1, seed: 4 };
    const terms = { name: title, seats: 50, bots: 49, map, turn_seconds: 7200, talk: "none" };
    const game = await startGame(server, terms, [red]);
    for (let turn = 1; turn <= 7; turn++) await game.saveSuggested(red, turn);
    await red.ok("PUT", `${game.path}/seen`, { turn: 8 });
    const screen = await (await newScreen()).open(red, game);
    await screen.press("Players");
    await screen.canvas.press("End");
    return screen;
  },

  async ending() {
    const map = { width: 30, height: 22, empires: 1, seed: 4 };
    const terms = { name: title, seats: 4, bots: 3, skill: "easy", map };
    const game = await startGame(server, terms, [red]);
    for (let now = await game.read(); !now.result; now = await game.read())
      await game.saveSuggested(red, now.turn);
    await red.ok("PUT", `${game.path}/seen`, { turn: (await game.read()).turn });
    const screen = await (await newScreen({ viewport: { width: 1366, height: 940 } })).open(
      red,
      game,
    );
    await screen.press("See the ending");
    await screen.page.locator(".luck").waitFor();
    await screen.page.locator("dialog .history-chart canvas").waitFor();
    return screen;
  },

  async cards() {
    const game = await midGame(5, { cards: {} });
    const screen = await (await newScreen()).open(red, game);
    await draftAndSelect(screen, game);
    await screen.press("Deselect");
    await screen.canvas.press("End");
    return screen;
  },

  async economy() {
    const game = await midGame(8, { economy: {} });
    const screen = await (await newScreen()).open(red, game);
    await draftAndSelect(screen, game);
    await screen.canvas.press("j");
    return screen;
  },

  async voyage() {
    const game = await midGame(2, { voyage: {} });
    let { turn } = await game.read();
    for (; !(await game.view(turn, red)).voyage.ship.dialogue; turn++) {
      for (const player of players) await game.saveSuggested(player, turn);
    }
    await red.ok("PUT", `${game.path}/seen`, { turn });
    const screen = await (await newScreen()).open(red, game);
    await screen.canvas.press("Shift+Z");
    await screen.button("Go on").or(screen.button("Done")).waitFor();
    if (await screen.button("Go on").isVisible()) await screen.press("Go on");
    return screen;
  },

  async siege() {
    const game = await startSiege(
      server,
      [red],
      {},
      { name: title, bots: 1, skill: "hard", map: { seed: 7 } },
    );
    for (let turn = 1; turn < 17; turn++) await game.saveSuggested(red, turn);
    await red.ok("PUT", `${game.path}/seen`, { turn: 17 });
    const screen = await (await newScreen({ reducedMotion: "no-preference" })).open(red, game);
    await screen.playSuggested();
    await screen.page.getByRole("region", { name: "The wave" }).waitFor();
    await screen.page.waitForTimeout(13_000); // Until the first pack is among the towers.
    return screen;
  },

  async guide() {
    const screen = await newScreen();
    await screen.page.goto(`${server.url}/learn`);
    await screen.page.getByRole("region", { name: "Guide" }).waitFor();
    return screen;
  },
  async forecast() {
    const terms = { name: title, map: border, turn_seconds: 600 };
    const game = await startGame(server, terms, players.slice(0, 2));
    const screen = await (await newScreen()).open(red, game);
    await screen.press("Weak hexes", "Add");
    await screen.pick(...Array<Coord>(8).fill([2, 4]));
    await screen.press("Move");
    await screen.pick([4, 2], [1, 6]);
    await screen.press("One army more", "One army more");
    await screen.card.getByRole("alert").waitFor();
    return screen;
  },
  async report() {
    const screen = await (await newScreen()).open(red, await midGame(6));
    await screen.press("Report");
    await screen.page.locator(".battle summary").first().click();
    return screen;
  },
  async fog() {
    const game = await midGame(2, {
      fog: true,
      teams: [
        [1, 2],
        [3, 4, 5],
      ],
    });
    const screen = await (await newScreen({ colorScheme: "dark" })).open(red, game);
    const { owners } = await red.get(`${game.path}/turns/3/view`);
    const { terrain } = await red.get(`${game.path}/map`);
    const hidden = [...terrain.join("")].flatMap((letter, hex): Coord[] =>
      "TC".includes(letter) && owners[hex] === null ? [[hex % width, Math.floor(hex / width)]] : [],
    );
    await screen.press("Scout");
    await screen.pick(...hidden.filter((_, index) => index % 2 === 0));
    await screen.press("Move", "Confirm");
    await screen.state.getByText("Saved").waitFor();
    await server.advance(7200);
    await screen.expectTurn(4);
    await server.advance(7200);
    await screen.expectTurn(5);
    await screen.press("Intel");
    return screen;
  },
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(scenes)) {
    const screen = await scenes[name]();
    await screen.page.mouse.move(0, 0);
    await screen.page.locator(".toast").waitFor({ state: "detached" });
    if (await screen.canvas.isVisible()) {
      await screen.canvas.blur();
      await screen.painted();
    }
    await screen.page.screenshot({ path: `docs/images/${name}.png` });
    await screen.page.context().close();
    console.log(`docs/images/${name}.png`);
  }
} finally {
  await browser.close();
  await server.dispose();
}
