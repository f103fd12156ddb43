import type { JSX } from "preact";
import type { Schemas } from "../../api/types";
import { groupBy } from "../../board/pen";
import { Failure } from "../../ui/forms";
import { useLoaded } from "../../ui/hooks";
import { plural } from "../../ui/words";
import { intel } from "../commands/reviewing";
import { placeName, seatName } from "../naming";
import { type AtTable, Do, Some, Token } from "./parts";

type Props = AtTable & { turn: number; snapshot: Schemas["Snapshot"] };

function Snapshot({ table, turn, snapshot }: Props): JSX.Element {
  const { atlas, seat } = table.world;
  const hex = atlas.grid.at(snapshot.to);
  const held = groupBy(
    snapshot.hexes.filter(({ owner, armies }) => owner > 0 || armies > 0),
    ({ owner }) => owner,
  );
  const shown = table.desk.snapshot.value;
  return (
    <Do
      table={table}
      command={intel}
      args={[turn, hex]}
      class="snapshot"
      aria-pressed={shown?.turn === turn && shown.hex === hex}
    >
      <b>
        Turn {turn} · {placeName(atlas, hex)}
        {snapshot.seat !== seat && ` · by ${seatName(table.game.value, snapshot.seat)}`}
      </b>
      {[...held].map(([owner, hexes]) => (
        <small key={owner}>
          <Token table={table} seat={owner} /> {seatName(table.game.value, owner)}:{" "}
          {plural(
            hexes.reduce((sum, { armies }) => sum + armies, 0),
            "army",
          )}{" "}
          on {plural(hexes.length, "hex")}
        </small>
      ))}
      {held.size === 0 && <small>Nobody was there.</small>}
    </Do>
  );
}

/** Every snapshot of the team's scouts, the newest first. */
export function IntelTab({ table }: AtTable): JSX.Element {
  const { value, error } = useLoaded(() => table.api.intel(), [table.position.value]);
  const { range, radius, per_turn } = table.world.rules.scouts;
  const all = value?.turns.flatMap(({ turn, snapshots }) =>
    snapshots.map((snapshot) => ({ turn, snapshot })),
  );
  return (
    <>
      <h2>Scouts' snapshots</h2>
      <p class="hint">
        {all?.length
          ? "Choose one to lay it over the map."
          : `None yet. With the Scout tool, send up to ${per_turn} a turn, as far as ${plural(range, "hex")}. Each costs one army, and shows all within ${radius} of its goal.`}
      </p>
      <Failure error={error} />
      <Some items={all?.reverse() ?? []} first={12}>
        {(one) => <Snapshot table={table} {...one} />}
      </Some>
    </>
  );
}
