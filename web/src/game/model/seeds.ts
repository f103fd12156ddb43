import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils";
import type { Game, Report } from "../../api/types";
import { readStored, writeStored } from "../../base/storage";

type Promised = [turn: string, hash: string];

/** A turn that an admin's rollback opens again has fresh dice, and so counts as another. */
function nameOf({ id, rollbacks }: Game, turn: number): string {
  return `${id} ${rollbacks} ${turn}`;
}

/** Keeps the hash that the open turn shows, so that the server cannot later claim another. */
export function noteSeedHash(game: Game): void {
  const [known, name] = [readStored<Promised[]>("seeds") ?? [], nameOf(game, game.turn)];
  if (!game.seed_hash || known.some(([turn]) => turn === name)) return;
  writeStored("seeds", [...known.slice(-500), [name, game.seed_hash]]);
}

/** `witnessed` if this browser saw the hash while the turn was open. */
export function checkSeed(game: Game, report: Report): "witnessed" | "matches" | "differs" {
  // `crypto.subtle` does not exist over plain HTTP.
  const hash = bytesToHex(sha256(hexToBytes(report.seed)));
  const seen = readStored<Promised[]>("seeds")?.find(
    ([turn]) => turn === nameOf(game, report.turn),
  );
  if (hash !== report.seed_hash || (seen && seen[1] !== hash)) return "differs";
  return seen ? "witnessed" : "matches";
}
