import type { JSX } from "preact";
import { Check, NumberField, Select } from "../../ui/forms";
import { Fold } from "./Fold";
import type { PlanProps } from "./plan";

const turnLimits = [
  [null, "None"] as const,
  ...[10, 20, 30, 50, 75, 100].map((turns) => [turns, `${turns} turns`] as const),
];

export function Rules({ plan, change }: PlanProps): JSX.Element {
  const gist = [
    `${plan.conquestPercent || "…"}% of the land wins`,
    plan.turnLimit !== null && `${plan.turnLimit} turns at most`,
    plan.fog ? "fog" : "no fog",
  ];
  return (
    <Fold title="Rules" gist={gist}>
      <div class="columns pairs">
        <NumberField
          label="Land to win, %"
          min={51}
          max={100}
          value={plan.conquestPercent}
          onChange={(conquestPercent) => change({ conquestPercent })}
        />
        <Select
          label="Turn limit"
          options={turnLimits}
          value={plan.turnLimit}
          onChange={(turnLimit) => change({ turnLimit })}
        />
      </div>
      <Check
        label="Fog"
        hint="Players see only what lies near their land, and what their scouts find."
        value={plan.fog}
        onChange={(fog) => change({ fog })}
      />
    </Fold>
  );
}
