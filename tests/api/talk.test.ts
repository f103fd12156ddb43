// Who may say what, and who reads it.
import type { Client } from "../support/client";
import { startGame } from "../support/games";
import { heard, hints, lobby, notices, say, trySaying, trySignal, unread } from "../support/talk";
import { expect, test } from "../support/test";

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
