import { deploy, home, move, newGame, startGame, Table, terraces } from "../support/games";
import { expect, test } from "../support/test";

test("A game opens, fills and starts", async ({ server }) => {
  const [ann, bob, cy] = [await server.guest(), await server.guest(), await server.guest()];
  const game = await ann.ok("POST", "/games", newGame({ seats: 3, bots: 1 }));
  expect(game).toMatchObject({ status: "open", turn: 0, deadline: null, my_seat: null });
  expect(game.players).toMatchObject([{ seat: 3, kind: "computer" }]);
  const table = new Table(server, game.id);
  const events = await ann.listen();

  const join = (who: typeof ann) => who.send("POST", `${table.path}/players`);
  expect(await join(ann)).toMatchObject({ status: 201, body: { seat: 1 } });
  expect(await join(ann)).toMatchObject({ status: 200, body: { seat: 1 } });
  expect(await ann.outcome("PUT", table.orders(1), { orders: [] })).toBe("409 turn_not_open");
  expect(await join(bob)).toMatchObject({ status: 201, body: { seat: 2 } });
  expect((await join(cy)).body.code).toBe("game_full");

  expect(await events.next("started")).toEqual({ type: "started", game: game.id });
  expect(await table.read()).toMatchObject({ status: "running", turn: 1 });
  expect(await table.secondsLeft()).toBe(60);
  expect((await table.view(1)).blocks).toHaveLength(3);
});

test("Of many who race for the seats, each has one or a refusal", async ({ server }) => {
  const players = await Promise.all(Array.from({ length: 12 }, () => server.guest()));
  const { id } = await players[0].ok("POST", "/games", newGame({ seats: 5 }));
  const replies = await Promise.all(players.map((one) => one.send("POST", `/games/${id}/players`)));
  const seated = replies.filter(({ status }) => status === 201);
  expect(seated.map(({ body }) => body.seat).sort()).toEqual([1, 2, 3, 4, 5]);
  expect(replies.filter(({ body }) => body.code === "game_full")).toHaveLength(7);
  expect((await new Table(server, id).read()).turn).toBe(1);
});

test("A bad request names the member and the cause, and changes nothing", async ({ server }) => {
  const ann = await server.guest("Ann");
  const night = { zone: "Europe/Berlin", from: "23:00", to: "07:00" };
  const cases: [object, string, RegExp][] = [
    [{ seats: 1, map: terraces(2) }, "seats", /from 2 to 50/],
    [{ seats: 51 }, "seats", /from 2 to 50/],
    [{ turn_seconds: 4 }, "turn_seconds", /from 5 to 1209600/],
    [{ turn_seconds: 1209601 }, "turn_seconds", /from 5 to 1209600/],
    [{ turn_seconds: "60" }, "turn_seconds", /whole number/],
    [{ name: undefined }, "name", /required/],
    [{ colour: "red" }, "colour", /unknown member/],
    [{ bots: 3 }, "bots", /from 0 to 2/],
    [{ skill: "godlike" }, "skill", /easy, normal, hard or master/],
    [{ map: { width: 501, height: 20 } }, "map.width", /500/],
    [{ map: { width: 4, height: 4 } }, "map", /small/],
    [{ map: terraces(3) }, "map", /2 seats/],
    [{ rules: { teams: [[1, 2]] } }, "rules.teams", /two sides/],
    [{ players: [{ seat: 1, name: "Nobody" }] }, "players[0].name", /nobody is called/],
    [{ bots: 1, players: [{ seat: 2, name: "Ann" }] }, "players[0].seat", /taken/],
    [{ challenge: ["Nobody"] }, "challenge[0]", /nobody is called/],
    [{ quiet: { ...night, zone: "../../etc/passwd" } }, "quiet.zone", /time zone/],
    [{ quiet: { ...night, to: "24:00" } }, "quiet.to", /00:00 to 23:59/],
    [{ quiet: { ...night, to: "23:00" } }, "quiet.to", /two hours/],
    [{ daily: { zone: "UTC", at: "18:00" } }, "turn_seconds", /whole days/],
    [{ starts_at: "2001-01-01T00:00:00Z" }, "starts_at", /next 60 days/],
  ];
  for (const [change, member, cause] of cases) {
    const { status, body } = await ann.send("POST", "/games", newGame(change));
    expect({ status, member: body.member }, body.detail).toEqual({ status: 400, member });
    expect(body.detail).toMatch(cause);
  }
  expect(await ann.outcome("POST", "/games", '{"name": ')).toBe("400 bad_json");
  expect(await ann.outcome("POST", "/games", "[".repeat(65) + "]".repeat(65))).toBe("400 bad_json");
  expect(await ann.outcome("POST", "/games", `[${"0,".repeat(2e6)}0]`)).toBe("400 bad_json");
  expect(await ann.outcome("GET", "/games?stauts=open")).toBe("400 invalid_request");
  expect(await ann.outcome("GET", "/games/none")).toBe("404 no_such_game");
  expect(await ann.outcome("DELETE", "/games")).toBe("405 wrong_method");
  expect((await server.admin.get("/games")).games).toEqual([]);
});

test("A body is read as Windows saves UTF-8, and UTF-16 is refused by name", async ({ server }) => {
  const ann = await server.guest();
  const text = `\ufeff${JSON.stringify(newGame({ name: "Süd" }), null, 2).replaceAll("\n", "\r\n")}`;
  expect((await ann.ok("POST", "/games", Buffer.from(text))).name).toBe("Süd");
  const refusal = await ann.send("POST", "/games", Buffer.from(text, "utf16le"));
  expect(refusal.body).toMatchObject({
    code: "bad_json",
    detail: expect.stringMatching(/UTF-16.*save it as UTF-8/),
  });
});

test("Only an admin seats others, and a creation sent twice makes one game", async ({ server }) => {
  const ann = await server.guest("Ann");
  await server.guest("Bob");
  await ann.signUp({ name: "Helper", bot: true });
  const seating = (...names: string[]) =>
    newGame({ players: names.map((name, index) => ({ seat: index + 1, name })) });
  expect(await ann.outcome("POST", "/games", seating("Ann", "Bob"))).toBe("403 not_allowed");
  expect((await ann.ok("POST", "/games", seating("Ann", "Helper"))).status).toBe("running");

  const create = () =>
    server.admin.ok("POST", "/games", seating("bob", "ann"), { "idempotency-key": "k" });
  const [first, second] = await Promise.all([create(), create()]);
  expect(second.id).toBe(first.id);
  expect((await ann.get("/games")).games).toHaveLength(2);
});

test("Resigning drops the saved list, and ends a duel at once", async ({ server }) => {
  const table = await startGame(server);
  const [ann] = table.players;
  await table.save(ann, 1, [move(home(1), [1, 0], 1)]);
  const game = await ann.ok("POST", `${table.path}/resign`);
  expect(game).toMatchObject({ status: "finished", winners: [2], deadline: null });
  expect(game.result.reason).toBe("last_standing");
  expect((await ann.get(`${table.path}/turns/1/report`)).moves).toEqual([]);
  expect((await table.view(game.turn)).owners[0]).toBe(0);
  expect(await ann.outcome("POST", `${table.path}/resign`)).toBe("200");
  expect(await table.verify()).toContain("1 turn");
});

test("A game that the last account resigns from is abandoned", async ({ server }) => {
  const table = await startGame(server, { seats: 3, bots: 2 });
  const game = await table.players[0].ok("POST", `${table.path}/resign`);
  expect(game.result.reason).toBe("abandoned");
  expect(game.winners).not.toContain(1);
  await table.verify();
});

test("A draw needs all to agree within one turn", async ({ server }) => {
  const table = await startGame(server);
  const [ann, bob] = table.players;
  const agree = (who: typeof ann) => who.ok("PUT", `${table.path}/draw`, { agree: true });
  await agree(ann);
  await table.pass();
  expect((await agree(bob)).status).toBe("running");
  expect(await agree(ann)).toMatchObject({ winners: [1, 2], result: { reason: "draw" } });
  await table.verify();
});

test("Conquest ends the game, and watchers hear of it", async ({ server }) => {
  const holdings = [
    { hex: [0, 0], owner: 1, armies: 1 },
    { hex: [2, 0], owner: 2, armies: 0 },
  ];
  const rules = { conquest_percent: 60 };
  const table = await startGame(server, { map: { terrain: ["C.."], holdings }, rules });
  const events = await server.stranger.listen();
  expect(await events.watch(table.id)).toEqual({ type: "turn", game: table.id, turn: 1 });
  await table.save(table.players[0], 1, [deploy([0, 0], 1), move([0, 0], [1, 0], 1)], true);
  await table.pass([table.players[1]]);
  await events.next("finished");

  await server.crashAndRestart();
  expect(await table.read()).toMatchObject({ winners: [1], result: { reason: "conquest" } });
  expect((await table.view(2)).owners).toEqual([1, 1, 2]);
  expect(await table.players[0].outcome("PUT", table.orders(2), { orders: [] })).toBe(
    "409 turn_closed",
  );
});

test("A game of computers alone runs by its clock", async ({ server }) => {
  const request = newGame({ bots: 2, map: { width: 20, height: 16, seed: 3 } });
  const table = new Table(server, (await server.admin.ok("POST", "/games", request)).id);
  expect((await table.read()).turn).toBe(1);
  await server.advance(5 * 60);
  expect((await table.read()).turn).toBe(6);
  expect(await table.verify()).toContain("5 turns");
});
