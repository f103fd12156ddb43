import { home, move, newGame, startGame } from "../support/games";
import type { Server } from "../support/server";
import { expect, test } from "../support/test";

const password = "correct horse";
const tokenOf = (link: string) => new URL(link).hash.slice(1);

const redeem = (server: Server, link: string, more = {}) =>
  server.stranger.becomeBy("/links/redeem", { token: tokenOf(link), ...more });

const attempt = (server: Server, link: string, more = {}) =>
  server.stranger.outcome("POST", "/links/redeem", { token: tokenOf(link), ...more });

const acts = async (server: Server) =>
  (await server.admin.get("/admin/audit")).entries.map(({ act }: any) => act).reverse();

test.describe("With no admin token", () => {
  test.use({ serve: { env: { HEXMARCH_ADMIN_TOKEN: "" } } });

  test("each start prints a link that makes an admin, until there is one", async ({ server }) => {
    const links = () => server.log.match(/http\S+\/link#\S+/g) ?? [];
    const founder = { name: "Ann", password };
    await server.crashAndRestart();
    expect(await attempt(server, links()[0] as string, founder)).toBe("404 bad_link");
    expect(await attempt(server, links()[1], { name: "Ann" })).toBe("400 invalid_request");
    const ann = await redeem(server, links()[1], founder);
    expect(ann.user.admin).toBe(true);
    expect(await attempt(server, links()[1], { name: "Bob", password })).toBe("404 bad_link");
    await server.crashAndRestart();
    expect(links()).toHaveLength(2);

    server.options = { ...server.options, args: ["--admin-link"] };
    await server.crashAndRestart();
    await server.person("Bob");
    const guess = { name: "Bob", password: "not his own" };
    expect(await attempt(server, links()[2], guess)).toBe("409 name_taken");
    expect((await redeem(server, links()[2], { name: "Bob", password })).user.admin).toBe(true);

    await server.crashAndRestart();
    await ann.ok("POST", "/clock", { seconds: 15 * 60 });
    expect(await attempt(server, links()[3], { name: "Cy", password })).toBe("404 bad_link");
  });
});

test("Accounts are made with one-time links, all or none", async ({ server }) => {
  const { admin } = server;
  const make = (names: string[]) =>
    admin.send("POST", "/admin/users", { names }, { "idempotency-key": names.join() });
  expect((await make(["Ann", "ANN"])).body.code).toBe("name_taken");
  const lost = (await make(["Ann", "Bob"])).body.users;
  const [ann, bob] = (await make(["Ann", "Bob"])).body.users;
  expect(ann.user).toEqual(lost[0].user);
  expect(await attempt(server, lost[0].link)).toBe("404 bad_link");

  const inspected = await server.stranger.ok("POST", "/links/inspect", {
    token: tokenOf(ann.link),
  });
  expect(inspected).toEqual({ purpose: "sign_in", name: "Ann" });
  expect(
    (await Promise.all([attempt(server, ann.link), attempt(server, ann.link)])).sort(),
  ).toEqual(["200", "404 bad_link"]);

  const before = await redeem(server, bob.link, { password });
  const { link } = await admin.ok("POST", `/admin/users/${bob.user.id}/link`, { purpose: "reset" });
  await redeem(server, link, { password: "battery staple" });
  expect(await before.outcome("GET", "/me")).toBe("401 bad_token");
  await server.signIn("Bob", "battery staple");

  const page = await admin.get("/admin/users?limit=1");
  expect(page.users).toMatchObject([{ user: { name: "Ann" } }]);
  const next = await admin.get(`/admin/users?limit=1&cursor=${page.next}`);
  expect(next.users).toMatchObject([{ user: { name: "Bob" } }]);
});

test("Sign-up is closed or by invitation, and a notice reaches all", async ({ server }) => {
  const { admin, stranger } = server;
  const events = await stranger.listen();
  await events.drain();
  await admin.ok("PATCH", "/site", { sign_up: "invitation", notice: "Back at noon" });
  await events.next("site");
  expect(await stranger.get("/site")).toMatchObject({ notice: "Back at noon" });
  expect(await stranger.outcome("POST", "/users", { guest: true })).toBe("403 sign_up_closed");

  const { links } = await admin.ok("POST", "/admin/invitations", { count: 2 });
  expect((await redeem(server, links[0], { name: "Ann", password })).user.admin).toBe(false);
  await admin.ok("PATCH", "/site", { sign_up: "closed" });
  expect(await attempt(server, links[1], { name: "Bob", password })).toBe("403 sign_up_closed");
  expect(await acts(server)).toEqual(["set_sign_up", "post_notice", "invite", "set_sign_up"]);
});

test("A ban ends sign-ins and sockets, its bots' too, and spoils no game", async ({ server }) => {
  const [ann, bob] = [await server.person("Ann"), await server.guest()];
  const bot = await ann.signUp({ name: "Helper", bot: true });
  const table = await startGame(server, {}, [ann, bob]);
  const events = await ann.listen();
  const ban = (banned: boolean) =>
    server.admin.ok("PATCH", `/admin/users/${ann.user.id}`, { banned });
  const signIn = () => server.stranger.outcome("POST", "/login", { name: "Ann", password });

  await ban(true);
  await events.closed;
  for (const gone of [ann, bot]) expect(await gone.outcome("GET", "/me")).toBe("401 bad_token");
  expect(await signIn()).toBe("403 banned");
  expect((await table.read()).players[0].stand_in).toBe(true);
  expect((await bob.get(`${table.path}/announcements`)).announcements).toHaveLength(1);
  await ban(false);
  expect(await signIn()).toBe("200");
  expect(await acts(server)).toEqual(["ban", "stand_in", "unban"]);
});

test("Every act on a game is audited, and told to its players", async ({ server }) => {
  const table = await startGame(server, { seats: 3, bots: 1, rules: { fog: true } });
  const [ann, bob] = table.players;
  const cy = await server.guest("Cy");
  const { admin } = server;
  const events = await ann.listen();

  for (const _twice of [1, 2]) {
    await admin.ok("POST", `${table.path}/extend`, { seconds: 120 }, { "idempotency-key": "k" });
  }
  expect(await table.secondsLeft()).toBe(180);
  await admin.ok("POST", `${table.path}/pause`);
  await admin.ok("POST", `${table.path}/resume`);
  await table.save(bob, 1, [move(home(2), [1, 2], 1)]);
  await admin.ok("PUT", `${table.path}/players/2`, { computer: true });
  await admin.ok("PUT", `${table.path}/players/3`, { name: "cy" });
  expect((await table.view(1, cy)).blocks).toMatchObject([{ owner: 3 }]);
  expect((await table.view(1, bob)).blocks).toEqual([]);
  expect((await cy.get(table.orders(1))).orders).toEqual([]);
  await admin.ok("POST", `${table.path}/turns/1/resolve`);
  await admin.ok("POST", `${table.path}/cancel`);

  const { announcements } = await ann.get(`${table.path}/announcements`);
  expect(announcements.map(({ text }: any) => text)).toEqual([
    "An admin extended the turn by 2 minutes.",
    "An admin paused the game.",
    "An admin resumed the game.",
    `An admin gave seat 2 to the computer, in place of ${bob.user.name}.`,
    "An admin gave seat 3 to Cy.",
    "An admin resolved turn 1.",
    "An admin cancelled the game.",
  ]);
  expect((await events.drain()).filter(({ type }) => type === "announcement")).toHaveLength(7);
  expect((await acts(server)).join()).toBe("extend,pause,resume,replace,replace,resolve,cancel");
  await table.verify();
});

test("A rollback has fresh dice, and nothing of the old turn passes", async ({ server }) => {
  const table = await startGame(server, { seats: 3, bots: 1 });
  const [ann, bob] = table.players;
  await table.pass();
  const before = await table.read();
  const { revision } = await table.save(ann, 2, [move(home(1), [1, 0], 1)]);
  await table.runOutTheClock();
  expect((await table.view(3)).owners[1]).toBe(1);
  await bob.ok("POST", `${table.path}/resign`);
  await table.pass([ann]);
  await ann.ok("POST", `${table.path}/resign`);

  const rollBack = (turn: number) => server.admin.send("POST", `${table.path}/rollback`, { turn });
  const { body: game } = await rollBack(2);
  expect(game).toMatchObject({ status: "running", turn: 2, result: null, rollbacks: 1 });
  expect(game.players).toMatchObject([{ out: false }, { out: false, resigned: false }, {}]);
  expect(game.seed_hash).not.toBe(before.seed_hash);
  expect((await rollBack(2)).body.code).toBe("not_resolved");
  expect(await table.secondsLeft()).toBe(60);
  const saved = await ann.get(table.orders(2));
  expect(saved.orders).toEqual([]);
  expect(saved.revision).toBeGreaterThan(revision + 2);
  const stale = { "if-match": `"${revision}"` };
  expect(await ann.outcome("PUT", table.orders(2), { orders: [] }, stale)).toBe(
    "412 stale_revision",
  );

  await table.pass();
  expect((await table.view(3)).owners[1]).toBe(0);
  expect(await table.verify()).toContain("2 turns");
});

test("Games are created in bulk, all or none, and shared addresses shown", async ({ server }) => {
  const [ann, bob] = [await server.guest("Ann"), await server.guest("Bob")];
  const duel = (name: string) =>
    newGame({
      players: [
        { seat: 1, name: "Ann" },
        { seat: 2, name },
      ],
    });
  const create = (games: object[]) => server.admin.send("POST", "/admin/games", { games });
  expect((await create([duel("Bob"), duel("Cy")])).body.member).toBe("games[1].players[1].name");
  expect((await ann.get("/me/games")).games).toEqual([]);
  const { body } = await create([duel("Bob"), newGame()]);
  expect(body.games).toMatchObject([{ status: "running" }, { status: "open" }]);
  expect((await server.admin.get("/admin/shared-addresses")).shared).toEqual([
    {
      game: { id: body.games[0].id, name: "A game" },
      address: "127.0.0.1",
      users: [ann.user, bob.user],
    },
  ]);
});
