// A vote, a pause, a rollback and a change of player work together as they do alone.
import type { Client } from "../support/client";
import { dice } from "../support/dice";
import { createGame, deploy, home, move, startGame, type Table } from "../support/games";
import type { Server } from "../support/server";
import { expect, test } from "../support/test";

const day = 86_400;

async function reliabilityOf(server: Server, who: Client) {
  return (await server.stranger.get(`/users/${who.user.id}`)).reliability;
}

for (const rules of [{}, { turn_limit: 1 }]) {
  test(`A draw after a resignation plays no orders, under ${JSON.stringify(rules)}`, async ({
    server,
  }) => {
    const holdings = [
      { hex: [0, 0], owner: 1, armies: 4 },
      { hex: [1, 0], owner: 2, armies: 0 },
      { hex: [3, 0], owner: 3, armies: 1 },
    ];
    const map = { terrain: ["C.^CC"], holdings };
    const table = await startGame(server, { seats: 3, map, rules });
    const [ann, bob, cy] = table.players;
    await table.save(ann, 1, [move([0, 0], [1, 0], 3)]);
    await cy.ok("POST", `${table.path}/resign`);
    expect((await table.agreeToDraw([ann, bob])).result).toMatchObject({
      reason: "draw",
      winners: [1, 2],
    });
    await table.verify();
  });
}

test("A seat that is given to the computer votes on a draw at once", async ({ server }) => {
  for (const [seat, status] of [
    [3, "finished"],
    [1, "running"],
  ] as const) {
    const table = await startGame(server, { seats: 3 });
    const [ann, bob, cy] = table.players;
    await table.save(ann, 1, [move(home(1), [1, 0], 1)], true);
    await table.pass([bob, cy]);
    await server.admin.ok("PUT", `${table.path}/players/${seat}`, { computer: true });
    await server.crashAndRestart();
    expect((await table.agreeToDraw([bob, seat === 1 ? cy : ann])).status).toBe(status);
  }
});

test("A rollback takes back the misses of the turns that it erases", async ({ server }) => {
  const table = await startGame(server);
  const [ann, bob] = table.players;
  await table.playWithOnly([ann], 3);
  expect(await reliabilityOf(server, bob)).toBe(76);
  await server.admin.ok("POST", `${table.path}/rollback`, { turn: 2 });
  expect(await reliabilityOf(server, bob)).toBe(90);
  await server.admin.ok("POST", `${table.path}/rollback`, { turn: 1 });
  expect(await reliabilityOf(server, bob)).toBe(100);
});

test.describe(() => {
  test.use({ serve: { args: ["--clock-start", "2030-01-01T06:00:00Z"] } });

  test("A pause moves a daily deadline by its own length, and only that one", async ({
    server,
  }) => {
    const table = await startGame(server, {
      turn_seconds: day,
      daily: { zone: "UTC", at: "18:00" },
    });
    const deadline = async () => (await table.read()).deadline;
    expect(await deadline()).toBe("2030-01-01T18:00:00.000Z");
    for (const player of table.players) {
      await player.ok("PUT", `${table.path}/votes/pause`, { agree: true, seconds: 5 });
    }
    await server.advance(5);
    expect(await deadline()).toBe("2030-01-01T18:00:05.000Z");
    await table.runOutTheClock();
    expect(await deadline()).toBe("2030-01-02T18:00:00.000Z");

    // A turn that opens in a pause has no deadline to move.
    await server.admin.ok("POST", `${table.path}/pause`);
    await server.admin.ok("POST", `${table.path}/turns/2/resolve`);
    await server.advance(3600);
    await server.goDownFor(1);
    await server.admin.ok("POST", `${table.path}/resume`);
    expect(await deadline()).toBe("2030-01-02T18:00:00.000Z");
  });
});

test("A pause does not use up the quarter that a turn with a stand-in lasts", async ({
  server,
}) => {
  const table = await startGame(server);
  const [ann] = table.players;
  await table.playWithOnly([ann], 3);
  await server.advance(5);
  await server.admin.ok("POST", `${table.path}/pause`);
  await server.advance(100);
  await server.admin.ok("POST", `${table.path}/resume`);
  await table.pass([ann]);
  const { turn, early_at, now } = await table.read();
  expect([turn, Date.parse(early_at) - Date.parse(now)]).toEqual([4, 10_000]);
});

test("The games last played count for reliability, and the last to end is listed first", async ({
  server,
}) => {
  const slow = await startGame(server, { turn_seconds: day });
  const [ann, bob] = slow.players;
  const quick: string[] = [];
  while (quick.length < 20) {
    const table = await startGame(server, {}, [ann, bob]);
    await table.pass();
    await table.agreeToDraw();
    quick.unshift(table.id);
  }
  await slow.playWithOnly([ann], 3);
  expect(await reliabilityOf(server, bob)).toBe(Math.floor((100 * (19 + 10)) / (22 + 10)));

  await ann.ok("POST", `${slow.path}/resign`);
  for (const filter of ["", "&player=me", "&creator=me"]) {
    const first = await ann.get(`/games?status=finished&limit=15${filter}`);
    const second = await ann.get(`/games?status=finished&cursor=${first.next}${filter}`);
    expect([...first.games, ...second.games].map(({ id }) => id)).toEqual([slow.id, ...quick]);
  }
});

/** Holds the game to what docs/players/time.md promises, after one act. */
async function expectPromisesKept(table: Table, before: any, after: any, act: string) {
  const left = ({ pause, deadline, now }: any) =>
    pause?.seconds_left ?? (Date.parse(deadline) - Date.parse(now)) / 1000;
  if (after.result?.reason === "draw") {
    if (after.turn > before.turn && act !== "wait" && act !== "runOut") {
      const { moves } = await table.server.stranger.get(
        `${table.path}/turns/${before.turn}/report`,
      );
      expect(moves, "a draw plays no orders").toEqual([]);
    }
    const inPlay = after.players.filter(({ out, resigned }: any) => !out && !resigned);
    expect(after.winners).toEqual(inPlay.map(({ seat }: any) => seat));
  }
  if (after.result) return;

  const inPlay = after.players.filter(({ out, resigned }: any) => !out && !resigned);
  const voters = inPlay.filter(({ user, stand_in }: any) => user && !stand_in);
  const { standings } = await table.view(after.turn);
  const agrees = (one: any) =>
    voters.includes(one)
      ? one.draw
      : standings.find(({ seat }: any) => seat === one.seat).place > 1;
  expect(voters.length > 0 && inPlay.every(agrees), "a draw that all want").toBe(false);
  if (!after.pause) {
    const allAsk = voters.every(({ pause_seconds }: any) => pause_seconds);
    expect(allAsk, "a pause that all want, or a game that all have left").toBe(false);
  }
  if (after.pause?.cause === "vote") {
    expect(voters.length > 0 && voters.every(({ resume }: any) => resume)).toBe(false);
  }

  const isSameTurn = after.turn === before.turn && after.rollbacks === before.rollbacks;
  const wasDeserted = [before, after].some(({ pause }) => pause?.cause === "deserted");
  if (isSameTurn && act !== "wait" && !wasDeserted) expect(left(after)).toBe(left(before));
  if (!isSameTurn) expect(after.players.filter(({ draw }: any) => draw)).toEqual([]);
}

for (const seed of [1, 2, 3, 4, 5, 6]) {
  test(`Random acts keep the promises of the docs (seed ${seed})`, async ({ server }) => {
    const roll = dice(seed);
    const everyone: Client[] = [];
    while (everyone.length < 6) everyone.push(await server.guest());
    const table = await createGame(server, server.admin, {
      seats: 4,
      rated: false,
      rules: { stalemate_turns: 0, conquest_percent: 100 },
    });
    for (const player of everyone.slice(0, 4)) await player.ok("POST", `${table.path}/players`);
    const { admin } = server;
    const turnsDue: { turn: number; user: string; missed: boolean }[] = [];

    for (let step = 0; step < 120; ++step) {
      const before = await table.read();
      const [who, seat, { turn }] = [everyone[roll(6)], 1 + roll(4), before];
      const seated = everyone.filter(({ user }) =>
        before.players.some((one: any) => one.user === user.id),
      );
      const saved = new Set<string>();
      for (const one of seated) if ((await table.read(one)).mine.saved) saved.add(one.user.id);
      const own = (await table.read(who)).my_seat ?? 1;
      const allBut = (path: string, body: object) => async () => {
        for (const one of seated) if (roll(8) > 0) await one.send("PUT", table.path + path, body);
      };
      const acts: Record<string, () => Promise<unknown>> = {
        save: () =>
          who.send("PUT", table.orders(turn), {
            orders: [deploy(home(own), 1), move(home(own), [1, home(own)[1]], 1)],
          }),
        pass: () => who.send("PUT", table.orders(turn), { orders: [] }),
        wait: () => server.advance(1 + roll(59)),
        runOut: async () => before.deadline && table.runOutTheClock(),
        draw: allBut("/draw", { agree: true }),
        votePause: allBut("/votes/pause", { agree: true, seconds: 30 }),
        voteResume: allBut("/votes/resume", { agree: true }),
        pause: () => admin.send("POST", `${table.path}/pause`),
        resume: () => admin.send("POST", `${table.path}/resume`),
        resign: () => who.send("POST", `${table.path}/resign`),
        claim: () => who.send("POST", `${table.path}/players/${seat}/claim`),
        replace: () =>
          admin.send(
            "PUT",
            `${table.path}/players/${seat}`,
            roll(3) ? { name: who.user.name } : { computer: true },
          ),
        rollback: () =>
          admin.send("POST", `${table.path}/rollback`, { turn: Math.max(1, turn - 1 - roll(2)) }),
        restart: () => server.crashAndRestart(),
      };
      const names = [...Object.keys(acts), "runOut", "runOut", "pass", "save", "resume"];
      if (before.result && turn === 1) break;
      const act = before.result ? "rollback" : names[roll(names.length)];
      await test.step(`${step}: ${act}`, async () => {
        await acts[act]();
        const after = await table.read();
        if (act === "restart") expect(after).toEqual(before);
        await expectPromisesKept(table, before, after, act);

        const timedOut = act === "wait" || act === "runOut";
        const wasPlayed = after.turn > turn && after.result?.reason !== "draw";
        const accounts = before.players.filter(({ user }: any) => user);
        for (const { user, seat: held } of wasPlayed && accounts.length > 1 ? accounts : []) {
          const [was, is] = [before, after].map(({ players }) => players[held - 1]);
          if (was.out || is.resigned || is.user !== user || !(timedOut || saved.has(user)))
            continue;
          turnsDue.push({ turn, user, missed: !saved.has(user) });
        }
        if (after.rollbacks > before.rollbacks) {
          turnsDue.splice(0, Infinity, ...turnsDue.filter((due) => due.turn < after.turn));
        }
      });
    }

    for (const one of everyone) {
      const due = turnsDue.filter(({ user }) => user === one.user.id);
      const handedIn = due.filter(({ missed }) => !missed).length;
      expect(await reliabilityOf(server, one)).toBe(
        Math.floor((100 * (handedIn + 10)) / (due.length + 10)),
      );
    }
    await table.verify();
  });
}
