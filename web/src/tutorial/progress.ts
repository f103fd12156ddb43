import { recall, remember } from "../ui/storage";

/** Whether the guide goes with this game. A browser has one guided game at a time. */
export function isGuided(game: string): boolean {
  return recall<string>("guided") === game;
}

export function setGuided(game?: string): void {
  remember("guided", game);
}
