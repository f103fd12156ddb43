import { useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { listen, online } from "../api/events";
import { messageOf } from "../api/refusal";
import type { ServerEvent } from "../api/types";
import { joinWithDots } from "../text/format";
import { t } from "../text/t";
import { formBeingSubmitted, markField } from "./fieldErrors";

export interface Action {
  busy: boolean;
  error?: string;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** The state of something that a button or form asks of the server. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false });
  async function run(work: () => Promise<unknown>): Promise<void> {
    const form = formBeingSubmitted();
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      const isMarked = form && markField(form, error);
      setState({ busy: false, error: isMarked ? undefined : messageOf(error) });
    }
  }
  return { ...state, run };
}

/** Loads again when an input changes or the connection returns, and keeps the last value meanwhile. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
): { value?: Value; error?: string; reload(): void } {
  const [state, setState] = useState<{ value?: Value; error?: string }>({});
  const [reloads, setReloads] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState(({ value }) => ({ value, error: messageOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, online.value, reloads]);
  return { ...state, reload: () => setReloads((before) => before + 1) };
}

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? joinWithDots([title, t("app.name")]) : t("app.name");
  }, [title]);
}

/** A number that rises with each event that matters, to be an input of `useLoaded`. */
export function useEventCount(matters: (event: ServerEvent) => boolean): number {
  const [count, setCount] = useState(0);
  useEffect(() => listen((event) => matters(event) && setCount((before) => before + 1)), []);
  return count;
}

/** Rises now and then while the page is in sight, for lists that no event speaks of. */
export function useTicks(seconds: number): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const beat = (): void => {
      if (!document.hidden) setCount((before) => before + 1);
    };
    const timer = setInterval(beat, seconds * 1000);
    document.addEventListener("visibilitychange", beat);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", beat);
    };
  }, [seconds]);
  return count;
}

export interface Paged<Item> {
  items?: Item[];
  error?: string;
  /** Undefined on the last page. */
  more?(): void;
  reload(): void;
}

/** A list behind a cursor. When an input changes, every page on show is loaded again. */
export function usePaged<Item>(
  load: (cursor: { cursor?: string }) => Promise<[items: Item[], next: string | null]>,
  inputs: unknown[],
): Paged<Item> {
  const [pages, setPages] = useState(1);
  const { value, error, reload } = useLoaded(async () => {
    let [items, next] = await load({});
    for (let page = 1; page < pages && next; page++) {
      const [further, after] = await load({ cursor: next });
      [items, next] = [items.concat(further), after];
    }
    return { items, next };
  }, [...inputs, pages]);
  return {
    items: value?.items,
    error,
    more: value?.next ? () => setPages(pages + 1) : undefined,
    reload,
  };
}

/** Renders again only when the answer changes, however often what it reads does. */
export function useDerived<Value>(question: () => Value): Value {
  return useComputed(question).value;
}
