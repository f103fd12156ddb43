import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PartName, WithParts } from "../../game/commands/parts";

import { t } from "../../text/t";
import { Choice, Select } from "../../ui/forms";
import { nameOfPlace } from "../nameOfPlace";
import type { WithEmpire } from "./commands";
import { findThing, type Good } from "./content";
import { ownSettlements, ownUnits, storesIn } from "./holdings";
import { drafted } from "./ownOrders";
import { Slider } from "./Slider";
import { describeOrder } from "./words";

type Side = "buy" | "sell";
type Props = WithParts<PartName> & WithEmpire & { good: Good };
type TermsProps = Props & { side: Side; price: number };

function StoreTerms({ parts, empire, commands, good, side, price }: TermsProps): JSX.Element {
  const [wanted, setLots] = useState(1);
  const { lot, lots: most } = empire.content.limits;
  const held = storesIn(parts.position.value)?.[good.id === "food" ? "food" : "minerals"] ?? 0;
  const max = side === "buy" ? most : Math.min(most, Math.floor(held / lot));
  if (max === 0) return <p class="muted">{t("economy.market.nothingToSell")}</p>;
  const lots = Math.min(wanted, max);
  const submit = (): Promise<void> =>
    side === "buy"
      ? parts.runner.run(commands.buy, good.id, lots, price)
      : parts.runner.run(commands.sell, good.id, lots, price);
  const label = t("economy.market.lots", { lots, amount: lots * lot });
  return (
    <>
      <Slider label={label} value={lots} min={1} max={max} onChange={setLots} />
      <button type="button" class="primary" onClick={submit}>
        {t("economy.market.submit", { side, cash: lots * price })}
      </button>
    </>
  );
}

function UnitTerms({ parts, commands, good, side, price }: TermsProps): JSX.Element {
  const [chosen, choose] = useState(0);
  const { hexMap } = parts.setup;
  const units = ownUnits(parts).filter(({ kind }) => kind === good.id);
  const places = (side === "buy" ? ownSettlements(parts) : units).map(({ hex }) => hex);
  const [place, unit] = [places[chosen], units[chosen]];
  if (!place) {
    const why = side === "buy" ? t("economy.noSettlements") : t("economy.market.nothingToSell");
    return <p class="muted">{why}</p>;
  }
  const submit = (): Promise<void> =>
    side === "sell" && unit
      ? parts.runner.run(commands.sell, good.id, unit.id, price)
      : parts.runner.run(commands.buy, good.id, 1, price, hexMap.grid.at(place));
  return (
    <>
      <Select
        label={t("economy.market.place", { side })}
        options={places.map((hex, index) => [index, nameOfPlace(hexMap, hex)] as const)}
        value={chosen}
        onChange={choose}
      />
      <button type="button" class="primary" onClick={submit}>
        {t("economy.market.submit", { side, cash: price })}
      </button>
    </>
  );
}

/** It starts at the merchants' price, at which an offer is sure to be filled. */
export function OfferForm(props: Props): JSX.Element {
  const { parts, empire, good } = props;
  const made = drafted(parts, "buy", "sell").find((one) => one.good === good.id);
  const [side, setSide] = useState<Side>("buy");
  const [prices, setPrices] = useState({ buy: good.ceiling, sell: good.floor });
  const price = prices[side];
  const isSure = price === (side === "buy" ? good.ceiling : good.floor);
  const Terms = findThing(empire.content, good.id) ? UnitTerms : StoreTerms;
  return (
    <div class="offer-form">
      <Choice<Side>
        label={t("economy.market.offer")}
        options={[
          ["buy", t("economy.market.buy")],
          ["sell", t("economy.market.sell")],
        ]}
        value={side}
        onChange={setSide}
      />
      <Slider
        label={t("economy.market.price", { side, price })}
        value={price}
        min={good.floor}
        max={good.ceiling}
        onChange={(wanted) => setPrices({ ...prices, [side]: wanted })}
      />
      <Terms key={side} {...props} side={side} price={price} />
      {made && (
        <strong class="rises">
          {t("economy.market.made", { offer: describeOrder(parts.position.value, made).title })}
        </strong>
      )}
      <small>{isSure ? t("economy.market.sure") : t("economy.market.unsure", { side })}</small>
    </div>
  );
}
