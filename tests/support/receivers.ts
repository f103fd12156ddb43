import { execFileSync } from "node:child_process";
import { createECDH, randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { Webhook } from "standardwebhooks";
import type { Client } from "./client";
import { checkAgainst } from "./schema";
import { Server } from "./server";
import { test as base } from "./test";

// Stand-ins for push services, webhooks and a mail server, all on loopback. `server.advance(0)`
// returns once all that is due has been tried, so a test can then look at what they hold.

/** A certificate for 127.0.0.1 that signs itself. */
export class Certificate {
  private readonly folder = mkdtempSync(join(tmpdir(), "hexmarch-tls-"));
  readonly file = join(this.folder, "cert.pem");
  readonly pair: { key: Buffer; cert: Buffer };

  constructor() {
    const key = join(this.folder, "key.pem");
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test";
    const rest = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", this.file];
    execFileSync("openssl", [...request.split(" "), ...rest], { stdio: "pipe" });
    this.pair = { key: readFileSync(key), cert: readFileSync(this.file) };
  }

  dispose() {
    rmSync(this.folder, { recursive: true });
  }
}

class Inbox<Item> {
  private items: Item[] = [];
  private arrivals = new EventEmitter();

  protected add(item: Item) {
    this.items.push(item);
    this.arrivals.emit("item");
  }

  /** All that has come since the last look. */
  take() {
    return this.items.splice(0);
  }

  /** Waits for one, where the clock cannot be asked to. */
  async next() {
    while (this.items.length === 0) await once(this.arrivals, "item");
    return this.items.shift() as Item;
  }
}

export interface Post {
  path: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** `"hang"` never answers. */
export type Answer = { status: number; headers?: Record<string, string> } | "hang";

/** One URL of a `WebReceiver`. */
export class Endpoint extends Inbox<Post> {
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
      if (answer !== "hang") reply.writeHead(answer.status, answer.headers).end();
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

export interface Mail {
  from: string;
  to: string[];
  secure: boolean;
  user?: string;
  raw: string;
  subject: string;
  text: string;
  header(name: string): string | undefined;
}

export const smtpLogin = { user: "hexmarch", password: "the-mail-password" };

/** A mail server. With a certificate it offers STARTTLS, or if `secure` starts in TLS. */
export class MailReceiver extends Inbox<Mail> {
  /** The next answers to a whole mail: SMTP codes, or `"hang"`. */
  answers: (number | "hang")[] = [];
  private readonly server;

  constructor(
    certificate?: Certificate,
    private readonly secure = false,
  ) {
    super();
    this.server = new SMTPServer({
      ...certificate?.pair,
      secure,
      disabledCommands: certificate ? [] : ["STARTTLS", "AUTH"],
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth: ({ username, password }: any, _session: any, done: any) =>
        username === smtpLogin.user && password === smtpLogin.password
          ? done(null, { user: username })
          : done(new Error("Wrong password")),
      onData: async (stream: any, session: any, done: any) => {
        this.add(await readMail(await buffer(stream), session));
        const responseCode = this.answers.shift();
        if (responseCode === "hang") return;
        done(responseCode && Object.assign(new Error("Not taken"), { responseCode }));
      },
    });
    this.server.on("error", () => {}); // A sender that distrusts the certificate hangs up.
  }

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  get url() {
    return `${this.secure ? "smtps" : "smtp"}://127.0.0.1:${this.server.server.address().port}`;
  }

  stop() {
    return new Promise((stopped) => this.server.close(stopped));
  }

  /** Gives a user an address, and opens the link that verifies it. Returns the channel's id. */
  async verify(client: Client, email: string, kinds?: string[]) {
    const { id } = await client.ok("POST", "/me/channels", { type: "email", email, kinds });
    await client.ok("POST", "/verify-address", { token: tokenIn(await this.next(), "verify") });
    return id;
  }
}

async function readMail(raw: Buffer, { envelope, secure, user }: any): Promise<Mail> {
  const { subject = "", text = "", headers } = await PostalMime.parse(raw);
  return {
    from: envelope.mailFrom.address,
    to: envelope.rcptTo.map(({ address }: any) => address),
    secure,
    user,
    raw: raw.toString(),
    subject,
    text,
    header: (name) => headers.find(({ key }) => key === name)?.value,
  };
}

/** The token of a mail's link to a page such as `verify`. */
export function tokenIn(mail: Mail, page: string) {
  const token = new RegExp(`/${page}#(\\S+)`).exec(mail.text)?.[1];
  if (!token) throw new Error(`The mail has no link to /${page}:\n${mail.text}`);
  return token;
}

/** As the usual `test`, but its server may call `web` and sends mail through `mail`, both by TLS. */
export const test = base.extend<
  { web: WebReceiver; mail: MailReceiver },
  { certificate: Certificate }
>({
  certificate: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const certificate = new Certificate();
      await use(certificate);
      certificate.dispose();
    },
    { scope: "worker" },
  ],
  web: async ({ certificate }, use) => {
    const web = await new WebReceiver(certificate).start();
    await use(web);
    await web.stop();
  },
  mail: async ({ certificate }, use) => {
    const mail = await new MailReceiver(certificate).start();
    await use(mail);
    await mail.stop();
  },
  server: async ({ serve, certificate, web: _outlivesTheServer, mail }, use) => {
    const server = await new Server({
      ...serve,
      args: [
        ...["--allow-private-urls", "--ca-file", certificate.file, "--smtp-url", mail.url],
        ...["--smtp-user", smtpLogin.user, "--mail-from", "Hexmarch <games@example.org>"],
        ...(serve.args ?? []),
      ],
      env: { HEXMARCH_SMTP_PASSWORD: smtpLogin.password, ...serve.env },
    }).start();
    await use(server);
    await server.dispose();
  },
});
