import { once } from "node:events";
import { startGame } from "../support/games";
import { routes } from "../support/schema";
import { adminToken, type Server } from "../support/server";
import { expect, test } from "../support/test";
import { fetchFrom, head, metrics, upgrade, Wire } from "../support/wire";

const mebibyte = 1 << 20;

/** The address under which the server logs a request. */
async function addressSeen(server: Server, from: string, lines: string[]) {
  const wire = await Wire.open(server, from);
  const forwarded = lines.map((line) => `X-Forwarded-For: ${line}\r\n`).join("");
  await wire.ask(head("GET /api/v1/me").replace(/\r\n$/, `${forwarded}\r\n`));
  const line = new RegExp(
    `id=${/X-Request-Id: (\w+)/.exec(wire.received)?.[1]} .*address=(\\S+)\n`,
  );
  await expect.poll(() => server.log).toMatch(line);
  return line.exec(server.log)?.[1];
}

test.describe(() => {
  test.use({ serve: { args: ["--trusted-proxy", "127.0.0.2,10.0.0.0/8", "--log-requests=all"] } });

  test("A forwarded address counts only as far as trusted proxies wrote it", async ({ server }) => {
    const cases: [string, string[], string][] = [
      ["127.0.0.3", ["203.0.113.1"], "127.0.0.3"],
      ["127.0.0.2", [], "127.0.0.2"],
      ["127.0.0.2", ["203.0.113.1"], "203.0.113.1"],
      ["127.0.0.2", ["198.51.100.7, 203.0.113.1"], "203.0.113.1"],
      ["127.0.0.2", ["198.51.100.7", "203.0.113.1 ,10.255.0.1"], "203.0.113.1"],
      ["127.0.0.2", ["203.0.113.1, 11.0.0.1"], "11.0.0.1"],
      ["127.0.0.2", ["203.0.113.1, nonsense"], "127.0.0.2"],
      ["127.0.0.2", ["203.0.113.9:4711"], "203.0.113.9"],
      ["127.0.0.2", ["203.0.113.9:4711, 10.0.0.1:80"], "203.0.113.9"],
      ["127.0.0.2", ["[2001:db8:1:2::6]:4711"], "2001:db8:1:2::/64"],
      ["127.0.0.2", ["::ffff:203.0.113.1"], "203.0.113.1"],
      ["127.0.0.2", ["2001:db8:1:2:3:4:5:6"], "2001:db8:1:2::/64"],
    ];
    for (const [from, lines, address] of cases) {
      expect(await addressSeen(server, from, lines), `${from} ${lines}`).toBe(address);
    }
  });
});

test("Input past a limit is refused before it has all arrived", async ({ server }) => {
  const ask = async (bytes: string) => (await Wire.open(server)).ask(bytes);
  const login = (headers: any) => head("POST /api/v1/login", headers);
  const orders = (length: number) =>
    head("PUT /api/v1/games/x/turns/1/orders", { "content-length": length });

  expect(await ask(head("GET /healthz", { filler: "x".repeat(16_000) }))).toBe(200);
  expect(await ask(`GET /healthz HTTP/1.1\r\nfiller: ${"x".repeat(17_000)}`)).toBe(431);
  expect(await ask(login({ "content-length": 65_536 }) + " ".repeat(65_536))).toBe(400);
  expect(await ask(login({ "content-length": 65_537 }))).toBe(413);
  expect(await ask(login({ "content-length": 1e15, expect: "100-continue" }))).toBe(413);
  expect(await ask(orders(8 * mebibyte) + " ".repeat(8 * mebibyte))).toBe(401);
  expect(await ask(orders(8 * mebibyte + 1))).toBe(413);

  const chunked = login({ "transfer-encoding": "chunked" });
  expect(await ask(chunked + `8000\r\n${" ".repeat(0x8000)}\r\n`.repeat(3))).toBe(413);
  expect(await ask(`${chunked}1;${"x".repeat(100_000)}`)).toBe(400);
  const guest = head("POST /api/v1/users", { "transfer-encoding": "chunked" });
  expect(await ask(`${guest}9\r\n{"guest":\r\n5\r\ntrue}\r\n0\r\n\r\n`)).toBe(201);

  // Each of these is read in two ways by different proxies.
  const smuggled = head("GET /healthz");
  expect(await ask(head("GET /healthz", { "transfer-encoding": "gzip" }) + smuggled)).toBe(400);
  expect(
    await ask(
      `${head("GET /healthz", { "content-length": 5, "transfer-encoding": "chunked" })}0\r\n\r\n`,
    ),
  ).toBe(400);
  expect(await ask(head("GET /healthz", { "content-length": 0, "Content-Length": 5 }))).toBe(400);
  expect(await ask("\x16\x03\x01 not HTTP\r\n\r\n")).toBe(400);
  expect(await ask(head("GET nowhere"))).toBe(400);
  expect(await ask(head("GET /assets/../../etc/passwd"))).toBe(404);

  const { socket } = await server.stranger.listen();
  socket.send("x".repeat(4097));
  expect((await once(socket, "close"))[0]).toBe(1009);
});

test.describe(() => {
  test.use({ serve: { args: ["--timeout-seconds", "2"] } });

  test("Silent and dawdling clients are closed, and a quiet watcher is kept", async ({
    server,
  }) => {
    const watcher = await server.stranger.listen();
    const [silent, idle, dawdler, halfBody, deaf] = await Promise.all(
      Array.from({ length: 5 }, () => Wire.open(server)),
    );
    idle.socket.write(head("GET /healthz"));
    halfBody.socket.write(`${head("POST /api/v1/login", { "content-length": 60_000 })}{`);
    deaf.socket.write(upgrade());
    dawdler.socket.write("GET / HTTP/1.1\r\nfiller: ");
    const drip = setInterval(() => dawdler.socket.write("x"), 100);
    await Promise.all([silent, idle, dawdler, halfBody, deaf].map(({ closed }) => closed));
    clearInterval(drip);
    expect(deaf.received).toContain("101 Switching");
    expect(dawdler.received).toBe("");
    await watcher.drain();
  });
});

test.describe(() => {
  const caps = ["--max-connections", "6", "--max-connections-per-address", "2"];
  test.use({ serve: { rateLimits: true, args: [...caps, "--trusted-proxy", "127.0.0.9"] } });

  test("Connections are capped for each client and in all, until some close", async ({
    server,
  }) => {
    const enter = async (from: string, request = head("GET /healthz")) => {
      const wire = await Wire.open(server, from);
      const status = await wire.ask(request);
      if (status >= 400) {
        expect(wire.received).toContain("Retry-After: 5");
        await wire.closed;
      }
      return { wire, status };
    };
    const viaProxy = (client: string) => enter("127.0.0.9", upgrade({ "x-forwarded-for": client }));

    const first = await enter("127.0.0.2");
    expect((await enter("127.0.0.2", upgrade())).status).toBe(101);
    expect((await enter("127.0.0.2")).status).toBe(429);

    expect((await viaProxy("203.0.113.1")).status).toBe(101);
    expect((await viaProxy("203.0.113.1")).status).toBe(101);
    const proxy = await Wire.open(server, "127.0.0.9");
    expect(await proxy.ask(upgrade({ "x-forwarded-for": "203.0.113.1" }))).toBe(429);
    expect(await proxy.ask(upgrade({ "x-forwarded-for": "203.0.113.2" }))).toBe(101);

    expect((await enter("127.0.0.3")).status).toBe(200);
    expect((await enter("127.0.0.4")).status).toBe(503);
    first.wire.socket.destroy();
    await expect.poll(async () => (await enter("127.0.0.2")).status).toBe(200);
  });
});

test.describe(() => {
  test.use({ serve: { rateLimits: true } });

  test("One client's unfinished bodies take 64 MiB at most, and crowd nobody out", async ({
    server,
  }) => {
    const start = head("PUT /api/v1/games/x/turns/1/orders", { "content-length": 8 * mebibyte });
    const allButOne = Buffer.alloc(8 * mebibyte - 1, " ");
    const held = async () => (await metrics(server)).request_body_bytes;
    const wires = [];
    while (wires.length < 8) {
      const wire = await Wire.open(server, "127.0.0.2");
      wire.socket.write(start);
      wire.socket.write(allButOne);
      wires.push(wire);
    }
    await expect.poll(held).toBe(8 * allButOne.length);

    const large = `${head("POST /api/v1/login", { "content-length": 60_000 })}${" ".repeat(60_000)}`;
    expect(await (await Wire.open(server, "127.0.0.2")).ask(large)).toBe(503);
    expect(await (await Wire.open(server, "127.0.0.3")).ask(large)).toBe(400);
    for (const wire of wires) wire.socket.destroy();
    await expect.poll(held).toBe(0);
  });

  test("A socket that floods the server is dropped", async ({ server }) => {
    const events = await server.stranger.listen();
    const closed = once(events.socket, "close");
    const flood = setInterval(() => {
      for (let count = 0; count < 200; count++) events.send({ type: "unwatch_lobby" });
    }, 20);
    await closed;
    clearInterval(flood);
    await (await server.stranger.listen()).drain();
  });
});

test("A watcher who never reads delays nobody, and is dropped", async ({ server }) => {
  const table = await startGame(server);
  const watchers = await Promise.all(Array.from({ length: 50 }, () => server.stranger.listen()));
  for (const watcher of watchers) await watcher.watch(table.id);
  const [deaf, ...others] = watchers;
  deaf.socket.pause();

  // Each ping comes back, so these fill every buffer on the way to the deaf one.
  const sockets = async () => (await metrics(server)).websockets;
  for (let turn = 2; turn < 25 && (await sockets()) === 50; turn++) {
    for (let count = 0; count < 25; count++) deaf.send({ type: "ping", id: "x".repeat(4000) });
    await table.pass();
    for (const watcher of others) expect((await watcher.next("turn")).turn).toBe(turn);
  }
  // A slow server may still be reading those pings, but it gets no more.
  await expect.poll(sockets, "it is dropped within 2.5 MB").toBe(49);
});

test.describe(() => {
  test.use({ serve: { args: ["--public-url", "https://games.example.org"] } });

  test("A cookie acts only for the server's own pages", async ({ server }) => {
    const cookie = `hexmarch=${(await server.guest()).token}`;
    const host = "games.example.org";
    const outcomes = async (headers: Record<string, string>) => [
      await (await Wire.open(server)).ask(
        `${head("PATCH /api/v1/me/settings", { host, cookie, "content-length": 2, ...headers })}{}`,
      ),
      await (await Wire.open(server)).ask(upgrade({ host, cookie, ...headers })),
    ];
    const allowed: Record<string, string>[] = [
      { origin: "https://games.example.org" },
      { origin: "https://games.example.org", host: "127.0.0.1:8080" },
      { origin: "http://192.168.1.5:8080", host: "192.168.1.5:8080" },
      { "sec-fetch-site": "same-origin" },
      { origin: "https://elsewhere.example", authorization: `Bearer ${adminToken}` },
    ];
    const refused: Record<string, string>[] = [
      { origin: "https://elsewhere.example" },
      { origin: "https://games.example.org.elsewhere.example" },
      { origin: "https://games.example.org:8443" },
      { origin: "http://games.example.org" },
      { origin: "null" },
      { "sec-fetch-site": "same-site" },
    ];
    for (const headers of allowed)
      expect(await outcomes(headers), JSON.stringify(headers)).toEqual([200, 101]);
    for (const headers of refused)
      expect(await outcomes(headers), JSON.stringify(headers)).toEqual([403, 403]);
  });

  test("Every reply has the protective headers", async ({ server }) => {
    for (const path of ["/", "/players/J.%20Doe", "/api/v1/games", "/api/v1/me", "/missing.js"]) {
      const headers = Object.fromEntries((await fetchFrom(server, path)).headers);
      expect(headers, path).toMatchObject({
        "x-content-type-options": "nosniff",
        "x-frame-options": "DENY",
        "referrer-policy": "same-origin",
        "strict-transport-security": "max-age=31536000",
        "content-security-policy": expect.stringMatching(
          /^\/(players|$)/.test(path)
            ? /^default-src 'self'.*frame-ancestors 'none'/
            : /^default-src 'none'$/,
        ),
      });
      expect(headers["content-security-policy"]).not.toContain("unsafe");
      expect(headers["access-control-allow-origin"]).toBeUndefined();
    }
  });
});

test("Plain HTTP is not told to insist on HTTPS", async ({ server }) => {
  expect((await fetchFrom(server, "/")).headers.has("strict-transport-security")).toBe(false);
});

test("An address that a browser sends unescaped gets the page", async ({ server }) => {
  for (const rest of ["?x=a|b", "?a[]=1", "?x=100%", "]", "/%zz", "?x=^{`}"]) {
    const wire = await Wire.open(server);
    expect(await wire.ask(head(`GET /games/abc${rest}`)), rest).toBe(200);
    expect(wire.received).toContain("text/html");
    wire.socket.destroy();
  }
  const wire = await Wire.open(server);
  expect(await wire.ask(head("GET /api/v1/games?name=100%|[x]"))).toBe(200);
  wire.socket.destroy();
});

test("The API is described in one file, with an id for each operation", async ({ server }) => {
  const { body, text } = await server.stranger.send("GET", "/openapi.json");
  const ids = Object.values<any>(body.paths).flatMap((item) =>
    ["get", "put", "post", "patch", "delete"].flatMap((verb) => item[verb]?.operationId ?? []),
  );
  expect(new Set(ids).size).toBe(routes.length);
  for (const [, target] of text.matchAll(/"\$ref":"([^"]*)"/g)) {
    const [root, ...path] = target.split("/");
    expect(root).toBe("#");
    expect(body, target).toHaveProperty(path);
  }
});
