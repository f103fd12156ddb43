import type { JSX } from "preact";
import type { Schemas } from "../../../api/types";
import { clamp } from "../../../board/grid";
import { formatNumber, withOneDecimal } from "../../../text/format";
import { t } from "../../../text/t";
import { ShortList } from "../../../ui/ShortList";
import type { WithParts } from "../../commands/parts";
import { SeatLabel } from "../../widgets/SeatLabel";

type Luck = Schemas["Luck"];

/** In standard deviations. */
function surpriseOf({ won, expected, variance }: Luck): number {
  return variance > 0 ? (won - expected) / Math.sqrt(variance) : 0;
}

/** The viewer first, and then from the luckiest down. */
export function LuckChart({
  parts,
  luck,
}: WithParts<"colourOf" | "game" | "setup"> & { luck: Luck[] }): JSX.Element | null {
  if (luck.length === 0) return null;
  const rank = (one: Luck): number => (one.seat === parts.setup.seat ? 1000 : surpriseOf(one));
  return (
    <section>
      <h3>{t("ending.luck")}</h3>
      <ShortList items={[...luck].sort((a, b) => rank(b) - rank(a))} first={6} class="luck">
        {(one) => {
          const share = clamp(surpriseOf(one) / 3, -1, 1);
          const beyond = formatNumber(one.won - one.expected, {
            signDisplay: "exceptZero",
            minimumFractionDigits: 1,
            maximumFractionDigits: 1,
          });
          return (
            <>
              <SeatLabel parts={parts} seat={one.seat} />
              <span class="bar">
                <i
                  class={share < 0 ? "bad" : "good"}
                  style={{
                    left: `${50 + 50 * Math.min(0, share)}%`,
                    width: `${50 * Math.abs(share)}%`,
                  }}
                />
              </span>
              <b>{beyond}</b>
              <small>
                {t("ending.luckOf", {
                  won: one.won,
                  battles: one.battles,
                  expected: withOneDecimal(one.expected),
                })}
              </small>
            </>
          );
        }}
      </ShortList>
    </section>
  );
}
