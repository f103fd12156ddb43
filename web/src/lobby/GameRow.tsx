import type { JSX } from "preact";
import { secondsUntil } from "../api/clock";
import type { Game } from "../api/types";
import { Icon } from "../ui/Icon";
import { timeLeft } from "../ui/words";
import { endingOf, needsOrders, traitsOf } from "./describe";

/** On its own, so that the ticking clock redraws nothing else. */
export function Countdown({ to }: { to: string }): JSX.Element {
  return <time dateTime={to}>{timeLeft(secondsUntil(to))}</time>;
}

function stateOf(game: Game): [tone: string, words: string] {
  const mine = game.players.find(({ seat }) => seat === game.my_seat);
  switch (game.status) {
    case "open":
      return ["", `${game.players.length} of ${game.seats} seats`];
    case "paused":
      return ["quiet", "Paused"];
    case "cancelled":
      return ["quiet", "Cancelled"];
    case "finished":
      return [mine && game.winners.includes(mine.seat) ? "good" : "quiet", endingOf(game)];
    default:
      if (!mine) return ["quiet", `${game.seats} players`];
      if (needsOrders(game)) return ["warn", "Needs orders"];
      return mine.ready ? ["good", "Ready"] : ["quiet", "You are out"];
  }
}

export function GameRow({ game }: { game: Game }): JSX.Element {
  const [tone, state] = stateOf(game);
  const lead = game.turn > 0 ? `Turn ${game.turn}` : `By ${game.creator.name}`;
  return (
    <li class="game-row">
      <div class="grow">
        <a href={`/games/${game.id}`}>{game.name}</a>
        <small>{[lead, ...traitsOf(game)].join(" · ")}</small>
      </div>
      <div class="game-state">
        <span class={`badge ${tone}`}>{state}</span>
        {game.deadline && (
          <small>
            <Icon name="clock" /> <Countdown to={game.deadline} />
          </small>
        )}
      </div>
      <Icon name="forward" />
    </li>
  );
}
