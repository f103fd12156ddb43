import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { me } from "../../session/session";
import type { Commander } from "../../site/useRoster";
import { useLoaded, useTicks } from "../../ui/hooks";
import { type Content, type Deck, loadContent } from "./content";
import { readyDeckWords } from "./names";

export type SavedDeck = Schemas["SavedDeck"];

export interface NamedDeck {
  name: string;
  about?: string;
  cards: Deck;
}

/** Of a commander's, only the one that it began with. */
export function readyDecksOf(content: Content, commander?: Commander): NamedDeck[] {
  return content.list.decks
    .filter(({ id }) => !commander || id === commander.starter)
    .map(({ id, cards }) => ({ name: id, ...readyDeckWords[id], cards }));
}

export function ownedCopies({ cards }: Commander, id: string): number {
  const owned = cards.find(({ card }) => card === id);
  return owned ? owned.earned + owned.given + owned.bought : 0;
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
