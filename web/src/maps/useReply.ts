import { useEffect, useRef, useState } from "preact/hooks";
import { online } from "../api/events";
import { messageOf } from "../api/refusal";

interface Reply<Value> {
  /** The last that came, which may be to an earlier question. */
  value?: Value;
  error?: string;
  /** Whether `value` answers the question as it now stands. */
  fresh: boolean;
}

const restMs = 250;

/** Asks the server at once, and again whenever the inputs have changed and come to rest. */
export function useReply<Value>(ask: () => Promise<Value>, inputs: unknown[]): Reply<Value> {
  const [state, setState] = useState<{ value?: Value; error?: string; to?: unknown[] }>({});
  const asked = useRef(false);
  useEffect(() => {
    let wanted = true;
    async function send(): Promise<void> {
      try {
        const value = await ask();
        if (wanted) setState({ value, to: inputs });
      } catch (failure) {
        const error = messageOf(failure);
        if (wanted) setState(({ value }) => ({ value, error, to: inputs }));
      }
    }
    const timer = setTimeout(send, asked.current ? restMs : 0);
    asked.current = true;
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [...inputs, online.value]);

  const current = state.to?.every((input, place) => Object.is(input, inputs[place])) ?? false;
  const error = current ? state.error : undefined;
  return { value: state.value, error, fresh: current && !error };
}
