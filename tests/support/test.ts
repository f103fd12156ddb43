import { mkdirSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { test as base } from "@playwright/test";
import { Server, type ServerOptions } from "./server";

export { expect } from "@playwright/test";

/** Gives each test a server of its own. Change it with `test.use({ serve: {...} })`. */
export const test = base.extend<{ serve: ServerOptions; server: Server }>({
  serve: [{}, { option: true }],
  server: async ({ serve }, use) => {
    const server = await new Server(serve).start();
    await use(server);
    await server.dispose();
  },
});

/** A new, empty folder among the test's output. */
export function scratchFolder() {
  mkdirSync(test.info().outputDir, { recursive: true });
  return mkdtempSync(join(test.info().outputDir, "scratch-"));
}
