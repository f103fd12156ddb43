import type { Schemas } from "../api/types";

/** The cautious estimate by which players are ranked, to one decimal. */
export function scoreOf({ score }: Schemas["Rating"]): string {
  return score.toLocaleString("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
