import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Stripe from "stripe";
import type { Server, ServerOptions } from "../server";

export const stripeKey = "sk_test_of_the_stand_in";
export const webhookSecret = "whsec_of_the_stand_in";

interface Asked {
  headers: IncomingHttpHeaders;
  form: Record<string, string>;
}

type Session = Partial<Stripe.Checkout.Session> & { id: string; payment_intent: string };

/** Stands in for Stripe on loopback: it opens checkouts, shows a page to pay on, and sends events. */
export class StripeStandIn {
  readonly asked: Asked[] = [];
  readonly sessions: Session[] = [];
  /** Replies to give before it works again. */
  failures: { status: number; headers?: Record<string, string> }[] = [];
  server!: Server;
  url = "";
  private readonly byKey = new Map<unknown, Session>();
  private events = 0;

  private readonly listener = createServer(async (request: IncomingMessage, reply) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const session = this.sessions.find(({ id }) => request.url === `/pay/${id}`);
    if (session && request.method === "GET") {
      const page = '<title>Checkout</title><form method="post"><button>Pay</button></form>';
      reply.writeHead(200, { "content-type": "text/html" }).end(page);
    } else if (session) {
      await this.pay(session);
      reply.writeHead(303, { location: `${session.success_url}` }).end();
    } else if (request.url === "/v1/checkout/sessions") {
      this.asked.push({ headers: request.headers, form });
      const { status = 200, headers = {} } = this.failures.shift() ?? {};
      const body =
        status === 200
          ? this.open(request.headers["idempotency-key"], form)
          : { error: { code: "api_key_expired", message: `Expired key ${stripeKey}` } };
      reply.writeHead(status, { "content-type": "application/json", ...headers });
      reply.end(JSON.stringify(body));
    } else {
      reply.writeHead(404).end();
    }
  });

  async start() {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
    return this;
  }

  async stop() {
    this.listener.closeAllConnections();
    await once(this.listener.close(), "close");
  }

  /** The options of a server that takes payments here. */
  added(options: ServerOptions): ServerOptions {
    const env = {
      HEXMARCH_STRIPE_KEY: stripeKey,
      HEXMARCH_STRIPE_WEBHOOK_SECRET: webhookSecret,
      HEXMARCH_STRIPE_URL: this.url,
    };
    return { ...options, env: { ...options.env, ...env } };
  }

  /** Stripe's own client, aimed at this stand-in. */
  get client() {
    const { hostname: host, port } = new URL(this.url);
    return new Stripe(stripeKey, { host, port, protocol: "http", telemetry: false });
  }

  private open(key: unknown, form: Record<string, string>) {
    const id = `cs_test_${this.sessions.length + 1}`;
    const session = this.byKey.get(key) ?? {
      id,
      object: "checkout.session",
      url: `${this.url}/pay/${id}`,
      payment_intent: `pi_${this.sessions.length + 1}`,
      client_reference_id: form.client_reference_id,
      success_url: form.success_url,
      amount_total: Number(form["line_items[0][price_data][unit_amount]"]),
      currency: form["line_items[0][price_data][currency]"],
      payment_status: "unpaid",
    };
    if (session.id === id) this.sessions.push(session);
    this.byKey.set(key, session);
    return session;
  }

  async seconds() {
    return Math.floor((await this.server.advance(0)) / 1000);
  }

  /** Sends an event under a new id, signed by Stripe's package. Gives the outcome. */
  async send(
    type: Stripe.Event["type"],
    object: object,
    { secret = webhookSecret, age = 0, livemode = false, created = 1_700_000_000 } = {},
  ) {
    const event = {
      id: `evt_${++this.events}`,
      object: "event",
      type,
      created,
      livemode,
      data: { object },
    };
    const payload = JSON.stringify(event, null, 2);
    const timestamp = (await this.seconds()) - age;
    const signature = this.client.webhooks.generateTestHeaderString({ payload, secret, timestamp });
    return this.server.stranger.outcome("POST", "/stripe/events", payload, {
      "stripe-signature": signature,
    });
  }

  pay(session: Session, more = {}) {
    return this.send("checkout.session.completed", { ...session, payment_status: "paid", ...more });
  }

  /** `total` is all that has been refunded so far. */
  refund({ payment_intent }: Session, total: number, created?: number) {
    return this.send(
      "charge.refunded",
      { id: "ch_1", payment_intent, amount_refunded: total },
      { created },
    );
  }

  /** Opens a checkout as a buyer's page does. */
  async begin(buyer: { ok: Server["stranger"]["ok"]; commander: string }, product = "gold-300") {
    const { purchase } = await buyer.ok("POST", "/me/purchases", {
      commander: buyer.commander,
      product,
    });
    return this.sessions.find(
      ({ client_reference_id }) => client_reference_id === purchase.id,
    ) as Session;
  }
}
