import type { JSX } from "preact";
import { site } from "../account/site";
import { request } from "../api/http";
import type { ServerStatus } from "../api/types";
import { Figures } from "../ui/Figures";
import { Failure, Form, TextArea } from "../ui/forms";
import { useAction, useLoaded, usePulse } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Note } from "../ui/Note";
import { dateAndTime } from "../ui/times";
import { toast } from "../ui/toasts";

function inBytes(bytes: number): string {
  const units = ["bytes", "kB", "MB", "GB", "TB"];
  const power = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${units[power]}`;
}

function Health({ status }: { status: ServerStatus }): JSX.Element {
  const { warnings, last_backup: backup } = status;
  return (
    <>
      <section class="card stack" aria-labelledby="health">
        <h2 id="health">
          Health{" "}
          <span class={status.healthy ? "badge good" : "badge bad"}>
            {status.healthy ? "Running" : "Failing"}
          </span>
        </h2>
        {warnings.map(({ code, detail }) => (
          <p key={code} class="notice warn">
            <Icon name="warning" /> <Note text={detail} />
          </p>
        ))}
        <dl class="terms">
          <dt>Public address</dt>
          <dd>{status.public_url}</dd>
          <dt>Version</dt>
          <dd>{status.version}</dd>
          <dt>Started</dt>
          <dd>{dateAndTime(status.started_at)}</dd>
          <dt>Last backup</dt>
          <dd>{backup ? `${dateAndTime(backup.at)}, ${backup.file}` : "None"}</dd>
        </dl>
      </section>
      <Figures
        of={[
          ["Games", `${status.live_games}`, "not over"],
          ["Connections", `${status.connections}`, `${status.sockets} listening for events`],
          ["Outbox", `${status.outbox_depth}`, "notifications to send"],
          ["Database", inBytes(status.database_bytes), `${inBytes(status.disk_free_bytes)} free`],
        ]}
      />
    </>
  );
}

function NoticeForm({ notice }: { notice: string }): JSX.Element {
  const action = useAction();
  const post = (text: string): Promise<void> =>
    action.run(async () => {
      site.value = await request("PATCH", "/site", { body: { notice: text } });
      toast(text ? "The notice is up." : "The notice is down.");
    });

  return (
    <Form class="card stack" onSubmit={(field) => post(field("notice").trim())}>
      <h2>Notice</h2>
      <TextArea
        key={notice}
        label="Shown to everyone, above the page"
        name="notice"
        rows={2}
        maxLength={500}
        required
        defaultValue={notice}
      />
      <Failure error={action.error} />
      <fieldset class="row" disabled={action.busy}>
        <button type="submit" class="primary">
          Post notice
        </button>
        {notice && (
          <button type="button" onClick={() => post("")}>
            Take it down
          </button>
        )}
      </fieldset>
    </Form>
  );
}

export function Overview(): JSX.Element {
  const status = useLoaded(() => request<ServerStatus>("GET", "/admin/status"), [usePulse(10)]);
  return (
    <>
      <Failure error={status.error} />
      {status.value && <Health status={status.value} />}
      {site.value && <NoticeForm notice={site.value.notice} />}
    </>
  );
}
