// A deck as plain text, with a line such as `3 Fire Attack` for each kind of card.

import { t } from "../../text/t";
import type { Card, Deck } from "./content";
import { findNamed, nameOf } from "./names";

const longestList = 10_000;

export function writeDeckList(deck: Deck): string {
  return deck.map(({ card, copies }) => `${copies} ${nameOf(card)}`).join("\n");
}

/** The count may come first or last, with or without an x. Without one it is 1. */
function readLine(line: string): { name: string; copies: number } {
  const [, before, after] = /^(\d+)(?:\s*[x×*](?!\p{L}))?(.*)$/iu.exec(line) ?? [];
  if (before) return { name: after ?? "", copies: Number(before) };
  const [, name, count] = /^(.*?)(?:(?<!\p{L})[x×*]\s*)?(?<!\d)(\d+)\W*$/iu.exec(line) ?? [];
  return count ? { name: name ?? "", copies: Number(count) } : { name: line, copies: 1 };
}

/** It finds only what cannot be read. Whether the deck is legal is for the server to say. */
export function readDeckList(
  cards: readonly Card[],
  text: string,
): { deck: Deck; faults: string[] } {
  if (text.length > longestList)
    return { deck: [], faults: [t("cards.list.tooLong", { most: longestList })] };

  const counts = new Map<string, number>();
  const faults: string[] = [];
  for (const [index, whole] of text
    .normalize("NFKC")
    .split(/\r\n?|\n/)
    .entries()) {
    const line = whole.replace(/^[\s"'•*–-]+|(#|\/\/).*/g, "").trim();
    if (line === "") continue;
    // A list may be on one line, but a spreadsheet also puts a comma between a count and its name.
    const isSeveral = (line.match(/\d+/g)?.length ?? 0) > 1;
    for (const part of isSeveral ? line.split(/[,;、]\s*(?=\d)/) : [line]) {
      const { name, copies } = readLine(part);
      const card = findNamed(cards, name);
      const refuse = (message: string): number =>
        faults.push(t("common.atLine", { line: index + 1, message }));
      if (!card) refuse(t("cards.list.unknown", { name: (name.trim() || part).slice(0, 40) }));
      else if (copies > 99) refuse(t("cards.list.tooMany", { name: nameOf(card.id) }));
      else if (copies > 0) counts.set(card.id, (counts.get(card.id) ?? 0) + copies);
    }
  }
  if (counts.size + faults.length === 0) faults.push(t("cards.list.empty"));
  return { deck: [...counts].map(([card, copies]) => ({ card, copies })), faults };
}
