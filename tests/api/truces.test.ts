import type { Client } from "../support/client";
import { deploy, move, startGame, type Table } from "../support/games";
import { drawnMap } from "../support/maps";
import { expect, test } from "../support/test";

/** Seat 2 lies between seats 1 and 3. */
const row = drawnMap(["CCC.CCC..CCC"], ["aaaabbbbcccc"]);
const terms = { seats: 3, map: row, rules: { conquest_percent: 100 } };
const attackOnBen = [deploy([3, 0], 4), move([3, 0], [4, 0], 4)];

const offer = (game: Table, from: Client, seat: number, turns = 3) =>
  from.ok("POST", `${game.path}/truces`, { seat, turns });
const answer = (game: Table, by: Client, { id }: any, agree = true) =>
  by.outcome("PUT", `${game.path}/truces/${id}`, { agree });
const known = async (game: Table, to = game.server.stranger) =>
  (await to.get(`${game.path}/truces`)).truces;
const statuses = async (game: Table, to?: Client) =>
  (await known(game, to)).map(({ status }: any) => status);
const told = async (client: Client) =>
  (await client.get("/me/notices")).notices.map(({ notice }: any) => notice.text);

test("An offer is private, a truce is public, and it runs out", async ({ server }) => {
  const game = await startGame(server, terms);
  const [ann, ben, cy] = game.players;
  const events = await cy.listen();
  await events.watch(game.id);

  const made = await offer(game, ann, 2);
  expect(await offer(game, ann, 2)).toEqual(made);
  expect(await known(game, ben)).toMatchObject([{ from: 1, to: 2, status: "offered" }]);
  expect(await told(ben)).toContain(`${ann.user.name} offers you a truce of 3 turns.`);
  expect([await known(game, cy), await events.drain()]).toEqual([[], []]);
  expect([await answer(game, cy, made), await answer(game, ann, made)]).toEqual([
    "404 no_such_truce",
    "403 not_allowed",
  ]);

  await game.pass();
  await server.crashAndRestart();
  expect([await answer(game, ben, made), await answer(game, ben, made)]).toEqual(["200", "200"]);
  expect(await answer(game, ben, made, false)).toBe("409 offer_closed");
  expect(await known(game)).toMatchObject([{ status: "in_force", first_turn: 2, last_turn: 4 }]);
  for (const status of ["in_force", "in_force", "kept"]) {
    await game.pass();
    expect(await statuses(game)).toEqual([status]);
  }
  await game.save(ann, 5, attackOnBen);
  await game.runOutTheClock();
  expect(await statuses(game)).toEqual(["kept"]);
});

test("Offers are declined, withdrawn, bounded and forgotten", async ({ server }) => {
  const game = await startGame(server, { seats: 8, rules: { teams: [[1, 8]] } });
  const [ann, ben, cy, di] = game.players;
  const ask = (from: Client, seat: number, turns = 4) =>
    from.outcome("POST", `${game.path}/truces`, { seat, turns });
  for (const [seat, turns] of [[1], [8], [9], [2, 1], [2, 21]])
    expect(await ask(ann, seat, turns)).toBe("400 invalid_request");

  const [toBen, toCy, toDi] = [
    await offer(game, ann, 2),
    await offer(game, ann, 3),
    await offer(game, ann, 4),
  ];
  expect([await ask(ann, 2), await ask(ben, 1)]).toEqual(Array(2).fill("409 truce_exists"));
  await answer(game, ben, toBen, false);
  await ann.ok("DELETE", `${game.path}/truces/${toCy.id}`);
  expect(await answer(game, cy, toCy)).toBe("409 offer_closed");
  expect([await ask(ann, 2), await ask(ann, 5), await ask(ann, 6), await ask(ann, 7)]).toEqual([
    "409 too_many_offers",
    "201",
    "201",
    "409 too_many_offers",
  ]);

  await game.pass();
  await game.pass();
  expect(await answer(game, di, toDi)).toBe("409 offer_closed");
  expect((await statuses(game, ann)).sort().join()).toBe("declined,lapsed,lapsed,lapsed,withdrawn");
  for (let turn = 3; turn < 9; turn++) await game.pass();
  expect(server.sql("SELECT count(*) FROM truces")).toBe("0");

  const silent = await startGame(server, { talk: "none" });
  expect(
    await silent.players[0].outcome("POST", `${silent.path}/truces`, { seat: 2, turns: 2 }),
  ).toBe("403 no_talk");
});

test("A breach is warned of, played, announced, and undone by a rollback", async ({ server }) => {
  const game = await startGame(server, { ...terms, turn_seconds: 600 });
  const [ann, ben, cy] = game.players;
  const warnings = async () =>
    (await ann.ok("POST", `${game.path}/turns/1/preview`, { orders: attackOnBen })).breaches;
  expect(await warnings()).toBeUndefined();
  const made = await offer(game, ann, 2, 9);
  expect(await warnings()).toEqual([{ seat: 2, hex: [4, 0] }]);
  await answer(game, ben, made);
  await game.pass();

  await answer(game, cy, await offer(game, ben, 3));
  await game.save(ann, 2, attackOnBen, true);
  await game.pass([ben, cy]);
  expect((await game.view(3)).owners[4]).toBe(1);
  expect(await known(game)).toMatchObject([
    { status: "broken", broken_in: 2, breaches: [{ seat: 1, hex: [4, 0] }] },
    { status: "in_force" },
  ]);
  expect(await told(ben)).toContain(`${ann.user.name} has broken your truce.`);

  await server.admin.ok("POST", `${game.path}/rollback`, { turn: 2 });
  expect(await known(game)).toMatchObject([{ id: made.id, status: "in_force", breaches: [] }]);
  await game.verify();
});

test("Suggest, plans and a missed turn keep a truce", async ({ server }) => {
  const game = await startGame(server, terms);
  const [ann, ben, cy] = game.players;
  await ann.ok("PUT", `${game.path}/plans`, { pushes: [{ from: [3, 0], to: [7, 0], rival: 2 }] });
  const attacks = async (goal: string) => {
    const { orders } = await ann.ok("POST", `${game.path}/turns/1/suggest`, { goal });
    return orders.some(({ to }: any) => to?.[0] === 4);
  };
  expect([await attacks("turn"), await attacks("plans")]).toEqual([true, true]);
  await answer(game, ann, await offer(game, ben, 1));
  expect([await attacks("turn"), await attacks("plans")]).toEqual([false, false]);
  await game.playWithOnly([ben, cy], 3);
  expect(await statuses(game)).toEqual(["kept"]);
});

test("Under fog only the two teams learn of a truce and its breach, until the end", async ({
  server,
}) => {
  const map = drawnMap(["CCC.CCC..CCC.C"], ["aaaabbbbccccdd"]);
  const rules = { fog: true, teams: [[1, 4]], conquest_percent: 100 };
  const game = await startGame(server, { seats: 4, map, rules });
  const [ann, ben, cy, mate] = game.players;
  const sockets = [await cy.listen(), await server.stranger.listen(), await mate.listen()];
  for (const socket of sockets) await socket.watch(game.id);

  await answer(game, ben, await offer(game, ann, 2));
  const heard = await Promise.all(sockets.map(async (socket) => (await socket.drain()).length));
  expect(heard).toEqual([0, 0, 2]);
  await game.save(ann, 1, attackOnBen, true);
  await game.pass([ben, cy, mate]);
  for (const party of [ann, ben, mate]) expect(await statuses(game, party)).toEqual(["broken"]);
  for (const other of [cy, server.stranger, server.admin])
    expect(await known(game, other)).toEqual([]);
  await game.agreeToDraw();
  expect(await statuses(game)).toEqual(["broken"]);
});

test("The computer answers at once, keeps its word in that turn, and remembers betrayal", async ({
  server,
}) => {
  // The computer is weaker than Ann, and has a long front with seat 3.
  const map = drawnMap(
    ["CCCCC.C.....", "^^^^^^......", "^^^^^^......"],
    ["aaaaaabbbbcc", "      bbbbcc", "      bbbbcc"],
  );
  const [ann, cy] = [await server.guest(), await server.guest()];
  const game = await startGame(server, { ...terms, map }, [ann, await server.guest(), cy]);
  await server.admin.ok("PUT", `${game.path}/players/2`, { computer: true });
  expect(await offer(game, ann, 2, 2)).toMatchObject({ status: "in_force", first_turn: 1 });

  await game.save(ann, 1, [deploy([5, 0], 1), move([5, 0], [6, 0], 1)], true);
  await game.pass([cy]);
  expect((await known(game))[0].breaches).toEqual([{ seat: 1, hex: [6, 0] }]);
  await server.crashAndRestart();
  expect(await offer(game, ann, 2, 2)).toMatchObject({ status: "declined" });
  await game.verify();
});

test("Computers make, keep and break truces, and still fight to an end", async ({ server }) => {
  const seen = new Set<string>();
  for (let seed = 1; seed <= 4; seed++) {
    const map = { width: 36, height: 26, empires: 1, seed };
    const request = { name: "Computers", seats: 8, bots: 8, turn_seconds: 5, map };
    const { id } = await server.admin.ok("POST", "/games", request);
    await server.advance(5 * 150);
    expect((await server.admin.get(`/games/${id}`)).status).toBe("finished");
    for (const { status } of (await server.admin.get(`/games/${id}/truces`)).truces)
      seen.add(status);
  }
  expect([...seen].sort()).toEqual(["broken", "kept"]);
});
