import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PartName, WithParts } from "../../game/commands/parts";
import { CommandButton } from "../../game/widgets/CommandButton";
import { t } from "../../text/t";
import { nameOfPlace } from "../nameOfPlace";
import type { WithEmpire } from "./commands";
import { nameOf } from "./content";
import { Drawing } from "./Drawing";
import { seenIn, storesIn } from "./holdings";
import { OfferForm } from "./OfferForm";
import { drafted } from "./ownOrders";
import { PriceChart } from "./PriceChart";
import { describeOrder } from "./words";

type Props = WithParts<PartName> & WithEmpire;

function Offers({ parts, commands }: Props): JSX.Element | null {
  const offers = drafted(parts, "buy", "sell");
  if (offers.length === 0) return null;
  return (
    <ul class="drawn-rows" aria-label={t("economy.market.offers")}>
      {offers.map((order, index) => (
        <li key={index}>
          <Drawing of={order.good} />
          <p class="grow">{describeOrder(parts.position.value, order).title}</p>
          <CommandButton parts={parts} command={commands.unoffer} args={[order.good]}>
            {t("common.remove")}
          </CommandButton>
        </li>
      ))}
    </ul>
  );
}

function Deliveries({ parts, empire }: Props): JSX.Element {
  const deliveries = storesIn(parts.position.value)?.deliveries ?? [];
  const { lot, delivery_turns: turns } = empire.content.limits;
  if (deliveries.length === 0)
    return <p class="muted">{t("economy.market.noDeliveries", { turns })}</p>;
  return (
    <ul class="drawn-rows" aria-label={t("economy.market.deliveries")}>
      {deliveries.map(({ good, amount, hex, turn }, index) => (
        <li key={index}>
          <Drawing of={good} />
          <p class="grow">
            {t("economy.goods", { name: nameOf(good), amount: hex ? amount : amount * lot })}
            {hex && <small>{nameOfPlace(parts.setup.hexMap, hex)}</small>}
          </p>
          <span class="badge">{t("economy.market.arrives", { turn })}</span>
        </li>
      ))}
    </ul>
  );
}

export function MarketPage(props: Props): JSX.Element {
  const [position, { goods }] = [props.parts.position.value, props.empire.content];
  const [good, setGood] = useState(goods[0]);
  const historyOf = (id: string) =>
    seenIn(position).market.find((one) => one.good === id) ?? { good: id, prices: [], lots: [] };
  return (
    <>
      <div class="goods">
        {goods.map((one) => (
          <button
            key={one.id}
            type="button"
            aria-pressed={one === good}
            onClick={() => setGood(one)}
          >
            <Drawing of={one.id} />
            {nameOf(one.id)}
            <span class="last-price">{historyOf(one.id).prices.at(-1) ?? one.floor}</span>
          </button>
        ))}
      </div>
      {good && (
        <div class="market">
          <PriceChart good={good} history={historyOf(good.id)} turn={position.turn} />
          <OfferForm key={good.id} {...props} good={good} />
        </div>
      )}
      <Offers {...props} />
      <h3>{t("economy.market.deliveries")}</h3>
      <Deliveries {...props} />
    </>
  );
}
