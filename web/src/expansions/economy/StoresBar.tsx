import type { JSX } from "preact";
import type { Order, Schemas } from "../../api/types";
import type { HexMap } from "../../board/hexMap";
import { unlessPlaying } from "../../game/commands/guards";
import type { PartName, WithParts } from "../../game/commands/parts";
import { Banner } from "../../game/widgets/Banner";
import { CommandButton } from "../../game/widgets/CommandButton";
import { formatList, formatNumber, joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import { Icon } from "../../ui/Icon";
import { nameOfPlace } from "../nameOfPlace";
import { withSign } from "../Picture";
import { afford, type WithEmpire } from "./commands";
import { nameOf } from "./content";
import { Amount } from "./Drawing";
import { forecastOf, storesIn } from "./holdings";

type Forecast = Schemas["EconomyForecast"];

/** Hunger that is further off than this is not yet worth a warning. */
const turnsOfWarning = 4;

export function warningsOf(forecast: Forecast | undefined, turn: number): string {
  if (!forecast) return "";
  const { hungry_on, wasted_food, wasted_minerals } = forecast;
  const turns = (hungry_on ?? Number.POSITIVE_INFINITY) - turn;
  return joinWithDots([
    turns <= turnsOfWarning && t("economy.warn.hunger", { turns }),
    wasted_food > 0 && t("economy.warn.wastedFood", { amount: wasted_food }),
    wasted_minerals > 0 && t("economy.warn.wastedMinerals", { amount: wasted_minerals }),
  ]);
}

/** Each store, and its change by the next turn. */
export function StoreFigures(props: { stores: Schemas["Stores"]; next?: Forecast }): JSX.Element {
  const { stores, next } = props;
  return (
    <span class="store-figures">
      {(["cash", "food", "minerals"] as const).map((store) => {
        const [now, then] = [stores[store], next?.[store] ?? stores[store]];
        return (
          <span key={store} title={t("economy.store", { name: nameOf(store), now, next: then })}>
            <Amount of={store}>{formatNumber(now)}</Amount>
            {next && <small class={then < now ? "falls" : "rises"}>{withSign(then - now)}</small>}
          </span>
        );
      })}
    </span>
  );
}

function nameOrder(hexMap: HexMap, order: Order | undefined): string[] {
  if (order?.type !== "move" && order?.type !== "scout") return [];
  const armies = order.type === "move" ? order.armies : 0;
  return [t("economy.drop.order", { armies, place: nameOfPlace(hexMap, order.to) })];
}

function WhatToDrop({
  parts,
}: WithParts<"draft" | "previewer" | "runner" | "setup">): JSX.Element | null {
  const drop = parts.previewer.isFresh.value ? (forecastOf(parts)?.drop ?? []) : [];
  if (drop.length === 0) return null;
  const orders = parts.draft.orders();
  const named = drop.slice(0, 3).flatMap((index) => nameOrder(parts.setup.hexMap, orders[index]));
  const rest = drop.length > 3 ? [t("economy.drop.more", { count: drop.length - 3 })] : [];
  return (
    <Banner tone="warn" text={t("economy.drop.text", { list: formatList([...named, ...rest]) })}>
      <CommandButton parts={parts} command={afford} class="primary">
        {t("economy.drop.button")}
      </CommandButton>
    </Banner>
  );
}

/** The stores, the draft's fuel and any warning. It opens the empire's window. */
export function StoresBar({
  parts,
  commands,
}: WithParts<PartName> & WithEmpire): JSX.Element | null {
  const stores = storesIn(parts.shown.value);
  if (!stores) return null;
  const isPresent = parts.shown.value === parts.position.value && !unlessPlaying(parts);
  const next = isPresent ? forecastOf(parts) : undefined;
  const warnings = joinWithDots([
    stores.hungry && t("economy.warn.hungryNow"),
    warningsOf(next, parts.position.value.turn),
  ]);
  const isTooDear = next !== undefined && next.cost > stores.cash;
  return (
    <>
      <CommandButton parts={parts} command={commands.empire} class="stores-bar">
        <StoreFigures stores={stores} next={next} />
        {isPresent && <Icon name="down" />}
        {next && next.cost > 0 && (
          <span class={isTooDear ? "fuel falls" : "fuel"}>
            {t("economy.fuel", { fuel: next.fuel, other: next.cost - next.fuel })}
            <i style={{ "--used": Math.min(1, next.cost / Math.max(1, stores.cash)) }} />
          </span>
        )}
        {!warnings && next?.queue.length === 0 && next.work > 0 && (
          <small>{t("economy.warn.idle")}</small>
        )}
        {warnings && (
          <span class="store-warning">
            <Icon name="warning" />
            {warnings}
          </span>
        )}
      </CommandButton>
      {isPresent && <WhatToDrop parts={parts} />}
    </>
  );
}
