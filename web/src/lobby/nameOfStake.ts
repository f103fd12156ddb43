import type { Schemas } from "../api/types";
import { t } from "../text/t";

export function nameOfStake({ name, gold = 0 }: Schemas["Stake"]): string {
  return name ?? t("commanders.gold", { amount: gold });
}
