import type { JSX } from "preact";
import type { Game, Player } from "../api/types";
import { Icon } from "../ui/Icon";

interface Props {
  game: Game;
  /** Given to whoever may remove players. */
  onRemove?(player: Player): void;
}

function Occupant({ player, mine }: { player: Player; mine: boolean }): JSX.Element {
  return (
    <span class="grow">
      <strong>{player.name}</strong> {mine && <span class="badge good">You</span>}
      {player.kind === "computer" && <span class="badge quiet">{player.skill} bot</span>}
      {player.kind === "bot" && <span class="badge quiet">bot account</span>}
    </span>
  );
}

export function Seats({ game, onRemove }: Props): JSX.Element {
  const seats = Array.from({ length: game.seats }, (_, index) => index + 1);
  return (
    <ol class="rows" aria-label="Seats">
      {seats.map((seat) => {
        const player = game.players.find((one) => one.seat === seat);
        const team = game.rules.teams.findIndex((members) => members.includes(seat));
        const mine = seat === game.my_seat;
        return (
          <li key={seat}>
            <span class={player ? "seat" : "seat free"}>{seat}</span>
            {player ? <Occupant player={player} mine={mine} /> : <em class="grow muted">Free</em>}
            {team >= 0 && <span class="badge">Team {team + 1}</span>}
            {onRemove && player && !mine && (
              <button
                type="button"
                class="plain square"
                aria-label={`Remove ${player.name}`}
                onClick={() => onRemove(player)}
              >
                <Icon name="close" />
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}
