import { useEffect, useState } from "preact/hooks";
import { listen, onEachSocket, send } from "../../api/events";

/** A number that rises when a tournament changes, but at most once in so many milliseconds. */
export function useChanges(id: string, leastGap: number): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const probe = `tournament ${id}`;
    let [timer, risenAt]: [number | undefined, number] = [undefined, -Infinity];
    const rise = (): void => {
      [timer, risenAt] = [undefined, performance.now()];
      setCount((before) => before + 1);
    };
    const stopListening = listen((event) => {
      // The answer to the ping shows that the watch has begun, and a change may have come before it.
      const matters =
        event.type === "club" ? event.id === id : event.type === "heartbeat" && event.id === probe;
      if (matters) timer ??= setTimeout(rise, Math.max(0, risenAt + leastGap - performance.now()));
    });
    const stopWatching = onEachSocket(() => {
      send({ type: "watch_tournament", id });
      send({ type: "ping", id: probe });
    });
    return () => {
      stopListening();
      stopWatching();
      clearTimeout(timer);
      send({ type: "unwatch_tournament", id });
    };
  }, [id, leastGap]);
  return count;
}
