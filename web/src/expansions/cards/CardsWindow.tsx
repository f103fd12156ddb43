import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { groupBy } from "../../base/groupBy";
import { show } from "../../game/commands/looking";
import type { WithParts } from "../../game/commands/parts";
import { placeName } from "../../game/model/naming";
import { SeatLabel } from "../../game/widgets/SeatLabel";
import { formatNumber } from "../../text/format";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { CardPicture } from "./CardFace";
import { nameOf } from "./names";
import { seenIn, type Table } from "./table";
import { textOf } from "./words";

type Props = WithParts<"colourOf" | "game" | "runner" | "setup" | "shown"> & { table: Table };

function CardsWindow({ parts, table, onClose }: Props & { onClose(): void }): JSX.Element {
  const { in_play, traps, pile, hand } = seenIn(parts.shown.value);
  const { hexMap } = parts.setup;
  const goTo = (hex: number): void => {
    onClose();
    void parts.runner.run(show, hex);
  };
  return (
    <Dialog title={t("cards.title")} class="wide cards-window" onClose={onClose}>
      <h3>{t("cards.window.inPlay")}</h3>
      {in_play.length + traps.length === 0 && <p class="muted">{t("cards.window.nonePlayed")}</p>}
      <ul class="card-lines">
        {in_play.map(({ card, seat, hex, turn, turns_left }) => (
          <li key={`${seat} ${turn}`} class="card-line">
            <CardPicture card={table.content.card(card)} />
            <p class="grow">
              {rich("cards.window.placed", {
                name: nameOf(card),
                seat: <SeatLabel parts={parts} seat={seat} />,
                place: (
                  <button type="button" class="place" onClick={() => goTo(hexMap.grid.at(hex))}>
                    {placeName(hexMap, hexMap.grid.at(hex))}
                  </button>
                ),
              })}
              <small>{textOf(table.content.card(card))}</small>
            </p>
            <span class="badge">{t("cards.window.turnsLeft", { turns: turns_left })}</span>
          </li>
        ))}
        {traps.map(({ seat, turns_left }) => (
          <li key={`${seat} ${turns_left}`} class="card-line">
            <p class="grow">
              {rich("cards.window.hiddenTrap", { seat: <SeatLabel parts={parts} seat={seat} /> })}
            </p>
            <span class="badge warn">{t("cards.window.turnsLeft", { turns: turns_left })}</span>
          </li>
        ))}
      </ul>
      {hand.length > 0 && <h3>{t("cards.window.pile", { count: pile.length })}</h3>}
      <ul class="card-lines left-to-draw">
        {[...groupBy(pile, (id) => id)].map(([id, { length }]) => (
          <li key={id} class="card-line" title={textOf(table.content.card(id))}>
            <CardPicture card={table.content.card(id)} />
            {t("cards.copies", { copies: length, name: nameOf(id) })}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** Opens the list of the cards on the map and in the pile. It counts rivals' hidden traps. */
export function CardsButton(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const traps = seenIn(props.parts.shown.value).traps.length;
  const label = t("cards.window.open", { traps });
  return (
    <div>
      <div class="cluster">
        <button
          type="button"
          class="card-pile"
          title={label}
          aria-label={label}
          onClick={() => setOpen(true)}
        >
          <Icon name={{ path: "M8 3h11v15H8zM5 6v15h11M13.5 7.5l2.5 3-2.5 3-2.5-3z" }} />
          {traps > 0 && <span>{formatNumber(traps)}</span>}
        </button>
      </div>
      {isOpen && <CardsWindow {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}
