import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { WebSocket } from "ws";
import { Client, Events } from "../support/client";
import { startGame } from "../support/games";
import { Certificate } from "../support/receivers/certificate";
import { adminToken, Server } from "../support/server";
import { expect, test } from "../support/test";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await new Promise((closed) => probe.close(closed));
  return port;
}

interface Site {
  folder: string;
  port: number;
  upstream: string;
}

/** Each changes only the addresses and the certificate of the file in deploy/, and gives the arguments. */
const proxies = {
  "/usr/bin/caddy": ({ folder, port, upstream }: Site) => {
    const site = readFileSync("deploy/Caddyfile", "utf8")
      .replace(
        "games.example.org {",
        `games.example.org:${port} {\nbind 127.0.0.1\ntls ${folder}/fullchain.pem ${folder}/privkey.pem`,
      )
      .replace("127.0.0.1:8080", upstream);
    writeFileSync(join(folder, "Caddyfile"), `{\nadmin off\nauto_https off\n}\n${site}`);
    return ["run", "--config", join(folder, "Caddyfile")];
  },
  "/usr/sbin/nginx": ({ folder, port, upstream }: Site) => {
    const site = readFileSync("deploy/nginx.conf", "utf8")
      .replace("127.0.0.1:8080", upstream)
      .replace("listen 80", `listen unix:${folder}/plain`)
      .replace("listen [::]:80", `listen unix:${folder}/plain6`)
      .replace("listen [::]:443", `listen unix:${folder}/secure6`)
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replaceAll("/etc/letsencrypt/live/games.example.org", folder);
    const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (use) => `${use}_temp_path ${folder}/${use};`,
    );
    const main = `daemon off; master_process off; pid ${folder}/pid; events {}`;
    writeFileSync(
      join(folder, "nginx.conf"),
      `${main} http { access_log off; ${scratch.join(" ")}\n${site} }`,
    );
    return ["-e", "stderr", "-c", join(folder, "nginx.conf")];
  },
};

async function playThrough(server: Server, { folder, port }: Site) {
  const host = `games.example.org:${port}`;
  const tls = {
    ca: readFileSync(join(folder, "fullchain.pem")),
    servername: "games.example.org",
    localAddress: "127.0.0.7",
  };
  const headers: Record<string, string> = {
    host,
    origin: `https://${host}`,
    "x-forwarded-for": "203.0.113.1",
  };
  const send = async (method: string, path: string, body = "", more = {}) => {
    const options = { ...tls, method, headers: { ...headers, ...more }, agent: false };
    const asked = request(`https://127.0.0.1:${port}${path}`, options).end(body);
    const [reply] = (await once(asked, "response")) as [IncomingMessage];
    return { status: reply.statusCode, headers: reply.headers, text: await text(reply) };
  };
  await expect(async () => expect((await send("GET", "/healthz")).status).toBe(200)).toPass({
    timeout: 60_000,
  });
  expect((await send("GET", "/metrics")).status, "coming from the proxy earns nothing").toBe(401);

  const signedUp = await send("POST", "/api/v1/users", '{"guest": true}');
  const [cookie] = signedUp.headers["set-cookie"] as string[];
  expect(cookie).toContain("Secure");
  headers.cookie = cookie.split(";")[0];
  const status = await send("GET", "/api/v1/admin/status", "", {
    authorization: `Bearer ${adminToken}`,
  });
  expect(status.status).toBe(200);
  expect(status.text).not.toMatch(/undeclared_proxy|other_address/);

  const { token, user } = JSON.parse(signedUp.text);
  const rival = await server.guest();
  const table = await startGame(server, {}, [new Client(server.url, token, user), rival]);
  const events = new Events(
    new WebSocket(`wss://127.0.0.1:${port}/api/v1/events`, { ...tls, headers }),
  );
  await once(events.socket, "open");
  expect((await events.watch(table.id)).turn).toBe(1);
  await table.save(rival, 1, [], true);
  const large = '{"orders": [], "ready": true}'.padEnd(2 << 20);
  expect((await send("PUT", `/api/v1${table.orders(1)}`, large)).status).toBe(200);
  expect((await events.next("turn")).turn).toBe(2);
  events.socket.terminate();

  await expect
    .poll(() => server.log)
    .toMatch(/route=\/events status=101 .*address=127.0.0.7 user=/);
  expect(server.log).not.toContain("203.0.113.1");
}

for (const [program, configure] of Object.entries(proxies)) {
  test(`A turn is played over TLS and a WebSocket through ${program} @packages`, async () => {
    test.skip(!existsSync(program) && !process.env.CI, "It is not installed.");
    const certificate = new Certificate("DNS:games.example.org");
    const [{ folder }, port] = [certificate, await freePort()];

    const args = [
      "--config",
      "deploy/hexmarch.toml",
      "--log-requests",
      "all",
      "--public-url",
      `https://games.example.org:${port}`,
    ];
    const server = await new Server({ args }).start();
    const site = { folder, port, upstream: new URL(server.url).host };
    const env = { HOME: folder };
    const proxy = spawn(program, configure(site), { env, stdio: "ignore" });
    const ended = once(proxy, "exit");
    try {
      await playThrough(server, site);
    } finally {
      proxy.kill("SIGKILL");
      await ended;
      certificate.dispose();
      await server.dispose();
    }
  });
}
