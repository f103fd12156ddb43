import type { JSX } from "preact";
import type { Schemas } from "../../api/types";
import { groupBy } from "../../base/groupBy";
import { joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import { Failure } from "../../ui/forms";
import { useLoaded } from "../../ui/hooks";
import { ShortList } from "../../ui/ShortList";
import type { WithParts } from "../commands/parts";
import { intel } from "../commands/reviewing";
import { placeName, seatName } from "../model/naming";
import { CommandButton } from "../widgets/CommandButton";
import { SeatBadge } from "../widgets/SeatLabel";

type Props = WithParts<"colourOf" | "game" | "runner" | "setup" | "ui"> & {
  turn: number;
  snapshot: Schemas["Snapshot"];
};

function Snapshot({ parts, turn, snapshot }: Props): JSX.Element {
  const { hexMap, seat } = parts.setup;
  const hex = hexMap.grid.at(snapshot.to);
  const held = groupBy(
    snapshot.hexes.filter(({ owner, armies }) => owner > 0 || armies > 0),
    ({ owner }) => owner,
  );
  const shown = parts.ui.snapshot.value;
  return (
    <CommandButton
      parts={parts}
      command={intel}
      args={[turn, hex]}
      class="snapshot"
      aria-pressed={shown?.turn === turn && shown.hex === hex}
    >
      <b>
        {joinWithDots([
          t("common.turn", { turn }),
          placeName(hexMap, hex),
          snapshot.seat !== seat &&
            t("intel.sentBy", { name: seatName(parts.game.value, snapshot.seat) }),
        ])}
      </b>
      {[...held].map(([owner, hexes]) => (
        <small key={owner}>
          <SeatBadge parts={parts} seat={owner} />{" "}
          {t("intel.holdings", {
            name: seatName(parts.game.value, owner),
            armies: hexes.reduce((sum, { armies }) => sum + armies, 0),
            hexes: hexes.length,
          })}
        </small>
      ))}
      {held.size === 0 && <small>{t("intel.nobody")}</small>}
    </CommandButton>
  );
}

/** Every snapshot of the team's scouts, the newest first. */
export function IntelTab({
  parts,
}: WithParts<"api" | "colourOf" | "game" | "position" | "runner" | "setup" | "ui">): JSX.Element {
  const { value, error } = useLoaded(() => parts.api.intel(), [parts.position.value]);
  const { range, radius, per_turn } = parts.setup.rules.scouts;
  const all = value?.turns.flatMap(({ turn, snapshots }) =>
    snapshots.map((snapshot) => ({ turn, snapshot })),
  );
  return (
    <>
      <h2>{t("intel.title")}</h2>
      <p class="hint">
        {all?.length ? t("intel.choose") : t("intel.empty", { perTurn: per_turn, range, radius })}
      </p>
      <Failure error={error} />
      <ShortList items={all?.reverse() ?? []} first={12}>
        {(one) => <Snapshot parts={parts} {...one} />}
      </ShortList>
    </>
  );
}
