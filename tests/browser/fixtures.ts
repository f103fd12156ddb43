import type { BrowserContextOptions, Page } from "@playwright/test";
import { test as base, expect } from "../support/test";

export { expect };

/** Gathers uncaught errors and breaches of the Content-Security-Policy. */
function watchForFaults(page: Page, faults: string[]) {
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on("console", (message) => {
    const isRefusal = /Failed to load resource|WebSocket connection/.test(message.text());
    if (message.type() === "error" && !isRefusal) faults.push(message.text());
  });
  return page;
}

/** As the usual `test`, but a fault in any of its pages fails it. */
export const test = base.extend<{
  faults: string[];
  /** Opens another person's browser. */
  anotherPage: (options?: BrowserContextOptions) => Promise<Page>;
}>({
  faults: async ({ server: _stopsAfterTheCheck }, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  page: ({ page, faults }, use) => use(watchForFaults(page, faults)),
  anotherPage: async ({ browser, faults }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      const page = await (await browser.newContext(options)).newPage();
      pages.push(page);
      return watchForFaults(page, faults);
    });
    for (const page of pages) await page.context().close();
  },
});
