// The servers that Hexmarch is measured against.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { inParallel, send } from "./api";
import { range } from "./figures";
import { program, type Subject } from "./generator";
import type { Seat } from "./world";

type Work<T> = (rival: Subject) => Promise<T>;

/** The command must print its port. */
async function withProcess<T>([command, ...args]: string[], work: Work<T>): Promise<T> {
  const child = spawn(command, args, {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(child, "spawn");
  const closed = once(child, "close");
  try {
    for await (const port of createInterface(child.stdout)) {
      return await work({ url: `http://127.0.0.1:${port}`, pid: child.pid });
    }
    throw new Error(`${command} did not start.`);
  } finally {
    child.kill();
    await closed;
  }
}

export async function withFloor<T>(work: Work<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "hexmarch-floor-"));
  try {
    return await withProcess([program("floor"), join(folder, "floor.db")], work);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function withPeer<T>(work: Work<T>): Promise<T> {
  return withProcess([process.execPath, "--expose-gc", "bench/peer/server.mjs"], work);
}

/** Makes matches of six on the peer, and takes the first `seats` of each. */
export async function joinMatches(peer: Subject, matches: number, seats: number): Promise<Seat[]> {
  const post = (path: string, body: object) =>
    send<Record<string, string>>(`${peer.url}/games/hex/${path}`, "none", "POST", body);
  const joined = await inParallel(range(matches), async () => {
    const { matchID } = await post("create", { numPlayers: 6 });
    const taken: Seat[] = [];
    for (const index of range(seats)) {
      const player = { playerID: `${index}`, playerName: `Player ${index}` };
      const { playerCredentials } = await post(`${matchID}/join`, player);
      taken.push({ game: matchID, token: playerCredentials, number: index + 1 });
    }
    return taken;
  });
  return joined.flat();
}
