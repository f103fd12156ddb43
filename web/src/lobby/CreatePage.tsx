import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { me, someone } from "../account/session";
import { createGame } from "../api/games";
import { MapPicker } from "../maps/MapPicker";
import { Check, Choice, Failure, Field, Form, NumberField, Select } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { Page } from "../ui/Page";
import { recall, remember } from "../ui/storage";
import { duration } from "../ui/words";
import { firstPlan, type Plan, type PlanProps, requestFor, teamCounts } from "./plan";

const skills = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
] as const;

const turnTimes = [
  15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 14400, 28800, 43200, 86400, 172800, 259200, 604800,
].map((seconds) => [seconds, duration(seconds)] as const);

function Players({ plan, change }: PlanProps): JSX.Element {
  const teams = teamCounts(plan.seats).map(
    (count) => [count, `${count} teams of ${plan.seats / count}`] as const,
  );
  return (
    <section class="card stack">
      <h2>Players</h2>
      <div class="columns pairs">
        <NumberField
          label="Players"
          min={2}
          max={50}
          value={plan.seats}
          onChange={(seats) => change({ seats })}
        />
        <NumberField
          label="Of which bots"
          min={0}
          max={plan.seats - Number(plan.playing)}
          value={plan.bots}
          onChange={(bots) => change({ bots })}
        />
      </div>
      <div class="columns">
        <Choice
          label="Bot skill"
          options={skills}
          value={plan.skill}
          onChange={(skill) => change({ skill })}
        />
        {teams.length > 0 && (
          <Select
            label="Teams"
            options={[[0, "Each alone"], ...teams]}
            value={teams.some(([count]) => count === plan.teams) ? plan.teams : 0}
            onChange={(count) => change({ teams: count })}
          />
        )}
      </div>
      <Check
        label="I take a seat"
        value={plan.playing}
        onChange={(playing) => change({ playing })}
      />
    </section>
  );
}

function Rules({ plan, change }: PlanProps): JSX.Element {
  return (
    <section class="card stack">
      <h2>Rules</h2>
      <div class="columns pairs">
        <Select
          label="Turn time"
          options={turnTimes}
          value={plan.turnSeconds}
          onChange={(turnSeconds) => change({ turnSeconds })}
        />
        <NumberField
          label="Land to win, %"
          min={51}
          max={100}
          value={plan.conquestPercent}
          onChange={(conquestPercent) => change({ conquestPercent })}
        />
      </div>
      <Check
        label="Fog"
        hint="Players see only what lies near their land, and what their scouts find."
        value={plan.fog}
        onChange={(fog) => change({ fog })}
      />
    </section>
  );
}

export function CreatePage(): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  const [plan, setPlan] = useState<Plan>(() => ({ ...firstPlan, ...recall<Plan>("plan", "tab") }));

  function change(some: Partial<Plan>): void {
    setPlan((before) => {
      const after = { ...before, ...some };
      remember("plan", after, "tab");
      return after;
    });
  }

  async function submit(guestName: string): Promise<void> {
    const game = await createGame(await requestFor(plan, (await someone(guestName)).name));
    remember("plan", undefined, "tab");
    route(`/games/${game.id}`);
  }

  return (
    <Page title="Create a game" width="wide">
      <Form class="stack" onSubmit={(field) => action.run(() => submit(field("guest")))}>
        <div class="halves">
          <div class="stack">
            <div class="card columns">
              <Field
                label="Name of the game"
                maxLength={60}
                placeholder={me.value ? `${me.value.name}'s game` : undefined}
                value={plan.name}
                onInput={(event) => change({ name: event.currentTarget.value })}
              />
              {!me.value && <Field label="Your name" name="guest" required maxLength={24} />}
            </div>
            <Players plan={plan} change={change} />
            <Rules plan={plan} change={change} />
          </div>
          <MapPicker
            choice={plan.map}
            seats={plan.seats}
            fog={plan.fog}
            onChange={(map) => change({ map })}
            onSeats={(seats) => change({ seats })}
          />
        </div>
        <Failure error={action.error} />
        <div class="row">
          <button type="submit" class="primary large" disabled={action.busy}>
            Create game
          </button>
        </div>
      </Form>
    </Page>
  );
}
