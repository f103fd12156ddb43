import type { Game } from "../../api/types";
import { playerAt } from "./naming";

export function isOver({ status }: Game): boolean {
  return status === "finished" || status === "cancelled";
}

export function isPlaying(game: Game): boolean {
  const player = playerAt(game, game.my_seat);
  return !!player && !player.out && !player.resigned && !isOver(game);
}

/** Changes when all that was fetched of a game is void: for another seat, or after a rollback. */
export function viewKeyOf({ id, my_seat, rollbacks }: Game): string {
  return `${id} ${my_seat} ${rollbacks}`;
}

export function draftKey(game: Game): string {
  return `draft ${viewKeyOf(game)}`;
}
