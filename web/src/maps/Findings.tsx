import type { JSX } from "preact";
import { legibleOn } from "../board/rgb";
import { colourBySeat } from "../board/seatColours";
import { sentence } from "../text/format";
import { t } from "../text/t";
import type { Fairness } from "./api";

export function Warnings({ of }: { of: readonly string[] }): JSX.Element {
  return (
    <>
      {of.map((warning) => (
        <p key={warning} class="notice warn">
          {sentence(warning)}
        </p>
      ))}
    </>
  );
}

/** A number on the colour that the board gives that seat. */
export function Swatch({ number }: { number: number }): JSX.Element {
  const background = colourBySeat(number);
  return (
    <span class="seat-number" style={{ background, color: legibleOn(background) }}>
      {number}
    </span>
  );
}

/** Nothing for a start that is uneven, of which the warnings speak. */
export function EvenStart({ fairness }: { fairness: Fairness }): JSX.Element | null {
  if (!fairness.even) return null;
  return (
    <span>
      <span class="badge good">{t("maps.fairStart")}</span>{" "}
      <small>{t("maps.fairStartSpread", { spreadPercent: fairness.spread_percent })}</small>
    </span>
  );
}
