import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../../base/toast";
import type { PartName, WithParts } from "../../game/commands/parts";
import { deselect } from "../../game/commands/picking";
import type { Drag } from "../../game/commands/tools";
import { currentTool } from "../../game/commands/tools";
import { CommandButton } from "../../game/widgets/CommandButton";
import { t } from "../../text/t";
import { Icon } from "../../ui/Icon";
import { CardFace } from "./CardFace";
import { type CardCommands, nextStepFor } from "./commands";
import { dragFromHand } from "./dragFromHand";
import { followAim } from "./followAim";
import { nameOf } from "./names";
import { draftedPlay, seenIn, type Table } from "./table";
import { meaningOf, textOf } from "./words";
import "./hand.css";

interface Props extends WithParts<PartName> {
  table: Table;
  commands: CardCommands;
  place: Drag["command"];
}

function Fan({ parts, table, place }: Props): JSX.Element {
  const { hand } = seenIn(parts.position.value);
  const [picked, played] = [table.pickedIndex(parts), table.playedIndex(parts)];
  useEffect(() => followAim(table, parts), [parts]);

  function toggle(index: number, isByKey: boolean): void {
    if (index === picked) {
      parts.ui.chooseTool("move");
      return;
    }
    table.pick(parts, index);
    announce(nextStepFor(table.content.card(hand[index] ?? ""), false));
    // Enter should now place the card, and not press its button again.
    if (isByKey) document.querySelector<HTMLElement>("canvas.board")?.focus();
  }

  return (
    <fieldset class="hand" aria-label={t("cards.hand.label")}>
      {hand.map((id, index) => (
        <button
          key={`${id} ${hand.slice(0, index).filter((one) => one === id).length}`}
          type="button"
          class={index === played ? "played" : undefined}
          style={{ "--from-middle": index - (hand.length - 1) / 2 }}
          data-command={`card ${id}`}
          aria-pressed={index === picked}
          onClick={(event) => toggle(index, event.detail === 0)}
          onPointerDown={(event) =>
            dragFromHand(parts, event, { pick: () => table.pick(parts, index), place })
          }
        >
          <CardFace card={table.content.card(id)} />
          {index === played && <span class="played-mark">{t("cards.hand.played")}</span>}
        </button>
      ))}
    </fieldset>
  );
}

/** It gives way while a turn plays out, and to the past. */
export function Hand(props: Props): JSX.Element | null {
  const { runner, pastTurns } = props.parts;
  const isPlayingOut = (pastTurns.playback.value?.phase ?? "settle") !== "settle";
  // Another expansion's piece is in hand, and needs the room.
  const isAside = currentTool(props.parts).isTemporary && !props.table.picked(props.parts);
  return runner.whyNot(props.commands.card) || isPlayingOut || isAside ? null : <Fan {...props} />;
}

/** What the picked card does, and what to do with it next. */
export function PickedCard({ parts, table, commands }: Props): JSX.Element | null {
  const card = table.picked(parts);
  if (!card || parts.runner.whyNot(commands.card)) return null;
  return (
    <section class="hex-card picked-card" aria-label={t("cards.hand.picked")}>
      <div>
        <p>
          <strong>{nameOf(card.id)}</strong> {textOf(card)}
        </p>
        <small>{meaningOf(card)}</small>
        <p class="next-step">{nextStepFor(card, table.rayStart.value !== undefined)}</p>
      </div>
      {draftedPlay(parts)?.card === card.id && (
        <CommandButton parts={parts} command={commands.unplay}>
          {t("cards.hand.takeBack")}
        </CommandButton>
      )}
      <CommandButton
        parts={parts}
        command={deselect}
        class="plain square"
        aria-label={t("cards.hand.putDown")}
      >
        <Icon name="close" />
      </CommandButton>
    </section>
  );
}
