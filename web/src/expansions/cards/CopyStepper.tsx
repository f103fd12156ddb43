import type { JSX } from "preact";
import { formatNumber } from "../../text/format";
import { t } from "../../text/t";
import { IconButton } from "../../ui/Icon";
import { copiesIn, type Deck } from "./content";
import { nameOf } from "./names";
import "./face.css";

export interface StepperProps {
  deck: Deck;
  /** How many copies of a card there may be. */
  mostOf(id: string): number;
  setCopies(id: string, copies: number): void;
}

export function CopyStepper({
  deck,
  mostOf,
  setCopies,
  id,
}: StepperProps & { id: string }): JSX.Element {
  const [copies, name] = [copiesIn(deck, id), nameOf(id)];
  return (
    <div class="copy-stepper">
      <IconButton
        icon="minus"
        label={t("cards.decks.fewer", { name })}
        aria-disabled={copies === 0}
        onClick={() => setCopies(id, Math.max(0, copies - 1))}
      />
      <span>{formatNumber(copies)}</span>
      <IconButton
        icon="plus"
        label={t("cards.decks.more", { name })}
        aria-disabled={copies >= mostOf(id)}
        onClick={() => copies < mostOf(id) && setCopies(id, copies + 1)}
      />
    </div>
  );
}
