import type { JSX } from "preact";
import { Check, Choice, Select } from "../../ui/forms";
import { Fold } from "./Fold";
import type { PlanProps } from "./plan";

const talks = [
  ["all", "Chat"],
  ["signals", "Signals only"],
  ["none", "No talk"],
] as const;

const ratings = [
  [null, "If public, with no bots"],
  [true, "Yes"],
  [false, "No"],
] as const;

const reliabilities = [
  [0, "Any"] as const,
  ...[70, 80, 90, 95].map((least) => [least, `${least}% or more`] as const),
];

/** Who may join, and on what footing. */
export function Company({ plan, change }: PlanProps): JSX.Element {
  const gist = [
    plan.private ? "Private" : "Public",
    plan.anonymous && "anonymous",
    { all: "chat", signals: "signals only", none: "no talk" }[plan.talk],
    (plan.rated ?? (!plan.private && plan.bots === 0)) ? "rated" : "not rated",
    plan.minReliability > 0 && `${plan.minReliability}% reliable`,
  ];
  return (
    <Fold title="Company" gist={gist}>
      <Check
        label="Private"
        hint="It is in no list. Only those who have its link can join or watch."
        value={plan.private}
        onChange={(on) => change({ private: on })}
      />
      <Check
        label="Anonymous"
        hint="Nobody knows who holds which seat until the game ends."
        value={plan.anonymous}
        onChange={(anonymous) => change({ anonymous })}
      />
      <Choice
        label="Talk"
        options={talks}
        value={plan.talk}
        onChange={(talk) => change({ talk })}
      />
      <div class="columns">
        <Select
          label="Rated"
          options={ratings}
          value={plan.rated}
          onChange={(rated) => change({ rated })}
        />
        <Select
          label="Reliability needed"
          options={reliabilities}
          value={plan.minReliability}
          onChange={(minReliability) => change({ minReliability })}
        />
      </div>
    </Fold>
  );
}
