import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import type { Server } from "../../tests/support/server";
import { alternate, type Figure, type Options, type Row, range, ratio } from "../harness/figures";
import { failureCount, generate, type Load, type Run, type Subject } from "../harness/generator";
import { describeCpu } from "../harness/meters";
import { joinMatches, withFloor, withPeer } from "../harness/rivals";
import { goLive, readBack, type Seat, signUp, startGames, withServer } from "../harness/world";

/** In a fixed but scattered order, since saves to neighbouring rows would share pages. */
async function seatPlayers(server: Server, { tiny }: Options): Promise<Seat[]> {
  const count = tiny ? 12 : 1000;
  const seats = await startGames(server, await signUp(server, count * 6), { count, seats: 6 });
  const prime = 2437;
  return range(seats.length).map((at) => seats[(at * prime) % seats.length]);
}

async function save(
  subject: Subject,
  load: Pick<Load, "mode" | "seats" | "connections">,
  { seconds }: Options,
): Promise<Run> {
  const run = await generate(subject, { ...load, seconds, warmUpSeconds: Math.min(2, seconds) });
  if (failureCount(run) > 0) throw new Error(`Saves failed: ${JSON.stringify(run.failures)}`);
  return run;
}

function summarize(sides: string[], runs: Run[][], panel: string, { seconds }: Options) {
  const rates = sides.map((name, side): Figure => {
    const samples = runs[side].map(({ replies }) => replies.count / seconds);
    return { name, unit: "a second", samples, panel };
  });
  const waits = sides.map((name, side): Figure => {
    const samples = runs[side].map(({ replies }) => replies.p99);
    return { name: `${name}: 99% are answered within`, unit: "ms", samples };
  });
  const notes = sides.map((name, side) => `${name}, first run: ${describeCpu(runs[side][0].cpu)}`);
  return { rates, waits, notes };
}

export const saves: Row = (options) =>
  withServer(async (server) => {
    const connections = options.tiny ? 8 : 64;
    const seats = await seatPlayers(server, options);
    await goLive(server);
    const onHexmarch = async () => {
      const run = await save(server, { mode: "saves", seats, connections }, options);
      await readBack(server, seats);
      return run;
    };
    const onFloor = () =>
      withFloor((floor) => {
        const keys = seats.map(({ game, number }) => ({ game, number, token: "" }));
        const byGame = [...keys].sort((one, other) => one.game.localeCompare(other.game));
        for (const [key, seat] of byGame.entries()) seat.token = `${key}`;
        return save(floor, { mode: "saves", seats: keys, connections }, options);
      });
    const onPeer = () =>
      withPeer(async (peer) => {
        const alone = await joinMatches(peer, connections, 1);
        return save(peer, { mode: "peer", seats: alone, connections }, options);
      });

    const runs = await alternate(options.repeats, [onHexmarch, onFloor, onPeer]);
    const sides = ["Hexmarch", "The floor", "boardgame.io, in memory"];
    const panel = `Saves of 50 orders over ${connections} connections (more is better)`;
    const { rates, waits, notes } = summarize(sides, runs, panel, options);
    const ratios = [
      ratio("Against the floor", rates[0], rates[1], { least: 1 }),
      ratio("Against boardgame.io", rates[0], rates[2], { least: 5 }),
    ];
    return { figures: [...rates, ...ratios, ...waits], notes };
  });

export const slowDisk: Row = (options) =>
  withServer(async (server) => {
    const shim = resolve("build/bench/slow_sync.so");
    execFileSync("cc", ["-shared", "-fPIC", "-o", shim, "bench/slow_sync.c"]);
    const connections = options.tiny ? 16 : 512;
    const seats = await seatPlayers(server, options);
    const onDisk = (env: Record<string, string>) => async () => {
      await goLive(server, env);
      const run = await save(server, { mode: "saves", seats, connections }, options);
      await readBack(server, seats);
      return run;
    };

    const runs = await alternate(options.repeats, [onDisk({}), onDisk({ LD_PRELOAD: shim })]);
    const sides = ["The disk as it is", "5 ms added to each sync"];
    const panel = `Saves over ${connections} connections (more is better)`;
    const { rates, waits, notes } = summarize(sides, runs, panel, options);
    const kept = ratio("Slow against fast", rates[1], rates[0], { least: 0.5 });
    return { figures: [...rates, kept, ...waits], notes };
  });
