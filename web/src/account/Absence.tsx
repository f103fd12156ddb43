import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { dateAndTime, localInput } from "../base/times";
import { t } from "../text/t";
import { Choice, Failure, Field, Form } from "../ui/forms";
import { useAction, useLoaded } from "../ui/hooks";

const onMiss = [
  ["nothing", t("absence.nothing")],
  ["defend", t("absence.defend")],
  ["plans", t("absence.plans")],
  ["bot", t("absence.bot")],
] as const;

const effects = {
  nothing: t("absence.nothingHint"),
  defend: t("absence.defendHint"),
  plans: t("absence.plansHint"),
  bot: t("absence.botHint"),
};

export function Absence(): JSX.Element {
  const action = useAction();
  const loaded = useLoaded(() => http.GET("/me/absence"), []);
  const [changed, setChanged] = useState<Schemas["Absence"]>();
  const absence = changed ?? loaded.value;
  const change = (body: Schemas["AbsenceChange"]): Promise<void> =>
    action.run(async () => setChanged(await http.PATCH("/me/absence", { body })));

  return (
    <section class="card stack">
      <h2>{t("absence.title")}</h2>
      {absence && (
        <div class="stack tight">
          <Choice
            label={t("absence.onMiss")}
            options={onMiss}
            value={absence.on_miss}
            onChange={(choice) => change({ on_miss: choice })}
          />
          <small>{effects[absence.on_miss]}</small>
        </div>
      )}
      {absence?.away_until && (
        <div class="notice row">
          <p class="grow">{t("absence.away", { time: dateAndTime(absence.away_until) })}</p>
          <button type="button" onClick={() => change({ away_until: null })}>
            {t("absence.back")}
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
              label={t("absence.awayUntil")}
              name="away_until"
              type="datetime-local"
              required
              min={localInput()}
              max={localInput(30 * 24)}
            />
            <button type="submit" disabled={action.busy}>
              {t("absence.handOver")}
            </button>
          </div>
          <small>{t("absence.handOverHint")}</small>
        </Form>
      )}
      <Failure error={action.error ?? loaded.error} />
    </section>
  );
}
