import type { JSX } from "preact";
import { http } from "../api/http";
import type { Rules } from "../api/types";
import { type ExpansionOffer, expansionOffers } from "../site/expansionOffers";
import { Page } from "../site/Page";
import { t } from "../text/t";
import { Failure } from "../ui/forms";
import { useLoaded } from "../ui/hooks";
import { ExpansionRules } from "./ExpansionRules";
import { RulesText } from "./RulesText";

function OneExpansion({ offer }: { offer: ExpansionOffer }): JSX.Element {
  const lesson = offer.loadLesson && (
    <a class="button primary" href={`/learn/${offer.name}`}>
      {t("rules.expansions.lesson")}
    </a>
  );
  return (
    <Page title={offer.title} beside={lesson}>
      <div class="card rules">
        <p>{offer.about}</p>
        <ExpansionRules offer={offer} />
      </div>
    </Page>
  );
}

/** The route /rules, or /rules/EXPANSION. */
export function RulesPage({ part }: { part?: string }): JSX.Element {
  const offer = expansionOffers.find(({ name }) => name === part);
  return offer ? <OneExpansion offer={offer} /> : <ClassicRules />;
}

function ClassicRules(): JSX.Element {
  const { value: rules, error } = useLoaded(() => http.GET("/rules"), []);
  return (
    <Page title={t("rules.title")}>
      <Failure error={error} />
      {rules && (
        <div class="card">
          <RulesText rules={rules as Rules} isGeneral />
        </div>
      )}
      <section class="card stack tight">
        <h2>{t("rules.expansions.title")}</h2>
        {expansionOffers.map(({ name, title, about }) => (
          <p key={name}>
            <a href={`/rules/${name}`}>{title}</a> <span class="muted">{about}</span>
          </p>
        ))}
      </section>
    </Page>
  );
}
