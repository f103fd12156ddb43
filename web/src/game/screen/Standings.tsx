import type { JSX } from "preact";
import type { Game, Player, Schemas } from "../../api/types";
import { localTime } from "../../ui/times";
import { teamOf } from "../naming";
import { isOver } from "../table";
import { type AtTable, Token } from "./parts";

function marksOf(game: Game, player: Player): string {
  const running = !isOver(game) && !player.out && !player.resigned;
  const team = teamOf(game, player.seat);
  const marks = [
    player.seat === game.my_seat && "you",
    team && `team ${team}`,
    player.kind === "computer" && `${player.skill} computer`,
    player.kind === "bot" && "bot account",
    game.winners.includes(player.seat) && "winner",
    player.resigned ? "resigned" : player.out && "out",
    player.substitute && "substitute",
    running && player.stand_in && "the computer stands in",
    running && player.away_until && `away until ${localTime(player.away_until)}`,
    running && player.online && player.seat !== game.my_seat && "online",
    running && player.kind !== "computer" && player.ready && "ready",
    running && player.draw && "agrees to a draw",
  ];
  return marks.filter(Boolean).join(" · ");
}

type Totals = Pick<Schemas["Standing"], "hexes" | "supply" | "armies">;

/** Under fog there are no standings, and only the blocks of one's own team can be added up. */
function totalsOf(blocks: Schemas["Block"][], seat: number): Totals | undefined {
  const own = blocks.filter(({ owner }) => owner === seat);
  const sum = (name: "size" | "supply" | "armies"): number =>
    own.reduce((all, block) => all + block[name], 0);
  return own.length > 0
    ? { hexes: sum("size"), supply: sum("supply"), armies: sum("armies") }
    : undefined;
}

export function Standings({ table, final }: AtTable & { final?: boolean }): JSX.Element {
  const game = table.game.value;
  const { view } = (!final && table.review.past.value) || table.position.value;
  const standings = (final && game.result?.standings) || view.standings;
  const standingOf = new Map(standings.map((standing) => [standing.seat, standing]));
  const placeOf = ({ seat }: Player): number => standingOf.get(seat)?.place ?? 0;

  return (
    <table class="standings" aria-label="Standings">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Land</th>
          <th scope="col">Supply</th>
          <th scope="col">Armies</th>
        </tr>
      </thead>
      <tbody>
        {[...game.players]
          .sort((a, b) => placeOf(a) - placeOf(b))
          .map((player) => {
            const totals = standingOf.get(player.seat) ?? totalsOf(view.blocks, player.seat);
            const Name = player.user ? "a" : "span";
            const unknown = player.out ? 0 : "?";
            return (
              <tr key={player.seat} aria-current={player.seat === game.my_seat}>
                <th scope="row">
                  <div>
                    {placeOf(player) > 0 && <span class="rank">{placeOf(player)}.</span>}
                    <Token table={table} seat={player.seat} />
                    <Name class="name" href={player.user ? `/players/${player.user}` : undefined}>
                      <bdi>{player.name}</bdi>
                      <small>{marksOf(game, player)}</small>
                    </Name>
                  </div>
                </th>
                <td>{totals?.hexes ?? unknown}</td>
                <td>{totals?.supply ?? unknown}</td>
                <td>{totals?.armies ?? unknown}</td>
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}
