// Push, webhooks, and the outbox that they share.
import { createPublicKey, verify } from "node:crypto";
import { startGame } from "../support/games";
import { test } from "../support/receivers/test";
import { WebReceiver } from "../support/receivers/web";
import { test as byDefault, expect } from "../support/test";

const slow = { turn_seconds: 7200 };
const channelOf = async (client: any, id: string) =>
  (await client.get("/me/channels")).channels.find((one: any) => one.id === id);
const decoded = (text: string) => Buffer.from(text, "base64url");

/** The claims of a VAPID header, whose signature must be that of `key`. */
function claimsIn(header: string | undefined, key: string) {
  const [, signed, signature, k] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(`${header}`) ?? [];
  expect(k).toBe(key);
  const [x, y] = [1, 33].map((at) => decoded(k).toString("base64url", at, at + 32));
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const raw = { key: publicKey, dsaEncoding: "ieee-p1363" } as const;
  expect(verify("sha256", Buffer.from(signed), raw, decoded(signature))).toBe(true);
  const [head, claims] = signed.split(".").map((part) => JSON.parse(`${decoded(part)}`));
  expect(head.alg).toBe("ES256");
  return claims;
}

test("a push is signed, expires at the deadline and replaces the last", async ({ server, web }) => {
  const [ada, bo] = [await server.guest(), await server.guest()];
  const push = await web.pushOf(ada);
  const { push_key } = await server.stranger.get("/notifications");
  const game = await startGame(server, { ...slow, name: "Ærø 戦争" }, [ada, bo]);
  const { now, deadline } = await game.read();
  await server.advance(0);
  await server.stop();
  await server.start();
  await server.advance(5400);

  const [started, reminder, ...more] = push.endpoint.take();
  expect(more).toEqual([]);
  expect(push.open(started)).toMatchObject({ title: "Ærø 戦争: The game has started", deadline });
  expect(started.headers).toMatchObject({ ttl: "7200", "content-encoding": "aes128gcm" });
  const { topic } = started.headers;
  expect(topic).toMatch(/^[\w-]{32}$/);
  expect(push.open(reminder)).toMatchObject({ link: `/games/${game.id}`, tag: topic });
  expect(reminder.headers).toMatchObject({ ttl: "1800", urgency: "high", topic });
  expect(claimsIn(started.headers.authorization, push_key)).toEqual({
    aud: web.origin,
    exp: Math.floor(Date.parse(now) / 1000) + 12 * 3600,
    sub: "mailto:games@example.org",
  });
  expect(claimsIn(reminder.headers.authorization, push_key).aud).toBe(web.origin);
  // Each has its own salt and key.
  expect(reminder.body.subarray(0, 16)).not.toEqual(started.body.subarray(0, 16));
  expect(reminder.body.subarray(21, 86)).not.toEqual(started.body.subarray(21, 86));
});

test("a browser's subscription follows whoever turned it on last", async ({ server, web }) => {
  const [ada, bo] = [await server.guest(), await server.guest()];
  const { id, endpoint, keys } = await web.pushOf(ada);
  const asked = { type: "push", url: endpoint.url, keys };
  expect(await ada.send("POST", "/me/channels", asked)).toMatchObject({
    status: 200,
    body: { id },
  });
  await bo.ok("POST", "/me/channels", { ...asked, keys: web.subscription().keys });
  expect(await channelOf(ada, id)).toBeDefined();
  await bo.ok("POST", "/me/channels", asked);
  expect(await channelOf(ada, id)).toBeUndefined();
});

test("Discord and Slack get their own forms, with mentions disarmed", async ({ server, web }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest()];
  const [discord, slack] = [web.endpoint(), web.endpoint()];
  await ada.ok("POST", "/me/channels", { type: "discord", url: `${discord.url}?thread_id=7` });
  await ada.ok("POST", "/me/channels", { type: "slack", url: slack.url });
  const name = "@everyone <!channel> [a](b) & *c*";
  const game = await startGame(server, { ...slow, name }, [ada, bo]);
  await server.advance(0);
  const { deadline } = await game.read();
  const time = Math.floor(Date.parse(deadline) / 1000);
  const text = "For Ada. You are one of 2 players. Turn 1 is open for orders. Time runs out";
  const link = `<${server.url}/games/${game.id}>`;

  const [toDiscord] = discord.take();
  expect(toDiscord.path).toMatch(/\?thread_id=7&wait=true$/);
  const title = String.raw`**\@everyone \<!channel\> \[a\]\(b\) & \*c\*\: The game has started**`;
  expect(JSON.parse(`${toDiscord.body}`)).toEqual({
    content: `${title}\n${text} <t:${time}:R>.\n${link}`,
    allowed_mentions: { parse: [] },
  });
  expect(JSON.parse(`${slack.take()[0].body}`).text.split("\n")).toEqual([
    "*@everyone &lt;!channel&gt; [a](b) &amp; *c*: The game has started*",
    `${text} <!date^${time}^{date_short_pretty} at {time}|${deadline}>.`,
    link,
  ]);
});

/** A player with a webhook, to whom `end()` sends one notice that never stops being true. */
async function awaitingTheEnd(server: any, web: WebReceiver) {
  const game = await startGame(server, slow);
  const [ada] = game.players;
  const hook = await web.webhookOf(ada, ["game_over"]);
  return { ada, hook, end: () => ada.ok("POST", `${game.path}/resign`) };
}

test("a failing receiver is tried seven times, ever more slowly", async ({ server, web }) => {
  const { ada, hook, end } = await awaitingTheEnd(server, web);
  hook.endpoint.usually = { status: 503 };
  await end();
  await server.advance(7 * 24 * 3600);

  const tries = hook.endpoint.take();
  expect(tries.map((post) => hook.open(post).kind)).toEqual(Array(7).fill("game_over"));
  expect(new Set(tries.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
  const times = tries.map(({ headers }) => Number(headers["webhook-timestamp"]));
  for (let retry = 1; retry < 7; retry++) {
    const least = 30 * 4 ** (retry - 1);
    expect(times[retry] - times[retry - 1]).toBeGreaterThanOrEqual(least);
    expect(times[retry] - times[retry - 1]).toBeLessThanOrEqual(least * 1.25 + 1);
  }
  expect((await channelOf(ada, hook.id)).last_error.text).toBe("The receiver answered 503.");
  expect(server.log).not.toContain(new URL(hook.endpoint.url).pathname);

  hook.endpoint.usually = { status: 204 };
  const tested = await ada.ok("POST", `/me/channels/${hook.id}/test`);
  expect(tested).toMatchObject({ last_error: null, last_sent_at: expect.any(String) });
  expect(hook.notices()).toMatchObject([{ kind: "test", game: null }]);
});

test("Retry-After holds back all that is for that channel", async ({ server, web }) => {
  const { ada, hook, end } = await awaitingTheEnd(server, web);
  const second = await startGame(server, slow, [ada, await server.guest()]);
  hook.endpoint.answers = [{ status: 429, headers: { "retry-after": "900" } }];
  await end();
  await server.advance(0);
  await ada.ok("POST", `${second.path}/resign`);
  expect(await ada.outcome("POST", `/me/channels/${hook.id}/test`)).toBe("429 receiver_busy");
  await server.advance(899);
  expect(hook.notices()).toHaveLength(1);
  await server.advance(1);
  expect(hook.notices()).toHaveLength(2);
});

test("a subscription that is gone is never called again", async ({ server, web }) => {
  const [ada, bo] = [await server.guest(), await server.guest()];
  const push = await web.pushOf(ada);
  push.endpoint.usually = { status: 410 };
  await startGame(server, slow, [ada, bo]);
  await server.advance(3 * 7200);
  expect(await ada.outcome("POST", `/me/channels/${push.id}/test`)).toBe("409 channel_gone");
  expect(push.notices()).toHaveLength(1);
  expect(await channelOf(ada, push.id)).toMatchObject({ state: "gone" });
});

test("a channel that is removed, or no longer wants it, gets no retry", async ({ server, web }) => {
  const { ada, hook, end } = await awaitingTheEnd(server, web);
  const other = await web.webhookOf(ada);
  hook.endpoint.usually = other.endpoint.usually = { status: 500 };
  await end();
  await server.advance(0);
  await ada.ok("DELETE", `/me/channels/${hook.id}`);
  await ada.ok("PATCH", `/me/channels/${other.id}`, { kinds: ["turn"] });
  await server.advance(3600);
  expect([hook.notices().length, other.notices().length]).toEqual([1, 1]);
});

for (const signal of ["SIGTERM", "SIGKILL"] as const) {
  test(`a silent receiver holds up nothing, and ${signal} loses nothing`, async ({
    server,
    web,
  }) => {
    const { ada, hook, end } = await awaitingTheEnd(server, web);
    hook.endpoint.answers = ["hang"];
    await end();
    const unanswered = await hook.endpoint.next();

    const bo = await server.guest();
    const another = await web.webhookOf(bo, ["turn"]);
    const game = await startGame(server, slow, [ada, bo]);
    await another.endpoint.next();
    await game.pass();
    expect((await game.read()).turn).toBe(2);
    await server.stop(signal);

    // Had anything waited for the receiver's time to run out, the retry would not be due yet.
    await server.start();
    await server.advance(0);
    const ids = hook.endpoint.take().map(({ headers }) => headers["webhook-id"]);
    expect(ids).toEqual([unanswered.headers["webhook-id"]]);
  });
}

test.describe("by the system's clock", () => {
  test.use({ serve: { clock: "system" } });

  test("notices go out unasked", async ({ server, web }) => {
    const { hook, end } = await awaitingTheEnd(server, web);
    await end();
    expect(hook.open(await hook.endpoint.next()).kind).toBe("game_over");
  });
});

test("a redirect is not followed, nor a strange certificate trusted", async ({ server, web }) => {
  const ada = await server.guest();
  const hook = await web.webhookOf(ada);
  const elsewhere = web.endpoint();
  const errorOfTest = async () =>
    (await ada.ok("POST", `/me/channels/${hook.id}/test`)).last_error.text;
  hook.endpoint.answers = [{ status: 307, headers: { location: elsewhere.url } }];
  expect(await errorOfTest()).toContain("a redirect");
  expect([hook.notices().length, elsewhere.take().length]).toEqual([1, 0]);

  await server.stop();
  server.options.args = ["--allow-private-urls"];
  await server.start();
  expect(await errorOfTest()).toContain("certificate");
  expect(hook.notices()).toEqual([]);
});

byDefault("by default loopback is not called, by number or by name", async ({ server }) => {
  const web = await new WebReceiver().start();
  const { url } = web.endpoint();
  const ada = await server.guest();

  const refused = await ada.send("POST", "/me/channels", { type: "webhook", url });
  expect(refused.body).toMatchObject({ member: "url", detail: expect.stringContaining("private") });
  const named = { type: "webhook", url: url.replace("127.0.0.1", "localhost") };
  const { id } = await ada.ok("POST", "/me/channels", named);
  const { last_error } = await ada.ok("POST", `/me/channels/${id}/test`);
  expect(last_error.text).toContain("leads to a private address");
  expect(web.connections).toBe(0);

  const plain = await ada.send("POST", "/me/channels", { ...named, type: "slack" });
  expect(plain.body.detail).toContain("https://");
  const mail = { type: "email", email: "ada@example.org" };
  expect(await ada.outcome("POST", "/me/channels", mail)).toBe("409 no_mail");
  expect(await ada.get("/notifications")).toMatchObject({ email: false, private_urls: false });
  await web.stop();
});

test("no proxy is used, since it would hide the address from the check", async ({
  server,
  web,
}) => {
  const proxy = await new WebReceiver().start();
  await server.stop();
  server.options.env = { ...server.options.env, https_proxy: proxy.origin, no_proxy: "none" };
  await server.start();
  const ada = await server.guest();
  const hook = await web.webhookOf(ada);
  await ada.ok("POST", `/me/channels/${hook.id}/test`);
  expect([hook.notices().length, proxy.connections]).toEqual([1, 0]);
  await proxy.stop();
});

test("a bad channel is refused by its member, and nobody else's is seen", async ({
  server,
  web,
}) => {
  const [ada, bo] = [await server.guest(), await server.guest()];
  const { endpoint, keys } = web.subscription();
  const { url } = endpoint;
  const offCurve = Buffer.alloc(65, 4).toString("base64url");
  for (const [member, body] of [
    ["type", { type: "page" }],
    ["url", { type: "webhook" }],
    ["url", { type: "webhook", url: url.replace("https", "ftp") }],
    ["url", { type: "webhook", url: url.replace("//", "//name:word@") }],
    ["url", { type: "webhook", url: `${url}\r\nX: y` }],
    ["url", { type: "webhook", url: url.padEnd(2001, "a") }],
    ["kinds[1]", { type: "slack", url, kinds: ["turn", "reset"] }],
    ["keys", { type: "discord", url, keys }],
    ["keys.p256dh", { type: "push", url, keys: { ...keys, p256dh: offCurve } }],
    ["keys.auth", { type: "push", url, keys: { ...keys, auth: "c2hvcnQ" } }],
    ["email", { type: "email", email: "a@example.org\r\nRCPT TO:<b@example.org>" }],
  ] as const) {
    const reply = await ada.send("POST", "/me/channels", body);
    expect(reply.body, JSON.stringify(body)).toMatchObject({ status: 400, member });
  }
  expect(await ada.outcome("DELETE", "/me/channels/page")).toBe("409 page_stays");

  const hook = await web.webhookOf(ada);
  const path = `/me/channels/${hook.id}`;
  expect(await bo.outcome("PATCH", path, { kinds: [] })).toBe("404 no_such_channel");
  expect(await bo.outcome("POST", `${path}/test`)).toBe("404 no_such_channel");
  await bo.ok("DELETE", path);
  const listed = await ada.send("GET", "/me/channels");
  expect(listed.body.channels.map(({ id }: any) => id)).toEqual(["page", hook.id]);
  expect(listed.text).not.toMatch(/secret|whsec/);
});

test.describe("with limits", () => {
  test.use({ serve: { rateLimits: true } });

  test("a user has ten channels, and only so many tests", async ({ server, web }) => {
    const ada = await server.guest();
    const hooks = [];
    while (hooks.length < 10) hooks.push(await web.webhookOf(ada));
    expect(await ada.outcome("POST", `/me/channels/${hooks[0].id}/test`)).toBe("429 too_often");
    await server.advance(300);
    const another = { type: "webhook", url: web.endpoint().url };
    expect(await ada.outcome("POST", "/me/channels", another)).toBe("409 too_many_channels");
  });
});
