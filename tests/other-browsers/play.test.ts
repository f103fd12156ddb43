// The same short visit in the system's Firefox and WebKit.
import { border, savedOrders } from "../browser/game-screen";
import { ember, play, startHolding } from "../support/cards";
import type { Client } from "../support/client";
import { build, valley } from "../support/economy";
import { startGame } from "../support/games";
import type { Server } from "../support/server";
import { usualPassword } from "../support/server";
import { startSiege, tower } from "../support/siege";
import { expect, test } from "../support/test";
import { coast, sail } from "../support/voyage";
import { startErrorProxy } from "./error-proxy";
import { startFirefox } from "./firefox";
import { Tab } from "./tab";
import { startWebKit } from "./webkit";

interface Visit {
  tab: Tab;
  server: Server;
  ann: Client;
  ben: Client;
}

const browsers = { Firefox: startFirefox, WebKit: startWebKit };
// WebKit's window goes no narrower than 447.
const sizes = { laptop: [1366, 768], narrow: [450, 800] } as const;

const state = '[role=status][aria-label="Your turn"]';

async function confirm(tab: Tab) {
  await tab.press("Confirm");
  await tab.expectText(state, /^Saved$/);
}

async function signIn({ tab }: Visit) {
  await tab.open("/sign-in");
  await tab.fill("name", "Ann");
  await tab.fill("password", usualPassword);
  await tab.press("Sign in");
  await tab.expectText("header", /Ann/);
  await tab.expectText("h1", /^Everyone marches/);
  await tab.look("home");
}

async function measureForm({ tab }: Visit) {
  await tab.open("/new");
  await tab.expectText("fieldset.field", /Bot skill/);
  const misfits = await tab.driver.run(async () => {
    await document.fonts.ready;
    const bottom = (one: Element) => one.getBoundingClientRect().bottom;
    // WebKit can leave room for a legend twice, and its own drop-down lists are taller.
    const withBlankBelow = [...document.querySelectorAll("fieldset.field")].filter(
      (field) => bottom(field) - bottom(field.lastElementChild as Element) > 1,
    );
    const overflowing = [...document.querySelectorAll(".segments label")].filter(
      (label) => label.scrollWidth > label.clientWidth + 1,
    );
    return [...withBlankBelow, ...overflowing].map((one) => one.textContent);
  });
  expect(misfits).toEqual([]);
  await tab.look("new-game");
}

async function playTurn({ tab, server, ann, ben }: Visit) {
  const game = await startGame(server, { map: border }, [ann, ben]);
  await tab.openGame(game);
  const free = await tab.colourAt([4, 4]);
  await tab.pick([2, 2], [4, 4]);
  await confirm(tab);
  expect(await savedOrders(ann, game)).toEqual(["move 2,2 4,4 6"]);
  await tab.look("orders");

  await game.runOutTheClock();
  await tab.expectText("header *", /^Turn 2$/m);
  await expect.poll(() => tab.text("button"), "The replay ends").not.toContain("Skip");
  expect(await tab.colourAt([4, 4])).not.toEqual(free);
  await tab.pick([4, 4]);
  await tab.expectText('[aria-label="Selected hex"]', /6 armies/);
  await tab.look("next-turn");
}

async function playCard({ tab, server, ann, ben }: Visit) {
  const game = await startHolding(server, { map: border }, [ann, ben], ember, ["wildfire"]);
  await tab.openGame(game);
  await tab.press(/Wildfire/);
  await tab.look("cards");
  await tab.pick([4, 2]);
  await confirm(tab);
  expect((await ann.get(game.orders(1))).orders).toEqual([play("wildfire", [4, 2])]);
}

async function buildCannon({ tab, server, ann, ben }: Visit) {
  const game = await startGame(server, { map: valley, rules: { economy: {} } }, [ann, ben]);
  await tab.openGame(game);
  await tab.press(/^Cash/);
  await tab.look("economy");
  await tab.press("Build");
  await tab.press(/^Cannon/);
  await tab.expectText("dialog[open]", /Cannon at .*1,1/);
  await tab.look("economy-queue");
  await tab.press("Close");
  await confirm(tab);
  expect((await ann.get(game.orders(1))).orders).toEqual([build("cannon")]);
}

async function setCourse({ tab, server, ann, ben }: Visit) {
  const game = await startGame(server, { map: coast, rules: { voyage: {} } }, [ann, ben]);
  await tab.openGame(game);
  await tab.pick([0, 1], [3, 0]);
  await tab.expectText('[aria-label="Your ship"]', /hexes, in this turn/);
  await tab.look("voyage");
  await tab.press("Ship");
  await tab.press("Crew");
  await tab.expectText("dialog[open]", /Faith/);
  await tab.look("voyage-crew");
  await tab.press("Close");
  await tab.press("Done");
  await confirm(tab);
  expect((await ann.get(game.orders(1))).orders).toEqual([sail(3, 0)]);
}

async function holdWave({ tab, server, ann }: Visit) {
  const game = await startSiege(server, [ann], { gold: 300 });
  await tab.openGame(game);
  await tab.pick([5, 1]);
  await tab.look("siege");
  await tab.press(/^Sniper/);
  await tab.press("Ready");
  await tab.press("4×");
  await tab.look("siege-wave");
  await tab.expectText("header *", /^Wave 2\b/m);
  expect((await ann.get(game.orders(1))).orders).toEqual([tower([5, 1], "sniper")]);
}

/** The planted errors come after all others, and prove that errors are heard. */
async function expectNoErrors({ tab }: Visit) {
  await tab.driver.run(() => {
    setTimeout(() => {
      Promise.reject(new Error("planted"));
      throw new Error("planted");
    });
  });
  const planted = expect.stringContaining("planted");
  await expect.poll(() => tab.errors).toEqual([planted, planted]);
}

const steps = [
  signIn,
  measureForm,
  playTurn,
  playCard,
  buildCannon,
  setCourse,
  holdWave,
  expectNoErrors,
];

for (const [browser, start] of Object.entries(browsers)) {
  const testWithTab = test.extend<{ tab: Tab }>({
    tab: async ({ server }, use) => {
      const proxy = await startErrorProxy(server.url);
      const tab = new Tab(await start(), proxy);
      await use(tab);
      try {
        if (test.info().status !== "passed") {
          await test.info().attach("Page errors", { body: tab.errors.join("\n") });
          await tab.savePicture("failure");
        }
      } finally {
        await tab.driver.close();
        proxy.close();
      }
    },
  });

  for (const [size, [width, height]] of Object.entries(sizes)) {
    testWithTab(
      `${browser}, ${size}: a player signs in, plays a turn and tries each expansion`,
      async ({ tab, server }) => {
        const [ann, ben] = [await server.person("Ann"), await server.guest("Ben")];
        await tab.driver.resize(width, height);
        for (const step of steps) await test.step(step.name, () => step({ tab, server, ann, ben }));
      },
    );
  }
}
