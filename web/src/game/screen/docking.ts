import { signal } from "@preact/signals";
import { hasWar } from "../../site/expansionOffers";
import { unlessPlaying } from "../commands/guards";
import type { Parts } from "../commands/parts";

/** As in phone.css, for a screen whose panel is at the bottom. */
const query = matchMedia("(width < 46rem) and (height >= 30rem), (width < 32rem)");

/** There, the cards for giving orders lie over the lowered panel, and leave the map whole. */
export const isUpright = signal(query.matches);
query.addEventListener("change", ({ matches }) => {
  isUpright.value = matches;
});

/** Whether the selected hex has one line over the tabs, in place of its card. */
export function showsHexStrip(
  parts: Parts<"game" | "pastTurns" | "playing" | "setup" | "ui">,
): boolean {
  const role = parts.ui.selection.value?.role ?? "look";
  if (!hasWar(parts.setup.rules) || !isUpright.value || role === "look" || unlessPlaying(parts))
    return false;
  return !parts.ui.wantsHexDetails.value;
}
