// Measures a siege of six on the wire and in the browser. Usage: scripts/run-ts bench/siege.ts [--tiny]
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../playwright.config";
import { GameScreen } from "../tests/browser/game-screen";
import { Server } from "../tests/support/server";
import { startSiege } from "../tests/support/siege";

/** Only shows that the script still runs. */
const tiny = process.argv.includes("--tiny");

/** Runs in the page. Adds up the time of all the callbacks of each frame. */
function instrument(): void {
  const frames = new Map<number, number>();
  Object.assign(window, { frameTimes: frames });
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      // What a callback has queued, such as drawing the lives anew, runs before this.
      queueMicrotask(() =>
        queueMicrotask(() => frames.set(time, (frames.get(time) ?? 0) + performance.now() - start)),
      );
    });
}

async function measure(server: Server, browser: Browser): Promise<void> {
  const ann = await server.guest();
  const rules = { difficulty: "normal", waves: tiny ? 1 : 20 };
  const game = await startSiege(server, [ann], rules, { bots: 5, skill: "hard", map: { seed: 1 } });
  const waves: { turn: number; sent: number; text: number; towers: number }[] = [];
  for (let turn = 1; !(await game.read()).result; turn++) {
    await game.saveSuggested(ann, turn);
    const { headers, text, body } = await ann.send("GET", `${game.path}/turns/${turn}/report`);
    waves.push({
      turn,
      sent: Number(headers.get("content-length")),
      text: text.length,
      towers: body.siege.events[0].towers.length,
    });
  }
  const { turn, sent, text, towers } = waves.reduce((most, wave) =>
    wave.text > most.text ? wave : most,
  );
  console.log(
    `The heaviest is wave ${turn}, with ${towers} towers and ${Math.round(text / 1000)} KB of JSON.`,
  );
  console.log(`Its report on the wire: ${(sent / 1000).toFixed(1)} KB`);

  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(300_000);
  await page.addInitScript(instrument);
  const screen = await new GameScreen(page).open(ann, { path: game.path });
  await page.getByRole("slider").fill(String(turn - 1));
  await screen.painted();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: tiny ? 1 : 4 });
  await page.evaluate("frameTimes.clear()");
  await screen.press("Play");
  const playing = page.getByRole("banner").getByText(`Wave ${turn} of`);
  await playing.waitFor();
  if (tiny) await screen.press("4×");
  await playing.waitFor({ state: "hidden" });

  const frames = (await page.evaluate<number[]>("[...frameTimes.values()]")).sort((a, b) => a - b);
  const at = (share: number) => frames[Math.ceil(share * frames.length) - 1].toFixed(1);
  console.log(
    `Script in a frame of that wave: median ${at(0.5)} ms, 95% ${at(0.95)} ms, most ${at(1)} ms (${frames.length})`,
  );
}

const server = await new Server().start();
const browser = await chromium.launch(launchOptions);
try {
  await measure(server, browser);
} finally {
  await browser.close();
  await server.dispose();
}
