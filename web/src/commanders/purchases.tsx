import type { JSX } from "preact";
import type { Schemas } from "../api/types";
import { dateAndTime } from "../base/times";
import { formatNumber, joinWithDots } from "../text/format";
import { t } from "../text/t";

export type Purchase = Schemas["Purchase"];

export function money(
  price: number,
  { currency, units }: Pick<Purchase, "currency" | "units">,
): string {
  const digits = price % units === 0 ? 0 : 2;
  return formatNumber(price / units, {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

const tones: Partial<Record<Purchase["state"], string>> = {
  paid: "good",
  processing: "warn",
  mismatched: "bad",
};

/** An admin is also shown who bought it, and Stripe's id. */
export function PurchaseRow({
  purchase,
  forAdmin,
}: {
  purchase: Purchase;
  forAdmin?: boolean;
}): JSX.Element {
  const { buyer, created_at, gold, payment, price, returned, state } = purchase;
  return (
    <li>
      <p class="grow">
        <strong>{joinWithDots([t("support.product", { gold }), money(price, purchase)])}</strong>
        <br />
        <small>
          {joinWithDots([
            forAdmin && buyer.name,
            dateAndTime(created_at),
            returned > 0 && t("support.returned", { money: money(returned, purchase) }),
            forAdmin &&
              state === "paid" &&
              gold > 0 &&
              t("support.granted", { gold: purchase.granted }),
            forAdmin && payment,
          ])}
        </small>
      </p>
      <span class={`badge ${(returned < price && tones[state]) || "quiet"}`}>
        {t("support.state", { state: returned < price ? state : "returned" })}
      </span>
    </li>
  );
}
