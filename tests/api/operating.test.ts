import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "../support/client";
import { startGame } from "../support/games";
import { adminToken, binary, hexmarch } from "../support/server";
import { expect, test } from "../support/test";
import { fetchFrom, head, metrics, Wire, warnings } from "../support/wire";

function scratch(name: string, text: string | Buffer) {
  const path = test.info().outputPath(name);
  writeFileSync(path, text);
  return path;
}

function run(args: string[], env: Record<string, string> = {}) {
  const { status, stdout, stderr } = spawnSync(binary, args, {
    env: { ...process.env, ...env },
    encoding: "utf8",
    timeout: 60_000,
  });
  return { status, text: stdout + stderr };
}

test("A flag overrides the environment, which overrides the file", () => {
  const file = scratch("a.toml", 'listen = "127.0.0.1:1"\npublic_url = "https://FILE.example/"');
  const settings = (args: string[], env = {}) => run(["doctor", ...args], env).text;
  const trusting = { HEXMARCH_TRUSTED_PROXY: "127.0.0.1, 10.0.0.0/8,::1" };

  expect(settings(["--config", file], trusting)).toContain(
    "127.0.0.1:1, and links to https://file.example.",
  );
  const env = { ...trusting, HEXMARCH_CONFIG: file, HEXMARCH_LISTEN: "127.0.0.1:2" };
  expect(settings([], env)).toContain("127.0.0.1:2, and links to https://file.example.");
  expect(settings(["--listen", "127.0.0.1:3"], env)).toContain("127.0.0.1:3, and links");
  expect(settings([], { HEXMARCH_LISTN: "x" })).toContain("HEXMARCH_LISTN is not a setting");
});

test("A wrong or unknown setting stops the server, and says where it was given", () => {
  const refusal = (args: string[], env = {}) => {
    const data = test.info().outputPath("data");
    const { status, text } = run(
      ["serve", "--listen", "127.0.0.1:0", "--data", data, ...args],
      env,
    );
    expect(status, text).toBe(2);
    return text;
  };
  const ofFile = (text: string) => refusal(["--config", scratch("b.toml", text)]);

  expect(ofFile('\npublic_uri = "x"')).toContain('b.toml, line 2: "public_uri" is not a setting');
  expect(ofFile("[smtp]\nurl = 1")).toContain('"smtp" is not a setting');
  expect(ofFile('lan = "yes"')).toContain("line 1: lan must be true or false");
  expect(ofFile('backup_hours = "24"')).toContain("backup_hours must be a whole number");
  expect(ofFile("backups_kept = 0")).toContain("backups_kept must be a whole number from 1 to");
  expect(ofFile("trusted_proxy = [1]")).toContain("must be a list of texts");
  const unquoted = ofFile("smtp_password = hunter2");
  expect(unquoted).toMatch(/line 1, column \d+: this is not TOML/);
  expect(unquoted).not.toContain("hunter2");
  expect(refusal(["--config", "missing.toml"])).toContain("cannot read missing.toml");
  expect(refusal([], { HEXMARCH_LOG_FORMAT: "xml" })).toContain(
    'HEXMARCH_LOG_FORMAT must be text or json, not "xml"',
  );
  expect(refusal(["--trusted-proxy", "10.0.0.0/33"])).toContain("--trusted-proxy must be an IP");
  expect(refusal(["--public-url", "https://a.example/games"])).toContain("with no path");
  expect(refusal(["--listen", "8080"])).toContain("--listen must be HOST:PORT");
  expect(refusal(["--max-waiting", "1x"])).toContain("--max-waiting must be a whole number");
  for (const secret of ["--smtp-password", "--admin-token", "--metrics-token"]) {
    expect(refusal([secret, "x"])).toContain(secret);
  }
});

test("The guide lists every setting", () => {
  const guide = readFileSync("docs/operators/settings.md", "utf8");
  const flags = [...hexmarch(["serve", "--help"]).stdout.matchAll(/^ +--([a-z-]+)/gm)];
  const names = flags
    .map(([, flag]) => flag.replaceAll("-", "_"))
    .filter((name) => name !== "config");
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name) => !guide.includes(`\`${name}\``))).toEqual([]);
});

test.describe(() => {
  test.use({ serve: { args: ["--log-requests", "all"] } });

  test("The log has a line for each request, under its id, and no secret", async ({ server }) => {
    const ada = await server.person("Ada", "a password of hers");
    const table = await startGame(server, {}, [ada, await server.guest()]);
    const token = `${ada.token}`;
    await ada.send("GET", `/games/${token}?token=${token}`);
    await ada.send("GET", "/games/x%0Aforged");
    await server.stranger.send("GET", "/me", undefined, { cookie: `hexmarch=${token}` });
    await fetchFrom(server, `/link/${token}?${token}`);
    await (await Wire.open(server)).ask(head(`${token} /`));
    const { headers } = await ada.send("PUT", table.orders(1), { orders: [] });
    await server.stop();

    expect(server.log).toMatch(
      new RegExp(
        `info: request id=${headers.get("x-request-id")} method=PUT route=/games/{id}/turns/{n}/orders status=200 ms=[\\d.]+ address=127.0.0.1 user=${ada.user.id} game=${table.id}\n`,
      ),
    );
    for (const secret of [token, adminToken, "password of hers", "forged"]) {
      expect(server.log).not.toContain(secret);
    }
  });
});

test.describe(() => {
  test.use({ serve: { env: { "HEXMARCH_A\nforged\u009b": "x" } } });

  test("The log keeps text on its line, and by default lists refusals alone", async ({
    server,
  }) => {
    await server.guest();
    await server.stranger.send("GET", "/me");
    await server.stranger.send("POST", "/login", { name: "Ada", password: "a wrong guess" });
    await server.stop();
    expect(server.log).toContain("warning: HEXMARCH_A\\x0aforged\\x9b is not a setting");
    expect(server.log.match(/request id=.*/g)).toEqual([
      expect.stringMatching(/route=\/login status=401 .*code=wrong_credentials address=127.0.0.1/),
    ]);
  });
});

test("A JSON log is one object a line, and a log that nobody reads delays nobody", async () => {
  const flags = ["--listen", "127.0.0.1:0", "--data", test.info().outputPath("data")];
  const child = spawn(
    binary,
    ["serve", ...flags, "--log-format=json", "--log-requests=all", "--rate-limits=off"],
    {
      env: { ...process.env, "HEXMARCH_\n": "x" },
    },
  );
  try {
    let log = "";
    child.stderr.on("data", (chunk) => {
      log += chunk;
    });
    await expect.poll(() => log).toContain("listening on");
    const url = /listening on ([^"]+)/.exec(log)?.[1] as string;
    const { headers } = await new Client(url).send("GET", "/me");

    child.stderr.pause();
    const wire = await Wire.open({ url } as any);
    // Far more than a pipe and its reader's buffer hold.
    for (let count = 0; count < 2500; count++) await wire.ask(head("GET /api/nothing"));
    expect(await wire.ask(head("GET /healthz"))).toBe(200);
    child.stderr.resume();
    child.kill();
    await once(child, "close");

    const lines = log
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(lines).toContainEqual({
      time: expect.stringMatching(/^20.*Z$/),
      level: "info",
      message: "request",
      id: headers.get("x-request-id"),
      method: "GET",
      route: "/me",
      status: 401,
      ms: expect.any(Number),
      code: "not_signed_in",
      address: "127.0.0.1",
    });
    expect(lines.at(-1).message).toBe("stopped");
  } finally {
    child.kill("SIGKILL");
  }
});

test.describe(() => {
  test.use({ serve: { env: { HEXMARCH_METRICS_TOKEN: "the-scraper's" } } });

  test("Metrics are for admins and the scraper, and count what happened", async ({ server }) => {
    const table = await startGame(server);
    const status = async (token?: string) => (await fetchFrom(server, "/metrics", token)).status;
    expect(await status()).toBe(401);
    expect(await status("a-guess")).toBe(401);
    expect(await status(table.players[0].token)).toBe(403);
    expect(await status("the-scraper's")).toBe(200);
    expect(await new Client(server.url, "the-scraper's").outcome("GET", "/admin/status")).toBe(
      "401 bad_token",
    );

    await (await table.players[0].listen()).watch(table.id);
    await table.save(table.players[0], 1);
    await table.runOutTheClock();
    const now = await metrics(server);
    expect(now).toMatchObject({
      deadline_lag_seconds_count: 1,
      'deadline_lag_seconds_bucket{le="0.001"}': 1,
      'requests_total{status="403"}': 1,
      websockets: 1,
      live_games: 1,
      outbox_depth: 0,
      commit_failures_total: 0,
    });
    expect(now.connections).toBeGreaterThanOrEqual(2);
    expect(now.commit_seconds_count).toBeGreaterThan(5);
    expect(now['commit_seconds_bucket{le="+Inf"}']).toBe(now.commit_seconds_count);
    expect(now.commit_seconds_sum).toBeGreaterThan(0);
    expect(now.process_resident_memory_bytes).toBeGreaterThan(1e6);
  });
});

test("An admin is warned of an undeclared proxy, and of another address", async ({ server }) => {
  const odd = { host: "games.example.net", "x-forwarded-for": "203.0.113.9" };
  const wire = await Wire.open(server);
  const aboutAddresses = async () =>
    (await warnings(server)).filter((code) => /proxy|address/.test(code));

  await wire.ask(head("GET /api/v1/games", odd));
  expect(await aboutAddresses(), "a passing scanner raises nothing").toEqual([]);

  const { token } = await server.guest();
  await wire.ask(head("GET /api/v1/games", { ...odd, authorization: `Bearer ${token}` }));
  expect(await aboutAddresses()).toEqual(["undeclared_proxy", "other_address"]);
  expect(JSON.stringify(await server.admin.get("/admin/status"))).toContain("games.example.net");

  await server.advance(24 * 3600);
  expect(await aboutAddresses()).toEqual([]);
});

test("The doctor finds what is wrong, and changes nothing", async ({ server }) => {
  const note = join(server.data, "last-backup.txt");
  await expect.poll(() => existsSync(note)).toBe(true);
  rmSync(note);
  await startGame(server);
  const doctor = (...more: string[]) => run(["doctor", "--data", server.data, ...more]);
  expect(doctor()).toMatchObject({ status: 0, text: expect.stringMatching(/ok +database/) });
  expect(doctor().text).toMatch(/warning +backup +No backup/);
  expect(doctor("--public-url", "https://a.example").text).toMatch(/warning.*trusted_proxy/);
  expect(doctor("--backups-kept", "0")).toMatchObject({
    status: 1,
    text: expect.stringMatching(/FAILED +settings/),
  });

  expect(doctor("--smtp-url", "smtps://127.0.0.1").text).toMatch(/FAILED +settings .*mail.from/);

  const backup = test.info().outputPath("backup.db");
  expect(hexmarch(["backup", "--data", server.data, backup]).status).toBe(0);
  await server.stop();
  const folder = () =>
    readdirSync(server.data).map((name) => [name, statSync(join(server.data, name)).mtimeMs]);
  const before = folder();
  expect(doctor().text).toMatch(/ok +backup .* is sound/);
  expect(folder()).toEqual(before);

  for (const file of [backup, join(server.data, "hexmarch.db")]) {
    writeFileSync(file, readFileSync(file).fill(7, 8192, 16384));
  }
  const { status, text } = doctor();
  expect(status).toBe(1);
  expect(text).toMatch(/FAILED +database .*(damaged|malformed)/);
  expect(text).toMatch(/FAILED +backup .*would not restore/);
  expect(run(["doctor", "--data", "nowhere"]).text).toContain("there is no nowhere/hexmarch.db");
});

test.describe(() => {
  test.use({ serve: { env: { HEXMARCH_ADMIN_TOKEN: "" } } });

  test("Each start prints a link until there is an admin, and then only if asked", async ({
    server,
  }) => {
    const links = () => [...server.log.matchAll(/ (http\S+)\/link#(\S+)\n/g)];
    const redeem = async (count: number, name: string) => {
      await expect.poll(() => links().length).toBe(count);
      const [, url, token] = links()[count - 1];
      const account = { token, name, password: "correct horse" };
      const admin = await new Client(url).becomeBy("/links/redeem", account);
      expect(await admin.outcome("GET", "/admin/status")).toBe("200");
    };
    await server.crashAndRestart();
    await redeem(2, "Ada");

    await server.crashAndRestart();
    await server.stop();
    expect(links()).toHaveLength(2);
    server.options = { ...server.options, args: ["--admin-link"] };
    await server.start();
    await redeem(3, "Ben");
  });
});
