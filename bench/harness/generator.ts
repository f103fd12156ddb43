// Drives bench/load.cpp.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { binary } from "../../tests/support/server";
import { range } from "./figures";
import { type CpuUse, startCpuMeter } from "./meters";
import { listOf, listsEach, mostSeats, type Seat } from "./world";

/** The path of a program that bench/CMakeLists.txt builds. */
export const program = (name: string): string =>
  join(process.env.BENCH_PROGRAMS ?? dirname(binary), `bench_${name}`);

/** A server on this machine. */
export interface Subject {
  url: string;
  pid?: number;
}

export interface Load {
  mode: "saves" | "peer" | "crowd" | "crowd-of-first-release";
  seats: Seat[];
  connections: number;
  warmUpSeconds: number;
  seconds: number;
  turnSeconds?: number;
}

type Times = Record<"count" | "median" | "p99" | "most", number>;

/** load/plan.hpp says what the times are. */
export interface Run {
  replies: Times;
  news: Times;
  probes: Times;
  failures: Record<string, number>;
  cpu: CpuUse;
}

export const failureCount = (run: Run): number =>
  Object.values(run.failures).reduce((sum, count) => sum + count, 0);

function writePlan(subject: Subject, load: Load): string {
  const { mode, seats, connections, warmUpSeconds, seconds, turnSeconds = 0 } = load;
  const times = [warmUpSeconds, seconds, turnSeconds].map((time) => time * 1000);
  const lists = range(mostSeats).flatMap((index) =>
    range(listsEach).map((variant) => JSON.stringify(listOf(index + 1, variant))),
  );
  const seatLines = seats.map(({ game, token, number, saved }, index) =>
    [game, token, number, saved?.variant ?? index % listsEach].join(" "),
  );
  const { port } = new URL(subject.url);
  return [mode, port, connections, ...times, mostSeats, listsEach, ...lists, ...seatLines].join(
    "\n",
  );
}

/** Also notes on each seat its last acknowledged save. */
export async function generate(subject: Subject, load: Load): Promise<Run> {
  const child = spawn(program("load"), { stdio: ["pipe", "pipe", "inherit"] });
  await once(child, "spawn");
  child.stdin.end(writePlan(subject, load));

  let stopMeter: (() => CpuUse) | undefined;
  let cpu: CpuUse | undefined;
  for await (const line of createInterface(child.stdout)) {
    if (line === "start") {
      stopMeter = startCpuMeter(Number(subject.pid), Number(child.pid));
    } else if (line === "end") {
      cpu = stopMeter?.();
    } else {
      const { saves, ...run } = JSON.parse(line);
      for (const [at, [turn, variant, revision]] of (saves as number[][]).entries()) {
        if (revision > 0) load.seats[at].saved = { turn, variant, revision };
      }
      return { ...run, cpu };
    }
  }
  throw new Error("The load generator failed.");
}
