import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { http, replacing } from "../../api/http";
import { ask } from "../../base/question";
import { readStored, writeStored } from "../../base/storage";
import { toast } from "../../base/toast";
import { ensureUser, me } from "../../session/session";
import { Page } from "../../site/Page";
import { type Commander, useRoster } from "../../site/useRoster";
import { t } from "../../text/t";
import { Failure, Field, Form, Select } from "../../ui/forms";
import { useAction, useLoaded } from "../../ui/hooks";
import { CardPicture } from "./CardFace";
import { Collection, type DeckProps } from "./Collection";
import { CopyStepper } from "./CopyStepper";
import { type Content, type Deck, isSameDeck, sizeOf, withCopies } from "./content";
import { DeckListDialog } from "./DeckListDialog";
import { nameOf } from "./names";
import { type NamedDeck, ownedCopies, readyDecksOf, type SavedDeck, useDecks } from "./savedDecks";
import "./decks.css";

/** A deck being built, and the one that it began as. Only a saved one has an id. */
interface Work {
  name: string;
  cards: Deck;
  from: NamedDeck & Partial<SavedDeck>;
}

const blank: NamedDeck = { name: t("cards.decks.new"), cards: [] };

function workOn(from: Work["from"]): Work {
  return { name: from.id ? from.name : "", cards: from.cards, from };
}

function isChanged({ name, cards, from }: Work): boolean {
  return !isSameDeck(cards, from.cards) || name !== workOn(from).name;
}

/** Unsaved work outlasts a reload, or a detour to sign in, but passes to no other account. */
function useWork(commander?: Commander): [Work, (work: Work) => void] {
  const key = commander ? `deck ${commander.id}` : "deck";
  const [work, setWork] = useState(() => {
    const stored = readStored<{ work: Work; owner?: string }>(key);
    return stored && (!stored.owner || stored.owner === me.peek()?.id)
      ? stored.work
      : workOn(blank);
  });
  useEffect(
    () => writeStored(key, isChanged(work) ? { work, owner: me.peek()?.id } : undefined),
    [work],
  );
  return [work, setWork];
}

function CardsInDeck(props: DeckProps): JSX.Element {
  return (
    <ul class="card-lines" aria-label={t("cards.decks.inDeck")}>
      {props.deck.map(({ card: id }) => {
        const card = props.content.find(id);
        return (
          <li key={id} class="card-line" data-faulty={props.faulty.has(id) || undefined}>
            {card && <CardPicture card={card} />}
            <span class="grow">{nameOf(id)}</span>
            <CopyStepper {...props} id={id} />
          </li>
        );
      })}
    </ul>
  );
}

function Builder({
  content,
  own,
  commander,
  reload,
}: {
  content: Content;
  own: SavedDeck[];
  /** If the deck is to be built from its cards. */
  commander?: Commander;
  reload(): void;
}): JSX.Element {
  const [work, setWork] = useWork(commander);
  const [showsList, setShowsList] = useState(false);
  const action = useAction();
  const { name, cards, from } = work;
  const check = useLoaded(() => http.POST("/decks/check", { body: { cards } }), [cards]);
  const problems = check.value?.problems;
  const deckProps: DeckProps = {
    content,
    deck: cards,
    faulty: new Set(problems?.flatMap((problem) => problem.cards)),
    mostOf: (id) =>
      Math.min(content.list.most_copies, commander ? ownedCopies(commander, id) : Infinity),
    setCopies: (id, copies) => setWork({ ...work, cards: withCopies(cards, id, copies) }),
  };
  const starts: Work["from"][] = [blank, ...own, ...readyDecksOf(content, commander)];

  async function open(deck: Work["from"]): Promise<void> {
    const mayLeave =
      !isChanged(work) || (await ask(t("cards.decks.leave"), [], [t("cards.decks.discard")]));
    setWork(mayLeave ? workOn(deck) : { ...work });
  }

  async function save(asNew: boolean): Promise<void> {
    await ensureUser();
    const body = {
      name: name.trim() || t("cards.decks.usualName", { number: own.length + 1 }),
      cards,
      commander: commander?.id,
    };
    const saved =
      from.id && !asNew
        ? await http.PUT("/me/decks/{id}", {
            params: { path: { id: from.id } },
            headers: replacing(from.revision ?? 0),
            body,
          })
        : await http.create("/me/decks", { body });
    setWork(workOn(saved));
    reload();
    toast(t("cards.decks.saved", { name: saved.name }));
  }

  async function remove(id: string): Promise<void> {
    if (!(await ask(t("common.confirmDelete", { name: from.name }), [], [t("common.delete")])))
      return;
    await http.DELETE("/me/decks/{id}", { params: { path: { id } } });
    setWork(workOn(blank));
    reload();
  }

  return (
    <div class="deck-builder">
      <Form class="card stack tight deck" onSubmit={() => action.run(() => save(false))}>
        <div class="columns">
          <Select
            label={t("cards.decks.open")}
            options={starts.map((deck) => [deck, deck.name])}
            value={
              starts.find((deck) =>
                from.id ? deck.id === from.id : !deck.id && deck.name === from.name,
              ) ?? blank
            }
            onChange={open}
          />
          <Field
            label={t("cards.decks.name")}
            name="name"
            maxLength={40}
            value={name}
            onInput={(event) => setWork({ ...work, name: event.currentTarget.value })}
          />
        </div>
        <div class="row">
          <button type="button" onClick={() => setShowsList(true)}>
            {t("cards.list.title")}
          </button>
          {from.id && (
            <>
              <button type="button" onClick={() => action.run(() => save(true))}>
                {t("cards.decks.saveCopy")}
              </button>
              <button
                type="button"
                class="danger"
                onClick={() => action.run(() => remove(from.id ?? ""))}
              >
                {t("common.delete")}
              </button>
            </>
          )}
        </div>
        <CardsInDeck {...deckProps} />
      </Form>
      <Collection {...deckProps} />
      <footer>
        <strong>
          {t("cards.decks.size", { count: sizeOf(cards), size: content.list.deck_size })}
        </strong>
        <div class="grow" role="status">
          {problems?.map(({ message }) => (
            <p key={message} class="deck-problem">
              {message}
            </p>
          ))}
          {problems?.length === 0 && <p>{t("cards.decks.legal")}</p>}
        </div>
        <button
          type="button"
          class="primary"
          disabled={action.busy}
          onClick={() => action.run(() => save(false))}
        >
          {t("common.save")}
        </button>
        <Failure error={action.error ?? check.error} />
      </footer>
      {showsList && (
        <DeckListDialog
          content={content}
          deck={cards}
          onPaste={(pasted) => setWork({ ...work, cards: pasted })}
          onClose={() => setShowsList(false)}
        />
      )}
    </div>
  );
}

/**
 * The route /decks. `?next=` is the page on which a deck was being chosen, and `?commander=` whose
 * cards it is built from.
 */
export function DecksPage(): JSX.Element {
  const { content, own, error, reload } = useDecks();
  const { next = "", commander: id } = useLocation().query;
  const { roster, commander: found } = useRoster(id);
  const commander = id ? found : undefined;
  const title = commander
    ? t("cards.decks.ofCommander", { name: commander.name })
    : t("cards.decks.title");
  const links = (
    <>
      <a href="/learn/cards">{t("cards.decks.learn")}</a>
      {/^\/(new|games)\b/.test(next) ? (
        <a class="button" href={next}>
          {t("cards.decks.back")}
        </a>
      ) : (
        <a class="button" href="/new?preset=cards">
          {t("cards.decks.duel")}
        </a>
      )}
    </>
  );
  return (
    <Page title={title} width="wide" beside={links}>
      <Failure error={error} />
      {content && own && roster && (
        <Builder
          key={commander?.id}
          content={content}
          own={own.filter((deck) => deck.commander === commander?.id)}
          commander={commander}
          reload={reload}
        />
      )}
    </Page>
  );
}
