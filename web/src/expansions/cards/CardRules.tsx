import type { JSX } from "preact";
import { RulesSection } from "../../rules/RulesText";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { Failure } from "../../ui/forms";
import { useLoaded } from "../../ui/hooks";
import { CardFace } from "./CardFace";
import { loadContent } from "./content";

export function CardRules({ version }: { version?: number }): JSX.Element {
  const { value: content, error } = useLoaded(() => loadContent(version), [version]);
  return (
    <>
      <RulesSection title={t("cards.rules.playTitle")}>
        <p>{rich("cards.rules.play")}</p>
        <p>{rich("cards.rules.reach")}</p>
        <p>{rich("cards.rules.shape")}</p>
        <p>{t("cards.rules.secrets")}</p>
      </RulesSection>
      <RulesSection title={t("cards.rules.effectsTitle")}>
        <p>{t("cards.rules.effects")}</p>
        <ul>
          <li>{rich("cards.rules.strike")}</li>
          <li>{rich("cards.rules.aim")}</li>
          <li>{rich("cards.rules.toll")}</li>
          <li>{rich("cards.rules.ward")}</li>
          <li>{rich("cards.rules.dispel")}</li>
          <li>{rich("cards.rules.landing")}</li>
        </ul>
        <p>{rich("cards.rules.timing")}</p>
      </RulesSection>
      <details>
        <summary>{t("cards.rules.all")}</summary>
        <Failure error={error} />
        <ul class="card-grid">
          {content?.cards.map((card) => (
            <li key={card.id}>
              <CardFace card={card} />
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
