import { once } from "node:events";
import { WebSocket } from "ws";
import { checkAgainst, checkReply } from "./schema";

type Headers = Record<string, string>;

/** A program that uses the API. Every reply is checked against the schema. */
export class Client {
  constructor(
    readonly url: string,
    readonly token?: string,
    readonly user?: any,
  ) {}

  private get credentials(): Headers {
    return this.token ? { authorization: `Bearer ${this.token}` } : {};
  }

  /** A string or Buffer is sent as it is; anything else as JSON. */
  async send(method: string, path: string, body?: unknown, headers: Headers = {}) {
    const raw = typeof body === "string" || Buffer.isBuffer(body);
    const reply = await fetch(`${this.url}/api/v1${path}`, {
      method,
      redirect: "manual",
      // A kept connection would be found dead after a restart.
      headers: {
        ...this.credentials,
        "content-type": "application/json",
        connection: "close",
        ...headers,
      },
      body: raw ? (body as string) : JSON.stringify(body),
    });
    const text = await reply.text();
    const type = reply.headers.get("content-type");
    const parsed = type?.includes("json") ? JSON.parse(text) : text || undefined;
    checkReply(`${method} ${path}`, reply.status, type, parsed);
    return { status: reply.status, headers: reply.headers, body: parsed, text };
  }

  /** The body of a reply that must succeed. */
  async ok(method: string, path: string, body?: unknown, headers: Headers = {}) {
    const reply = await this.send(method, path, body, headers);
    if (reply.status >= 400) throw new Error(`${method} ${path} failed: ${reply.text}`);
    return reply.body;
  }

  get(path: string) {
    return this.ok("GET", path);
  }

  /** Such as "409 game_full", or "200" for a success. */
  async outcome(method: string, path: string, body?: unknown, headers: Headers = {}) {
    const reply = await this.send(method, path, body, headers);
    return reply.status < 400 ? `${reply.status}` : `${reply.status} ${reply.body.code}`;
  }

  /** Posts to a route that signs in, and gives that account's client. */
  async becomeBy(path: string, body: object, headers: Headers = {}) {
    const { user, token } = await this.ok("POST", path, body, headers);
    return new Client(this.url, token, user);
  }

  signUp(body: object) {
    return this.becomeBy("/users", body);
  }

  async listen(headers: Headers = {}) {
    const address = `${this.url.replace("http", "ws")}/api/v1/events`;
    const events = new Events(
      new WebSocket(address, { headers: { ...this.credentials, ...headers } }),
    );
    await once(events.socket, "open");
    return events;
  }
}

export class Events {
  readonly closed: Promise<unknown>;
  private unread: any[] = [];

  constructor(readonly socket: WebSocket) {
    socket.on("message", (data) => this.unread.push(JSON.parse(String(data))));
    this.closed = new Promise((done) => socket.once("close", done));
    socket.on("error", () => {}); // A killed server resets its sockets.
  }

  send(message: object) {
    this.socket.send(JSON.stringify(message));
  }

  /** The next event of a type; those before it are dropped. */
  async next(type?: string) {
    for (;;) {
      while (this.unread.length === 0) await once(this.socket, "message");
      const event = this.unread.shift();
      checkAgainst("events.yaml#/$defs/ServerEvent", event);
      if (type ? event.type === type : event.type !== "heartbeat") return event;
    }
  }

  watch(game: string) {
    this.send({ type: "watch", game });
    return this.next("turn");
  }

  /** Every event sent so far. The answer to a ping comes after them all. */
  async drain() {
    const id = `${Math.random()}`;
    this.send({ type: "ping", id });
    while (!this.unread.some((event) => event.id === id)) await once(this.socket, "message");
    const events = this.unread.splice(0).filter((event) => event.type !== "heartbeat");
    for (const event of events) checkAgainst("events.yaml#/$defs/ServerEvent", event);
    return events;
  }
}
