import { computed, effect } from "@preact/signals";
import { online } from "../../api/events";
import { inBackground } from "../../api/inBackground";
import { hasCode } from "../../api/refusal";
import { toast } from "../../base/toast";
import { settings } from "../../session/session";
import { t } from "../../text/t";
import type { Parts } from "../commands/parts";
import { draftKey } from "../model/game";
import { machine } from "../orders/draft";
import type { OrderNotice } from "../orders/machine";
import type { OrderSet } from "../orders/orderSet";
import { keepDraftStored } from "../orders/storedDraft";

const orderNotices: Record<OrderNotice["what"], (turn: number) => string> = {
  changed_elsewhere: () => t("orders.notice.changedElsewhere"),
  played: (turn) => t("orders.notice.played", { turn }),
  earlier_list_played: (turn) => t("orders.notice.earlierListPlayed", { turn }),
};

/** For the page's own requests about a turn, which may end while they are on their way. */
function unlessTurnEnded(work: Promise<unknown>): void {
  inBackground(
    work.catch((error) => {
      if (!hasCode(error, "turn_closed")) throw error;
    }),
  );
}

/** Follows the draft: stores it, sends it, has it previewed, and confirms it if so set. */
export function followDraft({
  draft,
  saver,
  previewer,
  playing,
  game,
  eventLog,
}: Parts<"draft" | "eventLog" | "game" | "playing" | "previewer" | "saver">): (() => void)[] {
  const notice = computed(() => draft.state.value.notice);
  let confirmedByItself: OrderSet | undefined;
  return [
    keepDraftStored(draftKey(game.peek()), game.peek(), draft, saver),
    effect(() => {
      if (playing.value && machine.next(draft.state.value)) unlessTurnEnded(saver.work());
    }),
    notice.subscribe((latest) => {
      if (!latest) return;
      const text = orderNotices[latest.what](latest.turn);
      eventLog.add(text);
      toast(text, latest.what === "earlier_list_played");
    }),
    effect(() => {
      void [draft.orderSet.value, draft.position.value, previewer.askedAgain.value];
      if (!playing.value || !online.value) return;
      const timer = setTimeout(() => unlessTurnEnded(previewer.fetchPreview()), 120);
      return () => clearTimeout(timer);
    }),
    effect(() => {
      if (!settings.value.auto_confirm || !draft.isChanged.value || !playing.value) return;
      const isLegal = previewer.isFresh.value && previewer.preview.value?.problems.length === 0;
      if (previewer.breaches.value.size > 0) return;
      if (!isLegal || draft.conflict.value || confirmedByItself === draft.orderSet.peek()) return;
      confirmedByItself = draft.orderSet.peek();
      draft.dispatch({ type: "confirm", ready: false });
    }),
    draft.isChanged.subscribe((isChanged) => {
      if (!isChanged) confirmedByItself = undefined;
    }),
  ];
}
