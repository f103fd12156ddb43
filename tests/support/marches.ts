import { createHash } from "node:crypto";
import { move, startGame, type Table, verify } from "./games";
import type { Server } from "./server";

const width = 12;

/** A game in which each seat marches one army up and down its own row, so that lists differ. */
export function startMarches(server: Server, turnSeconds = 60) {
  const row = `C${".".repeat(width - 1)}`;
  const holdings = [1, 2].flatMap((owner) =>
    Array.from({ length: width }, (_, column) => ({
      hex: [column, (owner - 1) * 2],
      owner,
      armies: column === 0 ? 1 : 0,
    })),
  );
  const map = { terrain: [row, `${"^".repeat(width - 1)}.`, row], holdings };
  return startGame(server, { map, turn_seconds: turnSeconds, rules: { stalemate_turns: 0 } });
}

/** A legal list for a seat. Of any eleven choices in a row, no two give the same. */
export async function march(game: Table, turn: number, seat: number, choice: number) {
  const row = (seat - 1) * 2;
  const { armies } = await game.view(turn);
  const from = armies.slice(row * width).findIndex((count: number) => count > 0);
  return [move([from, row], [(from + 1 + (choice % (width - 1))) % width, row], 1)];
}

/** The game's record, once `hexmarch verify` has passed it. */
export async function verifiedRecord(game: Table) {
  const record = await game.server.admin.get(`${game.path}/record`);
  verify(record);
  return record;
}

export const hashOfSeed = (seed: string) =>
  createHash("sha256").update(Buffer.from(seed, "hex")).digest("hex");
