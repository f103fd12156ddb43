const brackets: Record<string, string> = { BracketLeft: "[", BracketRight: "]" };

/**
 * Such as "s", "S" or "Ctrl+z". A letter's case is that of Shift, whatever Caps Lock says. A key
 * with no Latin letter on it counts as the one that an English keyboard has in its place.
 */
export function shortcutOf(event: KeyboardEvent): string {
  const { code, shiftKey } = event;
  const isForeign = /^[^\p{ASCII}]+$/u.test(event.key) || event.key === "Dead";
  const key = (isForeign && (/^Key(.)$/.exec(code)?.[1] ?? brackets[code])) || event.key;
  // Windows reports AltGr, which types such signs as "[", as Ctrl and Alt.
  const control = (event.ctrlKey && !event.altKey) || event.metaKey ? "Ctrl+" : "";
  if (!/^[a-z]$/i.test(key)) return control + key;
  return control + (shiftKey ? key.toUpperCase() : key.toLowerCase());
}
