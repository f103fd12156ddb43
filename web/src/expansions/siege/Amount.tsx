import type { JSX } from "preact";
import { formatNumber } from "../../text/format";
import { t } from "../../text/t";
import { Picture } from "../Picture";
import { signs } from "./drawings";

export function Amount({
  of,
  count,
}: {
  of: "life" | "gold" | "mana";
  count: number;
}): JSX.Element {
  return (
    <span class="amount" role="img" aria-label={t("siege.amount", { of, count })}>
      <Picture shapes={signs[of]} />
      {formatNumber(count)}
    </span>
  );
}
