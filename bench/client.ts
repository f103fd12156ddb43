// Measures the browser client against the real server. Usage: scripts/run-ts bench/client.ts [--tiny]
import { type Browser, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../playwright.config";
import { type Coord, GameScreen } from "../tests/browser/game-screen";
import { signInAs } from "../tests/support/browser";
import { startGame } from "../tests/support/games";
import { Server } from "../tests/support/server";
import { hashNoise, smoothNoise } from "../web/src/board/noise";

/** Only shows that the script still runs. */
const tiny = process.argv.includes("--tiny");
const side = tiny ? 320 : 500;
const slowdown = tiny ? 1 : 4;
const viewport = { width: 1366, height: 768 };
/** The player holds the square between these columns and rows, and the rival all to its east. */
const [near, far] = [200, 299];

const places = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);

function terrainAt(column: number, row: number): string {
  const inland = column > near - 12 && column < far + 12 && row > near - 12 && row < far + 12;
  const height = smoothNoise(column / 14, row / 14);
  if (!inland && height < 0.35) return "~";
  if (!inland && height > 0.85) return "^";
  const luck = hashNoise(column, row);
  return luck < 0.02 ? "C" : luck < 0.08 ? "T" : ".";
}

/** Every hex of both empires has an army on it, which is the most there can be to draw. */
function largeMap() {
  const terrain = places(0, side - 1).map((row) =>
    places(0, side - 1)
      .map((column) => terrainAt(column, row))
      .join(""),
  );
  const holdings = places(near, far).flatMap((row) =>
    places(near, far + 11).map((column) => ({
      hex: [column, row],
      owner: column <= far ? 1 : 2,
      armies: 1,
    })),
  );
  return { terrain, holdings };
}

/** From every second hex of the empire to the next: 5,000 orders, each with an arrow of its own. */
function manyOrders() {
  return places(near, far).flatMap((row) =>
    places(near, far)
      .filter((column) => column % 2 === 0)
      .map((column) => ({ type: "move", from: [column, row], to: [column + 1, row], armies: 1 })),
  );
}

function report(what: string, samples: number[]): void {
  const sorted = [...samples].sort((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  console.log(
    `${what}: median ${at(0.5)} ms, 95% ${at(0.95)} ms, most ${at(1)} ms (${sorted.length})`,
  );
}

/** Runs in the page. Adds up, frame by frame, the time spent in its listeners and frame callbacks. */
function instrument(): void {
  const probe = {
    frames: [] as number[],
    clicks: [] as number[],
    spent: 0,
    clickedAt: 0,
    listed: "",
  };
  Object.assign(window, { probe });
  const timed = <Args extends unknown[]>(work: (...args: Args) => void) =>
    function (this: unknown, ...args: Args) {
      const start = performance.now();
      work.apply(this, args);
      probe.spent += performance.now() - start;
    };

  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      timed(callback)(time);
      probe.frames.push(probe.spent);
      probe.spent = 0;
      if (probe.clickedAt === 0) return;
      probe.clicks.push(performance.now() - probe.clickedAt);
      probe.listed = `${document.querySelector(".order-rows li")?.textContent}`;
      probe.clickedAt = 0;
    });
  const listen = EventTarget.prototype.addEventListener;
  const unlisten = EventTarget.prototype.removeEventListener;
  const wrappers = new WeakMap<object, EventListener>();
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    if (typeof listener === "function" && !wrappers.has(listener))
      wrappers.set(listener, timed(listener));
    listen.call(this, type, (listener && wrappers.get(listener)) ?? listener, options);
  };
  EventTarget.prototype.removeEventListener = function (type, listener, options) {
    unlisten.call(this, type, (listener && wrappers.get(listener)) ?? listener, options);
  };
  listen.call(
    window,
    "pointerup",
    ({ timeStamp }) => Object.assign(probe, { clickedAt: timeStamp }),
    true,
  );
}

function take(page: Page, list: "frames" | "clicks"): Promise<number[]> {
  return page.evaluate(`probe.spent = probe.clickedAt = 0, probe.${list}.splice(0)`);
}

async function pan(page: Page): Promise<void> {
  for (const way of [-1, 1]) {
    await page.mouse.move(500 - 300 * way, 400);
    await page.mouse.down();
    await page.mouse.move(500 + 300 * way, 400 + 100 * way, { steps: tiny ? 3 : 40 });
    await page.mouse.up();
  }
}

/** Out to the whole map and back again, panning at three scales on the way. */
async function measureFrames(screen: GameScreen): Promise<void> {
  const { page } = screen;
  await take(page, "frames");
  for (const turn of tiny ? [60] : [60, 60, 60, -60, -60, -60]) {
    await pan(page);
    await page.mouse.move(500, 400);
    for (let notch = 0; notch < 10; notch++) await page.mouse.wheel(0, turn);
    await screen.painted();
  }
  report("Script in a frame of pan or zoom", await take(page, "frames"));
}

/** From the button's release to the end of the frame that draws the order, in the list and on the map. */
async function measureClicks(screen: GameScreen, what: string, rows: number[]): Promise<void> {
  const { page } = screen;
  const samples: number[] = [];
  for (const row of tiny ? rows.slice(0, 1) : rows) {
    const target: Coord = [far + 1, row];
    const { x, y } = await screen.pointAt(target);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.waitForTimeout(1200); // The last click's preview has come and been drawn.
    await screen.painted();
    await take(page, "clicks");
    await page.mouse.up();
    await page.waitForTimeout(300); // To look at the page meanwhile would hold it up.
    await screen.painted();
    const listed: string = await page.evaluate("probe.listed");
    if (!listed.includes(`${target}`)) throw new Error(`The frame lacked the order for ${target}.`);
    samples.push(...(await take(page, "clicks")));
  }
  report(`Click to order, with 5,000 ${what}`, samples);
}

/** All that an empty cache fetches for a page, but for the API's replies. */
async function measureLoad(page: Page, what: string, open: () => Promise<unknown>): Promise<void> {
  await open();
  await page.waitForLoadState("networkidle");
  const bytes = await page.evaluate(() =>
    (performance.getEntries() as PerformanceResourceTiming[])
      .filter(({ name, encodedBodySize }) => encodedBodySize && !name.includes("/api/"))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );
  console.log(`First load of ${what}: ${(bytes / 1000).toFixed(1)} KB gzipped, fonts included`);
}

async function measure(server: Server, browser: Browser): Promise<void> {
  const players = [await server.guest(), await server.guest()];
  const game = await startGame(server, { map: largeMap(), turn_seconds: 86_400 }, players);

  const home = await browser.newPage({ viewport });
  await measureLoad(home, "the home page", () => home.goto(server.url));
  await home.close();

  const page = await browser.newPage({ viewport });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(instrument);
  const screen = new GameScreen(page);
  await measureLoad(page, "a game", async () => {
    await signInAs(page, players[0], game.path);
    await screen.canvas.waitFor();
    await screen.learnMap(players[0], game);
  });

  // The one way to draft a given list at a stroke.
  await page.route("**/suggest", (route) => route.fulfill({ json: { orders: manyOrders() } }));
  await screen.press("Suggest");
  await screen.state.getByText("5,000 orders not confirmed").waitFor();
  await screen.centre([far, 250]);

  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  console.log(`On ${side} x ${side} hexes with the processor slowed ${slowdown} times:`);
  await measureClicks(screen, "unconfirmed", places(242, 256));
  await screen.press("Confirm");
  await screen.state.getByText("Saved").waitFor();
  await screen.centre([far, 265]);
  await measureClicks(screen, "saved", places(257, 271));
  await measureFrames(screen);
}

const server = await new Server().start();
const browser = await chromium.launch(launchOptions);
try {
  await measure(server, browser);
} finally {
  await browser.close();
  await server.dispose();
}
