import { effect } from "@preact/signals";
import { me } from "../../account/session";
import { holdOutbox, putInOutbox } from "../../api/outbox";
import type { Game } from "../../api/types";
import { recallForTab, writerForTab } from "../../ui/storage";
import { type Draft, machine } from "./draft";
import type { Stash } from "./machine";
import { type Entry, type Plan, planOf } from "./plan";
import type { Saver } from "./saver";

function withLists<From, To>(stash: Stash<From>, change: (list: From) => To): Stash<To> {
  const { plan, base, unsent, leftover } = stash;
  return {
    ...stash,
    plan: change(plan),
    base: change(base),
    unsent: unsent?.map((one) => ({ ...one, plan: change(one.plan) })),
    leftover: leftover && { ...leftover, plan: change(leftover.plan) },
  };
}

export function readStash(key: string): Stash<Plan> | undefined {
  const stored = recallForTab<Stash<Entry[]> & { user?: string }>(key);
  // A substitute in the same browser must not take up the leaver's orders.
  const isOwn = !stored?.user || stored.user === me.peek()?.id;
  return stored && isOwn ? withLists(stored, planOf) : undefined;
}

/**
 * Stores the draft after every change, until the returned function is called. A confirmed list that
 * has not arrived also goes in the outbox, from which any other page sends it.
 */
export function keepStashed(key: string, game: Game, draft: Draft, saver: Saver): () => void {
  const user = me.peek()?.id;
  const release = holdOutbox(game.id);
  const write = writerForTab(key, readStash(key) !== undefined);
  let hasUnsent = draft.isSending.peek();
  let timer: number | undefined;

  function storeUnsent(): void {
    const { turn, unsent, saved } = draft.state.peek();
    const last = unsent.at(-1);
    if (!last && !hasUnsent) return;
    hasUnsent = last !== undefined;
    const body = last && { orders: draft.orders(last.plan), ready: last.ready };
    putInOutbox(user, game.id, body && { name: game.name, turn, replaces: saved.revision, body });
  }

  function store(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    storeUnsent();
    const stash = machine.stashOf(draft.state.peek());
    write(stash && { ...withLists(stash, (plan) => [...plan.values()]), user });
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
