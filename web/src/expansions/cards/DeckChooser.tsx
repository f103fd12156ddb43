import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import type { SetupProps } from "../../site/expansionOffers";
import { formatList } from "../../text/format";
import { linkTag, rich } from "../../text/rich";
import { t } from "../../text/t";
import { Failure, Select } from "../../ui/forms";
import { isSameDeck } from "./content";
import { nameOf } from "./names";
import { type NamedDeck, readyDecksOf, useDecks } from "./savedDecks";

export function DeckChooser({ setup, onChange }: SetupProps): JSX.Element {
  const { url } = useLocation();
  const { content, own, error } = useDecks();
  if (!content || !own) return error ? <Failure error={error} /> : <p>{t("common.loading")}</p>;

  const cards = setup.cards?.deck ?? [];
  const decks: NamedDeck[] = [
    { name: t("cards.choose.random"), about: t("cards.choose.randomAbout"), cards: [] },
    ...own,
    ...readyDecksOf(content),
  ];
  // The saved deck may have been changed since it was chosen.
  const chosen = decks.find((deck) => isSameDeck(deck.cards, cards)) ?? {
    name: t("cards.choose.earlier"),
    cards,
  };
  const listed = formatList(
    cards.map(({ card, copies }) => t("cards.copies", { copies, name: nameOf(card) })),
  );
  return (
    <div class="stack tight">
      <Select
        label={t("cards.choose.label")}
        options={[...new Set([...decks, chosen])].map((deck) => [deck, deck.name])}
        value={chosen}
        onChange={(deck) => onChange({ ...setup, cards: { deck: deck.cards } })}
      />
      <small>{chosen.about ?? listed}</small>
      <p>
        {rich("cards.choose.links", {
          build: linkTag(`/decks?next=${encodeURIComponent(url)}`),
          rules: linkTag("/rules/cards"),
        })}
      </p>
    </div>
  );
}
