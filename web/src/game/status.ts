import { secondsUntil } from "../api/clock";
import { online } from "../api/events";
import { turnedAway } from "../api/http";
import { plural } from "../ui/words";
import { outcomeTitle, playerAt } from "./naming";
import type { Table } from "./table";

export interface Status {
  text: string;
  tone: "plain" | "warn" | "good" | "bad";
}

/** The one state that the top bar shows. */
export function statusOf({ game, draft, playing, world }: Table): Status {
  const { status, players, early } = game.value;
  const won = world.seat !== null && game.value.winners.includes(world.seat);
  if (status === "finished")
    return { text: outcomeTitle(game.value), tone: won ? "good" : "plain" };
  if (status === "cancelled") return { text: "Cancelled", tone: "plain" };
  if (!online.value || (playing.value && draft.isUnanswered.value))
    return { text: "Offline", tone: "bad" };
  if (turnedAway.value > 0) return { text: "Server busy", tone: "warn" };
  if (world.seat === null) return { text: "Watching", tone: "plain" };
  if (!playing.value) {
    const resigned = playerAt(game.value, world.seat)?.resigned;
    return { text: resigned ? "You have resigned" : "You are out", tone: "plain" };
  }

  if (draft.isChanged.value) {
    const count = Math.max(1, draft.unconfirmed.value.length);
    return { text: `${plural(count, "order")} not confirmed`, tone: "warn" };
  }
  if (!draft.isInStep.value) {
    return { text: draft.isSending.value ? "Saving…" : "Checking…", tone: "plain" };
  }
  const { ready, handedIn } = draft.saved.value;
  if (!ready) {
    return handedIn ? { text: "Saved", tone: "good" } : { text: "No orders yet", tone: "plain" };
  }
  const awaited = players.filter(
    (player) =>
      player.seat !== world.seat &&
      player.kind !== "computer" &&
      !(player.ready || player.out || player.resigned || player.stand_in || player.away_until),
  );
  return {
    text: early && awaited.length > 0 ? `Ready, waiting for ${awaited.length}` : "Ready",
    tone: "good",
  };
}

/** Whether the last quarter of the turn, or its last ten minutes, has begun. */
export function deadlineIsNear({ game }: Table): boolean {
  const { deadline, turn_seconds } = game.value;
  return deadline !== null && secondsUntil(deadline) <= Math.min(600, turn_seconds / 4);
}
