import type { JSX } from "preact";
import { legibleOn } from "../../board/rgb";
import { t } from "../../text/t";
import type { WithParts } from "../commands/parts";
import { seatName, teamOf } from "../model/naming";

/** A seat's counter, as on the map. */
export function SeatBadge({
  parts,
  seat,
}: WithParts<"colourOf" | "game"> & { seat: number }): JSX.Element {
  const background = parts.colourOf(seat);
  return (
    <span class="token" style={{ background, color: legibleOn(background) }}>
      {seat === 0 ? t("seat.nativesInitial") : `${seat}${teamOf(parts.game.peek(), seat)}`}
    </span>
  );
}

export function SeatLabel({
  parts,
  seat,
}: WithParts<"colourOf" | "game"> & { seat: number }): JSX.Element {
  return (
    <span class="who">
      <SeatBadge parts={parts} seat={seat} /> <bdi>{seatName(parts.game.value, seat)}</bdi>
    </span>
  );
}
