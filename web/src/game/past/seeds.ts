import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils";
import type { Report } from "../../api/types";
import { recall, remember } from "../../ui/storage";

type Promised = [game: string, turn: number, hash: string];

/** Keeps the hash that an open turn shows, so that the server cannot later claim another. */
export function noteSeedHash(game: string, turn: number, hash: string): void {
  const known = recall<Promised[]>("seeds") ?? [];
  if (known.some((entry) => entry[0] === game && entry[1] === turn)) return;
  remember("seeds", [...known.slice(-500), [game, turn, hash]]);
}

/** `witnessed` if this browser saw the hash while the turn was open. */
export function checkSeed(game: string, report: Report): "witnessed" | "matches" | "differs" {
  // `crypto.subtle` does not exist over plain HTTP.
  const hash = bytesToHex(sha256(hexToBytes(report.seed)));
  const seen = recall<Promised[]>("seeds")?.find(
    ([id, turn]) => id === game && turn === report.turn,
  );
  if (hash !== report.seed_hash || (seen && seen[2] !== hash)) return "differs";
  return seen ? "witnessed" : "matches";
}
