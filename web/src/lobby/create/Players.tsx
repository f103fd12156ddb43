import type { JSX } from "preact";
import { me } from "../../account/session";
import { request } from "../../api/http";
import type { Schemas } from "../../api/types";
import { Check, Choice, Field, NumberField, Select } from "../../ui/forms";
import { useLoaded } from "../../ui/hooks";
import { namedSeats, type Plan, type PlanProps, teamCounts } from "./plan";

const skills = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
] as const;

export function Teams({ plan, change }: PlanProps): JSX.Element | null {
  const counts = teamCounts(plan.seats);
  if (counts.length === 0) return null;
  return (
    <Select
      label="Teams"
      options={[
        [0, "Each alone"],
        ...counts.map((count) => [count, `${count} teams of ${plan.seats / count}`] as const),
      ]}
      value={counts.includes(plan.teams) ? plan.teams : 0}
      onChange={(teams) => change({ teams })}
    />
  );
}

/** A box for each name, and an empty one for the next. */
function Challenged({ plan, change }: PlanProps): JSX.Element {
  const online = useLoaded(() => request<Schemas["Online"]>("GET", "/online"), []).value?.users;
  const names = plan.challenge.at(-1) === "" ? plan.challenge : [...plan.challenge, ""];

  function rename(place: number, name: string): void {
    const challenge = names.map((before, index) => (index === place ? name : before));
    while (challenge.at(-1) === "") challenge.pop();
    // A challenge is private unless its creator says otherwise afterwards.
    const begins = plan.challenge.length === 0;
    change(begins ? { challenge, private: true } : { challenge });
  }

  return (
    <div class="columns pairs">
      {names.slice(0, 49).map((name, place) => (
        <Field
          key={place}
          label={place === 0 ? "Challenge a player" : `And player ${place + 1}`}
          name={
            name.trim()
              ? `challenge[${names.slice(0, place).filter((one) => one.trim()).length}]`
              : undefined
          }
          placeholder="Optional: their name"
          list="online-names"
          autocomplete="off"
          value={name}
          onInput={(event) => rename(place, event.currentTarget.value)}
        />
      ))}
      <datalist id="online-names">
        {online?.map(({ id, name }) => id !== me.value?.id && <option key={id} value={name} />)}
      </datalist>
    </div>
  );
}

function OwnBots({ plan, change }: PlanProps): JSX.Element {
  const bots = useLoaded(() => request<Schemas["BotList"]>("GET", "/me/bots"), []).value?.bots;
  return (
    <>
      {bots?.map(({ id, name }) => {
        const others = plan.ownBots.filter((other) => other !== name);
        return (
          <Check
            key={id}
            label={`Seat ${name}`}
            value={plan.ownBots.includes(name)}
            onChange={(on) => change({ ownBots: on ? [...others, name] : others })}
          />
        );
      })}
    </>
  );
}

/** `named` seats are spoken for by accounts. */
export function SeatCounts({ plan, change, named }: PlanProps & { named: number }): JSX.Element {
  return (
    <div class="columns pairs">
      <NumberField
        label="Players"
        name="seats"
        min={Math.max(2, named)}
        max={50}
        value={plan.seats}
        onChange={(seats) => change({ seats, seatsChosen: true })}
      />
      <NumberField
        label="Of which bots"
        name="bots"
        min={0}
        max={Math.max(0, plan.seats - named)}
        value={plan.bots}
        onChange={(bots) => change({ bots })}
      />
    </div>
  );
}

export function Players({ plan, change }: PlanProps): JSX.Element {
  /** A challenge has just the seats that it needs, unless its creator has chosen more. */
  function changeAndMakeRoom(some: Partial<Plan>): void {
    const next = { ...plan, ...some };
    const needed = Math.max(2, namedSeats(next) + next.bots);
    const isFitted = next.challenge.length > 0 && !next.seatsChosen;
    change(isFitted || needed > next.seats ? { ...some, seats: needed } : some);
  }

  return (
    <section class="card stack" aria-label="Seats">
      <SeatCounts plan={plan} change={change} named={namedSeats(plan)} />
      <div class="columns">
        <Choice
          label="Bot skill"
          options={skills}
          value={plan.skill}
          onChange={(skill) => change({ skill })}
        />
        <Teams plan={plan} change={change} />
      </div>
      <Challenged plan={plan} change={changeAndMakeRoom} />
      <div class="row wide-gaps">
        <Check
          label="I take a seat"
          value={plan.playing}
          onChange={(playing) => changeAndMakeRoom({ playing })}
        />
        {me.value?.kind === "person" && <OwnBots plan={plan} change={changeAndMakeRoom} />}
      </div>
    </section>
  );
}
