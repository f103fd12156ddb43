import { distrustConnection, online } from "../api/events";
import { recall, remember } from "./storage";

function connection(): Promise<void> {
  return new Promise((resume) => {
    const stop = online.subscribe((isOnline) => {
      if (!isOnline) return;
      queueMicrotask(() => stop());
      resume();
    });
  });
}

/**
 * Runs an `import()`. With no connection it calls `onWait`, and goes on when there is one again.
 * Chromium never fetches a module again that once failed, so then only a reload helps.
 */
export async function fetchCode<Code>(
  load: () => Promise<Code>,
  onWait?: () => void,
): Promise<Code> {
  for (const isLastTry of [false, true]) {
    if (!navigator.onLine && online.peek()) distrustConnection();
    if (!online.peek()) onWait?.();
    await connection();
    try {
      return await load();
    } catch {
      if (!isLastTry) distrustConnection();
    }
  }
  // Drafts are stored. A second failure soon after is not one that a reload mends.
  if (Date.now() - (recall<number>("reloaded", "tab") ?? 0) > 60_000) {
    remember("reloaded", Date.now(), "tab");
    location.reload();
    await new Promise(() => undefined);
  }
  throw new Error("A part of the page could not be fetched.");
}
