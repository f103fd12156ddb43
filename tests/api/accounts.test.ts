import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "../support/client";
import { startGame } from "../support/games";
import { expect, test } from "../support/test";

const password = "correct horse";
const day = 24 * 3600;

test("A person signs up, in and out, whatever the case of the name", async ({ server }) => {
  const { stranger } = server;
  const made = await stranger.send("POST", "/users", { name: "  Zoë  Ann ", password });
  expect(made.status).toBe(201);
  expect(made.body.user.name).toBe("Zoë Ann");
  expect(made.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Lax; Max-Age=7776000$/);

  const again = await server.signIn("ZOE\u0308 ANN");
  expect((await again.get("/me")).user).toEqual(made.body.user);
  for (const wrong of [
    { name: "Zoë Ann", password: "wrong horse" },
    { name: "Nobody", password },
  ]) {
    expect(await stranger.outcome("POST", "/login", wrong)).toBe("401 wrong_credentials");
  }

  const events = await again.listen();
  await again.ok("POST", "/logout");
  await events.closed;
  expect(await again.outcome("GET", "/me")).toBe("401 bad_token");
  expect(await new Client(server.url, made.body.token).outcome("GET", "/me")).toBe("200");

  const stored = readdirSync(server.data, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((file) => readFileSync(join(server.data, file.name), "latin1"))
    .join("");
  expect(stored).toContain("$argon2id$");
  for (const secret of [password, again.token, made.body.token]) {
    expect(stored + server.log).not.toContain(secret);
  }
});

test("Names that look alike cannot both be taken", async ({ server }) => {
  const attempt = (name: string) =>
    server.stranger.outcome("POST", "/users", { guest: true, name });
  await server.guest("Iris Moon");
  const alike = [
    "iris moon",
    "lris Moon",
    "Iris M00n",
    "Iris Мооn",
    "Ｉris Moon",
    "Iris\u200b Moon",
    "Iris Moon\u2800",
    "Iris\u2800Moon",
    "Iris Moon \u200b",
    "\u200eIris Moon",
  ];
  for (const name of [...alike, "Computer 3", "C0mputer 12", "Seat 2", "ME", "Natives"]) {
    expect(await attempt(name), name).toBe("409 name_taken");
  }
  for (const name of ["Iris Noon", "Seattle", "Computer Ann", "李雷", "<b>O'Neil</b>"]) {
    expect(await attempt(name), name).toBe("201");
  }
  for (const name of ["", " ", "\u2800", "\u3164", "a\nb", "a\u202eb", "x".repeat(25)]) {
    expect(await attempt(name), name).toBe("400 invalid_request");
  }
});

test("Of many who race for one name, one gets it", async ({ server }) => {
  const attempts = ["Ann", "ANN", "ann", "Аnn"].map((name) =>
    server.stranger.outcome("POST", "/users", { guest: true, name }),
  );
  expect((await Promise.all(attempts)).sort()).toEqual(["201", ...Array(3).fill("409 name_taken")]);
});

test("A guest sets a password later and keeps its games", async ({ server }) => {
  const table = await startGame(server);
  await table.players[0].ok("PATCH", "/me", { name: "Ann", password });
  const game = await table.read(await server.signIn("ann"));
  expect(game.my_seat).toBe(1);
  expect(game.players[0]).toMatchObject({ name: "Ann", kind: "person" });
});

test("A sign-in lasts 90 days from its last use, and a bot's token until it is replaced", async ({
  server,
}) => {
  const ann = await server.guest();
  const bot = await ann.signUp({ name: "Ann's bot", bot: true });
  expect(await bot.outcome("POST", "/users", { name: "More", bot: true })).toBe("403 not_allowed");
  const { token } = await ann.ok("POST", `/me/bots/${bot.user.id}/token`);
  expect(await bot.outcome("GET", "/me")).toBe("401 bad_token");

  await server.advance(90 * day - 1);
  expect(await ann.outcome("GET", "/me")).toBe("200");
  await server.stop();
  await server.start();
  await server.advance(90 * day - 1);
  expect(await ann.outcome("GET", "/me")).toBe("200");
  await server.advance(90 * day);
  expect(await ann.outcome("GET", "/me")).toBe("401 bad_token");
  expect(await new Client(server.url, token).outcome("GET", "/me")).toBe("200");
});

test("A sign-up that is sent twice makes one account", async ({ server }) => {
  const key = { "idempotency-key": "a key of some length" };
  const send = (body: object) => server.stranger.send("POST", "/users", body, key);
  const first = await send({ name: "Ann", password });
  expect((await send({ name: "Ann", password })).body.user).toEqual(first.body.user);
  expect((await send({ name: "Ann", password: "a lucky guess" })).status).toBe(401);
  expect((await send({ name: "Bob", password })).body.code).toBe("key_reused");
});

test("Sign-ins can be seen and ended, and a new password ends the others", async ({ server }) => {
  const laptop = await server.person("Ann");
  const signIn = (agent: string) => server.signIn("Ann", password, { "user-agent": agent });
  const [phone, tablet] = [await signIn("A phone"), await signIn("A tablet")];
  const { sign_ins } = await laptop.get("/me/sign-ins");
  expect(sign_ins.filter((one: any) => one.current)).toHaveLength(1);
  const { id } = sign_ins.find((one: any) => one.agent === "A phone");

  await (await server.guest()).ok("DELETE", `/me/sign-ins/${id}`);
  const events = await phone.listen();
  await laptop.ok("DELETE", `/me/sign-ins/${id}`);
  await events.closed;
  expect(await phone.outcome("GET", "/me")).toBe("401 bad_token");

  const change = (current: string) =>
    laptop.outcome("PUT", "/me/password", { current, password: "battery staple" });
  expect(await change("a wrong one")).toBe("403 wrong_password");
  expect(await tablet.outcome("GET", "/me")).toBe("200");
  expect(await change(password)).toBe("204");
  expect(await tablet.outcome("GET", "/me")).toBe("401 bad_token");
  expect(await laptop.outcome("GET", "/me")).toBe("200");
  await server.signIn("Ann", "battery staple");
});

test("An account is exported, and deleting it leaves others' games whole", async ({ server }) => {
  const [ann, bob] = [await server.person("Ann"), await server.guest("Bob")];
  const bot = await ann.signUp({ name: "Helper", bot: true });
  const table = await startGame(server, {}, [ann, bob]);
  await ann.ok("PUT", `${table.path}/notes`, { text: "Feint left", pins: [] });
  await ann.ok("PUT", `${table.path}/plans`, { hold: [[1, 0]] });
  await ann.ok("PUT", "/me/programs/hello", { source: 'PRINT "hi"' });
  await ann.ok("POST", "/me/maps", { name: "Home", map: { terrain: ["C.C"] } });
  await ann.ok("POST", `${table.path}/messages`, { text: "Truce?" });
  await table.pass();

  expect((await ann.send("GET", "/me/export")).text).toContain("Truce?");
  expect(await ann.get("/me/export")).toMatchObject({
    profile: { user: { name: "Ann" } },
    bots: [{ name: "Helper" }],
    programs: [{ name: "hello" }],
    maps: [{ name: "Home" }],
    games: [{ id: table.id, seat: 1, notes: "Feint left", plans: { hold: [[1, 0]] } }],
  });

  expect(await ann.outcome("DELETE", "/me", { password: "not that" })).toBe("403 wrong_password");
  await ann.ok("DELETE", "/me", { password });
  for (const gone of [ann, bot]) expect(await gone.outcome("GET", "/me")).toBe("401 bad_token");
  expect(await bob.outcome("GET", `/users/${ann.user.id}`)).toBe("404 no_such_user");
  expect((await table.read()).players[0]).toMatchObject({
    name: expect.stringMatching(/^Former player \d+$/),
    stand_in: true,
  });
  expect(server.sql(".dump")).not.toMatch(/'Ann'|Feint left|'hello'|'Home'|Truce|INTO plans/);
  await table.pass([bob]);
  await table.runOutTheClock();
  expect(await table.verify()).toContain("2 turns");
  await server.guest("Ann");
});

test.describe("With limits on", () => {
  test.use({ serve: { rateLimits: true } });

  test("Fifty behind one address sign up and play", async ({ server }) => {
    const table = await startGame(server, { seats: 50 });
    await table.pass();
    expect((await table.read()).turn).toBe(2);
  });

  test("Guessing a password is slowed, and the wait is told", async ({ server }) => {
    await server.person("Ann");
    const guess = (word: string) =>
      server.stranger.send("POST", "/login", { name: "Ann", password: word });
    for (let tries = 0; tries < 10; ++tries) expect((await guess("wrong one")).status).toBe(401);
    const refused = await guess(password);
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "60"]);
    await server.advance(60);
    expect((await guess(password)).status).toBe(200);
  });
});
