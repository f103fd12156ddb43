// What goes on beside the classic games of the kill test and the soak: games with each expansion,
// sieges, trades and tournaments. It works on either clock, and within the rate limits.
import { guests } from "../clubs";
import { dice } from "../dice";
import type { Server } from "../server";
import { GameSeries, kindsOfGame } from "./games";
import type { Counts, Job } from "./job";
import { TournamentSeries } from "./tournaments";
import { Traders } from "./trades";

export type { Job };

const entrants = 5; // An odd number, so that each round has a bye.
const mostSecondsWithoutProgress = 60;

/** Makes the accounts. The caller runs each job's steps, at its own pace. */
export async function prepareSideLoad(server: Server, seed: number, turnSeconds: number) {
  const seeds = dice(seed);
  const ownDice = () => dice(seeds(2 ** 32));
  const jobs: Job[] = [];
  for (const kind of Object.keys(kindsOfGame))
    jobs.push(new GameSeries(server, kind, await guests(server, 2), turnSeconds, ownDice()));
  jobs.push(await Traders.signUp(server, ownDice()));
  jobs.push(new TournamentSeries(server, await guests(server, entrants)));
  return jobs;
}

async function finish(job: Job) {
  let progressAt = performance.now();
  while (!job.isIdle) {
    const before = job.acknowledged;
    await job.step();
    if (job.acknowledged > before) progressAt = performance.now();
    if (performance.now() - progressAt > mostSecondsWithoutProgress * 1000)
      throw new Error(`The side load is stuck: ${job.name}`);
  }
}

/** Plays out what is under way, and checks all that was done. Returns the counts by job. */
export async function finishSideLoad(jobs: Job[]) {
  await Promise.all(jobs.map(finish));
  const counts: Record<string, Counts> = {};
  for (const job of jobs) counts[job.name] = await job.checkHistory();
  return counts;
}
