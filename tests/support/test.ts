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
