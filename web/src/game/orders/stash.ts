import { effect, untracked } from "@preact/signals";
import { recall, remember } from "../../ui/storage";
import type { Draft } from "./draft";
import { type Entry, emptyPlan, type Plan, planOf } from "./plan";
import type { Saver } from "./saver";

/** An unconfirmed draft, and the saved list that it started from. */
export interface Stashed<List = Plan> {
  turn: number;
  plan: List;
  base: List;
  revision: number;
}

/** Each tab has a copy of its own, so that two tabs keep two drafts. The browser's outlives it. */
export function readStash(key: string): Stashed | undefined {
  const stored = recall<Stashed<Entry[]>>(key, "tab") ?? recall<Stashed<Entry[]>>(key);
  return stored && { ...stored, plan: planOf(stored.plan), base: planOf(stored.base) };
}

function unconfirmedPart(draft: Draft, saver: Saver): Stashed | undefined {
  const { plan: base, revision } = draft.saved.value;
  const { turn } = draft.position.value;
  if (draft.isChanged.value) return { turn, plan: draft.plan.value, base, revision };
  return saver.leftover.value && { ...saver.leftover.value, base: emptyPlan, revision };
}

/** Stores the draft after every change, until the returned function is called. */
export function keepStashed(key: string, draft: Draft, saver: Saver): () => void {
  // Only a tab that has held a draft may clear the browser's copy.
  let held = readStash(key) !== undefined;
  let timer: number | undefined;

  function store(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    const part = untracked(() => unconfirmedPart(draft, saver));
    if (!part && !held) return;
    held = part !== undefined;
    const stored = part && {
      ...part,
      plan: [...part.plan.values()],
      base: [...part.base.values()],
    };
    remember(key, stored, "tab");
    remember(key, stored);
  }

  // Storing a long list is slow, so it waits until the change is shown, or the page is left.
  const stop = effect(() => {
    void unconfirmedPart(draft, saver);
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
  };
}
