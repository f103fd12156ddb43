import type { JSX } from "preact";
import { formatNumber } from "../../text/format";
import { t } from "../../text/t";
import { Check, NumberField, Select } from "../../ui/forms";
import type { ChoicesProps } from "./choices";
import { Fold } from "./Fold";

const turnLimits = [
  [null, t("create.rules.noLimit")] as const,
  ...[10, 20, 30, 50, 75, 100].map(
    (turns) => [turns, t("create.rules.limitOption", { turns })] as const,
  ),
];

export function Rules({ choices, change }: ChoicesProps): JSX.Element {
  const summary = [
    t("create.rules.winSummary", {
      percent: choices.conquestPercent ? formatNumber(choices.conquestPercent) : "…",
    }),
    choices.turnLimit !== null && t("create.rules.limitSummary", { turnLimit: choices.turnLimit }),
    choices.fog ? t("gameList.fog") : t("create.rules.noFogSummary"),
  ];
  return (
    <Fold title={t("create.rules.title")} summary={summary}>
      <div class="columns pairs">
        <NumberField
          label={t("create.rules.conquest")}
          min={51}
          max={100}
          value={choices.conquestPercent}
          onChange={(conquestPercent) => change({ conquestPercent })}
        />
        <Select
          label={t("create.rules.limit")}
          options={turnLimits}
          value={choices.turnLimit}
          onChange={(turnLimit) => change({ turnLimit })}
        />
      </div>
      <Check
        label={t("create.rules.fog")}
        hint={t("create.rules.fogHint")}
        value={choices.fog}
        onChange={(fog) => change({ fog })}
      />
    </Fold>
  );
}
