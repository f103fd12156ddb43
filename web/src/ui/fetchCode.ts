import { markOffline, online } from "../api/events";
import { readStored, writeStored } from "../base/storage";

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
    if (!navigator.onLine && online.peek()) markOffline();
    if (!online.peek()) onWait?.();
    await connection();
    try {
      return await load();
    } catch {
      if (!isLastTry) markOffline();
    }
  }
  // Drafts are stored. A second failure soon after is not one that a reload mends.
  if (Date.now() - (readStored<number>("reloaded", "tab") ?? 0) > 60_000) {
    writeStored("reloaded", Date.now(), "tab");
    location.reload();
    await new Promise(() => undefined);
  }
  throw new Error("A part of the page could not be fetched.");
}
