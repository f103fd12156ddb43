import { http } from "../api/http";
import type { Game, GameFilter } from "../api/types";
import { type Paged, useEventCount, usePaged, useTicks } from "../ui/hooks";

/** A list of games that keeps itself fresh. */
export function useGames(filter: GameFilter, path: "/games" | "/me/games" = "/games"): Paged<Game> {
  const events = useEventCount((event) => "game" in event && event.type !== "message");
  const ticks = useTicks(10);
  return usePaged(
    async (cursor) => {
      const page = await http.GET(path, { params: { query: { ...filter, ...cursor } } });
      return [page.games, page.next];
    },
    [JSON.stringify(filter), events, ticks],
  );
}
