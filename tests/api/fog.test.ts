import type { Client } from "../support/client";
import { type Dice, dice } from "../support/dice";
import { deploy, type Hex, move, newGame, Table } from "../support/games";
import type { Server } from "../support/server";
import { expect, test } from "../support/test";

const terrain = ["C....^...T....C.^C", ".T...^..C....T..^^", "..~..^.....C....^C"];

/** Seat 1 and a silent neighbour live west of the mountains. Two rivals are dealt the east. */
function deal(roll: Dice) {
  const east: Hex[] = terrain.flatMap((_, row) =>
    Array.from({ length: 10 }, (_, column): Hex => [column + 6, row]),
  );
  const holdings = east.map((hex, index) => ({
    hex,
    owner: [3, 4][index] ?? [0, 3, 4][roll(3)],
    armies: index < 2 ? 1 : roll(2),
  }));
  // Who is out is no secret, so each rival keeps a city that nobody can reach.
  const refuges = [3, 4].map((owner) => ({ hex: [17, (owner - 3) * 2], owner, armies: 0 }));
  const west = [
    { hex: [0, 0], owner: 1, armies: 2 },
    { hex: [3, 0], owner: 2, armies: 1 },
  ];
  return { terrain, holdings: [...west, ...holdings, ...refuges] };
}

/** All that seat 1 and an onlooker can learn in three turns, while the rivals fight out of sight. */
async function observe(server: Server, players: Client[], seed: number) {
  const seating = players.map(({ user }, index) => ({ seat: index + 1, name: user.name }));
  const request = newGame({
    seats: 4,
    map: deal(dice(seed)),
    rules: { fog: true, conquest_percent: 100 },
    players: seating,
    turn_seconds: 600,
  });
  const table = new Table(server, (await server.admin.ok("POST", "/games", request)).id, players);
  const [ann, neighbour, ...rivals] = players;
  const events = await ann.listen();
  await events.watch(table.id);
  const scout = { type: "scout", from: [0, 0], to: [2, 2] };
  const lists = [
    [move([0, 0], [1, 0], 1), scout],
    [deploy([1, 0], 1), move([1, 0], [2, 0], 1)],
    [],
  ];

  const seen: string[] = [];
  let hiddenMoves = 0;
  for (const [index, orders] of lists.entries()) {
    const turn = `${table.path}/turns/${index + 1}`;
    for (const rival of rivals) {
      hiddenMoves += (await table.saveSuggested(rival, index + 1)).length;
    }
    // The rivals' dealings differ from game to game too.
    if (index === 0 && seed % 2 === 0) {
      const { id } = await rivals[0].ok("POST", `${table.path}/truces`, { seat: 4, turns: seed });
      await rivals[1].ok("PUT", `${table.path}/truces/${id}`, { agree: true });
    }
    const pushes = [{ from: [0, 0], to: [8, 1], rival: 3 }];
    seen.push((await ann.ok("PUT", `${table.path}/plans`, { pushes, hold: [[7, 1]] })).revision);
    const probe = { orders: [...orders, move([0, 0], [7, 1], 1), move([7, 1], [8, 1], 1)] };
    seen.push((await ann.send("POST", `${turn}/preview`, probe)).text);
    seen.push((await ann.send("PUT", `${turn}/orders`, probe)).text);
    for (const goal of ["turn", "plans", "expand", "safe", "legal"]) {
      seen.push((await ann.send("POST", `${turn}/suggest`, { goal, orders })).text);
    }
    await table.save(ann, index + 1, orders, true);
    await table.pass([neighbour]);

    const whole = [
      "",
      "/map",
      "/odds",
      "/history",
      "/intel",
      "/notes",
      "/plans",
      "/truces",
      "/story",
      "/record",
      "/announcements",
      "/latest",
    ];
    const ofTurn = ["view", "survey", "orders", "report"].map((part) => `${turn}/${part}`);
    for (const client of [ann, server.stranger, server.admin]) {
      for (const path of [...whole.map((part) => table.path + part), ...ofTurn]) {
        seen.push((await client.send("GET", path)).text);
      }
    }
  }
  expect(hiddenMoves).toBeGreaterThan(0);
  const { notices } = await ann.get("/me/notices");
  const own = notices.filter((notice: any) => JSON.stringify(notice).includes(table.id));
  seen.push(JSON.stringify(own.map(({ notice }: any) => notice)));
  seen.push(JSON.stringify(await events.drain()));
  // The game's id and its seeds are random, and say nothing of the position.
  const text = seen.join("\n").replaceAll(table.id, "ID");
  return { table, text: text.replace(/\b[0-9a-f]{64}\b/g, "SEED") };
}

test("Games that differ only out of a seat's sight give it the same bytes", async ({ server }) => {
  const players = await Promise.all([1, 2, 3, 4].map(() => server.guest()));
  const first = await observe(server, players, 1);
  expect(first.text).toContain('"under_fog"');
  for (const seed of [2, 3, 4]) {
    const other = await observe(server, players, seed);
    expect(other.text, `seed ${seed}`).toBe(first.text);
    expect(await other.table.view(4, players[2])).not.toEqual(
      await first.table.view(4, players[2]),
    );
  }
});

test("Onlookers see only terrain until the end reveals all", async ({ server }) => {
  const ann = await server.guest("Ann");
  const request = newGame({
    bots: 1,
    map: { width: 20, height: 16, seed: 7 },
    rules: { fog: true },
    players: [{ seat: 1, name: "Ann" }],
  });
  const table = new Table(server, (await ann.ok("POST", "/games", request)).id, [ann]);
  await table.pass();
  expect(new Set((await table.view(1)).owners)).toEqual(new Set([null]));
  expect((await table.read(ann)).map.seed).toBeNull();
  expect(await server.admin.outcome("GET", `${table.path}/record`)).toBe("403 under_fog");

  expect((await ann.ok("POST", `${table.path}/resign`)).map.seed).toBe(7);
  expect(new Set((await table.view(1)).owners)).toEqual(new Set([0, 1, 2]));
  await table.verify();
});
