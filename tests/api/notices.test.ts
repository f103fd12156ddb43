// Who is told what, and when.
import type { Client } from "../support/client";
import { deploy, type Hex, move, newGame, startGame, Table } from "../support/games";
import { test } from "../support/receivers/test";
import { notices, say } from "../support/talk";
import { expect } from "../support/test";

const minutes = 60;
const slow = { turn_seconds: 120 * minutes };
const kindsOf = (notices: any[]) => notices.map(({ kinds }) => kinds.join("+"));
const pageOf = async (client: Client) =>
  (await client.get("/me/notices")).notices.map(({ notice }: any) => notice);

/** Two realms on one road. Seat 1 has the left three hexes, and sees the fourth. */
function road(more: object = {}) {
  const holdings = [1, 1, 1, 2, 2, 2, 2, 2, 0].map((owner, column) => ({
    hex: [column, 0] as Hex,
    owner,
    armies: owner ? 0 : 1,
  }));
  return { ...slow, map: { layout: "odd-r", terrain: ["C.....CC......"], holdings }, ...more };
}

test("a game is told from start to end, in the page and on a channel", async ({ server, web }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const hook = await web.webhookOf(ada);
  const events = await ada.listen();
  const game = await startGame(server, road({ name: "Road" }), [ada, bo]);
  await events.next("notice");
  await server.advance(0);
  expect(hook.notices()).toMatchObject([
    {
      kind: "started",
      title: "Road: The game has started",
      text: "You are one of 2 players. Turn 1 is open for orders.",
      link: `${server.url}/games/${game.id}`,
      deadline: (await game.read()).deadline,
      turn: 1,
    },
  ]);

  await game.save(bo, 1, [deploy([3, 0], 5)]);
  await server.advance(90 * minutes - 1);
  expect(hook.notices()).toEqual([]);
  await server.advance(1);
  expect(hook.notices()).toMatchObject([{ title: "Road: Turn 1 ends soon" }]);
  expect(kindsOf(await pageOf(ada))).toEqual(["deadline", "turn+started"]);
  expect(kindsOf(await pageOf(bo))).toEqual(["turn+started"]);
  await game.save(ada, 1, [deploy([0, 0], 4)]);
  expect(kindsOf(await pageOf(ada))).toEqual(["turn+started"]);

  await game.runOutTheClock();
  expect(hook.notices()).toMatchObject([
    {
      title: "Road: An enemy is massing",
      text: "Bo now has 5 armies on your border, near [3, 0]. Turn 2 is open for orders.",
    },
  ]);

  // Ada's six armies have two hexes left, which supply five.
  await game.save(ada, 2, [deploy([0, 0], 2)]);
  await game.save(bo, 2, [move([3, 0], [2, 0], 1)]);
  await game.runOutTheClock();
  const told = {
    kinds: ["turn", "attacked", "calamity"],
    title: "Road: Calamity",
    text:
      "Bo attacked you at [2, 0]. You lost 1 hex. Your land at [0, 0] ran short of supply, and " +
      "6 armies perished. Turn 3 is open for orders.",
  };
  expect(hook.notices()).toMatchObject([told]);
  expect(await pageOf(ada)).toMatchObject([told]);
  expect(kindsOf(await pageOf(bo))).toEqual(["turn"]);

  await ada.ok("POST", `${game.path}/resign`);
  await server.advance(0);
  expect(hook.notices()).toMatchObject([{ kind: "game_over", text: "Bo won the game." }]);
  expect(await pageOf(bo)).toMatchObject([{ title: "Road: You won" }]);
});

test("each channel carries only the kinds chosen for it", async ({ server, web }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const attacks = await web.webhookOf(ada, ["attacked"]);
  const turns = await web.webhookOf(ada, ["turn"]);
  await ada.ok("PATCH", "/me/channels/page", { kinds: ["game_over"] });
  const game = await startGame(server, road(), [ada, bo]);
  await game.save(ada, 1);
  await game.save(bo, 1, [deploy([3, 0], 1), move([3, 0], [2, 0], 1)]);
  await game.runOutTheClock();

  expect(attacks.notices()).toMatchObject([{ text: "Bo attacked you at [2, 0]. You lost 1 hex." }]);
  expect(turns.notices().at(-1)).toMatchObject({ text: "Turn 2 is open for orders." });
  expect(await pageOf(ada)).toEqual([]);
});

test("notices are read by game, or up to a number, and only by their owner", async ({ server }) => {
  const [ada, bo] = [await server.guest(), await server.guest()];
  const games = [];
  for (let made = 0; made < 3; made++) games.push(await startGame(server, slow, [ada, bo]));
  const readMarks = async (client: Client) =>
    (await client.get("/me/notices")).notices.map(({ read }: any) => read);

  await ada.ok("POST", "/me/notices/read", { game: games[2].id });
  expect(await readMarks(ada)).toEqual([true, false, false]);
  const { notices, unread } = await ada.get("/me/notices");
  expect(unread).toBe(2);
  await ada.ok("POST", "/me/notices/read", { through: notices[2].number });
  expect(await readMarks(ada)).toEqual([true, false, true]);
  await ada.ok("POST", "/me/notices/read");
  expect(await readMarks(ada)).toEqual([true, true, true]);
  expect(await readMarks(bo)).toEqual([false, false, false]);
  expect(await server.stranger.outcome("GET", "/me/notices")).toBe("401 not_signed_in");
});

test("what a rival does out of sight changes no notice", async ({ server }) => {
  async function noticesAfter(unseen: object[]) {
    const game = await startGame(server, road({ rules: { fog: true } }));
    const [ada, bo] = game.players;
    await game.save(ada, 1, [], true);
    await game.save(bo, 1, [deploy([4, 0], 1), move([4, 0], [2, 0], 1), ...unseen], true);
    const [{ kinds, title, text }] = await pageOf(ada);
    return { kinds, title, text: text.replace(bo.user.name, "Bo") };
  }
  const quiet = await noticesAfter([]);
  expect(quiet.text).toBe("Bo attacked you at [2, 0]. You lost 1 hex. Turn 2 is open for orders.");
  const busy = [deploy([4, 0], 6), deploy([7, 0], 3), move([7, 0], [8, 0], 3)];
  expect(await noticesAfter(busy)).toEqual(quiet);
});

test("armies that only come into sight are not massing", async ({ server }) => {
  const game = await startGame(server, road({ rules: { fog: true } }));
  const [ada, bo] = game.players;
  await game.save(ada, 1, [deploy([2, 0], 1), move([2, 0], [3, 0], 1)], true);
  await game.save(bo, 1, [deploy([4, 0], 6)], true);
  expect((await game.view(2, ada)).armies[4]).toBe(6);
  expect(kindsOf(await pageOf(ada))).toEqual(["turn"]);
});

test("an anonymous game's notices tie no name to a seat", async ({ server, web }) => {
  const players = [await server.guest("Ada"), await server.guest("Bodo")];
  const rooms = [web.endpoint(), web.endpoint()];
  const { kinds } = await server.stranger.get("/notifications");
  for (const [at, player] of players.entries()) {
    await player.ok("POST", "/me/channels", { type: "discord", url: rooms[at].url, kinds });
  }
  const game = await startGame(server, road({ anonymous: true }), players);
  // The seats are shuffled. Only the right-hand one may deploy here.
  const attack = { orders: [deploy([3, 0], 1), move([3, 0], [2, 0], 1)] };
  const firstAttacks = (await players[0].outcome("PUT", game.orders(1), attack)) === "200";
  const victim = players[firstAttacks ? 1 : 0];
  if (!firstAttacks) await players[1].ok("PUT", game.orders(1), attack);
  await victim.ok("PUT", `${game.path}/on-miss`, { on_miss: "nothing" });
  await game.runOutTheClock();

  expect((await pageOf(victim))[0].text).toContain("Seat 2 attacked you");
  const [first, second] = rooms.map((room) => room.take().map(({ body }) => `${body}`));
  expect(first).toHaveLength(1);
  expect(first).toEqual(second);
  expect(JSON.stringify([first, await pageOf(victim)])).not.toMatch(/\b(Ada|Bodo)\b/);
});

test("a saved empty list brings no reminder", async ({ server, web }) => {
  const game = await startGame(server, slow);
  const [keen, idle] = await Promise.all(
    game.players.map((one) => web.webhookOf(one, ["deadline"])),
  );
  for (let turn = 1; turn <= 3; turn++) {
    await game.save(game.players[0], turn);
    await game.runOutTheClock();
  }
  expect(keen.notices()).toEqual([]);
  expect(idle.notices().map(({ turn }) => turn)).toEqual([1, 2, 3]);
});

test("a damaged game holds up no other game's reminder", async ({ server, web }) => {
  const [damaged, sound] = [await startGame(server, slow), await startGame(server, slow)];
  const hook = await web.webhookOf(sound.players[0], ["deadline"]);
  await server.stop();
  server.sql(`UPDATE games SET rules = '{"cap": -1}' WHERE id = '${damaged.id}'`);
  await server.start();
  await server.advance(90 * minutes);
  expect(kindsOf(hook.notices())).toEqual(["deadline"]);
  expect(await damaged.players[0].outcome("GET", "/me/notices")).toBe("200");
});

test("a reminder that waits for a retry is sent only while it is true", async ({ server, web }) => {
  const game = await startGame(server, { ...slow, seats: 3 });
  const hooks = await Promise.all(game.players.map((one) => web.webhookOf(one, ["deadline"])));
  const [saves, stays, waits] = hooks;
  saves.endpoint.answers = [{ status: 500 }];
  stays.endpoint.answers = [{ status: 500 }];
  waits.endpoint.answers = [{ status: 429, headers: { "retry-after": `${31 * minutes}` } }];
  await server.advance(90 * minutes);
  expect(hooks.map((hook) => hook.notices().length)).toEqual([1, 1, 1]);

  await game.save(game.players[0], 1);
  await server.advance(60 * minutes);
  expect(hooks.map((hook) => hook.notices().length)).toEqual([0, 1, 0]);
});

test("a reminder follows the deadline through a pause and a restart", async ({ server, web }) => {
  const game = await startGame(server, slow);
  const hook = await web.webhookOf(game.players[0], ["deadline"]);
  await server.advance(80 * minutes);
  await server.admin.ok("POST", `${game.path}/pause`);
  await server.advance(600 * minutes);
  await server.admin.ok("POST", `${game.path}/resume`);
  expect(kindsOf(await pageOf(game.players[0]))).toEqual(["announcement", "turn+started"]);
  await server.crashAndRestart();
  await server.advance(10 * minutes - 1);
  expect(hook.notices()).toEqual([]);
  await server.advance(1);
  expect(hook.notices()).toMatchObject([{ deadline: (await game.read()).deadline }]);

  // An hour's outage moves the deadline, but brings no second reminder.
  const { now } = await game.read();
  await server.stop();
  server.options.args?.push("--clock-start", new Date(Date.parse(now) + 3_600_000).toISOString());
  await server.start();
  await server.advance(29 * minutes);
  expect(await game.secondsLeft()).toBe(60);
  expect(hook.notices()).toEqual([]);
});

test.describe("in the evening", () => {
  test.use({ serve: { args: ["--clock-start", "2030-01-10T21:15:00Z"] } });

  test("no reminder, nor its retry, falls in quiet hours", async ({ server, web }) => {
    const quiet = { zone: "UTC", from: "23:00", to: "07:00" };
    const game = await startGame(server, { ...slow, quiet });
    const hook = await web.webhookOf(game.players[0], ["deadline"]);
    hook.endpoint.answers = [{ status: 429, headers: { "retry-after": "3600" } }];
    await server.advance(10 * 60 * minutes);

    const times = hook.endpoint.take().map(({ headers }) => Number(headers["webhook-timestamp"]));
    expect(times.map((time) => new Date(time * 1000).toISOString())).toEqual([
      "2030-01-10T22:45:00.000Z",
      "2030-01-11T07:00:00.000Z",
    ]);
  });
});

test("a fast game floods nothing", async ({ server, web, mail }) => {
  const [ada, bo] = [await server.guest(), await server.guest()];
  const hook = await web.webhookOf(ada);
  await mail.verify(ada, "ada@example.org", ["started", "turn", "deadline"]);
  const game = await startGame(server, { turn_seconds: 60 }, [ada, bo]);
  for (let turn = 1; turn <= 15; turn++) {
    await server.advance(50);
    await game.pass();
  }
  await server.advance(0);

  // Turn 2 opens at 0:50, so the next notice goes at 10:50, as turn 13 is about to end.
  expect(hook.notices().map(({ turn }) => turn)).toEqual([1, 2, 13]);
  expect(mail.take().map(({ subject }) => subject)).toEqual(["A game: The game has started"]);
  expect(kindsOf(await pageOf(ada))).toEqual(["started"]);
});

test("turns that end early become one notice, of the newest", async ({ server, web }) => {
  const game = await startGame(server, slow);
  const hook = await web.webhookOf(game.players[0], ["turn"]);
  for (let turn = 1; turn <= 5; turn++) {
    await game.pass();
    await server.advance(1);
  }
  expect(hook.notices().map(({ turn }) => turn)).toEqual([2]);
  await server.advance(10 * minutes);
  expect(hook.notices().map(({ turn }) => turn)).toEqual([6]);
});

test("one who vanishes hears once of the stand-in, and then nothing", async ({ server, web }) => {
  const game = await startGame(server, { turn_seconds: 24 * 60 * minutes });
  const hook = await web.webhookOf(game.players[1], ["turn", "deadline", "stand_in"]);
  for (let turn = 1; turn <= 5; turn++) {
    await game.save(game.players[0], turn);
    await game.runOutTheClock();
  }
  const told = ["deadline", "turn", "deadline", "turn", "deadline", "stand_in"];
  expect(kindsOf(hook.notices())).toEqual(told);
});

test("a challenge and a roll call are told until they are answered", async ({ server, web }) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const hook = await web.webhookOf(bo, ["challenge", "roll_call"]);
  const asked = { ...slow, players: [{ seat: 1, name: "Ada" }], challenge: ["Bo"] };
  const duel = new Table(server, (await ada.ok("POST", "/games", newGame(asked))).id);
  await server.advance(0);
  expect(hook.notices()).toMatchObject([{ text: expect.stringMatching(/^Ada challenges you/) }]);
  expect(kindsOf(await pageOf(bo))).toEqual(["challenge"]);
  await bo.ok("DELETE", `${duel.path}/players/2`);
  expect(kindsOf(await pageOf(bo))).toEqual([]);
  expect(await pageOf(ada)).toMatchObject([{ text: "The challenge was declined." }]);

  const called = await startGame(server, { roll_call: true }, [bo, ada]);
  await server.advance(0);
  expect(hook.notices()).toMatchObject([{ kind: "roll_call", deadline: expect.any(String) }]);
  await bo.ok("POST", `${called.path}/present`);
  expect(kindsOf(await pageOf(bo))).toEqual(["started"]);
});

test("messages reach only their readers, and a burst is one notice", async ({ server, web }) => {
  const game = await startGame(server, { ...slow, seats: 3 });
  const [ada, bo] = game.players;
  const hooks = await Promise.all(game.players.map((one) => web.webhookOf(one, ["message"])));
  const texts = () => hooks.map((hook) => hook.notices().map(({ text }) => text));
  async function whisper(text: string) {
    await ada.ok("POST", `${game.path}/messages`, { text, to: [2] });
    await server.advance(1);
  }
  for (const text of ["one", "two", "é".repeat(200)]) await whisper(text);
  expect(texts()).toEqual([[], ["Player 1: one"], []]);
  await server.advance(10 * minutes);
  expect(texts()).toEqual([[], [`Player 1: ${"é".repeat(150)}…`], []]);

  await whisper("seen in the page");
  await bo.ok("POST", "/me/notices/read", { game: game.id });
  await server.advance(10 * minutes);
  expect(texts()).toEqual([[], [], []]);
});

for (const erasure of ["an admin removes it", "its sender deletes the account"]) {
  test(`no notice quotes a message once ${erasure}`, async ({ server, web }) => {
    const game = await startGame(server, { ...slow, seats: 3 });
    const [ada, bo] = game.players;
    const hook = await web.webhookOf(bo, ["message"]);
    await say(ada, game, "Hello");
    await server.advance(1);
    const { id } = await say(ada, game, "An insult"); // Its delivery waits for the pace.
    await server.advance(1);
    expect(await notices(bo)).toContain("An insult");

    if (erasure.startsWith("an admin")) {
      const report = await bo.ok("POST", "/reports", { message: id, reason: "abuse" });
      const ruling = { outcome: "upheld", remove: true };
      await server.admin.ok("PUT", `/admin/reports/${report.id}`, ruling);
    } else {
      await ada.ok("DELETE", "/me");
    }
    await server.advance(10 * minutes);
    expect(await notices(bo)).toBe("[]");
    expect(hook.notices().map(({ text }) => text)).toEqual(["Player 1: Hello"]);
  });
}

test("a banned account is told nothing", async ({ server, web }) => {
  const game = await startGame(server, slow);
  const hooks = await Promise.all(game.players.map((one) => web.webhookOf(one, ["game_over"])));
  await server.admin.ok("PATCH", `/admin/users/${game.players[1].user.id}`, { banned: true });
  await game.players[0].ok("POST", `${game.path}/resign`);
  await server.advance(0);
  expect(hooks.map((hook) => hook.notices().length)).toEqual([1, 0]);
});
