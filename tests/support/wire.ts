import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { adminToken, type Server } from "./server";

/** A bare connection, for saying what no HTTP library would. */
export class Wire {
  received = "";
  readonly closed: Promise<unknown>;

  private constructor(readonly socket: Socket) {
    socket.on("data", (bytes) => {
      this.received += bytes.toString("latin1");
    });
    socket.on("error", () => {}); // A reset is one way of being closed.
    this.closed = new Promise((done) => socket.once("close", done));
  }

  /** Any address of 127.0.0.0/8 can stand for another machine. */
  static async open(server: Server, localAddress = "127.0.0.1") {
    const port = Number(new URL(server.url).port);
    const wire = new Wire(connect({ host: "127.0.0.1", port, localAddress }));
    await once(wire.socket, "connect");
    return wire;
  }

  /** Sends bytes, and gives the status of the reply; or 0 if the connection closes with none. */
  async ask(bytes: string | Buffer) {
    this.received = "";
    this.socket.write(bytes);
    while (!this.hasReply() && !this.socket.destroyed) {
      await Promise.race([new Promise((more) => this.socket.once("data", more)), this.closed]);
    }
    return Number(this.received.slice(9, 12));
  }

  private hasReply() {
    const head = this.received.indexOf("\r\n\r\n");
    const length = Number(/content-length: (\d+)/i.exec(this.received)?.[1] ?? 0);
    return head >= 0 && this.received.length >= head + 4 + length;
  }
}

export function head(request: string, headers: Record<string, string | number> = {}) {
  const lines = Object.entries({ host: "127.0.0.1:1", ...headers }).map((one) => one.join(": "));
  return [`${request} HTTP/1.1`, ...lines, "", ""].join("\r\n");
}

export function upgrade(headers: Record<string, string> = {}) {
  return head("GET /api/v1/events", {
    connection: "Upgrade",
    upgrade: "websocket",
    "sec-websocket-version": 13,
    "sec-websocket-key": "c2l4dGVlbiBieXRlcyBvaw==",
    ...headers,
  });
}

/** For paths outside the API. */
export function fetchFrom(server: Server, path: string, token?: string) {
  const credentials = token ? { authorization: `Bearer ${token}` } : undefined;
  return fetch(server.url + path, { headers: { connection: "close", ...credentials } });
}

/** "ok", or the code of what fails. */
export async function health(server: Server) {
  const body: any = await (await fetchFrom(server, "/healthz")).json();
  return body.code ?? body.status;
}

/** By name, without `hexmarch_`. */
export async function metrics(server: Server): Promise<Record<string, number>> {
  const page = await (await fetchFrom(server, "/metrics", adminToken)).text();
  const samples = [...page.matchAll(/^(?:hexmarch_)?([^#\s]+) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}

export async function warnings(server: Server): Promise<string[]> {
  return (await server.admin.get("/admin/status")).warnings.map(({ code }: any) => code);
}
