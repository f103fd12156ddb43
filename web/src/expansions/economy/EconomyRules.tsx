import type { JSX } from "preact";
import { RulesSection } from "../../rules/RulesText";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { Failure } from "../../ui/forms";
import { useLoaded } from "../../ui/hooks";
import { loadContent, nameOf, purposeOf } from "./content";
import { Amount, Drawing } from "./Drawing";

export function EconomyRules({ version }: { version?: number }): JSX.Element {
  const { value: content, error } = useLoaded(() => loadContent(version), [version]);
  if (!content) return <Failure error={error} />;
  const { stores, rates, limits } = content;
  return (
    <>
      <RulesSection title={t("economy.rules.peopleTitle")}>
        <p>{rich("economy.rules.people", { eaters: rates.eaters, taxpayers: rates.taxpayers })}</p>
        <p>{rich("economy.rules.stores", { income: stores.income, cap: stores.cap })}</p>
        <p>{rich("economy.rules.fuel", { scout: rates.scout_fuel })}</p>
      </RulesSection>
      <RulesSection title={t("economy.rules.buildTitle")}>
        <p>{rich("economy.rules.queue", { most: limits.queue, hire: rates.hire })}</p>
        <ul class="drawn-rows">
          {content.things.map((thing) => (
            <li key={thing.id}>
              <Drawing of={thing.id} />
              <p class="grow">
                {nameOf(thing.id)}
                <small>{purposeOf(content, thing)}</small>
              </p>
              <Amount of="work">{thing.work}</Amount>
            </li>
          ))}
        </ul>
        <p>
          {t("economy.units.about", {
            range: limits.unit_range,
            most: limits.units,
            food: rates.unit_food,
          })}
        </p>
        <p>{rich("economy.rules.units")}</p>
      </RulesSection>
      <RulesSection title={t("economy.page.market")}>
        <p>{rich("economy.rules.market", { lot: limits.lot, turns: limits.delivery_turns })}</p>
      </RulesSection>
    </>
  );
}
