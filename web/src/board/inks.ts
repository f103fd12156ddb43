import { computed } from "@preact/signals";
import { theme } from "../account/session";

export { legibleOn, mix, rgb } from "./rgb";

const names = [
  "shallows",
  "deep",
  "ripple",
  "coast",
  "land",
  "meadow",
  "highland",
  "ink",
  "paper",
  "outline",
  "rock",
  "shade",
  "wall",
  "roof",
  "fog",
  "spent",
  "light",
  "arrow",
  "danger",
  "caution",
  "safe",
] as const;

/** The map's colours, as #rrggbb. Each is the CSS variable `--map-NAME`. */
export type Inks = Record<(typeof names)[number], string> & { dark: boolean };

export const inks = computed((): Inks => {
  const dark = theme.value === "dark";
  const style = getComputedStyle(document.documentElement);
  const colours = names.map((name) => [name, style.getPropertyValue(`--map-${name}`).trim()]);
  return { ...Object.fromEntries(colours), dark };
});
