import { listen, onEachSocket, send } from "../api/events";
import type { Schemas } from "../api/types";

type TalkEvent = Schemas["MessageEvent"];

let probes = 0;

/**
 * Hears each event about talk once, until the returned function is called. `catchUp` is called when
 * a socket is known to be listening, since events may have been missed before that.
 */
export function followTalkEvents(
  handleEvent: (event: TalkEvent) => void,
  catchUp: () => void,
): () => void {
  const probe = `talk ${++probes}`;
  let last: string | undefined;
  const stopListening = listen((event) => {
    if (event.type === "heartbeat" && event.id === probe) catchUp();
    if (event.type !== "message") return;
    const key = event.id && `${event.what} ${event.id}`;
    if (!key || key !== last) handleEvent(event);
    last = key;
  });
  // The answer to a ping comes after all that was asked before it has been done.
  const stopProbing = onEachSocket(() => send({ type: "ping", id: probe }));
  return () => {
    stopListening();
    stopProbing();
  };
}

export function watchLobby(): () => void {
  const stop = onEachSocket(() => send({ type: "watch_lobby" }));
  return () => {
    stop();
    send({ type: "unwatch_lobby" });
  };
}

/** Runs `work` one at a time; all calls made during a run share the next. It must not reject. */
export function coalesced(work: () => Promise<void>): () => void {
  let [running, wanted] = [false, false];
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await work();
    }
    running = false;
  };
}
