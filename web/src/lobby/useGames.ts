import { request } from "../api/http";
import type { Game } from "../api/types";
import { type Paged, useNews, usePaged, usePulse } from "../ui/hooks";

export type Filter = Record<string, string>;

/** A list of games that keeps itself fresh. */
export function useGames(filter: Filter, path = "/games"): Paged<Game> {
  const news = useNews((event) => "game" in event && event.type !== "message");
  const pulse = usePulse(10);
  return usePaged(
    async (cursor) => {
      const query = new URLSearchParams({ ...filter, ...cursor });
      const page = await request<{ games: Game[]; next: string | null }>("GET", `${path}?${query}`);
      return [page.games, page.next];
    },
    [JSON.stringify(filter), news, pulse],
  );
}
