import type { JSX } from "preact";
import type { Schemas } from "../../api/types";
import { formatList, formatNumber } from "../../text/format";
import { t } from "../../text/t";
import { type Good, nameOf } from "./content";

const [left, right, top, bottom, foot] = [34, 332, 12, 84, 112];
const leastTurns = 10;

interface Props {
  good: Good;
  history: Schemas["Prices"];
  /** The open one, which the history ends before. */
  turn: number;
}

/** A line of prices between the merchants' two, over bars of the lots that changed hands. */
export function PriceChart({ good, history: { prices, lots }, turn }: Props): JSX.Element {
  const step = (right - left) / Math.max(leastTurns, prices.length);
  const x = (index: number): number => left + (index + 0.5) * step;
  const y = (price: number): number =>
    bottom - ((price - good.floor) / (good.ceiling - good.floor)) * (bottom - top);
  const lotHeight = (foot - bottom - 7) / Math.max(5, ...lots);
  const list = formatList(prices.slice(-5).map((price) => formatNumber(price)));
  const label = t("economy.market.chart", { name: nameOf(good.id), count: prices.length, list });
  return (
    <svg class="price-chart" viewBox="0 0 340 128" role="img" aria-label={label}>
      {[good.floor, good.ceiling].map((price) => (
        <g key={price}>
          <path class="limit" d={`M${left} ${y(price)}H${right}`} />
          <text x={left - 5} y={y(price) + 4} text-anchor="end">
            {formatNumber(price)}
          </text>
        </g>
      ))}
      <text x={left - 5} y={foot} text-anchor="end">
        {t("economy.market.lotsAxis")}
      </text>
      <path class="axis" d={`M${left} ${foot}H${right}`} />
      <polyline points={prices.map((price, index) => `${x(index)},${y(price)}`).join(" ")} />
      {prices.map((price, index) => {
        const [traded, number] = [lots[index] ?? 0, turn - prices.length + index];
        return (
          <g key={number}>
            <title>{t("economy.market.point", { turn: number, lots: traded, price })}</title>
            <rect
              x={x(index) - 0.3 * step}
              y={foot - traded * lotHeight}
              width={0.6 * step}
              height={traded * lotHeight}
            />
            {traded > 0 && <circle cx={x(index)} cy={y(price)} r={3} />}
            {(prices.length <= leastTurns || number % 5 === 0) && (
              <text x={x(index)} y={foot + 13} text-anchor="middle">
                {formatNumber(number)}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
