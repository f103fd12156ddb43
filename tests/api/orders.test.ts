import { deploy, home, move, startGame } from "../support/games";
import { hashOfSeed } from "../support/marches";
import { expect, test } from "../support/test";

const advance = [deploy(home(1), 1), move(home(1), [1, 0], 1)];

test("A list survives un-readying, readying and a crash, and is played", async ({ server }) => {
  const table = await startGame(server);
  const [ann, bob] = table.players;
  for (const ready of [true, false, true]) await table.save(ann, 1, advance, ready);
  await server.crashAndRestart();

  const saved = await ann.send("GET", table.orders(1));
  expect(saved.body).toMatchObject({ orders: advance, ready: true, revision: 3 });
  expect(saved.headers.get("etag")).toBe('"3"');
  expect((await bob.get(table.orders(1))).orders).toEqual([]);
  await table.pass([bob]);
  expect((await table.view(2)).owners.slice(0, 3)).toEqual([1, 1, 0]);
});

test("An illegal list leaves the saved list, its revision and ready", async ({ server }) => {
  const table = await startGame(server);
  const [ann] = table.players;
  await table.save(ann, 1, advance, true);
  const illegal = [deploy(home(1), 4), move(home(2), [1, 2], 1)];
  const { status, body } = await ann.send("PUT", table.orders(1), { orders: illegal });
  expect(status).toBe(422);
  expect(body.problems).toMatchObject([
    { code: "not_enough_reinforcements", orders: [0] },
    { code: "not_yours", orders: [1] },
  ]);
  const malformed = await ann.send("PUT", table.orders(1), { orders: [deploy([0, 0], 1.5)] });
  expect(malformed.body.member).toBe("orders[0].armies");
  const endless = await ann.send("PUT", table.orders(1), {
    orders: Array(50_001).fill(advance[0]),
  });
  expect(endless.body.detail).toContain("at most 50000");
  expect(await ann.get(table.orders(1))).toMatchObject({
    orders: advance,
    ready: true,
    revision: 1,
  });
});

test("A stale revision is refused, also from the turn before", async ({ server }) => {
  const table = await startGame(server);
  const [ann] = table.players;
  const save = (turn: number, revision: number) =>
    ann.outcome("PUT", table.orders(turn), { orders: [] }, { "if-match": `"${revision}"` });
  expect((await Promise.all([save(1, 0), save(1, 0)])).sort()).toEqual([
    "200",
    "412 stale_revision",
  ]);
  await table.runOutTheClock();
  expect(await save(2, 1)).toBe("412 stale_revision");
  expect(await save(2, (await ann.get(table.orders(2))).revision)).toBe("200");
});

test("The last ready save, sent twice, resolves one turn", async ({ server }) => {
  const table = await startGame(server);
  const [ann, bob] = table.players;
  await table.pass([bob]);
  const send = () => ann.outcome("PUT", table.orders(1), { orders: advance, ready: true });
  expect((await Promise.all([send(), send()])).sort()).toEqual(["200", "409 turn_closed"]);
  expect((await table.read()).turn).toBe(2);
  expect(await ann.get(table.orders(1))).toMatchObject({ orders: advance, saved: true });
  expect(await ann.get(table.orders(2))).toMatchObject({ orders: [], saved: false });
});

test("A save that races the deadline is played or refused, never lost", async ({ server }) => {
  const players = await Promise.all(Array.from({ length: 8 }, () => server.guest()));
  const outcomes = new Set<string>();
  // The deadline falls at another place in the race each time.
  for (let place = 0; place <= players.length; place += 2) {
    const table = await startGame(server, { seats: 8 }, players);
    const save = (index: number) => {
      const orders = [move(home(index + 1), [1, index * 2], 1)];
      return players[index].outcome("PUT", table.orders(1), { orders });
    };
    const replies = [...players.keys()].slice(0, place).map(save);
    if (place === players.length) await replies[0];
    const deadline = server.advance(60);
    if (place === 0) await deadline;
    replies.push(...[...players.keys()].slice(place).map(save));
    await Promise.all([deadline, ...replies]);

    const { captures } = await server.stranger.get(`${table.path}/turns/1/report`);
    for (const [index, player] of players.entries()) {
      const played = captures.some(({ seat }: any) => seat === index + 1);
      expect(await replies[index]).toBe(played ? "200" : "409 turn_closed");
      expect((await player.get(table.orders(2))).saved).toBe(false);
      outcomes.add(await replies[index]);
    }
  }
  expect(outcomes.size).toBe(2);
});

test("A seed is secret until its turn is resolved, and then fits its hash", async ({ server }) => {
  const table = await startGame(server);
  const [ann] = table.players;
  const { seed_hash } = await table.read();
  const paths = ["", "/latest", "/map", "/record", "/history", "/turns/1/view", "/turns/1/report"];
  let shown = "";
  for (const client of [ann, server.admin]) {
    for (const path of [...paths, "/turns/1/orders", "/turns/1/survey"]) {
      shown += (await client.send("GET", table.path + path)).text;
    }
  }
  await table.pass();
  const { seed } = await ann.get(`${table.path}/turns/1/report`);
  expect(hashOfSeed(seed)).toBe(seed_hash);
  expect(shown).toContain(seed_hash);
  expect(shown + server.log).not.toContain(seed.slice(0, 16));
});

test("A preview gives exact odds and warnings, and saves nothing", async ({ server }) => {
  const holdings = [
    { hex: [1, 0], owner: 1, armies: 4 },
    { hex: [2, 0], owner: 2, armies: 1 },
  ];
  const table = await startGame(server, { map: { terrain: ["TC."], holdings } });
  const [ann] = table.players;
  const orders = [move([1, 0], [2, 0], 1), move([1, 0], [0, 0], 1)];
  const preview = await ann.ok("POST", `${table.path}/turns/1/preview`, { orders });
  // One against one: either alone hits, or both do, each as likely as the others.
  const { odds } = preview.attacks.find(({ defenders }: any) => defenders === 1);
  for (const chance of Object.values<number>(odds)) expect(chance).toBeCloseTo(1 / 3, 9);
  expect(preview.warnings).toMatchObject([{ risk: "toll_unpaid", hex: [0, 0], send: 2 }]);
  expect((await ann.get(table.orders(1))).saved).toBe(false);
});

test("Notes are private, and two devices do not overwrite each other", async ({ server }) => {
  const table = await startGame(server, { seats: 3, rules: { teams: [[1, 2]] } });
  const [ann, mate, rival] = table.players;
  const notes = { text: "Feint left", pins: [{ hex: [5, 0], label: "Here" }] };
  const put = () => ann.outcome("PUT", `${table.path}/notes`, notes, { "if-match": '"0"' });
  expect([await put(), await put()]).toEqual(["200", "412 stale_revision"]);
  expect(await mate.get(`${table.path}/notes`)).toMatchObject({
    text: "",
    team_pins: [{ seat: 1, label: "Here" }],
  });
  expect(await rival.get(`${table.path}/notes`)).toMatchObject({ text: "", team_pins: [] });
});
