import { effect } from "@preact/signals";
import { holdOutbox, putInOutbox } from "../../api/outbox";
import type { Game } from "../../api/types";
import type { ReadonlySignals } from "../../base/readonlySignals";
import { readForTab, writerForTab } from "../../base/storage";
import { me } from "../../session/session";
import { type Draft, machine } from "./draft";
import type { StoredDraft } from "./machine";
import { type Entry, type OrderSet, orderSetOf } from "./orderSet";
import type { Saver } from "./saver";

/** As browsers hold it. Drafts that were stored by an earlier version must still be read. */
interface Json {
  turn: number;
  plan: Entry[];
  base: Entry[];
  revision: number;
  unsent?: { plan: Entry[]; ready: boolean }[];
  leftover?: { turn: number; plan: Entry[] };
  user?: string;
}

function toJson({ turn, orderSet, base, revision, unsent, leftover }: StoredDraft<OrderSet>): Json {
  return {
    turn,
    plan: [...orderSet.values()],
    base: [...base.values()],
    revision,
    unsent: unsent?.map((one) => ({ plan: [...one.orderSet.values()], ready: one.ready })),
    leftover: leftover && { turn: leftover.turn, plan: [...leftover.orderSet.values()] },
  };
}

function fromJson({ turn, plan, base, revision, unsent, leftover }: Json): StoredDraft<OrderSet> {
  return {
    turn,
    orderSet: orderSetOf(plan),
    base: orderSetOf(base),
    revision,
    unsent: unsent?.map((one) => ({ orderSet: orderSetOf(one.plan), ready: one.ready })),
    leftover: leftover && { turn: leftover.turn, orderSet: orderSetOf(leftover.plan) },
  };
}

export function readStoredDraft(key: string): StoredDraft<OrderSet> | undefined {
  const json = readForTab<Json>(key);
  // A substitute in the same browser must not take up the leaver's orders.
  const isOwn = !json?.user || json.user === me.peek()?.id;
  return json && isOwn ? fromJson(json) : undefined;
}

/**
 * Stores the draft after every change, until the returned function is called. A confirmed list that
 * has not arrived also goes in the outbox, from which any other page sends it.
 */
export function keepDraftStored(
  key: string,
  game: Game,
  draft: ReadonlySignals<Draft>,
  saver: Saver,
): () => void {
  const user = me.peek()?.id;
  const release = holdOutbox(game.id);
  const write = writerForTab(key, readStoredDraft(key) !== undefined);
  let hasUnsent = draft.isSending.peek();
  let timer: number | undefined;

  function storeUnsent(): void {
    const { turn, unsent, saved } = draft.state.peek();
    const last = unsent.at(-1);
    if (!last && !hasUnsent) return;
    hasUnsent = last !== undefined;
    const body = last && { orders: draft.orders(last.orderSet), ready: last.ready };
    putInOutbox(user, game.id, body && { name: game.name, turn, replaces: saved.revision, body });
  }

  function store(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    storeUnsent();
    const stored = machine.toStored(draft.state.peek());
    write(stored && { ...toJson(stored), user });
  }

  // Storing a long list is slow, so it waits until the change is shown, or the page is left.
  const stop = effect(() => {
    void draft.state.value;
    timer ??= setTimeout(store, 250);
  });
  const listening = new AbortController();
  for (const leaving of ["pagehide", "visibilitychange"]) {
    addEventListener(leaving, store, { signal: listening.signal });
  }
  return () => {
    stop();
    listening.abort();
    store();
    const handOver = (): void => {
      storeUnsent();
      release();
    };
    saver.work().then(handOver, handOver);
  };
}
