import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../text/t";
import { Field } from "../../ui/forms";
import { CardFace } from "./CardFace";
import { CopyStepper, type StepperProps } from "./CopyStepper";
import { type Card, type Content, copiesIn } from "./content";
import { folded, nameOf } from "./names";
import { meaningOf, type Tag, tagNames, tagsOf } from "./words";

export interface DeckProps extends StepperProps {
  content: Content;
  /** The ids of the cards that the server finds at fault. */
  faulty: ReadonlySet<string>;
}

const tagGroups: [title: string, tags: Tag[]][] = [
  [t("cards.decks.element"), ["fire", "water", "wind", "earth", "vision", "void", "physical"]],
  [
    t("cards.decks.effect"),
    ["strike", "aim", "cover", "toll", "ward", "dispel", "landing", "sight"],
  ],
  [t("cards.decks.timing"), ["instant", "lasting", "trap", "attack"]],
  [t("cards.decks.reach"), ["self", "close", "range"]],
  [t("cards.decks.shape"), ["ball", "zone", "aura", "ray"]],
  [t("cards.decks.alignment"), ["good", "neutral", "evil"]],
];

/** Each typed word must be in the name or a tag. Of each group's chosen tags, one is enough. */
function matches(card: Card, search: string, chosen: readonly Tag[]): boolean {
  const tags = tagsOf(card);
  const known = [card.id, nameOf(card.id), ...tags, ...tags.map((tag) => tagNames[tag])].map(
    folded,
  );
  const hasWords = search
    .split(/[\s,]+/)
    .every((word) => known.some((one) => one.includes(folded(word))));
  const wanted = tagGroups.map(([, group]) => group.filter((tag) => chosen.includes(tag)));
  return (
    hasWords &&
    wanted.every((group) => group.length === 0 || group.some((tag) => tags.includes(tag)))
  );
}

/** All the cards, to search and to add. */
export function Collection(props: DeckProps): JSX.Element {
  const { content, deck, faulty, mostOf, setCopies } = props;
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<readonly Tag[]>([]);
  const found = content.cards.filter(
    (card) => mostOf(card.id) > 0 && matches(card, search, chosen),
  );
  const toggle = (tag: Tag): void =>
    setChosen(chosen.includes(tag) ? chosen.filter((one) => one !== tag) : [...chosen, tag]);

  return (
    <section class="card stack collection" aria-label={t("cards.rules.all")}>
      <Field
        type="search"
        label={t("cards.decks.search")}
        placeholder={t("cards.decks.searchExample")}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <details>
        <summary>{t("cards.decks.tags", { count: chosen.length })}</summary>
        {tagGroups.map(([title, tags]) => (
          <fieldset key={title} class="tag-group" aria-label={title}>
            <span class="overline">{title}</span>
            {tags.map((tag) => (
              <button
                key={tag}
                type="button"
                aria-pressed={chosen.includes(tag)}
                onClick={() => toggle(tag)}
              >
                {tagNames[tag]}
              </button>
            ))}
          </fieldset>
        ))}
      </details>
      {found.length === 0 && <p class="muted">{t("cards.decks.noMatch")}</p>}
      <ul class="card-grid">
        {found.map((card) => {
          const copies = copiesIn(deck, card.id);
          return (
            <li key={card.id} data-copies={copies} data-faulty={faulty.has(card.id) || undefined}>
              <button
                type="button"
                class="add-card"
                title={meaningOf(card)}
                onClick={() =>
                  setCopies(card.id, Math.max(copies, Math.min(mostOf(card.id), copies + 1)))
                }
              >
                <CardFace card={card} />
              </button>
              <CopyStepper {...props} id={card.id} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
