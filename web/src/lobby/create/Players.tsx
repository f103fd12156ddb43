import type { JSX } from "preact";
import { http } from "../../api/http";
import { me } from "../../session/session";
import { t } from "../../text/t";
import { Check, Choice, Field, NumberField, Select } from "../../ui/forms";
import { useLoaded } from "../../ui/hooks";
import { type ChoicesProps, type GameChoices, namedSeats, teamCounts } from "./choices";

const skills = [
  ["easy", t("create.players.easy")],
  ["normal", t("create.players.normal")],
  ["hard", t("create.players.hard")],
  ["master", t("create.players.master")],
] as const;

export function Teams({ choices, change }: ChoicesProps): JSX.Element | null {
  const counts = teamCounts(choices.seats);
  if (counts.length === 0) return null;
  return (
    <Select
      label={t("create.players.teams")}
      options={[
        [0, t("create.players.noTeams")],
        ...counts.map(
          (count) =>
            [
              count,
              t("create.players.teamsOption", { count, size: choices.seats / count }),
            ] as const,
        ),
      ]}
      value={counts.includes(choices.teams) ? choices.teams : 0}
      onChange={(teams) => change({ teams })}
    />
  );
}

/** A box for each name, and an empty one for the next. */
function Challenged({ choices, change }: ChoicesProps): JSX.Element {
  const online = useLoaded(() => http.GET("/online"), []).value?.users;
  const names = choices.challenge.at(-1) === "" ? choices.challenge : [...choices.challenge, ""];

  function rename(place: number, name: string): void {
    const challenge = names.map((before, index) => (index === place ? name : before));
    while (challenge.at(-1) === "") challenge.pop();
    // A challenge is private unless its creator says otherwise afterwards.
    const begins = choices.challenge.length === 0;
    change(begins ? { challenge, private: true } : { challenge });
  }

  return (
    <div class="columns pairs">
      {names.slice(0, 49).map((name, place) => (
        <Field
          key={place}
          label={
            place === 0
              ? t("create.players.challenge")
              : t("create.players.challengeMore", { number: place + 1 })
          }
          name={
            name.trim()
              ? `challenge[${names.slice(0, place).filter((one) => one.trim()).length}]`
              : undefined
          }
          placeholder={t("create.players.challengePlaceholder")}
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

function OwnBots({ choices, change }: ChoicesProps): JSX.Element {
  const bots = useLoaded(() => http.GET("/me/bots"), []).value?.bots;
  return (
    <>
      {bots?.map(({ id, name }) => {
        const others = choices.ownBots.filter((other) => other !== name);
        return (
          <Check
            key={id}
            label={t("create.players.seatOwnBot", { name })}
            value={choices.ownBots.includes(name)}
            onChange={(on) => change({ ownBots: on ? [...others, name] : others })}
          />
        );
      })}
    </>
  );
}

/** `named` seats are spoken for by accounts. */
export function SeatCounts({
  choices,
  change,
  named,
}: ChoicesProps & { named: number }): JSX.Element {
  return (
    <div class="columns pairs">
      <NumberField
        label={t("create.players.count")}
        name="seats"
        min={Math.max(2, named)}
        max={50}
        value={choices.seats}
        onChange={(seats) => change({ seats, seatsChosen: true })}
      />
      <NumberField
        label={t("create.players.bots")}
        name="bots"
        min={0}
        max={Math.max(0, choices.seats - named)}
        value={choices.bots}
        onChange={(bots) => change({ bots })}
      />
    </div>
  );
}

export function Players({ choices, change }: ChoicesProps): JSX.Element {
  /** A challenge has just the seats that it needs, unless its creator has chosen more. */
  function changeAndMakeRoom(some: Partial<GameChoices>): void {
    const next = { ...choices, ...some };
    const needed = Math.max(2, namedSeats(next) + next.bots);
    const isFitted = next.challenge.length > 0 && !next.seatsChosen;
    change(isFitted || needed > next.seats ? { ...some, seats: needed } : some);
  }

  return (
    <section class="card stack" aria-label={t("create.players.label")}>
      <SeatCounts choices={choices} change={change} named={namedSeats(choices)} />
      <div class="columns">
        <Choice
          label={t("create.players.skill")}
          options={skills}
          value={choices.skill}
          onChange={(skill) => change({ skill })}
        />
        <Teams choices={choices} change={change} />
      </div>
      <Challenged choices={choices} change={changeAndMakeRoom} />
      <div class="row wide-gaps">
        <Check
          label={t("create.players.playing")}
          value={choices.playing}
          onChange={(playing) => changeAndMakeRoom({ playing })}
        />
        {me.value?.kind === "person" && <OwnBots choices={choices} change={changeAndMakeRoom} />}
      </div>
    </section>
  );
}
