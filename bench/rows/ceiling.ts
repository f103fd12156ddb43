// The most players that the server keeps up with, beside the first release if that is at hand.
import { setTimeout as sleep } from "node:timers/promises";
import type { Server } from "../../tests/support/server";
import { caller } from "../harness/api";
import { type Figure, millisecondsOf, type Row, ratio, rounded } from "../harness/figures";
import { failureCount } from "../harness/generator";
import { readBack, type Seat, withServer } from "../harness/world";
import {
  type Crowd,
  gather,
  notesOn,
  peakMegabytes,
  play,
  seatsInGame,
  shortestTurn,
  single,
  timelyMilliseconds,
  tinyCrowd,
} from "./crowd";

const step = 2000;
const mostOpenFiles = 19_500;
const mostPlayers = 18_000;

async function untilServing(server: Server, { token }: Seat): Promise<void> {
  for (let tries = 0; ; tries++) {
    try {
      await caller(server, token)("GET", "/games");
      return;
    } catch (refusal) {
      if (tries === 600) throw refusal;
      await sleep(100);
    }
  }
}

/** With as many connections as there may be, up to 6,000, so that the queue forms in the server. */
function strain(size: Crowd, program?: string) {
  return withServer(async (server) => {
    const seats = await gather(server, size);
    const connections = Math.min(size.players, 6000, mostOpenFiles - size.players);
    const run = await play(server, seats, { ...size, connections });
    const recovery = await millisecondsOf(() => untilServing(server, seats[0]));
    const megabytes = peakMegabytes(server);
    await readBack(server, seats);
    const facts = [
      `${rounded(run.replies.count / size.seconds)} requests a second, 99% within ${rounded(run.replies.p99)} ms`,
      `${rounded(run.news.count / seatsInGame / size.seconds)} turns a second`,
      `peak memory ${rounded(megabytes)} MB`,
      `serving ${rounded(recovery)} ms after the load ends`,
    ];
    return { run, facts };
  }, program);
}

/** Short turns make the work of twelve times the players, for whom there would be no ports. */
export const ceiling: Row = async ({ tiny, repeats }) => {
  const panel = `99% of players hear of a new ${shortestTurn}-second turn within`;
  const figures: Figure[] = [];
  const notes: string[] = [];
  const sides = [{ label: "", program: undefined as string | undefined, held: 0 }];
  const { FIRST_RELEASE } = process.env;
  if (FIRST_RELEASE) sides.push({ label: ", first release", program: FIRST_RELEASE, held: 0 });

  async function tryWith(side: (typeof sides)[number], players: number): Promise<void> {
    const size = tiny
      ? tinyCrowd
      : { players, turnSeconds: shortestTurn, seconds: shortestTurn * repeats };
    const { run, facts } = await strain(size, side.program);
    const name = `${rounded(size.players)} players${side.label}`;
    console.log(`  Tried ${name}: ${rounded(run.news.p99)} ms`);
    figures.push({ ...single(name, run.news.p99, "ms"), panel });
    notes.push(`${name}: ${facts.join("; ")}`, ...notesOn(run).map((note) => `  ${note}`));
    if (run.news.p99 <= timelyMilliseconds && failureCount(run) === 0) side.held = players;
  }
  for (let players = step; players <= (tiny ? step : mostPlayers); players += step) {
    for (const side of sides) if (side.held === players - step) await tryWith(side, players);
  }
  for (const side of tiny ? [] : sides) await tryWith(side, side.held + step / 2);

  figures.sort((one, other) => Number.parseInt(one.name, 10) - Number.parseInt(other.name, 10));
  const most = sides.map(({ label, held }) =>
    single(`The most with which the target held${label}`, held, ""),
  );
  if (FIRST_RELEASE) most.push(ratio("Against the first release", most[0], most[1], { least: 2 }));
  return { figures: [...figures, ...most], notes };
};
