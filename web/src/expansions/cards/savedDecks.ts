import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { me } from "../../session/session";
import { useLoaded, useTicks } from "../../ui/hooks";
import { type Content, type Deck, loadContent } from "./content";
import { readyDeckWords } from "./names";

export type SavedDeck = Schemas["SavedDeck"];

export interface NamedDeck {
  name: string;
  about?: string;
  cards: Deck;
}

export function readyDecksOf(content: Content): NamedDeck[] {
  return content.list.decks.map(({ id, cards }) => ({ name: id, ...readyDeckWords[id], cards }));
}

/** The cards and the viewer's own decks, which another tab may add to. */
export function useDecks(): {
  content?: Content;
  own?: SavedDeck[];
  error?: string;
  reload(): void;
} {
  const content = useLoaded(() => loadContent(), []);
  const own = useLoaded(
    async () => (me.value ? (await http.GET("/me/decks")).decks : []),
    [me.value?.id, useTicks(300)],
  );
  return {
    content: content.value,
    own: own.value,
    error: content.error ?? own.error,
    reload: own.reload,
  };
}
