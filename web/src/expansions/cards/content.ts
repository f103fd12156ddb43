import { http } from "../../api/http";
import type { Schemas } from "../../api/types";

export type Card = Schemas["Card"];
export type CardEffect = Schemas["CardEffect"];
export type Deck = Schemas["DeckCards"];
export type Placed = Schemas["PlacedCard"];
export type Play = Schemas["CardsOrder"];

/** One version of the cards. */
export class Content {
  readonly cards: Card[];
  private readonly byId: Map<string, Card>;

  constructor(readonly list: Schemas["CardList"]) {
    this.cards = list.cards;
    this.byId = new Map(list.cards.map((card) => [card.id, card]));
  }

  find(id: string): Card | undefined {
    return this.byId.get(id);
  }

  /** For an id that the server gave. */
  card(id: string): Card {
    const card = this.find(id);
    if (!card) throw new Error(`There is no card ${id}.`);
    return card;
  }
}

export async function loadContent(version?: number): Promise<Content> {
  return new Content(await http.GET("/cards", { params: { query: { version } } }));
}

export function isTrap(card: Card): boolean {
  return card.effects.some(({ trigger }) => trigger === "trap");
}

export function sizeOf(deck: Deck): number {
  return deck.reduce((sum, { copies }) => sum + copies, 0);
}

export function copiesIn(deck: Deck, id: string): number {
  return sizeOf(deck.filter(({ card }) => card === id));
}

export function withCopies(deck: Deck, card: string, copies: number): Deck {
  const all = deck.some((one) => one.card === card) ? deck : [...deck, { card, copies }];
  return all
    .map((one) => (one.card === card ? { card, copies } : one))
    .filter((one) => one.copies > 0);
}

export function isSameDeck(one: Deck, other: Deck): boolean {
  return [...one, ...other].every(({ card }) => copiesIn(one, card) === copiesIn(other, card));
}
