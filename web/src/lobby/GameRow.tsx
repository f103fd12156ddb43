import type { ComponentChildren, JSX } from "preact";
import type { Game } from "../api/types";
import { UnreadBadge } from "../talk/UnreadBadge";
import { Countdown } from "../ui/Countdown";
import { Icon } from "../ui/Icon";
import { stateOf, traitsOf } from "./describe";

interface Props {
  game: Game;
  /** Buttons. */
  children?: ComponentChildren;
}

export function GameRow({ game, children }: Props): JSX.Element {
  const [tone, state] = stateOf(game);
  const due = game.status === "open" ? (game.roll_call_ends ?? game.starts_at) : game.deadline;
  return (
    <li class="game-row">
      <div class="game-name">
        <a href={`/games/${game.id}`}>{game.name}</a>
        <small>
          {traitsOf(game).map((trait) => (
            <span key={trait}>{trait}</span>
          ))}
        </small>
      </div>
      {game.my_seat !== null && <UnreadBadge game={game.id} />}
      <div class="game-state">
        <span class={`badge ${tone}`}>{state}</span>
        {due && (
          <small>
            <Icon name="clock" /> <Countdown to={due} />
          </small>
        )}
      </div>
      {children}
    </li>
  );
}
