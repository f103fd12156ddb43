import { effect, untracked } from "@preact/signals";
import { watch } from "../../api/events";
import { inBackground } from "../../api/inBackground";
import type { ServerEvent } from "../../api/types";
import { toast } from "../../base/toast";
import { t } from "../../text/t";
import type { GameParts } from "../commands/parts";
import { isOver, viewKeyOf } from "../model/game";
import { noteSeedHash } from "../model/seeds";
import { advanceTurn } from "./advanceTurn";

const notices: Partial<Record<ServerEvent["type"], string>> = {
  paused: t("log.paused"),
  resumed: t("log.resumed"),
  forced: t("log.forced"),
  cancelled: t("log.cancelled"),
  rolled_back: t("log.rolledBack"),
};

/** Follows the server: new turns, lists saved elsewhere, and the end. */
export function followServer(parts: GameParts): (() => void)[] {
  const { api, draft, noteStore, eventLog } = parts;
  let wasOver = isOver(parts.game.peek());
  let isCatchingUp = false;
  const viewKey = viewKeyOf(parts.game.peek());

  /** After a change of seat or a rollback, the screen is about to be replaced, and stays as it is. */
  function isBehind(): boolean {
    const game = parts.game.peek();
    const movedOn = game.turn !== parts.position.peek().turn || isOver(game) !== wasOver;
    return movedOn && viewKeyOf(game) === viewKey;
  }

  async function catchUp(): Promise<void> {
    if (isCatchingUp) return;
    isCatchingUp = true;
    try {
      while (isBehind()) {
        const game = parts.game.peek();
        try {
          await advanceTurn(parts);
          wasOver = isOver(game);
        } catch (error) {
          // The turn may have ended while it was being fetched.
          await parts.live.refresh();
          const now = parts.game.peek();
          if (now.turn === game.turn && now.status === game.status) throw error;
        }
      }
    } finally {
      isCatchingUp = false;
    }
  }

  function handleEvent(event: ServerEvent): void {
    if (event.type === "turn" || event.type === "orders") {
      const revision = event.type === "orders" ? event.revision : undefined;
      draft.dispatch({ type: "heard", turn: event.turn, revision });
    }
    const mayHaveNotes = event.type === "notes" || event.type === "turn";
    if (mayHaveNotes && parts.setup.seat !== null) inBackground(noteStore.sync());
    const mayHavePlans = event.type === "plans" || event.type === "turn";
    if (mayHavePlans && parts.playing.peek()) inBackground(parts.planStore.fetch());
    const mayHaveTruces = ["truces", "turn", "finished"].includes(event.type);
    if (mayHaveTruces && parts.game.peek().talk !== "none") inBackground(parts.truceStore.fetch());
    if (event.type === "announcement" || event.type === "turn") {
      inBackground(parts.announcements.fetch());
    }
    const notice = notices[event.type];
    if (notice) {
      eventLog.add(notice);
      toast(notice);
    }
  }

  return [
    watch(api.id, handleEvent),
    // No event marks the beginning or the end of quiet hours.
    effect(() => {
      if (!parts.game.value.quiet || isOver(parts.game.value)) return;
      const timer = setTimeout(() => inBackground(parts.live.refresh()), 60_000);
      return () => clearTimeout(timer);
    }),
    effect(() => {
      noteSeedHash(parts.game.value);
      untracked(() => inBackground(catchUp()));
    }),
  ];
}
