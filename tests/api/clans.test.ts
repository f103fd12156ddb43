import type { Client } from "../support/client";
import { type Clan, clubNotices, makeClan, smallGames } from "../support/clubs";
import { startGame, Table } from "../support/games";
import { type Server, usualPassword } from "../support/server";
import { heard, hints, lobby, say, trySaying } from "../support/talk";
import { expect, test } from "../support/test";

const memberPath = (clan: Clan, { user }: Client) => `${clan.path}/members/${user.id}`;
const tagOf = async (who: Client) => (await who.get("/me")).user.tag;
const challengeOf = (rival: Clan) => ({ rival: rival.id, side_size: 2, game: smallGames });

async function startMatch(server: Server, one: Clan, other: Clan) {
  const path = `/clan-matches/${(await one.leader.ok("POST", `${one.path}/challenges`, challengeOf(other))).id}`;
  const players = [...one.members.slice(0, 2), ...other.members.slice(0, 2)];
  for (const player of players) await player.ok("POST", `${path}/players`);
  return new Table(server, (await other.leader.ok("POST", `${path}/accept`)).game, players);
}

test("A clan's name and tag are its own, and only its members wear the tag", async ({ server }) => {
  const clan = await makeClan(server, "foo");
  const other = await server.person("[FOO] Impostor");
  const found = (body: object) =>
    other.outcome("POST", "/clans", { name: "Others", tag: "OTH", ...body });
  expect(await found({ name: "the FOO" })).toBe("409 name_taken");
  expect(await found({ tag: "F00" })).toBe("409 tag_taken");
  expect(await found({ tag: "<b>" })).toBe("400 invalid_request");
  expect(
    await (await server.guest()).outcome("POST", "/clans", { name: "Guests", tag: "GU" }),
  ).toBe("403 people_only");
  expect([await tagOf(clan.members[1]), await tagOf(other)]).toEqual(["FOO", undefined]);
  expect((await other.get("/clans?name=fo")).clans).toMatchObject([{ tag: "FOO", members: 2 }]);
});

test("A tag follows its member everywhere at once, but never into an anonymous game", async ({
  server,
}) => {
  const clan = await makeClan(server, "OLD");
  const [, member] = clan.members;
  const named = await startGame(server, {}, clan.members);
  const anonymous = await startGame(server, { anonymous: true }, clan.members);
  await member.listen();
  for (const room of [lobby, named, anonymous]) await say(member, room, "Hello");
  const shown = [
    "/online",
    "/lobby/messages",
    named.path,
    `${named.path}/messages`,
    `/users/${member.user.id}`,
  ];
  const textOf = async (path: string) => (await clan.leader.send("GET", path)).text;

  await clan.leader.ok("PATCH", clan.path, { tag: "NEW" });
  for (const path of shown)
    expect(await textOf(path), path).toMatch(/^(?!.*"tag":"OLD").*"tag":"NEW"/);
  for (const path of [anonymous.path, `${anonymous.path}/messages`, `${anonymous.path}/record`]) {
    expect(await textOf(path), path).not.toContain('"tag"');
  }
  await clan.leader.ok("DELETE", clan.path);
  for (const path of shown) expect(await textOf(path), path).not.toContain('"tag"');
});

test("Entry is open or by request, and never for one whom a leader blocks", async ({ server }) => {
  const clan = await makeClan(server, "ASK", 1, { by_request: true });
  const [asker, other, blocked] = [
    await server.guest(),
    await server.guest(),
    await server.guest(),
  ];
  await clan.leader.ok("POST", "/me/ignored", { user: blocked.user.id, block: true });
  expect(await blocked.outcome("POST", `${clan.path}/members`)).toBe("403 not_welcome");
  expect(await clan.leader.outcome("PUT", memberPath(clan, other), {})).toBe("404 no_such_member");

  expect((await asker.ok("POST", `${clan.path}/members`)).role).toBe("applicant");
  expect(await clubNotices(clan.leader)).toEqual(["The ASK: A request to join"]);
  expect((await other.get(clan.path)).applicants).toEqual([]);
  await clan.leader.ok("PUT", memberPath(clan, asker), {});
  expect(await tagOf(asker)).toBe("ASK");

  await clan.leader.ok("PATCH", clan.path, { by_request: false });
  await clan.leader.ok("DELETE", memberPath(clan, asker));
  expect((await other.ok("POST", `${clan.path}/members`)).role).toBe("member");
  expect((await asker.ok("POST", `${clan.path}/members`)).role).toBe("applicant");
});

test("A leader must hand over before leaving, and keeps no power after it", async ({ server }) => {
  const clan = await makeClan(server, "LEAD", 3);
  const [first, second] = clan.members;
  expect(await first.outcome("DELETE", memberPath(clan, first))).toBe("409 hand_over_first");
  expect(await first.outcome("PUT", memberPath(clan, first), { leader: false })).toBe(
    "409 hand_over_first",
  );

  await first.ok("PUT", memberPath(clan, second), { leader: true });
  expect(await second.outcome("DELETE", memberPath(clan, first))).toBe("403 not_allowed");
  expect(await second.outcome("DELETE", clan.path)).toBe("403 not_allowed");
  await first.ok("DELETE", memberPath(clan, first));
  expect(await first.outcome("PATCH", clan.path, { about: "Mine" })).toBe("403 not_allowed");
  expect((await first.ok("POST", `${clan.path}/members`)).role).toBe("member");
});

test("A deleted or banned leader leaves the clan to its oldest member, and stops counting", async ({
  server,
}) => {
  const clan = await makeClan(server, "HEIR", 3);
  const [founder, second, third] = clan.members;
  await say(founder, clan, "My last words");
  const { clubs, talk } = await founder.get("/me/export");
  expect(clubs.membership).toMatchObject({ clan: clan.id, leader: true });
  expect(talk.messages).toMatchObject([{ clan: clan.id, text: "My last words" }]);

  await founder.ok("DELETE", "/me", { password: usualPassword });
  expect(await second.get(clan.path)).toMatchObject({ role: "leader", clan: { members: 2 } });
  expect(await heard(second, clan)).toEqual([]);
  await server.admin.ok("PATCH", `/admin/users/${second.user.id}`, { banned: true });
  expect(await third.get(clan.path)).toMatchObject({ role: "leader", clan: { members: 1 } });

  await third.ok("DELETE", memberPath(clan, third));
  expect(await third.outcome("GET", clan.path)).toBe("404 no_such_clan");
  expect(
    await (await server.person("Next")).outcome("POST", "/clans", {
      name: "The HEIR",
      tag: "HEIR",
    }),
  ).toBe("201");
});

test("A clan's chat is for its members alone, and heeds mutes, reports and silences", async ({
  server,
}) => {
  const [clan, rivals] = [await makeClan(server, "TALK", 3), await makeClan(server, "SPY", 1)];
  const [leader, member, muter] = clan.members;
  const spy = rivals.leader;
  await muter.ok("POST", "/me/ignored", { user: member.user.id });
  const spysSocket = await spy.listen();
  spysSocket.send({ type: "watch_lobby" });
  await spysSocket.drain();
  const [leadersHints, mutersHints] = [await hints(leader), await hints(muter)];

  const { id } = await say(member, clan, "At dawn");
  expect([await leadersHints(), await mutersHints(), await spysSocket.drain()]).toEqual([
    [id],
    [],
    [],
  ]);
  expect([await heard(leader, clan), await heard(muter, clan)]).toEqual([["At dawn"], []]);
  expect([await heard(spy, lobby), await heard(spy, rivals)]).toEqual([[], []]);
  for (const outsider of [spy, server.admin]) {
    expect(await outsider.outcome("GET", `${clan.path}/messages`)).toBe("403 not_a_member");
    expect(await trySaying(outsider, clan)).toBe("403 not_a_member");
  }
  expect(await spy.outcome("GET", `/lobby/messages?cursor=${id}`)).toBe("400 invalid_request");
  expect(await spy.outcome("POST", "/reports", { message: id, reason: "To read it" })).toMatch(
    /^4/,
  );

  const report = await leader.ok("POST", "/reports", { message: id, reason: "Rude" });
  await server.admin.ok("PUT", `/admin/reports/${report.id}`, {
    outcome: "upheld",
    remove: true,
    silence_hours: 1,
  });
  expect(await heard(leader, clan)).toEqual([""]);
  expect(await trySaying(member, clan)).toBe("403 silenced");
});

test("Two clans play a team game, and the table counts it for good", async ({ server }) => {
  const [red, blue] = [await makeClan(server, "RED", 3), await makeClan(server, "BLUE")];
  const table = await startMatch(server, red, blue);
  expect(await table.read()).toMatchObject({
    name: "Clan match: RED v BLUE",
    status: "running",
    rules: {
      teams: [
        [1, 2],
        [3, 4],
      ],
    },
    players: [{ tag: "RED" }, { tag: "RED" }, { tag: "BLUE" }, { tag: "BLUE" }],
  });
  expect(await red.leader.outcome("POST", `${table.path}/cancel`)).toBe("403 not_allowed");

  await table.playWithOnly(table.players.slice(1), 3);
  expect((await server.stranger.get("/games?vacant=true")).games).toEqual([]);
  expect(await red.members[2].outcome("POST", `${table.path}/players/1/claim`)).toBe(
    "409 no_substitutes",
  );
  await server.crashAndRestart();
  for (const player of table.players.slice(0, 2)) await player.ok("POST", `${table.path}/resign`);

  expect((await server.stranger.get("/clans")).clans).toMatchObject([
    { tag: "BLUE", wins: 1, losses: 0 },
    { tag: "RED", wins: 0, losses: 1 },
  ]);
  expect((await server.stranger.get(red.path)).matches).toMatchObject([
    { state: "finished", winner: blue.id },
  ]);
  expect(await server.admin.outcome("POST", `${table.path}/rollback`, { turn: 1 })).toBe(
    "409 game_over",
  );
  await table.verify();
});

test("Disbanding does not take a win from the other clan", async ({ server }) => {
  const [red, blue] = [await makeClan(server, "RED"), await makeClan(server, "BLUE")];
  const table = await startMatch(server, red, blue);
  await red.leader.ok("DELETE", red.path);
  for (const player of red.members) await player.ok("POST", `${table.path}/resign`);
  expect((await server.stranger.get("/clans")).clans).toMatchObject([{ tag: "BLUE", wins: 1 }]);
  expect(await server.admin.outcome("POST", `${table.path}/rollback`, { turn: 1 })).toBe(
    "409 game_over",
  );
});

test("A match waits for consent and for present members, and lapses after a week", async ({
  server,
}) => {
  const [red, blue] = [await makeClan(server, "RED", 3), await makeClan(server, "BLUE")];
  const challenge = (from = red, to = blue) =>
    from.leader.send("POST", `${from.path}/challenges`, challengeOf(to));
  const path = `/clan-matches/${(await challenge()).body.id}`;
  expect((await challenge(blue, red)).body.code).toBe("already_challenged");
  expect(await clubNotices(blue.leader)).toEqual(["The BLUE: A challenge"]);
  expect(await red.leader.outcome("POST", `${path}/accept`)).toBe("403 not_allowed");

  for (const player of red.members.slice(0, 2)) await player.ok("POST", `${path}/players`);
  expect(await red.members[2].outcome("POST", `${path}/players`)).toBe("409 side_full");
  await red.leader.ok("DELETE", memberPath(red, red.members[1]));
  for (const player of blue.members) await player.ok("POST", `${path}/players`);
  const accepted = await blue.leader.ok("POST", `${path}/accept`);
  expect(accepted).toMatchObject({
    state: "accepted",
    game: null,
    sides: [{ players: [{}] }, { players: [{}, {}] }],
  });
  expect(await clubNotices(red.members[2])).toEqual(["The RED: Players wanted"]);

  await server.advance(7 * 86400);
  expect(await red.members[2].outcome("POST", `${path}/players`)).toBe("404 no_such_match");
  await blue.leader.ok("POST", "/me/ignored", { user: red.leader.user.id, block: true });
  expect((await challenge()).body.code).toBe("not_welcome");
});

test("An upheld report takes a clan's words from its page, its members and its games", async ({
  server,
}) => {
  const [rude, other] = [
    await makeClan(server, "RUDE", 2, { about: "RUDE words" }),
    await makeClan(server, "KIND"),
  ];
  const table = await startMatch(server, rude, other);
  const { id } = await other.leader.ok("POST", "/reports", {
    subject: { kind: "clan", id: rude.id },
    reason: "Its tag",
  });
  const ruling = { outcome: "upheld", remove: true };
  await server.admin.ok("PUT", `/admin/reports/${id}`, ruling);

  const { clan } = await other.leader.get(rude.path);
  expect(JSON.stringify(clan)).not.toContain("RUDE");
  expect(await table.read()).toMatchObject({
    name: "Clan match",
    players: [{ tag: clan.tag }, {}, {}, {}],
  });
  await rude.leader.ok("PATCH", rude.path, { tag: "FINE" });
  await server.admin.ok("PUT", `/admin/reports/${id}`, ruling);
  expect(await tagOf(rude.leader)).toBe("FINE");
});

test("Clans' names are compared anew when the Unicode library has changed", async ({ server }) => {
  await makeClan(server, "FOO");
  const other = await server.person("Other");
  await server.stop();
  server.sql("UPDATE clans SET name_outline = 'old', tag_outline = 'old'");
  server.sql("UPDATE instance SET outline_version = 'ICU 1'");
  await server.start();
  const found = (name: string, tag: string) => other.outcome("POST", "/clans", { name, tag });
  expect(await found("the FOO", "OTH")).toBe("409 name_taken");
  expect(await found("Others", "F00")).toBe("409 tag_taken");
});

test("A message that is repeated after its clan has disbanded is refused", async ({ server }) => {
  const { leader, path } = await makeClan(server, "FOO");
  const post = () =>
    leader.outcome("POST", `${path}/messages`, { text: "Hello" }, { "idempotency-key": "once" });
  expect(await post()).toBe("201");
  await leader.ok("DELETE", path);
  expect(await post()).toBe("404 no_such_clan");
});
