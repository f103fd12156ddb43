import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { Client } from "./client";

const axeSource = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** What is left of small phones' screens inside their browsers. */
export const smallPhones = [
  [375, 553],
  [390, 664],
  [667, 331],
].map(([width, height]) => ({ ...phone, viewport: { width, height } }));

/** Makes a page's browser that account's, and opens a path if given one. */
export async function signInAs(page: Page, client: Client, path?: string) {
  await page
    .context()
    .addCookies([{ name: "hexmarch", value: `${client.token}`, url: client.url }]);
  if (path) await page.goto(client.url + path);
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

/** Gives a function that sends one touch event, for gestures that a tap cannot make. */
export async function touchscreenOf(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  return (type: string, ...touchPoints: object[]) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints } as any);
}

/** Gives a function that lists the patterns found in the scripts and styles fetched so far. */
export function watchCode(page: Page, ...patterns: RegExp[]) {
  const texts: Promise<string>[] = [];
  page.on("response", (reply) => /\.(js|css)$/.test(reply.url()) && texts.push(reply.text()));
  return async () => {
    await page.waitForLoadState("networkidle");
    const code = (await Promise.all(texts)).join();
    return patterns.filter((pattern) => pattern.test(code));
  };
}

/** Moves an installed clock on by so much, and pauses it. */
export async function pauseClockAfter(page: Page, milliseconds: number) {
  const now = await page.evaluate(() => Date.now());
  // `pauseAt` throws if a running clock has passed its time, so the date is fixed first.
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now + milliseconds);
  await page.clock.setSystemTime(now + milliseconds);
}

/** axe-core finds nothing serious, and the page does not scroll sideways. */
export async function expectAccessible(page: Page) {
  // Evaluated, since the page's policy forbids a script tag.
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axeSource);
  const serious = await page.evaluate(async () => {
    const { violations } = await (window as any).axe.run({ resultTypes: ["violations"] });
    return violations
      .filter(({ impact }: any) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }: any) => nodes.map(({ html }: any) => `${id}: ${html}`));
  });
  expect(serious).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
