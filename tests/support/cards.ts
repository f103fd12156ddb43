import { readFileSync } from "node:fs";
import type { Client } from "./client";
import { type Hex, newGame, Table } from "./games";
import type { Server } from "./server";

export const content = JSON.parse(
  readFileSync("engine/include/hexmarch/cards/content-1.json", "utf8"),
);
export const [ember, bulwark, gale] = content.decks.map(({ cards }) => cards);
export const withDeck = (deck: object[]) => ({ cards: { deck } });

export const play = (card: string, hex: Hex, toward?: Hex) => ({
  type: "play",
  card,
  hex,
  ...(toward && { toward }),
});

export const isRay = (id: string) => content.cards.find((card) => card.id === id).shape === "ray";

/** A seat's whole deck as sorted ids, from its view. */
export const deckIn = ({ cards }) => [...cards.hand, ...cards.pile, ...cards.used].sort();

export const idsOf = (deck) => deck.flatMap(({ card, copies }) => Array(copies).fill(card)).sort();

/** Each player joins with its deck, in order. */
export async function startWithDecks(
  server: Server,
  more: any,
  players: Client[],
  decks: object[][],
) {
  const request = newGame({ ...more, rules: { cards: {}, ...more.rules } });
  const { id } = await players[0].ok("POST", "/games", request);
  for (const [index, player] of players.entries())
    await player.ok("POST", `/games/${id}/players`, { setup: withDeck(decks[index] ?? []) });
  return new Table(server, id, players);
}

/** Hands are dealt in secret, so it starts games until the first player's has these cards. */
export async function startHolding(
  server: Server,
  more: any,
  players: Client[],
  deck: object[],
  wanted: string[],
) {
  for (;;) {
    const table = await startWithDecks(server, more, players, [deck, ember]);
    const { hand } = (await table.view(1, players[0])).cards;
    if (wanted.every((card) => hand.includes(card))) return table;
    await server.admin.ok("POST", `${table.path}/cancel`);
  }
}
