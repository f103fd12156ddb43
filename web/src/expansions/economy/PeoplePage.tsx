import type { JSX } from "preact";
import type { PartName, WithParts } from "../../game/commands/parts";
import { CommandButton } from "../../game/widgets/CommandButton";
import { formatNumber, joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import { nameOfPlace } from "../nameOfPlace";
import { withSign } from "../Picture";
import { ThingButtons } from "./BuildPage";
import type { WithEmpire } from "./commands";
import { nameOf } from "./content";
import { Amount } from "./Drawing";
import { FocusSliders } from "./FocusSliders";
import { focusOf, forecastOf, ownSettlements, type Settlement } from "./holdings";
import { isSamePlace } from "./ownOrders";
import { Queue } from "./Queue";
import { unfocus } from "./settlementCommands";

type Props = WithParts<PartName> & WithEmpire;

export function buildingsOf({ silo, bank }: Settlement): string {
  return joinWithDots([silo && nameOf("silo"), bank && nameOf("bank")]);
}

export function SettlementCard(props: Props & { settlement: Settlement }): JSX.Element {
  const { parts, settlement } = props;
  const hex = parts.setup.hexMap.grid.at(settlement.hex);
  const gives = forecastOf(parts)?.settlements.find((one) => isSamePlace(one.hex, settlement.hex));
  return (
    <>
      <p>
        {joinWithDots([
          t("economy.people.count", { people: settlement.people }),
          gives && t("economy.people.land", { soil: gives.soil, ore: gives.ore, tax: gives.tax }),
          buildingsOf(settlement),
        ])}
      </p>
      <FocusSliders parts={parts} settlement={settlement} />
      {focusOf(parts, settlement) ? (
        <CommandButton parts={parts} command={unfocus} args={[hex]}>
          {t("economy.people.useCommon")}
        </CommandButton>
      ) : (
        <p class="muted">{t("economy.people.followsCommon")}</p>
      )}
      <h3>{t("economy.build.here")}</h3>
      <ThingButtons {...props} />
      <Queue {...props} />
    </>
  );
}

export function PeoplePage({ parts, commands }: Props): JSX.Element {
  const [all, { hexMap }] = [ownSettlements(parts), parts.setup];
  if (all.length === 0) return <p class="muted">{t("economy.noSettlements")}</p>;
  const apart = all.filter((one) => focusOf(parts, one)).length;
  const yields = new Map(forecastOf(parts)?.settlements.map((one) => [one.hex.join(), one]));
  return (
    <>
      <p class="muted">{t("economy.people.about")}</p>
      <FocusSliders parts={parts} />
      {apart > 0 && (
        <CommandButton parts={parts} command={unfocus}>
          {t("economy.people.useForAll", { count: apart })}
        </CommandButton>
      )}
      <h3>{t("economy.people.list", { count: all.length })}</h3>
      <div class="settlement-list">
        {all.map((one) => {
          const gives = yields.get(one.hex.join());
          return (
            <CommandButton
              key={one.hex.join()}
              parts={parts}
              command={commands.town}
              args={[hexMap.grid.at(one.hex)]}
            >
              <strong>{nameOfPlace(hexMap, one.hex)}</strong>
              <Amount of="people">{formatNumber(one.people)}</Amount>
              {gives && (
                <span class="yields">
                  <Amount of="cash">{withSign(gives.tax)}</Amount>
                  <Amount of="food">{withSign(gives.food)}</Amount>
                  <Amount of="minerals">{withSign(gives.minerals)}</Amount>
                  <Amount of="work">{withSign(gives.work)}</Amount>
                </span>
              )}
              <small>
                {joinWithDots([buildingsOf(one), focusOf(parts, one) && t("economy.people.own")])}
              </small>
            </CommandButton>
          );
        })}
      </div>
    </>
  );
}
