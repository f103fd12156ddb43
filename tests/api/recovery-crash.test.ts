import { setTimeout } from "node:timers/promises";
import { type Dice, dice } from "../support/dice";
import { march, startMarches } from "../support/marches";
import { finishSideLoad, prepareSideLoad } from "../support/side-load";
import { expect, test } from "../support/test";
import { Witness } from "../support/witness";

// The long run: CRASH_KILLS=200 npx playwright test recovery-crash
const kills = Number(process.env.CRASH_KILLS ?? 5);
const seed = Number(process.env.CRASH_SEED ?? 1);

// With shorter turns, a few misses would bring in the computer.
const turnSeconds = 600;

// A failure may not come again, and the reason for a 500 is only in the log.
test.afterEach(({ server }, { status }) => {
  if (status !== "passed") console.log(server.log.slice(-4000));
});

test("SIGKILL at any moment loses nothing acknowledged, and nothing happens twice", async ({
  server,
}) => {
  test.setTimeout(120_000 + kills * 10_000);
  const random = dice(seed);
  const witnesses = [
    new Witness(await startMarches(server, turnSeconds)),
    new Witness(await startMarches(server, turnSeconds)),
  ];
  const saves = () => witnesses.reduce((sum, witness) => sum + witness.saves, 0);
  const jobs = await prepareSideLoad(server, seed, turnSeconds);

  for (let kill = 0; kill < kills; kill++) {
    let killed = false;
    const untilKilled = async (step: (random: Dice) => Promise<void>) => {
      const own = dice(random(2 ** 32));
      try {
        while (!killed) await step(own);
      } catch (error) {
        if (!killed || !(error instanceof TypeError)) throw error; // How fetch fails.
      }
    };
    // The kill is timed by progress, so that a slow machine is as busy at that moment as a fast one.
    const [target, delay] = [saves() + 4 + random(4), random(20)];
    // With a write by each job, five kills span the end of each kind of game, and of a round.
    const before = jobs.map((job) => job.acknowledged);
    const isBehind = () =>
      saves() < target || jobs.some((job, at) => job.acknowledged === before[at]);
    const killer = async () => {
      while (isBehind()) await setTimeout(1);
      await setTimeout(delay);
      killed = true;
      await server.stop("SIGKILL");
    };
    const players = witnesses.flatMap((witness) =>
      [1, 2].map((seat) =>
        untilKilled(async (own) => {
          const { turn } = await witness.look();
          const orders = await march(witness.table, turn, seat, own(11));
          await witness.save(turn, seat, orders, own(3) > 0);
          if (own(12) === 0) await server.advance(turnSeconds);
        }),
      ),
    );
    const sideLoad = jobs.map((job) => untilKilled(() => job.step()));
    await Promise.all([killer(), ...players, ...sideLoad]);
    await server.start();
    await Promise.all([
      ...witnesses.map((witness) => witness.checkOpenTurn()),
      ...jobs.map((job) => job.checkAfterRestart()),
    ]);
  }

  let turns = 0;
  for (const witness of witnesses) turns += await witness.checkHistory();
  expect(turns).toBeGreaterThanOrEqual(kills);
  const counts = await finishSideLoad(jobs);
  if (process.env.CRASH_KILLS)
    console.log(`${kills} kills`, { classic: { turns, saves: saves() }, ...counts });
});
