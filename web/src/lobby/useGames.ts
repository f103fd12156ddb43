import { listGames } from "../api/games";
import type { Game } from "../api/types";
import { type Paged, useNews, usePaged, usePulse } from "../ui/hooks";

/** A list of games that keeps itself fresh. */
export function useGames(filter: Record<string, string>): Paged<Game> {
  const news = useNews((event) => "game" in event);
  const pulse = usePulse(10);
  return usePaged(
    async (cursor) => {
      const { games, next } = await listGames({ ...filter, ...cursor });
      return [games, next];
    },
    [JSON.stringify(filter), news, pulse],
  );
}
