import { StripeStandIn } from "./receivers/stripe";
import { Server } from "./server";

/** For `test.extend`: the server takes payments at a stand-in. */
export const stripeFixtures = {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  stripe: async ({}, use) => {
    const stripe = await new StripeStandIn().start();
    await use(stripe);
    await stripe.stop();
  },
  server: async ({ serve, stripe }, use) => {
    stripe.server = await new Server(stripe.added(serve)).start();
    await use(stripe.server);
    await stripe.server.dispose();
  },
};
