type Scope = "tab" | "browser";

function storageOf(scope: Scope): Storage {
  return scope === "tab" ? sessionStorage : localStorage;
}

/** Undefined forgets. Storage may be full or forbidden, and the page works without it. */
export function writeStored(key: string, value: unknown, scope: Scope = "browser"): void {
  try {
    if (value === undefined) storageOf(scope).removeItem(key);
    else storageOf(scope).setItem(key, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}

export function readStored<Value>(key: string, scope: Scope = "browser"): Value | undefined {
  try {
    return JSON.parse(storageOf(scope).getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Each tab has a copy of its own, so that two tabs keep two drafts. The browser's outlives it. */
export function writeForTab(key: string, value: unknown): void {
  writeStored(key, value, "tab");
  writeStored(key, value);
}

export function readForTab<Value>(key: string): Value | undefined {
  return readStored<Value>(key, "tab") ?? readStored<Value>(key);
}

/**
 * Gives a `writeForTab` for one key. Only a tab that has had a value may clear the browser's
 * copy, which may be another tab's. `hasValue` is whether this one begins with one.
 */
export function writerForTab(key: string, hasValue: boolean): (value: unknown) => void {
  let hadValue = hasValue;
  return (value) => {
    if (value !== undefined || hadValue) writeForTab(key, value);
    hadValue = value !== undefined;
  };
}
