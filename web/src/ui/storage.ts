type Scope = "tab" | "browser";

function storageOf(scope: Scope): Storage {
  return scope === "tab" ? sessionStorage : localStorage;
}

/** Undefined forgets. Storage may be full or forbidden, and the page works without it. */
export function remember(key: string, value: unknown, scope: Scope = "browser"): void {
  try {
    if (value === undefined) storageOf(scope).removeItem(key);
    else storageOf(scope).setItem(key, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}

export function recall<Value>(key: string, scope: Scope = "browser"): Value | undefined {
  try {
    return JSON.parse(storageOf(scope).getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
