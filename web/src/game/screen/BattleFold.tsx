import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Battle } from "../../api/types";
import { percent } from "../../ui/words";
import { placeName, seatName } from "../naming";
import { luckOf, sidesOf } from "../past/summary";
import { type AtTable, Place, Who } from "./parts";

type Props = AtTable & { battle: Battle };

function Rounds({ table, battle }: Props): JSX.Element {
  const sides = sidesOf(battle);
  const { grid } = table.world.atlas;
  return (
    <div class="rounds">
      <table>
        <thead>
          <tr>
            <th scope="col">Round</th>
            {sides.map(({ seat }) => (
              <th key={seat} scope="col">
                <Who table={table} seat={seat} />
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
                    {side && (
                      <>
                        <b>{side.armies}</b> at {side.chance}%, lost {side.lost}
                      </>
                    )}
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
              <bdi>{seatName(table.game.value, side.seat)}</bdi> had a chance of{" "}
              {percent(prospect.win)}, and {side.left} survived where{" "}
              {prospect.survivors.toFixed(1)} were expected: <b>{luckOf(side, prospect)}</b>.
            </p>
          )
        );
      })}
      {!battle.prospects && <p>With so many sides and armies, the odds are not worked out.</p>}
      <p>
        Show{" "}
        {battle.hexes.map((place) => (
          <Place key={`${place}`} table={table} hex={grid.at(place)} />
        ))}
      </p>
    </div>
  );
}

/** A battle in one line, which opens to its rounds, odds and luck. */
export function BattleFold({ table, battle }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const { atlas, seat } = table.world;
  const sides = sidesOf(battle);
  const own = sides.find((side) => side.seat === seat);
  const places = battle.hexes.map((place) => placeName(atlas, atlas.grid.at(place)));
  const loss = sides.some(({ left }) => left > 0) ? "Lost" : "All fell";
  return (
    <details
      class="fold battle"
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <span>
          <b>
            {places.length > 1 ? `Border of ${places.join(" and ")}` : `Battle at ${places[0]}`}
          </b>
          <small>
            {sides.map((side) => (
              <span key={side.seat}>
                <i class="dot" style={{ background: table.colourOf(side.seat) }} />
                <bdi>{seatName(table.game.value, side.seat)}</bdi>: {side.left} of {side.armies}{" "}
                left
              </span>
            ))}
          </small>
        </span>
        {own && (
          <span class={own.left > 0 ? "badge good" : "badge bad"}>
            {own.left > 0 ? "Won" : loss}
          </span>
        )}
      </summary>
      {open && <Rounds table={table} battle={battle} />}
    </details>
  );
}
