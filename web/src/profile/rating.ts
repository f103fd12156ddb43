import type { Schemas } from "../api/types";
import { withOneDecimal } from "../text/format";

/** The cautious estimate by which players are ranked, to one decimal. */
export function scoreOf({ score }: Schemas["Rating"]): string {
  return withOneDecimal(score);
}
