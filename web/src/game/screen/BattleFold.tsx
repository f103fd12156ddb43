import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Battle } from "../../api/types";
import { formatList, percent } from "../../text/format";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import type { WithParts } from "../commands/parts";
import { placeName, seatName } from "../model/naming";
import { luckOf, sidesOf } from "../model/summary";
import { HexLink } from "../widgets/HexLink";
import { SeatLabel } from "../widgets/SeatLabel";

type Props = WithParts<"colourOf" | "game" | "runner" | "setup"> & { battle: Battle };

function Rounds({ parts, battle }: Props): JSX.Element {
  const sides = sidesOf(battle);
  const { grid } = parts.setup.hexMap;
  return (
    <div class="rounds">
      <table>
        <thead>
          <tr>
            <th scope="col">{t("battle.round")}</th>
            {sides.map(({ seat }) => (
              <th key={seat} scope="col">
                <SeatLabel parts={parts} seat={seat} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {battle.rounds.map((round, index) => (
            <tr key={index}>
              <th scope="row">{index + 1}</th>
              {sides.map(({ seat }) => {
                const side = round.find((one) => one.seat === seat);
                return (
                  <td key={seat}>
                    {side &&
                      rich("battle.roundOfSide", {
                        armies: side.armies,
                        chance: side.chance,
                        lost: side.lost,
                      })}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {sides.map((side) => {
        const prospect = battle.prospects?.find(({ seat }) => seat === side.seat);
        return (
          prospect && (
            <p key={side.seat}>
              {rich("battle.luck", {
                name: seatName(parts.game.value, side.seat),
                chance: percent(prospect.win),
                left: side.left,
                expected: prospect.survivors,
                luck: luckOf(side, prospect),
              })}
            </p>
          )
        );
      })}
      {!battle.prospects && <p>{t("battle.noOdds")}</p>}
      <p>
        {rich("battle.show", {
          places: (
            <>
              {battle.hexes.map((place) => (
                <HexLink key={`${place}`} parts={parts} hex={grid.at(place)} />
              ))}
            </>
          ),
        })}
      </p>
    </div>
  );
}

/** A battle in one line, which opens to its rounds, odds and luck. */
export function BattleFold({ parts, battle }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const { hexMap, seat } = parts.setup;
  const sides = sidesOf(battle);
  const own = sides.find((side) => side.seat === seat);
  const places = battle.hexes.map((place) => placeName(hexMap, hexMap.grid.at(place)));
  const loss = sides.some(({ left }) => left > 0) ? t("battle.lost") : t("battle.allFell");
  return (
    <details
      class="fold battle"
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <span>
          <b>{t("battle.title", { count: places.length, places: formatList(places) })}</b>
          <small>
            {sides.map((side) => (
              <span key={side.seat}>
                <i class="dot" style={{ background: parts.colourOf(side.seat) }} />
                {rich("battle.side", {
                  name: seatName(parts.game.value, side.seat),
                  left: side.left,
                  armies: side.armies,
                })}
              </span>
            ))}
          </small>
        </span>
        {own && (
          <span class={own.left > 0 ? "badge good" : "badge bad"}>
            {own.left > 0 ? t("battle.won") : loss}
          </span>
        )}
      </summary>
      {open && <Rounds parts={parts} battle={battle} />}
    </details>
  );
}
