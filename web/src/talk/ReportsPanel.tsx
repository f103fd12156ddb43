import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openReports } from "../admin/WaitingReports";
import { secondsUntil } from "../api/clock";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { Check, Choice, Failure, Field, Select } from "../ui/forms";
import { useAction, usePaged, usePulse } from "../ui/hooks";
import { List } from "../ui/List";
import { localTime } from "../ui/times";
import { duration } from "../ui/words";

type Complaint = Schemas["Complaint"];

const statuses = [
  ["open", "Open"],
  ["silenced", "Silenced"],
  ["handled", "Handled"],
] as const;

const bareLists = {
  open: "No report is waiting.",
  silenced: "Nobody is silenced.",
  handled: "None has been handled yet.",
};

const silences = [0, 1, 24, 168, 720].map((hours): [number, string] => [
  hours,
  hours === 0 ? "No" : `For ${duration(hours * 3600)}`,
]);

function RulingForm({ report, onDone }: { report: Complaint; onDone(): void }): JSX.Element {
  const action = useAction();
  const [remove, setRemove] = useState(report.quote !== null);
  const [hours, setHours] = useState(0);
  const [note, setNote] = useState("");

  function rule(ruling: Schemas["NewRuling"]): Promise<void> {
    return action.run(async () => {
      await request("PUT", `/admin/reports/${report.id}`, { body: { ...ruling, note } });
      onDone();
    });
  }

  return (
    <fieldset class="stack tight" disabled={action.busy}>
      <div class="columns">
        <Select label="Silence them" options={silences} value={hours} onChange={setHours} />
        <Field
          label="Note for admins"
          maxLength={1000}
          value={note}
          onInput={(event) => setNote(event.currentTarget.value)}
        />
      </div>
      <div class="row">
        {report.quote !== null && (
          <Check label="Remove the message" value={remove} onChange={setRemove} />
        )}
        <div class="row end grow">
          <button type="button" onClick={() => rule({ outcome: "dismissed" })}>
            Dismiss
          </button>
          <button
            type="button"
            class="primary"
            onClick={() => rule({ outcome: "upheld", remove, silence_hours: hours })}
          >
            Uphold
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
    `${by ?? "An admin"}, ${localTime(at)}`,
    remove && "message removed",
    hours > 0 && `silenced for ${duration(hours * 3600)}`,
    note,
  ];
  return (
    <p>
      <span class={outcome === "upheld" ? "badge bad" : "badge quiet"}>
        {outcome === "upheld" ? "Upheld" : "Dismissed"}
      </span>{" "}
      {facts.filter(Boolean).join(" · ")}
    </p>
  );
}

function Silence({ report, onDone }: { report: Complaint; onDone(): void }): JSX.Element | null {
  const action = useAction();
  const until = report.ruling?.silenced_until;
  if (!until || secondsUntil(until) <= 0) return null;
  const lift = (): Promise<void> =>
    request("DELETE", `/admin/reports/${report.id}/silence`).then(onDone);
  return (
    <>
      <div class="row">
        <p class="grow">Silenced until {localTime(until)}</p>
        <button type="button" disabled={action.busy} onClick={() => action.run(lift)}>
          Lift the silence
        </button>
      </div>
      <Failure error={action.error} />
    </>
  );
}

function Case({ report, onDone }: { report: Complaint; onDone(): void }): JSX.Element {
  const { reporter, accused, game, quote, reason, ruling, created_at } = report;
  return (
    <div class="stack tight grow complaint">
      <div class="row">
        <h3 class="grow">
          <bdi>{accused.name}</bdi>
          {game && (
            <>
              {" in "}
              <a href={`/games/${game.id}`}>{game.name}</a>
            </>
          )}
        </h3>
        <small>{localTime(created_at)}</small>
      </div>
      {quote !== null && (
        <blockquote class="quoted" dir="auto">
          {quote}
        </blockquote>
      )}
      <p class="reason">
        <span class="muted">
          <bdi>{reporter.name}</bdi> reports:
        </span>{" "}
        <bdi>{reason}</bdi>
      </p>
      {ruling ? <Ruled ruling={ruling} /> : <RulingForm report={report} onDone={onDone} />}
      <Silence report={report} onDone={onDone} />
    </div>
  );
}

/** For the admin page. */
export function ReportsPanel(): JSX.Element {
  const [status, setStatus] = useState<keyof typeof bareLists>("open");
  const reports = usePaged<Complaint>(
    async (cursor) => {
      const query = new URLSearchParams({ status, ...cursor });
      const page = await request<Schemas["ComplaintList"]>("GET", `/admin/reports?${query}`);
      openReports.value = page.open;
      return [page.reports, page.next];
    },
    [status, usePulse(60)],
  );

  return (
    <section class="card stack" aria-label="Reports">
      <div class="row bottom">
        <h2 class="grow">Reports</h2>
        <Choice label="Show" options={statuses} value={status} onChange={setStatus} />
      </div>
      <List
        of={reports}
        empty={bareLists[status]}
        row={(report) => (
          <li key={report.id}>
            <Case report={report} onDone={reports.reload} />
          </li>
        )}
      />
    </section>
  );
}
