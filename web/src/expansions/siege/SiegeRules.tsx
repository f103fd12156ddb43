import type { JSX } from "preact";
import { RulesSection } from "../../rules/RulesText";
import { formatNumber, joinWithDots } from "../../text/format";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { Failure } from "../../ui/forms";
import { useLoaded } from "../../ui/hooks";
import { Picture } from "../Picture";
import { Catalogue } from "./catalogue";
import { creepDrawings, signs, spellDrawings, towerDrawings } from "./drawings";
import { conditions } from "./replay";
import {
  creepTrait,
  packName,
  spellName,
  spellUse,
  towerName,
  towerNumbers,
  towerUse,
} from "./words";
import "./rules.css";

export function HelpPoints(): JSX.Element {
  return (
    <ul>
      <li>{rich("siege.rules.goal")}</li>
      <li>{rich("siege.rules.building")}</li>
      <li>{rich("siege.rules.mixing")}</li>
      <li>{rich("siege.rules.spells")}</li>
    </ul>
  );
}

function Towers({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  return (
    <ul class="drawn-rows tower-kinds">
      {catalogue.content.towers.map(({ id, levels }) => {
        const grade = { kind: id, level: 1 };
        const prices = levels.map((_, index) => catalogue.worth({ kind: id, level: index + 1 }));
        return (
          <li key={id} data-depth={catalogue.lineTo(id).length}>
            <Picture shapes={towerDrawings[id] ?? []} />
            <p>
              <b>{towerName(id)}</b> {towerUse(catalogue, grade)}
              <small>
                {joinWithDots([
                  t("siege.rules.prices", {
                    prices: prices.map((price) => formatNumber(price)).join(" / "),
                  }),
                  towerNumbers(catalogue, grade),
                ])}
              </small>
            </p>
          </li>
        );
      })}
    </ul>
  );
}

export function SiegeRules({ version }: { version?: number }): JSX.Element {
  const { value: catalogue, error } = useLoaded(() => Catalogue.load(version), [version]);
  if (!catalogue) return <Failure error={error} />;
  const { content } = catalogue;
  return (
    <>
      <RulesSection title={t("siege.rules.playTitle")}>
        <HelpPoints />
        <p>
          {t("siege.rules.numbers", {
            lives: content.lives_per_road,
            gold: content.gold,
            refund: content.refund_percent,
            ...content.mana,
          })}
        </p>
        <p>{t("siege.rules.together")}</p>
        <p>{t("siege.rules.endless")}</p>
      </RulesSection>
      <RulesSection title={t("siege.rules.creepsTitle")}>
        <ul class="drawn-rows">
          {content.creeps.map(({ id }) => (
            <li key={id}>
              <Picture shapes={creepDrawings[id] ?? []} />
              <p>
                <b>{packName({ creep: id, boss: false })}</b> {creepTrait(id)}
              </p>
            </li>
          ))}
        </ul>
        <p class="row">
          {(Object.keys(conditions) as (keyof typeof conditions)[]).map((condition) => (
            <span key={condition} class="amount">
              <Picture shapes={signs[condition]} />
              {t("siege.condition", { condition })}
            </span>
          ))}
        </p>
      </RulesSection>
      <RulesSection title={t("siege.figures.towers")}>
        <p>{t("siege.rules.towers")}</p>
        <Towers catalogue={catalogue} />
      </RulesSection>
      <RulesSection title={t("siege.rules.spellsTitle")}>
        <ul class="drawn-rows">
          {content.spells.map((spell) => (
            <li key={spell.id}>
              <Picture shapes={spellDrawings[spell.id] ?? []} />
              <p>
                <b>{spellName(spell.id)}</b> {spellUse(spell)}
                <small>{t("siege.amount", { of: "mana", count: spell.mana })}</small>
              </p>
            </li>
          ))}
        </ul>
      </RulesSection>
    </>
  );
}
