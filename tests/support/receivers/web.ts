import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { Webhook } from "standardwebhooks";
import type { Client } from "../client";
import { checkAgainst } from "../schema";
import type { Certificate } from "./certificate";
import { Inbox } from "./inbox";

interface Post {
  path: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** `"hang"` never answers. */
type Answer = { status: number; headers?: Record<string, string>; body?: string } | "hang";

/** One URL of a `WebReceiver`. */
class Endpoint extends Inbox<Post> {
  /** The next answers, after which it says `usually`. */
  answers: Answer[] = [];
  usually: Answer = { status: 200 };

  constructor(readonly url: string) {
    super();
  }

  receive(post: Post) {
    this.add(post);
    return this.answers.shift() ?? this.usually;
  }
}

/** Stands in for push services and webhooks, on loopback. */
export class WebReceiver {
  connections = 0;
  private readonly endpoints = new Map<string, Endpoint>();
  private readonly server;

  constructor(private readonly certificate?: Certificate) {
    this.server = certificate ? createTlsServer(certificate.pair) : createServer();
    this.server.on("connection", () => this.connections++);
    this.server.on("request", async (request: IncomingMessage, reply) => {
      const { url: path = "", headers } = request;
      const body = await buffer(request).catch(() => undefined);
      if (!body) return; // The sender was killed.
      const endpoint = this.endpoints.get(path.split("?")[0]);
      const answer = endpoint?.receive({ path, headers, body }) ?? { status: 404 };
      if (answer !== "hang") reply.writeHead(answer.status, answer.headers).end(answer.body);
    });
  }

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  get origin() {
    const { port } = this.server.address() as AddressInfo;
    return `${this.certificate ? "https" : "http"}://127.0.0.1:${port}`;
  }

  endpoint() {
    const path = `/secret-${randomBytes(8).toString("hex")}`;
    const endpoint = new Endpoint(this.origin + path);
    this.endpoints.set(path, endpoint);
    return endpoint;
  }

  async stop() {
    this.server.closeAllConnections();
    await new Promise((closed) => this.server.close(closed));
  }

  /** Gives a user a signed webhook. `notices()` checks each signature with the standard's library. */
  async webhookOf(client: Client, kinds?: string[]) {
    const endpoint = this.endpoint();
    const asked = { type: "webhook", url: endpoint.url, kinds };
    const { id, secret } = await client.ok("POST", "/me/channels", asked);
    const open = ({ headers, body }: Post) => {
      const time = new Date(Number(headers["webhook-timestamp"]) * 1000);
      const expected = new Webhook(secret).sign(`${headers["webhook-id"]}`, time, body.toString());
      if (headers["webhook-signature"] !== expected) throw new Error("The signature is wrong.");
      const json = JSON.parse(body.toString());
      checkAgainst("notices.yaml#/$defs/WebhookBody", json);
      return json.data;
    };
    return { id, endpoint, open, notices: () => endpoint.take().map(open) };
  }

  /** What a browser's `PushSubscription` holds, and the means to read what is sent to it. */
  subscription() {
    const endpoint = this.endpoint();
    endpoint.usually = { status: 201 };
    const privateKey = createECDH("prime256v1");
    const keys = {
      p256dh: privateKey.generateKeys("base64url"),
      auth: randomBytes(16).toString("base64url"),
    };
    const open = ({ body }: Post) =>
      JSON.parse(ece.decrypt(body, { version: "aes128gcm", privateKey, authSecret: keys.auth }));
    return { endpoint, keys, open, notices: () => endpoint.take().map(open) };
  }

  async pushOf(client: Client, kinds?: string[]) {
    const subscription = this.subscription();
    const asked = { type: "push", url: subscription.endpoint.url, keys: subscription.keys, kinds };
    return { ...subscription, id: (await client.ok("POST", "/me/channels", asked)).id };
  }
}
