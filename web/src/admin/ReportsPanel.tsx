import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { secondsUntil } from "../base/clock";
import { localTime } from "../base/times";
import { openReports } from "../site/WaitingReports";
import { duration, joinWithCommas, joinWithDots } from "../text/format";
import { linkTag, rich } from "../text/rich";
import { t } from "../text/t";
import { Check, Choice, Failure, Field, Select } from "../ui/forms";
import { useAction, usePaged, useTicks } from "../ui/hooks";
import { List } from "../ui/List";

type Complaint = Schemas["Complaint"];

const statuses = [
  ["open", t("admin.reports.open")],
  ["silenced", t("admin.reports.silenced")],
  ["handled", t("admin.reports.handled")],
] as const;

const subjectPages = { clan: "/clans/", tournament: "/tournaments/", map: "/maps/library?id=" };

const emptyTexts = {
  open: t("admin.reports.noneOpen"),
  silenced: t("admin.reports.noneSilenced"),
  handled: t("admin.reports.noneHandled"),
};

const silences = [0, 1, 24, 168, 720].map((hours): [number, string] => [
  hours,
  hours === 0
    ? t("common.no")
    : t("admin.reports.silenceFor", { duration: duration(hours * 3600) }),
]);

function RulingForm({ report, onDone }: { report: Complaint; onDone(): void }): JSX.Element {
  const action = useAction();
  const [remove, setRemove] = useState(report.quote !== null);
  const [hours, setHours] = useState(0);
  const [note, setNote] = useState("");

  function rule(ruling: Schemas["NewRuling"]): Promise<void> {
    return action.run(async () => {
      await http.PUT("/admin/reports/{id}", {
        params: { path: { id: report.id } },
        body: { ...ruling, note },
      });
      onDone();
    });
  }

  return (
    <fieldset class="stack tight" disabled={action.busy}>
      <div class="columns">
        <Select
          label={t("admin.reports.silence")}
          options={silences}
          value={hours}
          onChange={setHours}
        />
        <Field
          label={t("admin.reports.note")}
          maxLength={1000}
          value={note}
          onInput={(event) => setNote(event.currentTarget.value)}
        />
      </div>
      <div class="row">
        {report.quote !== null && (
          <Check
            label={
              report.subject
                ? t("admin.reports.removeSubject", { kind: report.subject.kind })
                : t("admin.reports.remove")
            }
            value={remove}
            onChange={setRemove}
          />
        )}
        <div class="row end grow">
          <button type="button" onClick={() => rule({ outcome: "dismissed" })}>
            {t("admin.reports.dismiss")}
          </button>
          <button
            type="button"
            class="primary"
            onClick={() => rule({ outcome: "upheld", remove, silence_hours: hours })}
          >
            {t("admin.reports.uphold")}
          </button>
        </div>
      </div>
      <Failure error={action.error} />
    </fieldset>
  );
}

function Ruled({ ruling }: { ruling: NonNullable<Complaint["ruling"]> }): JSX.Element {
  const { outcome, by, at, remove, silence_hours: hours, note } = ruling;
  const facts = [
    joinWithCommas([by ?? t("admin.reports.unknownAdmin"), localTime(at)]),
    remove && t("admin.reports.wasRemoved"),
    hours > 0 && t("admin.reports.wasSilenced", { duration: duration(hours * 3600) }),
    note,
  ];
  return (
    <p>
      <span class={outcome === "upheld" ? "badge bad" : "badge quiet"}>
        {outcome === "upheld" ? t("admin.reports.upheld") : t("admin.reports.dismissed")}
      </span>{" "}
      {joinWithDots(facts)}
    </p>
  );
}

function Silence({ report, onDone }: { report: Complaint; onDone(): void }): JSX.Element | null {
  const action = useAction();
  const until = report.ruling?.silenced_until;
  if (!until || secondsUntil(until) <= 0) return null;
  const lift = (): Promise<void> =>
    http
      .DELETE("/admin/reports/{id}/silence", { params: { path: { id: report.id } } })
      .then(onDone);
  return (
    <>
      <div class="row">
        <p class="grow">{t("admin.reports.silencedUntil", { time: localTime(until) })}</p>
        <button type="button" disabled={action.busy} onClick={() => action.run(lift)}>
          {t("admin.reports.lift")}
        </button>
      </div>
      <Failure error={action.error} />
    </>
  );
}

function ReportEntry({ report, onDone }: { report: Complaint; onDone(): void }): JSX.Element {
  const { reporter, accused, game, quote, reason, ruling, created_at } = report;
  return (
    <div class="stack tight grow complaint">
      <div class="row">
        <h3 class="grow">
          {game ? (
            rich("admin.reports.accusedInGame", {
              name: accused.name,
              game: game.name,
              link: linkTag(`/games/${game.id}`),
            })
          ) : (
            <bdi>{accused.name}</bdi>
          )}
        </h3>
        {report.subject && (
          <a href={subjectPages[report.subject.kind] + report.subject.id}>
            {t("admin.reports.subject", { kind: report.subject.kind })}
          </a>
        )}
        <small>{localTime(created_at)}</small>
      </div>
      {quote !== null && (
        <blockquote class="quoted" dir="auto">
          {quote}
        </blockquote>
      )}
      <p class="reason">
        <span class="muted">{rich("admin.reports.reporter", { name: reporter.name })}</span>{" "}
        <bdi>{reason}</bdi>
      </p>
      {ruling ? <Ruled ruling={ruling} /> : <RulingForm report={report} onDone={onDone} />}
      <Silence report={report} onDone={onDone} />
    </div>
  );
}

export function ReportsPanel(): JSX.Element {
  const [status, setStatus] = useState<keyof typeof emptyTexts>("open");
  const reports = usePaged<Complaint>(
    async (cursor) => {
      const query = { status, ...cursor };
      const page = await http.GET("/admin/reports", { params: { query } });
      openReports.value = page.open;
      return [page.reports, page.next];
    },
    [status, useTicks(60)],
  );

  return (
    <section class="card stack" aria-label={t("admin.reports.title")}>
      <div class="row bottom">
        <h2 class="grow">{t("admin.reports.title")}</h2>
        <Choice
          label={t("admin.reports.show")}
          options={statuses}
          value={status}
          onChange={setStatus}
        />
      </div>
      <List
        of={reports}
        empty={emptyTexts[status]}
        row={(report) => (
          <li key={report.id}>
            <ReportEntry report={report} onDone={reports.reload} />
          </li>
        )}
      />
    </section>
  );
}
