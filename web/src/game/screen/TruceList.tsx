import type { JSX } from "preact";
import { joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import { Icon } from "../../ui/Icon";
import { ShortList } from "../../ui/ShortList";
import type { WithParts } from "../commands/parts";
import { accept, decline, truce } from "../commands/truces";
import { isTeammate, seatName } from "../model/naming";
import { describeTruce } from "../model/truceNews";
import { CommandButton } from "../widgets/CommandButton";
import { SeatBadge } from "../widgets/SeatLabel";

type Props = WithParts<"colourOf" | "game" | "position" | "runner" | "setup" | "truceStore">;

/** The rivals to whom one could be offered, neighbours first. */
function Candidates({ parts }: Props): JSX.Element | null {
  const game = parts.game.value;
  const near = parts.position.value.neighbouringSeats();
  const seats = game.players
    .filter(({ seat, out, resigned }) => !(out || resigned || parts.truceStore.own.value.has(seat)))
    .map(({ seat }) => seat)
    .filter((seat) => seat !== game.my_seat && !isTeammate(game, seat))
    .sort((a, b) => Number(near.has(b)) - Number(near.has(a)));
  if (parts.runner.whyNot(truce) || seats.length === 0) return null;
  return (
    <fieldset>
      <legend class="hint">{t("truce.offerTo")}</legend>
      <ShortList items={seats} first={Math.max(4, near.size)} class="truce-candidates">
        {(seat) => (
          <CommandButton parts={parts} command={truce} args={[seat]}>
            <SeatBadge parts={parts} seat={seat} /> <bdi>{seatName(game, seat)}</bdi>
          </CommandButton>
        )}
      </ShortList>
    </fieldset>
  );
}

export function TruceList({ parts }: Props): JSX.Element | null {
  const game = parts.game.value;
  const own = [...parts.truceStore.own.value.values()];
  const others = (parts.truceStore.all.value ?? []).filter(
    (one) => !own.includes(one) && ["offered", "in_force", "broken"].includes(one.status),
  );
  if (others.length === 0 && parts.runner.whyNot(truce)) return null;
  return (
    <>
      <h2>{t("truce.title")}</h2>
      <ShortList items={[...own, ...others]} first={own.length + 3} class="truces">
        {(one) => (
          <>
            <Icon name={one.broken_in ? "battle" : "truce"} />
            <p>
              {joinWithDots([
                one.broken_in !== null && t("common.turn", { turn: one.broken_in }),
                describeTruce(game, one),
              ])}
            </p>
            {one.status === "offered" && one.to === game.my_seat && (
              <CommandButton parts={parts} command={accept} args={[one.from]}>
                {t("truce.accept")}
              </CommandButton>
            )}
            {one.status === "offered" && one.from === game.my_seat && (
              <CommandButton parts={parts} command={decline} args={[one.to]}>
                {t("banner.takeBack")}
              </CommandButton>
            )}
          </>
        )}
      </ShortList>
      <Candidates parts={parts} />
    </>
  );
}
