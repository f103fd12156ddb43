import type { JSX } from "preact";
import { secondsUntil } from "../../api/clock";
import icon from "../../icon.svg";
import { Icon } from "../../ui/Icon";
import { timeLeft } from "../../ui/words";
import { open } from "../commands/looking";
import { deadlineIsNear, statusOf } from "../status";
import { isOver } from "../table";
import { localTime } from "../times";
import { type AtTable, Do, useAnswer } from "./parts";

function Countdown({ table }: AtTable): JSX.Element | null {
  const { deadline, pause, turn_seconds } = table.game.value;
  const left = useAnswer(() => {
    const { deadline } = table.game.value;
    return deadline && timeLeft(secondsUntil(deadline));
  });
  const near = useAnswer(() => deadlineIsNear(table));
  if (!deadline && !pause) return null;

  return (
    <div class={near ? "countdown near" : "countdown"}>
      <Icon name={pause ? "pause" : "clock"} />
      <span role="timer" aria-label="Time left">
        {pause ? timeLeft(Math.ceil(pause.seconds_left)) : left}
      </span>
      {pause && <small>paused</small>}
      {deadline && turn_seconds >= 600 && <small>until {localTime(deadline)}</small>}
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
