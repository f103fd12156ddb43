// Muting, blocking and reports, which must not give an anonymous seat away.
import type { Client } from "../support/client";
import { newGame, startGame, Table } from "../support/games";
import { heard, hints, lobby, notices, say, trySaying, trySignal, unread } from "../support/talk";
import { expect, test } from "../support/test";

/** An anonymous game's players, in the order of the seats that they were dealt. */
async function bySeat(table: Table) {
  const seated: Client[] = [];
  for (const player of table.players) seated[(await table.read(player)).my_seat - 1] = player;
  return seated;
}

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
