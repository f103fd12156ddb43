// Who may say what, who reads it, and what an admin can do about it.
import type { Client } from "../support/client";
import { newGame, startGame, Table } from "../support/games";
import { expect, test } from "../support/test";

const lobby = { path: "/lobby" };
type Room = { path: string };

const say = (who: Client, room: Room, text: string, more = {}) =>
  who.ok("POST", `${room.path}/messages`, { text, ...more });
const trySaying = (who: Client, room: Room, body: object = { text: "Hello" }) =>
  who.outcome("POST", `${room.path}/messages`, body);
const trySignal = (who: Client, room: Room, more = {}) =>
  who.outcome("POST", `${room.path}/signals`, { code: "MAYDAY", hex: [1, 0], ...more });

/** The texts of one page, the oldest first. */
async function heard(who: Client, room: Room, query = "") {
  const { messages } = await who.get(`${room.path}/messages${query}`);
  return messages.map(({ text }: any) => text).reverse();
}

async function unread(who: Client) {
  return (await who.get("/me/unread")).games.map(({ count, direct }: any) => [count, direct]);
}

async function notices(who: Client) {
  const all = (await who.get("/me/notices")).notices;
  return JSON.stringify(all.filter(({ notice }: any) => notice.kind === "message"));
}

/** Opens a socket, and gives a function that lists the messages hinted at since its last call. */
async function hints(who: Client, game?: string) {
  const events = await who.listen();
  if (game) await events.watch(game);
  return async () => {
    const posted = (await events.drain()).filter(({ what }) => what === "posted");
    return [...new Set(posted.map(({ id }) => id))];
  };
}

/** An anonymous game's players, in the order of the seats that they were dealt. */
async function bySeat(table: Table) {
  const seated: Client[] = [];
  for (const player of table.players) seated[(await table.read(player)).my_seat - 1] = player;
  return seated;
}

test("a message reaches its audience and nobody else, by route, count or event", async ({
  server,
}) => {
  const table = await startGame(server, { seats: 4, rules: { teams: [[1, 2]] } });
  const [ada, mate, rival, other] = table.players;
  const everyone = [ada, mate, rival, other, server.admin, server.stranger];
  const sockets = await Promise.all(everyone.map((who) => hints(who, table.id)));
  const notWatching = await hints(rival);

  const all = await say(ada, table, "To all");
  const team = await say(ada, table, "To us", { team: true });
  const secret = await say(ada, table, "To you", { to: [3, 3, 1] });
  expect(all).toMatchObject({ seat: 1, user: ada.user.id, name: ada.user.name, turn: 1, to: null });
  expect(team).toMatchObject({ audience: "team", to: [2], mine: true, unread: false });
  expect(secret).toMatchObject({ audience: "private", to: [3] });

  const expected = [[all, team, secret], [all, team], [all, secret], [all], [all], [all]];
  for (const [index, messages] of expected.entries()) {
    expect(await heard(everyone[index], table)).toEqual(messages.map(({ text }) => text));
    expect(await sockets[index]()).toEqual(messages.map(({ id }) => id));
  }
  expect(await notWatching()).toEqual([all.id, secret.id]);
  expect(await Promise.all(table.players.map(unread))).toEqual([[], [[2, 1]], [[2, 1]], [[1, 0]]]);

  expect(await notices(rival)).toContain("To you");
  expect(await notices(other)).toContain("To all");
  expect(await notices(other)).not.toMatch(/To you|To us/);

  await say(rival, table, "Agreed", { to: [1] });
  await say(other, table, "Psst", { to: [1] });
  expect(await heard(ada, table, "?audience=private&with=3")).toEqual(["To you", "Agreed"]);
  expect(await heard(ada, table, "?audience=team")).toEqual(["To us"]);
  expect(await heard(other, table, "?with=3")).toEqual([]);

  await server.admin.ok("POST", `${table.path}/cancel`);
  expect(await heard(server.stranger, table)).toEqual(["To all"]);
});

test("history is paged, read marks only advance, and both outlast a crash", async ({ server }) => {
  const table = await startGame(server);
  const [ada, ben] = table.players;
  const sent = [];
  for (const text of "abcde") sent.push(await say(ada, table, text));
  const elsewhere = await ben.listen();
  await ben.ok("PUT", `${table.path}/messages/read`, { through: sent[2].id });
  await ben.ok("PUT", `${table.path}/messages/read`, { through: sent[0].id });
  expect(await elsewhere.next()).toEqual({ type: "message", what: "read", game: table.id });
  await server.crashAndRestart();
  expect(await unread(ben)).toEqual([[2, 0]]);

  const pages = [];
  for (let query: string | null = ""; query !== null; ) {
    const { messages, next }: any = await ben.get(`${table.path}/messages?limit=2${query}`);
    pages.push(messages.map((one: any) => (one.unread ? one.text.toUpperCase() : one.text)));
    query = next && `&cursor=${next}`;
    await say(ben, table, "What comes meanwhile shifts no page");
  }
  expect(pages).toEqual([["E", "D"], ["c", "b"], ["a"]]);

  const { id } = await say(ada, lobby, "Elsewhere");
  const invalid = "400 invalid_request";
  expect(await ben.outcome("PUT", `${table.path}/messages/read`, { through: id })).toBe(invalid);
  for (const query of [`cursor=${id}`, "limit=101", "audience=some", "with=0", "page=2"]) {
    expect(await ben.outcome("GET", `${table.path}/messages?${query}`), query).toBe(invalid);
  }
});

test("text is tidied or refused with its cause, and stays text", async ({ server }) => {
  const table = await startGame(server, { seats: 3, bots: 1 });
  const [ada] = table.players;
  const kept = [
    "<b>'; DROP TABLE messages; --",
    "👩‍🚀 مرحبا",
    "😀".repeat(2000),
    `${"a\n".repeat(29)}a`,
  ];
  for (const text of kept) await say(ada, table, text);
  await say(ada, table, "\n  Dear\tBen, \r\n\r\n\r\n e\u0301\n");

  const refused: [object, string][] = [
    [{}, "text: is required"],
    [{ text: " \n\u200b" }, "text: must not be empty"],
    [{ text: "x".repeat(2001) }, "text: may have at most 2000 characters"],
    [{ text: "a\n".repeat(31) }, "text: may have at most 30 lines"],
    [{ text: "a\u0000b" }, "text: must have no control characters"],
    [{ text: "a\u202eb" }, "direction marks"],
    [{ text: "Hi", to: [] }, "to: must list a seat"],
    [{ text: "Hi", to: 2 }, "to: must be an array"],
    [{ text: "Hi", to: [2], team: true }, "to: cannot be sent with team"],
    [{ text: "Hi", to: [2, 4] }, "Seat 4 has no player"],
    [{ text: "Hi", to: [1] }, "Seat 1 is your own"],
    [{ text: "Hi", team: true }, "no teammate"],
    [{ text: "Hi", seat: 2 }, "seat: unknown member"],
  ];
  for (const [body, cause] of refused) {
    expect((await ada.send("POST", `${table.path}/messages`, body)).body.detail).toContain(cause);
  }
  expect(await trySaying(server.stranger, table)).toBe("401 not_signed_in");
  expect(await trySaying(server.admin, table)).toBe("403 not_a_player");
  expect(await trySaying(ada, { path: "/games/none" })).toBe("404 no_such_game");
  expect(await heard(ada, table)).toEqual([...kept, "Dear Ben,\n\né"]);
});

test.describe("with rate limits", () => {
  test.use({ serve: { rateLimits: true } });

  test("a repeated post is stored once, and all posts share one allowance", async ({ server }) => {
    const table = await startGame(server);
    const [ada, ben] = table.players;
    const bensHints = await hints(ben);
    const posts: [string, object][] = [
      [`${table.path}/messages`, { text: "Once" }],
      [`${table.path}/signals`, { code: "BUYING", hex: [0, 0], text: "ONCE" }],
      ["/lobby/messages", { text: "Once" }],
      ["/reports", { user: ben.user.id, reason: "Once" }],
    ];
    const key = { "idempotency-key": "the same" };
    for (const [path, body] of posts) {
      const [first, second] = await Promise.all([1, 2].map(() => ada.ok("POST", path, body, key)));
      expect(second).toEqual(first);
    }
    expect(await ada.outcome("POST", posts[0][0], { text: "Twice" }, key)).toBe("422 key_reused");
    expect(await heard(ben, table)).toEqual(["Once", "ONCE"]);
    expect(await bensHints()).toHaveLength(2);
    expect((await server.admin.get("/admin/reports")).open).toBe(1);

    for (let spent = 9; spent < 20; spent++) await say(ada, lobby, "More");
    for (const [path, body] of posts) {
      const { status, headers } = await ada.send("POST", path, body);
      expect([status, headers.get("retry-after")]).toEqual([429, "2"]);
    }
    expect(await trySaying(ben, table)).toBe("201");
    await server.advance(2);
    expect(await trySaying(ada, table)).toBe("201");
  });
});

test("a game's terms say whether it has chat, only signals, or neither", async ({ server }) => {
  const outcomes: Record<string, string[]> = {};
  for (const talk of ["all", "signals", "none"]) {
    const table = await startGame(server, { talk });
    const [ada] = table.players;
    outcomes[talk] = [await trySaying(ada, table), await trySignal(ada, table)];
  }
  expect(outcomes).toEqual({
    all: ["201", "201"],
    signals: ["403 signals_only", "201"],
    none: ["403 no_talk", "403 no_talk"],
  });
});

test("a signal is stamped, checked, and lit for this turn and the next", async ({ server }) => {
  const table = await startGame(server, { seats: 3 });
  const [ada, ben, cat] = table.players;
  const lit = async (who: Client) =>
    (await who.get(`${table.path}/signals`)).signals.map((one: any) => `${one.seat} ${one.text}`);

  const bad = [
    { code: "HELP" },
    { hex: [6, 0] },
    { seat: 1 },
    ...["help", "A B", "A1", "É", "A".repeat(15)].map((text) => ({ text })),
  ];
  for (const more of bad) {
    expect(await trySignal(ben, table, more), JSON.stringify(more)).toBe("400 invalid_request");
  }
  const body = { code: "BOUNTY", hex: [5, 4], text: "ABCDEFGHIJKLMN" };
  expect(await ben.ok("POST", `${table.path}/signals`, body)).toMatchObject({
    seat: 2,
    signal: { code: "BOUNTY", hex: [5, 4] },
  });
  await table.pass();
  for (const text of "ABC") await trySignal(ada, table, { text });
  await trySignal(ada, table, { text: "D", to: [2] });
  expect(await lit(ben)).toEqual(["1 D", "1 C", "1 B", `2 ${body.text}`]);
  // A private signal puts out none of another viewer's, which would give it away.
  expect(await lit(cat)).toEqual(["1 C", "1 B", "1 A", `2 ${body.text}`]);

  await table.pass();
  expect(await lit(server.stranger)).toEqual(["1 C", "1 B", "1 A"]);
  await table.pass();
  expect(await lit(ben)).toEqual([]);
  expect(await heard(ben, table)).toEqual([body.text, ..."ABCD"]);

  await cat.ok("POST", `${table.path}/resign`);
  expect(await trySignal(cat, table)).toBe("409 out_of_game");
  expect(await trySaying(cat, table)).toBe("201");
});

test("under fog onlookers hear nothing from the start until the end", async ({ server }) => {
  const [ada, ben] = [await server.guest(), await server.guest()];
  const table = await startGame(server, { rules: { fog: true } }, [ada]);
  await say(ada, table, "Anyone?");
  expect(await trySignal(ada, table)).toBe("409 not_started");
  expect(await heard(server.stranger, table)).toEqual(["Anyone?"]);

  await ben.ok("POST", `${table.path}/players`);
  const [onlookers, bens] = [await hints(server.admin, table.id), await hints(ben, table.id)];
  const { id } = await say(ada, table, "I am at 0,0");
  expect([await onlookers(), await bens()]).toEqual([[], [id]]);
  for (const part of ["messages", "signals"]) {
    expect(await server.admin.outcome("GET", `${table.path}/${part}`)).toBe("403 under_fog");
  }
  await ben.ok("POST", `${table.path}/resign`);
  expect(await heard(server.stranger, table)).toEqual(["Anyone?", "I am at 0,0"]);
});

test("whoever takes over a seat reads none of its private past", async ({ server }) => {
  const table = await startGame(server, { seats: 3, rules: { teams: [[1, 2]] } });
  const [[ada, ben], cat] = [table.players, await server.guest()];
  await say(ada, table, "For all");
  await say(ada, table, "For the team", { team: true });
  const secret = await say(ada, table, "For Ben", { to: [2] });
  await say(ben, table, "From Ben", { to: [1] });
  await server.admin.ok("PUT", `${table.path}/players/2`, { name: cat.user.name });
  const bens = await hints(ben, table.id);
  await say(ada, table, "For Cat", { to: [2] });

  expect(await heard(cat, table)).toEqual(["For all", "For Cat"]);
  expect(await unread(cat)).toEqual([[2, 1]]);
  expect(await cat.outcome("POST", "/reports", { message: secret.id, reason: "A guess" })).toBe(
    "422 no_such_message",
  );
  expect([await heard(ben, table), await unread(ben), await bens()]).toEqual([["For all"], [], []]);
  const { messages } = await ada.get(`${table.path}/messages`);
  expect(messages[1]).toMatchObject({ text: "From Ben", seat: 2, name: ben.user.name });
});

test("the lobby's chat reaches those who watch it, and lasts 30 days", async ({ server }) => {
  const ada = await server.guest("Ada");
  const [watching, idle] = [await server.stranger.listen(), await server.stranger.listen()];
  watching.send({ type: "watch_lobby" });
  await watching.drain();
  const first = await say(ada, lobby, "First");
  expect(first).toMatchObject({ name: "Ada", seat: null, turn: null, audience: "all" });
  expect(await watching.drain()).toEqual([{ type: "message", what: "posted", id: first.id }]);
  expect(await idle.drain()).toEqual([]);
  expect(await trySaying(server.stranger, lobby)).toBe("401 not_signed_in");
  expect(await trySaying(ada, lobby, { text: "x".repeat(501) })).toBe("400 invalid_request");
  expect(await trySaying(ada, lobby, { text: "x", to: [1] })).toBe("400 invalid_request");

  await server.advance(30 * 86400);
  await say(ada, lobby, "x".repeat(500));
  expect(await heard(server.stranger, lobby)).toHaveLength(2);
  await server.advance(1);
  await say(ada, lobby, "Last");
  expect(await heard(server.stranger, lobby)).toEqual(["x".repeat(500), "Last"]);
});

test("muting hides someone everywhere until undone; blocking also bars them", async ({
  server,
}) => {
  const table = await startGame(server, { seats: 3 });
  const [ada, pest, cat] = table.players;
  const adas = await hints(ada);
  const muted = await ada.ok("POST", "/me/ignored", { user: pest.user.name.toUpperCase() });
  expect(muted).toMatchObject({ block: false, user: { id: pest.user.id }, game: null });
  await say(pest, table, "Boo");
  await say(pest, table, "Psst", { to: [1] });
  await say(pest, lobby, "Boo");
  await trySignal(pest, table, { text: "BOO" });
  expect([await heard(ada, table), await heard(ada, lobby), await unread(ada)]).toEqual([
    [],
    [],
    [],
  ]);
  expect([(await ada.get(`${table.path}/signals`)).signals, await adas()]).toEqual([[], []]);
  expect(await notices(ada)).toBe("[]");
  expect(await notices(cat)).toContain("MAYDAY 1,0 BOO");
  expect(await heard(cat, table)).toEqual(["Boo", "BOO"]);

  const tryJoining = async () => {
    const { id } = await ada.ok("POST", "/games", newGame());
    return pest.outcome("POST", `/games/${id}/players`);
  };
  expect(await tryJoining()).toBe("201");
  const blocked = await ada.ok("POST", "/me/ignored", { user: pest.user.id, block: true });
  expect(blocked).toEqual({ ...muted, block: true });
  expect(await tryJoining()).toBe("403 not_welcome");

  await pest.ok("DELETE", `/me/ignored/${muted.id}`);
  expect((await ada.get("/me/ignored")).ignored).toEqual([blocked]);
  await ada.ok("DELETE", `/me/ignored/${muted.id}`);
  expect(await heard(ada, table)).toEqual(["Boo", "Psst", "BOO"]);
  expect(await tryJoining()).toBe("201");

  const refused: [object, string][] = [
    [{}, "400 invalid_request"],
    [{ user: pest.user.id, game: table.id, seat: 2 }, "400 invalid_request"],
    [{ game: table.id, seat: 2, block: true }, "400 invalid_request"],
    [{ user: "Nobody" }, "422 no_such_user"],
    [{ user: ada.user.id }, "422 oneself"],
    [{ game: table.id, seat: 4 }, "422 no_such_player"],
  ];
  for (const [body, outcome] of refused) {
    expect(await ada.outcome("POST", "/me/ignored", body)).toBe(outcome);
  }
});

test("nothing ties an account to a seat until an anonymous game ends", async ({ server }) => {
  const players = [await server.guest("Ada"), await server.guest("Ben"), await server.guest("Cat")];
  const { id } = await players[0].ok("POST", "/games", newGame({ seats: 3, anonymous: true }));
  const table = new Table(server, id, players);
  for (const player of players.slice(0, 2)) await player.ok("POST", `${table.path}/players`);
  expect(await trySaying(players[0], table)).toBe("409 not_started");
  await players[2].ok("POST", `${table.path}/players`);
  const [one, two, three] = await bySeat(table);

  // Whatever is done to the account by name leaves the game as it was.
  const byName = await one.ok("POST", "/me/ignored", { user: two.user.name, block: true });
  const named = await one.ok("POST", "/reports", { user: two.user.name, reason: "A guess" });
  const silence = { outcome: "upheld", silence_hours: 1 };
  await server.admin.ok("PUT", `/admin/reports/${named.id}`, silence);
  const socket = await one.listen();
  const said = [await say(two, table, "Two", { to: [1] }), await say(three, table, "Three")];
  const events = await socket.drain();
  expect(events.filter(({ type }) => type === "message")).toHaveLength(2);
  expect([await heard(one, table), await unread(one)]).toEqual([["Two", "Three"], [[2, 1]]]);
  await one.ok("DELETE", `/me/ignored/${byName.id}`);

  // And whatever is done to the seat leaves the account as it was.
  await one.ok("POST", "/me/ignored", { game: id, seat: 3 });
  await say(three, lobby, "Here");
  expect([await heard(one, table), await heard(one, lobby)]).toEqual([["Two"], ["Here"]]);
  await one.ok("POST", "/reports", { message: said[0].id, reason: "Rude" });
  const report = await one.ok("POST", "/reports", { game: id, seat: 3, reason: "Cheats" });
  const ruled = await server.admin.ok("PUT", `/admin/reports/${report.id}`, silence);
  expect(ruled.accused).toEqual({ seat: 3, name: "Seat 3", user: null });
  expect([await trySaying(three, table), await trySaying(three, lobby)]).toEqual([
    "403 silenced",
    "201",
  ]);

  expect(await notices(one)).toContain("Seat 3: Three");
  const seen = JSON.stringify([
    [said, events, ruled],
    await one.get(`${table.path}/messages`),
    await one.get("/me/ignored"),
    await notices(one),
    await server.admin.get("/admin/audit"),
    await server.stranger.get(`${table.path}/messages`),
    await server.admin.get("/admin/reports?status=open"),
  ]);
  for (const { user } of players) {
    expect(seen).not.toContain(user.id);
    expect(seen).not.toContain(user.name);
  }

  for (const loser of [two, three]) await loser.ok("POST", `${table.path}/resign`);
  const [revealed] = (await one.get(`${table.path}/messages`)).messages;
  expect(revealed).toMatchObject({ seat: 2, name: two.user.name, user: two.user.id });
  const [open] = (await server.admin.get("/admin/reports?status=open")).reports;
  expect([open.reporter.user, open.accused.user]).toEqual([one.user.id, two.user.id]);
});

test("an admin reads a reported message, removes it and silences its sender", async ({
  server,
}) => {
  const { admin } = server;
  const table = await startGame(server, { seats: 3, turn_seconds: 86400 });
  const [ada, pest, cat] = table.players;
  const { id: message } = await say(pest, table, "An insult", { to: [1] });
  const tryReporting = (who: Client, about: object) =>
    who.outcome("POST", "/reports", { reason: "Rude", ...about });
  expect(await tryReporting(cat, { message })).toBe("422 no_such_message");
  expect(await tryReporting(pest, { message })).toBe("422 oneself");
  expect(await tryReporting(ada, {})).toBe("400 invalid_request");
  const { id } = await ada.ok("POST", "/reports", { message, reason: "Rude" });
  const path = `/admin/reports/${id}`;

  expect(await ada.outcome("GET", "/admin/reports")).toBe("403 not_allowed");
  expect(await ada.outcome("PUT", path, { outcome: "upheld" })).toBe("403 not_allowed");
  expect(await admin.get("/admin/reports?status=open")).toMatchObject({
    open: 1,
    reports: [
      {
        id,
        quote: "An insult",
        game: { id: table.id },
        reporter: { seat: 1, user: ada.user.id },
        accused: { seat: 2, user: pest.user.id },
        ruling: null,
      },
    ],
  });

  const [adas, cats] = [await ada.listen(), await cat.listen()];
  const ruling = { outcome: "upheld", remove: true, silence_hours: 2, note: "First time" };
  expect(await admin.outcome("PUT", path, { ...ruling, outcome: "dismissed" })).toBe(
    "400 invalid_request",
  );
  const handled = await admin.ok("PUT", path, ruling);
  expect(handled).toMatchObject({ quote: "An insult", ruling: { ...ruling, by: "Operator" } });
  expect(await adas.next("message")).toMatchObject({ what: "removed", id: message });
  expect((await cats.drain()).filter(({ type }) => type === "message")).toEqual([]);
  expect((await ada.get(`${table.path}/messages`)).messages).toMatchObject([
    { text: "", removed: true },
  ]);
  expect(await unread(ada)).toEqual([]);

  await server.advance(3600);
  expect(await admin.ok("PUT", path, ruling)).toEqual(handled);
  expect(await admin.outcome("PUT", path, { outcome: "dismissed" })).toBe("409 already_handled");
  expect(await admin.outcome("PUT", "/admin/reports/none", ruling)).toBe("404 no_such_report");
  expect((await admin.get("/admin/audit")).entries).toMatchObject([
    { act: "uphold_report", game: table.id },
  ]);
  expect((await cat.get(`${table.path}/announcements`)).announcements).toMatchObject([
    { text: "After a report, an admin removed a message and silenced a player for 2 hours." },
  ]);
  await server.advance(3599);
  expect(await trySaying(pest, lobby)).toBe("403 silenced");
  expect(await trySaying(pest, table)).toBe("403 silenced");
  await server.advance(1);
  expect(await trySaying(pest, table)).toBe("201");

  for (let count = 0; count < 20; count++) {
    expect(await tryReporting(pest, { user: ada.user.id })).toBe("201");
  }
  expect(await tryReporting(pest, { user: ada.user.id })).toBe("409 too_many_reports");
  const first = await admin.get("/admin/reports?limit=20");
  const second = await admin.get(`/admin/reports?cursor=${first.next}`);
  expect([first.open, first.reports.length, second.reports]).toEqual([20, 20, [handled]]);
  expect((await admin.get("/admin/reports?status=handled")).reports).toEqual([handled]);
  expect(await admin.outcome("PUT", `/admin/reports/${first.reports[0].id}`, ruling)).toBe(
    "422 no_such_message",
  );
});

test("an account's talk is exported with it, and erased with it", async ({ server }) => {
  const table = await startGame(server, { seats: 3 });
  const [ada, ben] = table.players;
  await say(ben, table, "Before");
  const { id } = await say(ada, table, "Mine", { to: [2] });
  await say(ada, lobby, "Also mine");
  await say(ben, table, "After", { to: [1] });
  await ada.ok("POST", "/me/ignored", { game: table.id, seat: 3 });
  await ben.ok("POST", "/reports", { message: id, reason: "Rude" });
  expect((await ada.get("/me/export")).talk).toMatchObject({
    messages: [
      { game: table.id, text: "Mine", to: [2] },
      { game: null, text: "Also mine" },
    ],
    ignored: [{ seat: 3 }],
  });

  await ada.ok("DELETE", "/me");
  expect([await heard(ben, table), await heard(ben, lobby)]).toEqual([["Before", "After"], []]);
  expect([await heard(ben, table, `?cursor=${id}`), await unread(ben)]).toEqual([["Before"], []]);
  expect((await server.admin.get("/admin/reports")).reports).toEqual([]);
});
