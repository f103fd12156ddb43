import type { JSX } from "preact";
import { Check, Field, Select } from "../../ui/forms";
import { dateAndTime, localInput, ownZone, placeOf } from "../../ui/times";
import { capitalised, duration } from "../../ui/words";
import { Fold } from "./Fold";
import { type Day, endsDaily, lastsWholeDays, type PlanProps, presets } from "./plan";

const turnTimes = [
  15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 14400, 28800, 43200, 86400, 172800, 259200,
  604800, 1209600,
].map((seconds) => [seconds, duration(seconds)] as const);

const days: Day[] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

const zones = [...new Set([ownZone, "UTC", ...Intl.supportedValuesOf("timeZone")])]
  .sort()
  .map((zone) => [zone, zone.replaceAll("_", " ")] as const);

export function Presets({ plan, change }: PlanProps): JSX.Element {
  return (
    <fieldset class="field">
      <legend>Pace</legend>
      <div class="segments presets">
        {presets.map(({ name, about, sets }) => (
          <label key={name}>
            <input
              type="radio"
              name="preset"
              checked={sets.turnSeconds === plan.turnSeconds && sets.quiet === plan.quiet}
              onChange={() => change(sets)}
            />
            <strong>{name}</strong> <span>{about}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function TimeField(
  props: PlanProps & { label: string; of: "quietFrom" | "quietTo" | "dailyAt" },
): JSX.Element {
  const { plan, change, label, of } = props;
  return (
    <Field
      label={label}
      name={{ quietFrom: "quiet", quietTo: "quiet.to", dailyAt: "daily" }[of]}
      type="time"
      required
      value={plan[of]}
      onInput={(event) => change({ [of]: event.currentTarget.value })}
    />
  );
}

function QuietDays({ plan, change }: PlanProps): JSX.Element {
  const toggle = (day: Day): void =>
    change({ quietDays: days.filter((one) => plan.quietDays.includes(one) !== (one === day)) });
  return (
    <fieldset class="field">
      <legend>Quiet days</legend>
      <div class="segments days">
        {days.map((day) => (
          <label key={day}>
            <input
              type="checkbox"
              checked={plan.quietDays.includes(day)}
              onChange={() => toggle(day)}
            />
            {capitalised(day)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Sleep({ plan, change }: PlanProps): JSX.Element {
  const both = { plan, change };
  return (
    <>
      {lastsWholeDays(plan) && (
        <Check
          label="Turns end at a fixed time of day"
          value={plan.daily}
          onChange={(daily) => change({ daily })}
        />
      )}
      {endsDaily(plan) ? (
        <TimeField {...both} label="Turns end at" of="dailyAt" />
      ) : (
        <Check
          label="Quiet hours"
          hint="The clock stands still, so that nobody loses turns to sleep."
          value={plan.quiet}
          onChange={(quiet) => change({ quiet })}
        />
      )}
      {plan.quiet && !endsDaily(plan) && (
        <div class="columns pairs">
          <TimeField {...both} label="Quiet from" of="quietFrom" />
          <TimeField {...both} label="Quiet until" of="quietTo" />
        </div>
      )}
      <QuietDays {...both} />
      {(plan.quiet || endsDaily(plan) || plan.quietDays.length > 0) && (
        <Select
          label="Time zone"
          options={zones}
          value={plan.zone}
          onChange={(zone) => change({ zone })}
        />
      )}
    </>
  );
}

function Start({ plan, change }: PlanProps): JSX.Element {
  return (
    <>
      <Check
        label="Start at a set time"
        hint="Bots take the seats that are empty then. Otherwise it starts when it is full."
        value={plan.startsAt !== null}
        onChange={(on) => change({ startsAt: on ? `${localInput(2).slice(0, -2)}00` : null })}
      />
      {plan.startsAt !== null && (
        <Field
          label="Starts, by your clock"
          name="starts_at"
          type="datetime-local"
          required
          min={localInput()}
          value={plan.startsAt}
          onInput={(event) => change({ startsAt: event.currentTarget.value })}
        />
      )}
      <Check
        label="Roll call"
        hint="Before the start, each player has five minutes to answer or lose their seat."
        value={plan.rollCall}
        onChange={(rollCall) => change({ rollCall })}
      />
    </>
  );
}

export function Time({ plan, change }: PlanProps): JSX.Element {
  const place = plan.zone === ownZone ? "" : ` in ${placeOf(plan.zone)}`;
  const gist = [
    `${duration(plan.turnSeconds)} a turn`,
    endsDaily(plan)
      ? `ends at ${plan.dailyAt}${place}`
      : plan.quiet && `quiet ${plan.quietFrom} to ${plan.quietTo}${place}`,
    plan.quietDays.length > 0 && `quiet on ${plan.quietDays.map(capitalised).join(", ")}`,
    !plan.early && "never ends early",
    plan.startsAt ? `starts ${dateAndTime(plan.startsAt)}` : false,
    plan.rollCall && "roll call",
  ];
  return (
    <Fold title="Time" gist={gist}>
      <Select
        label="Turn time"
        options={turnTimes}
        value={plan.turnSeconds}
        onChange={(turnSeconds) => change({ turnSeconds })}
      />
      <Check
        label="End a turn as soon as all are ready"
        value={plan.early}
        onChange={(early) => change({ early })}
      />
      <hr />
      <Sleep plan={plan} change={change} />
      <hr />
      <Start plan={plan} change={change} />
    </Fold>
  );
}
