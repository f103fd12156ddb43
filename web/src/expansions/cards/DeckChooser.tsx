import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import type { SetupProps } from "../../site/expansionOffers";
import { useRoster } from "../../site/useRoster";
import { formatList } from "../../text/format";
import { linkTag, rich } from "../../text/rich";
import { t } from "../../text/t";
import { Failure, Select } from "../../ui/forms";
import { isSameDeck } from "./content";
import { nameOf } from "./names";
import { type NamedDeck, readyDecksOf, useDecks } from "./savedDecks";

export function DeckChooser({ setup, rules, commander: id, onChange }: SetupProps): JSX.Element {
  const { url } = useLocation();
  const { content, own, error } = useDecks();
  const { roster, commander } = useRoster(id);
  if (!content || !own || !roster)
    return error ? <Failure error={error} /> : <p>{t("common.loading")}</p>;

  const cards = setup.cards?.deck ?? [];
  const isOwned = rules.cards?.decks === "owned";
  if (isOwned && !commander)
    return <p>{rich("cards.choose.noCommander", { link: linkTag("/me/commanders") })}</p>;
  const owner = isOwned ? commander : undefined;
  const decks: NamedDeck[] = [
    {
      name: t("cards.choose.random"),
      about: owner ? t("cards.choose.randomAtFirstRank") : t("cards.choose.randomAbout"),
      cards: [],
    },
    ...own.filter((deck) => !owner || deck.commander === owner.id),
    ...readyDecksOf(content, owner),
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
          build: linkTag(
            `/decks?${new URLSearchParams({ next: url, ...(owner && { commander: owner.id }) })}`,
          ),
          rules: linkTag("/rules/cards"),
        })}
      </p>
    </div>
  );
}
