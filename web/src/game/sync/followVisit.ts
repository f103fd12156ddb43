import { computed } from "@preact/signals";
import { inBackground } from "../../api/inBackground";
import type { Parts } from "../commands/parts";
import { logLatestTurn } from "./logTurn";

/** Tells the server which turn the player has seen, for the digest of the next visit. */
export function followVisit(
  parts: Parts<
    | "api"
    | "eventLog"
    | "expansions"
    | "game"
    | "noteStore"
    | "pastTurns"
    | "position"
    | "setup"
    | "ui"
  >,
): (() => void)[] {
  const { api, position, pastTurns, noteStore, ui, setup } = parts;
  const { turn } = position.peek();
  const seen = Math.max(1, noteStore.notes.peek().seen_turn);
  if (setup.seat !== null && seen < turn) ui.setFirstUnseenTurn(seen);
  if (turn > 1) {
    inBackground(
      pastTurns.report(turn - 1).then((report) => {
        pastTurns.setLatest(pastTurns.latest.peek() ?? report);
        logLatestTurn(parts);
      }),
    );
  }

  // The turns of a digest stay unseen until it is put away, so that a reload brings it back.
  const seenUpTo = computed(() => ui.firstUnseenTurn.value ?? position.value.turn);
  const mark = (): void => {
    if (setup.seat !== null && !document.hidden) inBackground(api.markSeen(seenUpTo.peek()));
  };
  document.addEventListener("visibilitychange", mark);
  return [seenUpTo.subscribe(mark), () => document.removeEventListener("visibilitychange", mark)];
}
