import { settings } from "../../session/session";
import type { Parts } from "../commands/parts";

/**
 * A browser plays nothing until the page has been touched, so the sounds' code is fetched only then.
 * They stop when the returned function is called.
 */
export function followSounds(
  parts: Parts<"draft" | "game" | "pastTurns" | "playing" | "setup">,
): () => void {
  const touches = new AbortController();
  let isWanted = true;
  let stop: (() => void) | undefined;

  async function begin(): Promise<void> {
    if (!settings.peek().sound || !navigator.onLine) return;
    touches.abort();
    // The game is whole without sound, so a failure is no reason to reload the page.
    const sounds = await import("../sound/cues").catch(() => undefined);
    if (isWanted) stop = sounds?.playCues(parts);
  }

  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, begin, { signal: touches.signal, capture: true });
  return () => {
    isWanted = false;
    touches.abort();
    stop?.();
  };
}
