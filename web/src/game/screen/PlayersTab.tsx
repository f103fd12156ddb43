import type { JSX } from "preact";
import { localTime } from "../../ui/times";
import { plural } from "../../ui/words";
import { open } from "../commands/looking";
import { isTeammate, outcomeReason, outcomeTitle } from "../naming";
import { later } from "./later";
import { type AtTable, Do, Some } from "./parts";
import { Standings } from "./Standings";

const Charts = later(async () => (await import("./Charts")).Charts);

function Goal({ table }: AtTable): JSX.Element {
  const game = table.game.value;
  const needed = `${plural(game.hexes_to_win, "hex")}, ${game.rules.conquest_percent}% of the land`;
  if (game.result) {
    return (
      <p>
        <b>{outcomeTitle(game)}.</b> {outcomeReason(game)}{" "}
        <Do table={table} command={open} args={["ending"]} class="place">
          See the ending
        </Do>
      </p>
    );
  }
  if (!table.playing.value) return <p>It takes {needed}, to win.</p>;

  const held = table.position.value.view.blocks
    .filter(({ owner }) => owner === game.my_seat || isTeammate(game, owner))
    .reduce((sum, { size }) => sum + size, 0);
  const inTeam = game.players.some(({ seat }) => isTeammate(game, seat));
  return (
    <label class="goal">
      <span>
        {inTeam ? "Your team holds" : "You hold"} <b>{held}</b> of the{" "}
        {plural(game.hexes_to_win, "hex")} that win.
      </span>
      <progress max={game.hexes_to_win} value={held} />
    </label>
  );
}

function Announced({ table }: AtTable): JSX.Element | null {
  const all = table.announcements.all.value;
  if (all.length === 0) return null;
  return (
    <>
      <h2>Announcements</h2>
      <Some items={[...all].reverse()} first={3}>
        {({ at, turn, text }) => (
          <p>
            <small>
              Turn {turn}, {localTime(at)}:
            </small>{" "}
            {text}
          </p>
        )}
      </Some>
    </>
  );
}

export function PlayersTab({ table }: AtTable): JSX.Element {
  const { anonymous, result } = table.game.value;
  const hidden = table.world.rules.fog && !result;
  return (
    <>
      <Goal table={table} />
      <Standings table={table} />
      {hidden && <p class="hint">Fog hides the totals of rivals until the game ends.</p>}
      {anonymous && !result && (
        <p class="hint">This game is anonymous. Names are shown when it ends.</p>
      )}
      <Announced table={table} />
      {table.review.lastTurn > 0 && !(hidden && table.world.seat === null) && (
        <Charts table={table} />
      )}
    </>
  );
}
