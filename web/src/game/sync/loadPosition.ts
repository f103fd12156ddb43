import type { GameApi } from "../../api/games";
import type { Game } from "../../api/types";
import { isPlaying } from "../model/game";
import { type GameSetup, Position } from "../model/position";

export async function loadPosition(api: GameApi, setup: GameSetup, game: Game): Promise<Position> {
  const survey = isPlaying(game) ? api.survey(game.turn) : undefined;
  return new Position(setup, ...(await Promise.all([api.view(game.turn), survey])));
}
