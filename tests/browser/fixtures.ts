import type { BrowserContextOptions, Page } from "@playwright/test";
import { test as base, expect } from "../support/test";

export { expect };

/** Gathers uncaught errors and breaches of the Content-Security-Policy. */
function watchForErrors(page: Page, pageErrors: string[]) {
  page.on("pageerror", (error) => pageErrors.push(String(error.stack)));
  page.on("console", (message) => {
    const isRefusal = /Failed to load resource|WebSocket connection/.test(message.text());
    if (message.type() === "error" && !isRefusal) pageErrors.push(message.text());
  });
  return page;
}

/** As the usual `test`, but an error in any of its pages fails it. */
export const test = base.extend<{
  pageErrors: string[];
  /** Opens another person's browser. */
  anotherPage: (options?: BrowserContextOptions) => Promise<Page>;
}>({
  pageErrors: async ({ server: _stopsAfterTheCheck }, use) => {
    const pageErrors: string[] = [];
    await use(pageErrors);
    expect(pageErrors).toEqual([]);
  },
  page: ({ page, pageErrors }, use) => use(watchForErrors(page, pageErrors)),
  anotherPage: async ({ browser, pageErrors }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      const page = await (await browser.newContext(options)).newPage();
      pages.push(page);
      return watchForErrors(page, pageErrors);
    });
    for (const page of pages) await page.context().close();
  },
});
