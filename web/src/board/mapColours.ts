import { computed } from "@preact/signals";
import { theme } from "../session/session";

const names = [
  "shallows",
  "deep",
  "ripple",
  "coast",
  "land",
  "meadow",
  "highland",
  "lettering",
  "halo",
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
export type MapColours = Record<(typeof names)[number], string> & { dark: boolean };

export const mapColours = computed((): MapColours => {
  const dark = theme.value === "dark";
  const style = getComputedStyle(document.documentElement);
  const colours = names.map((name) => [name, style.getPropertyValue(`--map-${name}`).trim()]);
  return { ...Object.fromEntries(colours), dark };
});
