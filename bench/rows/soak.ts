// The row that asks whether anything grows over a long run, with every kind of game being played.
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Server } from "../../tests/support/server";
import { finishSideLoad, type Job, prepareSideLoad } from "../../tests/support/side-load";
import { type Figure, type Row, range, rounded } from "../harness/figures";
import { failureCount } from "../harness/generator";
import { memoryBytes, openFiles } from "../harness/meters";
import { readBack, withServer } from "../harness/world";
import { gather, notesOn, play, seatsInGame, single, tinyCrowd } from "./crowd";

const sideSeed = 1;
// These turns end early, when all are ready.
const sideTurnSeconds = 600;
const millisecondsBetweenSteps = 1000;

function readMeters(server: Server) {
  const pid = Number(server.pid);
  return {
    memory: memoryBytes(pid) / 1e6,
    files: openFiles(pid),
    log: statSync(join(server.data, "hexmarch.db-wal")).size / 1e6,
  };
}

type Reading = ReturnType<typeof readMeters>;

function figuresOverTime(readings: Reading[], players: number, seconds: number): Figure[] {
  const parts = 6;
  return range(parts).flatMap((part): Figure[] => {
    const [from, to] = [part, part + 1].map((edge) => (edge * readings.length) / parts);
    const of = (what: keyof Reading) => readings.slice(from, to).map((reading) => reading[what]);
    const until = `to minute ${rounded(((part + 1) * seconds) / 60 / parts)}`;
    const panel = `A soak with ${rounded(players)} players`;
    return [
      { name: `Memory, ${until}`, unit: "MB", samples: of("memory"), panel },
      { name: `Open files, ${until}`, unit: "", samples: of("files") },
      { name: `Write-ahead log, ${until}`, unit: "MB", samples: of("log") },
    ];
  });
}

/** Returns the function that stops the jobs, and gives an entry for each step that failed. */
function startSideLoad(jobs: Job[]): () => Promise<string[]> {
  const errors: string[] = [];
  let isStopped = false;
  const running = jobs.map(async (job) => {
    while (!isStopped) {
      await job.step().catch((error: Error) => errors.push(`${job.name}: ${error.message}`));
      await sleep(millisecondsBetweenSteps);
    }
  });
  return async () => {
    isStopped = true;
    await Promise.all(running);
    return errors;
  };
}

/** The checks read more records than the rates allow. */
async function restartWithoutLimits(server: Server): Promise<void> {
  await server.stop();
  server.options = { ...server.options, rateLimits: false };
  await server.start();
}

export const soak: Row = ({ tiny, soakMinutes }) =>
  withServer(async (server) => {
    const size = tiny ? tinyCrowd : { players: 1000, turnSeconds: 30, seconds: soakMinutes * 60 };
    const jobs = await prepareSideLoad(server, sideSeed, sideTurnSeconds);
    const seats = await gather(server, size);

    const readings: Reading[] = [];
    const meter = setInterval(() => readings.push(readMeters(server)), (size.seconds * 1000) / 180);
    const stopSideLoad = startSideLoad(jobs);
    let errors: string[] = [];
    const run = await play(server, seats, size).finally(async () => {
      clearInterval(meter);
      errors = await stopSideLoad();
    });
    await readBack(server, seats);
    await restartWithoutLimits(server);
    const counts = await finishSideLoad(jobs);

    const figures = [
      ...figuresOverTime(readings, size.players, size.seconds),
      single("Turns resolved", run.news.count / seatsInGame, ""),
      single("Errors", failureCount(run), "", 0),
      ...Object.entries(counts).flatMap(([job, ofJob]) =>
        Object.entries(ofJob).map(([what, count]) =>
          single(`Side load, ${job}: ${what}`, count, ""),
        ),
      ),
      single("Errors of the side load", errors.length, "", 0),
    ];
    return { figures, notes: [...notesOn(run), ...[...new Set(errors)].slice(0, 10)] };
  });
