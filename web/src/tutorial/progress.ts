import { readStored, writeStored } from "../base/storage";

/** Whether the guide goes with this game. A browser has one guided game at a time. */
export function isGuided(game: string): boolean {
  return readStored<string>("guided") === game;
}

export function setGuided(game?: string): void {
  writeStored("guided", game);
}
