export function toneOfChance(win: number): "good" | "warn" | "bad" {
  if (win >= 0.8) return "good";
  return win >= 0.5 ? "warn" : "bad";
}
