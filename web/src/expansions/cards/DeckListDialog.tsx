import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../text/t";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Failure, Form, TextArea } from "../../ui/forms";
import type { Content, Deck } from "./content";
import { readDeckList, writeDeckList } from "./deckList";

interface Props {
  content: Content;
  deck: Deck;
  onPaste(deck: Deck): void;
  onClose(): void;
}

const mostFaultsShown = 5;

/** Copies the deck out as text, or takes one in. A list with any fault changes nothing. */
export function DeckListDialog({ content, deck, onPaste, onClose }: Props): JSX.Element {
  const [faults, setFaults] = useState<string[]>([]);

  function take(text: string): void {
    const read = readDeckList(content.cards, text);
    setFaults(read.faults);
    if (read.faults.length > 0) return;
    onPaste(read.deck);
    onClose();
  }

  return (
    <Dialog title={t("cards.list.title")} onClose={onClose}>
      {deck.length > 0 && (
        <CopyField
          label={t("cards.list.thisDeck")}
          text={writeDeckList(deck)}
          action={t("common.copy")}
        />
      )}
      <Form onSubmit={(field) => take(field("list"))}>
        <TextArea
          label={t("cards.list.paste")}
          hint={t("cards.list.hint")}
          name="list"
          rows={6}
          spellcheck={false}
        />
        {faults.slice(0, mostFaultsShown).map((fault) => (
          <Failure key={fault} error={fault} />
        ))}
        {faults.length > mostFaultsShown && (
          <p>{t("common.andMore", { count: faults.length - mostFaultsShown })}</p>
        )}
        <button type="submit" class="primary">
          {t("cards.list.use")}
        </button>
      </Form>
    </Dialog>
  );
}
