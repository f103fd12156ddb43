import type { JSX } from "preact";
import { dateAndTime, ownZone, placeOf, weekdayName, weekdays } from "../../base/times";
import { expansionOffers } from "../../site/expansionOffers";
import { duration, joinWithCommas } from "../../text/format";
import { t } from "../../text/t";
import { Check, Field, Select } from "../../ui/forms";
import {
  type ChoicesProps,
  type Day,
  endsDaily,
  lastsWholeDays,
  presetChoices,
  presets,
} from "./choices";
import { Fold } from "./Fold";
import { StartField, usualStart } from "./StartField";

const turnTimes = [
  15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 14400, 28800, 43200, 86400, 172800, 259200,
  604800, 1209600,
].map((seconds) => [seconds, duration(seconds)] as const);

const zones = [...new Set([ownZone, "UTC", ...Intl.supportedValuesOf("timeZone")])]
  .sort()
  .map((zone) => [zone, zone.replaceAll("_", " ")] as const);

export function Presets({ choices, change }: ChoicesProps): JSX.Element {
  const offered = expansionOffers.flatMap((offer) => offer.presets ?? []);
  const current = offered.find(
    ({ expansions, seats, turnSeconds }) =>
      [...choices.expansions].sort().join() === expansions.join() &&
      choices.seats === seats &&
      choices.turnSeconds === turnSeconds,
  );
  const all = [
    ...presets.map(({ sets, ...words }) => ({
      ...words,
      // An expansion that was turned on by hand stays on at another pace.
      sets: current ? { ...sets, expansions: [] } : sets,
      isChosen:
        !current && sets.turnSeconds === choices.turnSeconds && sets.quiet === choices.quiet,
    })),
    ...offered.map((one) => ({
      ...one,
      sets: presetChoices(choices, one),
      isChosen: one === current,
    })),
  ];
  return (
    <fieldset class="field">
      <legend>{t("create.time.pace")}</legend>
      <div class="segments presets">
        {all.map(({ name, about, sets, isChosen }) => (
          <label key={name}>
            <input type="radio" name="preset" checked={isChosen} onChange={() => change(sets)} />
            <strong>{name}</strong> <span>{about}</span>
          </label>
        ))}
        {expansionOffers.map(
          ({ standsAlone, page, title, about }) =>
            standsAlone &&
            page && (
              <a key={title} href={page.path}>
                <strong>{title}</strong> <span>{about}</span>
              </a>
            ),
        )}
      </div>
    </fieldset>
  );
}

function TimeField(
  props: ChoicesProps & { label: string; of: "quietFrom" | "quietTo" | "dailyAt" },
): JSX.Element {
  const { choices, change, label, of } = props;
  return (
    <Field
      label={label}
      name={{ quietFrom: "quiet", quietTo: "quiet.to", dailyAt: "daily" }[of]}
      type="time"
      required
      value={choices[of]}
      onInput={(event) => change({ [of]: event.currentTarget.value })}
    />
  );
}

function QuietDays({ choices, change }: ChoicesProps): JSX.Element {
  const toggle = (day: Day): void =>
    change({
      quietDays: weekdays.filter((one) => choices.quietDays.includes(one) !== (one === day)),
    });
  return (
    <fieldset class="field">
      <legend>{t("create.time.quietDays")}</legend>
      <div class="segments days">
        {weekdays.map((day) => (
          <label key={day}>
            <input
              type="checkbox"
              checked={choices.quietDays.includes(day)}
              onChange={() => toggle(day)}
            />
            {weekdayName(day)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function QuietTimeFields({ choices, change }: ChoicesProps): JSX.Element {
  const form = { choices, change };
  return (
    <>
      {lastsWholeDays(choices) && (
        <Check
          label={t("create.time.daily")}
          value={choices.daily}
          onChange={(daily) => change({ daily })}
        />
      )}
      {endsDaily(choices) ? (
        <TimeField {...form} label={t("create.time.dailyAt")} of="dailyAt" />
      ) : (
        <Check
          label={t("create.time.quiet")}
          hint={t("create.time.quietHint")}
          value={choices.quiet}
          onChange={(quiet) => change({ quiet })}
        />
      )}
      {choices.quiet && !endsDaily(choices) && (
        <div class="columns pairs">
          <TimeField {...form} label={t("create.time.quietFrom")} of="quietFrom" />
          <TimeField {...form} label={t("create.time.quietTo")} of="quietTo" />
        </div>
      )}
      <QuietDays {...form} />
      {(choices.quiet || endsDaily(choices) || choices.quietDays.length > 0) && (
        <Select
          label={t("create.time.zone")}
          options={zones}
          value={choices.zone}
          onChange={(zone) => change({ zone })}
        />
      )}
    </>
  );
}

function Start({ choices, change }: ChoicesProps): JSX.Element {
  return (
    <>
      <Check
        label={t("create.time.scheduled")}
        hint={t("create.time.scheduledHint")}
        value={choices.startsAt !== null}
        onChange={(on) => change({ startsAt: on ? usualStart() : null })}
      />
      {choices.startsAt !== null && (
        <StartField
          label={t("create.time.startsAt")}
          value={choices.startsAt}
          onChange={(startsAt) => change({ startsAt })}
        />
      )}
      <Check
        label={t("create.time.rollCall")}
        hint={t("create.time.rollCallHint")}
        value={choices.rollCall}
        onChange={(rollCall) => change({ rollCall })}
      />
    </>
  );
}

/** `isArranged` leaves out the start, which the server then decides. */
export function Time({
  choices,
  change,
  isArranged,
}: ChoicesProps & { isArranged?: boolean }): JSX.Element {
  const zone = { isOwn: choices.zone === ownZone, place: placeOf(choices.zone) };
  const summary: (string | false)[] = [
    t("gameList.turnTime", { duration: duration(choices.turnSeconds) }),
    endsDaily(choices)
      ? t("create.time.dailySummary", { time: choices.dailyAt, ...zone })
      : choices.quiet &&
        t("create.time.quietSummary", { from: choices.quietFrom, to: choices.quietTo, ...zone }),
    choices.quietDays.length > 0 &&
      t("create.time.quietDaysSummary", {
        list: joinWithCommas(choices.quietDays.map(weekdayName)),
      }),
    !choices.early && t("create.time.neverEarlySummary"),
    choices.startsAt && Date.parse(choices.startsAt)
      ? t("create.time.startSummary", { time: dateAndTime(choices.startsAt) })
      : false,
    choices.rollCall && t("create.time.rollCallSummary"),
  ];
  return (
    <Fold title={t("create.time.title")} summary={summary}>
      <Select
        label={t("create.time.turn")}
        options={turnTimes}
        value={choices.turnSeconds}
        onChange={(turnSeconds) => change({ turnSeconds })}
      />
      <Check
        label={t("create.time.early")}
        value={choices.early}
        onChange={(early) => change({ early })}
      />
      <hr />
      <QuietTimeFields choices={choices} change={change} />
      {!isArranged && (
        <>
          <hr />
          <Start choices={choices} change={change} />
        </>
      )}
    </Fold>
  );
}
