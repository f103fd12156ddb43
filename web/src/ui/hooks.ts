import { useEffect, useState } from "preact/hooks";
import { online } from "../api/events";
import { messageOf } from "../api/http";

export interface Action {
  busy: boolean;
  error?: string;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** The state of something that a button or form asks of the server. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false });
  async function run(work: () => Promise<unknown>): Promise<void> {
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
    }
  }
  return { ...state, run };
}

/** Loads again when an input changes or the connection returns, and keeps the last value meanwhile. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
): { value?: Value; error?: string } {
  const [state, setState] = useState<{ value?: Value; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState(({ value }) => ({ value, error: messageOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, online.value]);
  return state;
}

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Hexmarch` : "Hexmarch";
  }, [title]);
}
