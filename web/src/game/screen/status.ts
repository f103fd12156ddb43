import { online } from "../../api/events";
import { busyRetries } from "../../api/http";
import { secondsUntil } from "../../base/clock";
import { t } from "../../text/t";
import type { Parts } from "../commands/parts";
import { playerAt } from "../model/naming";
import { outcomeTitle } from "../model/outcome";

export interface Status {
  text: string;
  tone: "plain" | "warn" | "good" | "bad";
}

/** The one state that the top bar shows. */
export function statusOf({
  game,
  draft,
  pastTurns,
  playing,
  setup,
}: Parts<"draft" | "game" | "pastTurns" | "playing" | "setup">): Status {
  const { status, players, early } = game.value;
  const won = setup.seat !== null && game.value.winners.includes(setup.seat);
  if (status === "finished" && pastTurns.wouldSpoil(game.value.turn))
    return { text: t("status.playingOut"), tone: "plain" };
  if (status === "finished")
    return { text: outcomeTitle(game.value), tone: won ? "good" : "plain" };
  if (status === "cancelled") return { text: t("status.cancelled"), tone: "plain" };
  if (!online.value || (playing.value && draft.isUnanswered.value))
    return { text: t("status.offline"), tone: "bad" };
  if (busyRetries.value > 0) return { text: t("status.busy"), tone: "warn" };
  if (setup.seat === null) return { text: t("status.watching"), tone: "plain" };
  if (!playing.value) {
    const resigned = playerAt(game.value, setup.seat)?.resigned;
    return { text: resigned ? t("status.resigned") : t("status.out"), tone: "plain" };
  }

  if (draft.isChanged.value) {
    const count = Math.max(1, draft.unconfirmed.value.length);
    return { text: t("status.unconfirmed", { count }), tone: "warn" };
  }
  if (!draft.isInStep.value) {
    return {
      text: draft.isSending.value ? t("common.saving") : t("status.checking"),
      tone: "plain",
    };
  }
  const { ready, isSubmitted } = draft.saved.value;
  if (!ready) {
    return isSubmitted
      ? { text: t("status.saved"), tone: "good" }
      : { text: t("status.noOrders"), tone: "plain" };
  }
  const awaited = players.filter(
    (player) =>
      player.seat !== setup.seat &&
      player.kind !== "computer" &&
      !(player.ready || player.out || player.resigned || player.stand_in || player.away_until),
  );
  return {
    text:
      early && awaited.length > 0
        ? t("status.waiting", { count: awaited.length })
        : t("status.ready"),
    tone: "good",
  };
}

/** Whether the last quarter of the turn, or its last ten minutes, has begun. */
export function deadlineIsNear({ game }: Parts<"game">): boolean {
  const { deadline, turn_seconds } = game.value;
  return deadline !== null && secondsUntil(deadline) <= Math.min(600, turn_seconds / 4);
}
