import type { JSX } from "preact";
import { secondsUntil, serverNow } from "../../api/clock";
import type { Game } from "../../api/types";
import icon from "../../icon.svg";
import { Bell } from "../../notify/Bell";
import { Icon } from "../../ui/Icon";
import { localTime } from "../../ui/times";
import { timeLeft } from "../../ui/words";
import { open } from "../commands/looking";
import { deadlineIsNear, statusOf } from "../status";
import { isOver } from "../table";
import { type AtTable, Do, useAnswer } from "./parts";

/** The few words beside the countdown. */
function remarkOn({
  pause,
  quiet_until,
  early_at,
  deadline,
  turn_seconds,
}: Game): string | undefined {
  if (pause) return "paused";
  if (quiet_until && secondsUntil(quiet_until) > 0) return `quiet until ${localTime(quiet_until)}`;
  if (early_at) return "held for the absent";
  return deadline && turn_seconds >= 600 ? `until ${localTime(deadline)}` : undefined;
}

function Countdown({ table }: AtTable): JSX.Element | null {
  const game = table.game.value;
  const left = useAnswer(() => {
    const { pause, early_at, deadline } = table.game.value;
    const end = early_at ?? deadline;
    return pause ? timeLeft(Math.ceil(pause.seconds_left)) : end && timeLeft(secondsUntil(end));
  });
  const near = useAnswer(() => deadlineIsNear(table));
  const remark = useAnswer(() => {
    void serverNow.value; // At midnight, a time needs its day no longer.
    return remarkOn(table.game.value);
  });
  if (!left) return null;

  return (
    <div
      class={near ? "countdown near" : "countdown"}
      title={game.deadline ? `The turn ends at ${localTime(game.deadline)}` : undefined}
    >
      <Icon name={game.pause || game.quiet_until ? "pause" : "clock"} />
      <span role="timer" aria-label="Time left">
        {left}
      </span>
      {remark && <small>{remark}</small>}
    </div>
  );
}

function State({ table }: AtTable): JSX.Element {
  const { text, tone } = statusOf(table);
  return (
    <p class={`state ${tone}`} role="status" aria-label="Your turn">
      {text}
    </p>
  );
}

export function TopBar({ table }: AtTable): JSX.Element {
  const game = table.game.value;
  const { turn } = table.position.value;
  const limit = game.rules.turn_limit ? ` of ${game.rules.turn_limit}` : "";
  return (
    <header class="top-bar">
      <a href="/" aria-label="All games" title="All games">
        <img src={icon} alt="" width={30} height={30} />
      </a>
      <div class="heading">
        <h1>{game.name}</h1>
        <p class="turn">{isOver(game) ? "Game over" : `Turn ${turn}${limit}`}</p>
      </div>
      <Countdown table={table} />
      <State table={table} />
      <span class="wide-only">
        <Bell />
      </span>
      <Do
        table={table}
        command={open}
        args={["menu"]}
        class="plain square"
        aria-label="Menu"
        title="Menu"
      >
        <Icon name="menu" />
      </Do>
    </header>
  );
}
