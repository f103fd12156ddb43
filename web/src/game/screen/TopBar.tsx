import type { JSX } from "preact";
import type { Game } from "../../api/types";
import { secondsUntil, serverNow } from "../../base/clock";
import { localTime } from "../../base/times";
import { Bell } from "../../site/Bell";
import icon from "../../site/icon.svg";
import { timeLeft } from "../../text/format";
import { t } from "../../text/t";
import { useDerived } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { inPlaceOfWar } from "../commands/expansion";
import { open } from "../commands/looking";
import type { WithParts } from "../commands/parts";
import { isOver } from "../model/game";
import { CommandButton } from "../widgets/CommandButton";
import { deadlineIsNear, statusOf } from "./status";

/** The few words beside the countdown. */
function remarkOn({
  pause,
  quiet_until,
  early_at,
  deadline,
  turn_seconds,
}: Game): string | undefined {
  if (pause) return t("topBar.paused");
  if (quiet_until && secondsUntil(quiet_until) > 0)
    return t("topBar.quietUntil", { time: localTime(quiet_until) });
  if (early_at) return t("topBar.heldForAbsent");
  return deadline && turn_seconds >= 600
    ? t("topBar.until", { time: localTime(deadline) })
    : undefined;
}

function Countdown({ parts }: WithParts<"game">): JSX.Element | null {
  const game = parts.game.value;
  const left = useDerived(() => {
    const { pause, early_at, deadline } = parts.game.value;
    const end = early_at ?? deadline;
    if (parts.game.value.turn_seconds === 0) return null;
    return pause ? timeLeft(Math.ceil(pause.seconds_left)) : end && timeLeft(secondsUntil(end));
  });
  const near = useDerived(() => deadlineIsNear(parts));
  const remark = useDerived(() => {
    void serverNow.value; // At midnight, a time needs its day no longer.
    return remarkOn(parts.game.value);
  });
  if (!left) return null;

  return (
    <div
      class={near ? "countdown near" : "countdown"}
      title={game.deadline ? t("topBar.deadline", { time: localTime(game.deadline) }) : undefined}
    >
      <Icon name={game.pause || game.quiet_until ? "pause" : "clock"} />
      <span role="timer" aria-label={t("topBar.timeLeft")}>
        {left}
      </span>
      {remark && <small>{remark}</small>}
    </div>
  );
}

function State({
  parts,
}: WithParts<"draft" | "game" | "pastTurns" | "playing" | "setup">): JSX.Element {
  const { text, tone } = statusOf(parts);
  return (
    <p class={`state ${tone}`} role="status" aria-label={t("topBar.status")}>
      {text}
    </p>
  );
}

export function TopBar({
  parts,
}: WithParts<
  "draft" | "expansions" | "game" | "pastTurns" | "playing" | "position" | "runner" | "setup"
>): JSX.Element {
  const game = parts.game.value;
  const { turn } = parts.position.value;
  const limit = game.rules.turn_limit;
  const replaced = inPlaceOfWar(parts);
  const played = replaced && parts.pastTurns.playback.value?.report.turn;
  const progress =
    replaced?.progress(played ?? turn) ??
    (limit ? t("topBar.turnOfLimit", { turn, limit }) : t("common.turn", { turn }));
  const showsEnd = isOver(game) && !played && !parts.pastTurns.wouldSpoil(game.turn);
  return (
    <header class="top-bar">
      <a href="/" aria-label={t("common.allGames")} title={t("common.allGames")}>
        <img src={icon} alt="" width={30} height={30} />
      </a>
      <div class="heading">
        <h1>{game.name}</h1>
        <p class="turn">{showsEnd ? t("topBar.gameOver") : progress}</p>
      </div>
      <Countdown parts={parts} />
      <State parts={parts} />
      <span class="wide-only">
        <Bell />
      </span>
      <CommandButton
        parts={parts}
        command={open}
        args={["menu"]}
        class="plain square"
        aria-label={t("topBar.menu")}
        title={t("topBar.menu")}
      >
        <Icon name="menu" />
      </CommandButton>
    </header>
  );
}
