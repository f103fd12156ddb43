import type { JSX } from "preact";
import { combinableOffers, expansionOffers } from "../../site/expansionOffers";
import { formatNumber } from "../../text/format";
import { t } from "../../text/t";
import { Check, NumberField, Select } from "../../ui/forms";
import { type ChoicesProps, conquestPercentOf, type GameChoices, usualSeaTurn } from "./choices";
import { Fold } from "./Fold";

const turnLimits = [
  [null, t("create.rules.noLimit")] as const,
  ...[10, 20, 30, 50, 75, 100].map(
    (turns) => [turns, t("create.rules.limitOption", { turns })] as const,
  ),
];

const seaTurns: (readonly [GameChoices["seaOpens"], string])[] = [
  ["usual", t("create.rules.seaUsual", { turn: usualSeaTurn })],
  ...[1, 6, usualSeaTurn, 20].map((turn) => [turn, t("create.rules.seaOn", { turn })] as const),
  ["never", t("create.rules.seaNever")],
];

/** Of one's own map, it is known only once that is loaded. */
function knownSeaTurn({ seaOpens, map }: GameChoices): number | false {
  if (seaOpens !== "usual") return seaOpens !== "never" && seaOpens;
  return map.source === "world" && map.shape !== "continent" && usualSeaTurn;
}

export function Rules({
  choices,
  change,
  needsLimit,
}: ChoicesProps & { needsLimit?: boolean }): JSX.Element {
  const [percent, seaTurn] = [conquestPercentOf(choices), knownSeaTurn(choices)];
  const summary = [
    ...expansionOffers.map(({ name, title }) => choices.expansions.includes(name) && title),
    t("create.rules.winSummary", {
      percent: percent ? formatNumber(percent) : "…",
    }),
    choices.turnLimit !== null && t("create.rules.limitSummary", { turnLimit: choices.turnLimit }),
    seaTurn !== false && t("create.rules.seaSummary", { turn: seaTurn }),
    choices.fog ? t("gameList.fog") : t("create.rules.noFogSummary"),
  ];
  return (
    <Fold title={t("create.rules.title")} summary={summary}>
      <div class="columns pairs">
        <NumberField
          label={t("create.rules.conquest")}
          min={51}
          max={100}
          value={percent}
          onChange={(conquestPercent) => change({ conquestPercent })}
        />
        <Select
          label={t("create.rules.limit")}
          options={turnLimits.slice(needsLimit ? 1 : 0)}
          value={choices.turnLimit}
          onChange={(turnLimit) => change({ turnLimit })}
        />
      </div>
      <Select
        label={t("create.rules.sea")}
        options={seaTurns}
        value={choices.seaOpens}
        onChange={(seaOpens) => change({ seaOpens })}
      />
      <small>{t("create.rules.seaHint")}</small>
      <Check
        label={t("create.rules.fog")}
        hint={t("create.rules.fogHint")}
        value={choices.fog}
        onChange={(fog) => change({ fog })}
      />
      {combinableOffers().map(({ name, title, about }) => (
        <Check
          key={name}
          label={title}
          hint={about}
          value={choices.expansions.includes(name)}
          onChange={(isOn) => {
            const others = choices.expansions.filter((one) => one !== name);
            change({ expansions: isOn ? [...others, name] : others });
          }}
        />
      ))}
    </Fold>
  );
}
