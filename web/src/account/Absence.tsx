import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { Choice, Failure, Field, Form } from "../ui/forms";
import { useAction, useLoaded } from "../ui/hooks";
import { dateAndTime, localInput } from "../ui/times";

const onMiss = [
  ["nothing", "Nothing"],
  ["defend", "Defend"],
  ["bot", "A bot plays"],
] as const;

const effects = {
  nothing: "Your armies stay where they are, and nothing is deployed.",
  defend: "Your border is garrisoned safely, and nothing is attacked.",
  bot: "A bot plays the whole turn for you, attacks and all.",
};

export function Absence(): JSX.Element {
  const action = useAction();
  const loaded = useLoaded(() => request<Schemas["Absence"]>("GET", "/me/absence"), []);
  const [changed, setChanged] = useState<Schemas["Absence"]>();
  const absence = changed ?? loaded.value;
  const change = (body: Schemas["AbsenceChange"]): Promise<void> =>
    action.run(async () => setChanged(await request("PATCH", "/me/absence", { body })));

  return (
    <section class="card stack">
      <h2>Absence</h2>
      {absence && (
        <div class="stack tight">
          <Choice
            label="When I miss a turn"
            options={onMiss}
            value={absence.on_miss}
            onChange={(choice) => change({ on_miss: choice })}
          />
          <small>{effects[absence.on_miss]}</small>
        </div>
      )}
      {absence?.away_until && (
        <div class="notice row">
          <p class="grow">You are away until {dateAndTime(absence.away_until)}.</p>
          <button type="button" onClick={() => change({ away_until: null })}>
            I am back
          </button>
        </div>
      )}
      {absence?.away_until === null && (
        <Form
          class="stack tight"
          onSubmit={(field) => change({ away_until: new Date(field("away_until")).toISOString() })}
        >
          <div class="row bottom">
            <Field
              label="Away until"
              name="away_until"
              type="datetime-local"
              required
              min={localInput()}
              max={localInput(30 * 24)}
            />
            <button type="submit" disabled={action.busy}>
              Hand over my seats
            </button>
          </div>
          <small>A bot plays all your seats, for up to 30 days. No turn counts as missed.</small>
        </Form>
      )}
      <Failure error={action.error ?? loaded.error} />
    </section>
  );
}
