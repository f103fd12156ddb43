import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { Fold } from "../../lobby/create/Fold";
import { useChoices } from "../../lobby/create/GameForm";
import { StartField, usualStart } from "../../lobby/create/StartField";
import { ensureUser } from "../../session/session";
import { mayPlay } from "../../session/site";
import { MembersOnly } from "../../site/MembersOnly";
import { Page } from "../../site/Page";
import { duration } from "../../text/format";
import { t } from "../../text/t";
import { Check, Choice, Failure, Field, Form, NumberField, Select, TextArea } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
import { arrangedChoices, GameSettingsFolds, PaceChoice, settingsFor } from "../GameSettings";
import { formatHints, formatNames } from "./words";

const formats = (["swiss", "knockout", "round_robin"] as const).map(
  (format) => [format, formatNames[format]] as const,
);
const tableSizes = [2, 3, 4, 5, 6].map((size) => [size, String(size)] as const);
const lengthsOf = (all: number[]): (readonly [number, string])[] =>
  all.map((seconds) => [seconds, duration(seconds)]);
const checkIns = lengthsOf([300, 900, 3600, 21_600, 86_400, 259_200]);
const breaks = lengthsOf([15, 60, 300, 900, 3600, 86_400]);
const roundCounts = [
  [undefined, t("tournaments.new.usualRounds")] as const,
  ...[2, 3, 4, 5, 6, 7, 9, 11].map((count) => [count, String(count)] as const),
];

export function NewTournamentPage(): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  const form = useChoices(() =>
    arrangedChoices({ seats: 2, turnSeconds: 60, quiet: false, turnLimit: 20 }),
  );
  const { choices, change } = form;
  const [format, setFormat] = useState<Schemas["TournamentFormat"]>("swiss");
  const [startsAt, setStartsAt] = useState(usualStart);
  const [most, setMost] = useState(32);
  const [rounds, setRounds] = useState<number>();
  const [chosenCheckIn, setCheckIn] = useState<number>();
  const [pause, setPause] = useState(60);
  const [clanBest, setClanBest] = useState<number>();
  const checkIn = chosenCheckIn ?? (choices.turnSeconds < 600 ? 900 : 86_400);
  if (!mayPlay.value) return <MembersOnly title={t("tournaments.organise")} />;

  async function submit(name: string, about: string): Promise<void> {
    await ensureUser();
    const body = {
      name,
      about,
      format,
      private: choices.private,
      table_size: choices.seats,
      most_players: most,
      rounds: format === "swiss" ? rounds : undefined,
      clan_best: clanBest,
      starts_at: new Date(startsAt).toISOString(),
      check_in_seconds: checkIn,
      break_seconds: pause,
      game: await settingsFor(choices),
    };
    route(`/tournaments/${(await http.create("/tournaments", { body })).id}`);
  }

  const summary = [
    t("tournaments.new.mostSummary", { most: most || 0 }),
    t("tournaments.new.checkInSummary", { length: duration(checkIn) }),
    clanBest !== undefined && t("tournaments.forClans"),
    choices.private && t("gameList.private"),
  ];
  return (
    <Page title={t("tournaments.organise")} width="wide">
      <Form
        class="create"
        onSubmit={(field) => action.run(() => submit(field("name"), field("about")))}
      >
        <div class="card stack">
          <Field label={t("common.name")} name="name" required maxLength={48} />
          <div class="stack tight">
            <Choice
              label={t("tournaments.format")}
              options={formats}
              value={format}
              onChange={setFormat}
            />
            <small>{formatHints[format]}</small>
          </div>
          <Choice
            label={t("tournaments.new.tableSize")}
            options={tableSizes}
            value={choices.seats}
            onChange={(seats) => change({ seats })}
          />
          <PaceChoice {...form} />
          <StartField label={t("tournaments.starts")} value={startsAt} onChange={setStartsAt} />
          <TextArea label={t("common.about")} name="about" rows={2} maxLength={1000} />
        </div>
        <div class="stack">
          <Fold title={t("tournaments.new.entry")} summary={summary}>
            <div class="columns">
              <NumberField
                label={t("tournaments.new.most")}
                name="most_players"
                min={2}
                max={format === "round_robin" ? 32 : 1000}
                value={most}
                onChange={setMost}
              />
              {format === "swiss" && (
                <Select
                  label={t("tournaments.rounds")}
                  options={roundCounts}
                  value={rounds}
                  onChange={setRounds}
                />
              )}
              <Select
                label={t("tournaments.new.checkIn")}
                options={checkIns}
                value={checkIn}
                onChange={setCheckIn}
              />
              <Select
                label={t("tournaments.break")}
                options={breaks}
                value={pause}
                onChange={setPause}
              />
            </div>
            <Check
              label={t("create.social.private")}
              hint={t("tournaments.new.privateHint")}
              value={choices.private}
              onChange={(on) => change({ private: on })}
            />
            <Check
              label={t("tournaments.new.clans")}
              hint={t("tournaments.new.clansHint")}
              value={clanBest !== undefined}
              onChange={(on) => setClanBest(on ? 3 : undefined)}
            />
            {clanBest !== undefined && (
              <NumberField
                label={t("tournaments.new.clanBest")}
                min={1}
                max={20}
                value={clanBest}
                onChange={setClanBest}
              />
            )}
          </Fold>
          <GameSettingsFolds {...form} needsLimit />
        </div>
        <footer>
          <Failure error={action.error} />
          <button type="submit" class="primary large" disabled={action.busy}>
            {t("tournaments.new.submit")}
          </button>
        </footer>
      </Form>
    </Page>
  );
}
