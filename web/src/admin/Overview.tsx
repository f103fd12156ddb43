import type { JSX } from "preact";
import { http } from "../api/http";
import type { ServerStatus } from "../api/types";
import { dateAndTime } from "../base/times";
import { toast } from "../base/toast";
import { site } from "../session/site";
import { formatBytes, formatNumber, joinWithCommas } from "../text/format";
import { t } from "../text/t";
import { Figures } from "../ui/Figures";
import { Failure, Form, TextArea } from "../ui/forms";
import { useAction, useLoaded, useTicks } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Note } from "../ui/Note";
import { TermList } from "../ui/TermList";

function Health({ status }: { status: ServerStatus }): JSX.Element {
  const { warnings, last_backup: backup } = status;
  return (
    <>
      <section class="card stack" aria-labelledby="health">
        <h2 id="health">
          {t("admin.server.health")}{" "}
          <span class={status.healthy ? "badge good" : "badge bad"}>
            {status.healthy ? t("admin.server.healthy") : t("admin.server.failing")}
          </span>
        </h2>
        {warnings.map(({ code, detail }) => (
          <p key={code} class="notice warn">
            <Icon name="warning" /> <Note text={detail} />
          </p>
        ))}
        <TermList
          of={[
            [t("admin.server.address"), status.public_url],
            [t("admin.server.version"), status.version],
            [t("admin.server.started"), dateAndTime(status.started_at)],
            [
              t("admin.server.backup"),
              backup
                ? joinWithCommas([dateAndTime(backup.at), backup.file])
                : t("admin.server.noBackup"),
            ],
          ]}
        />
      </section>
      <Figures
        of={[
          [t("admin.server.games"), formatNumber(status.live_games), t("admin.server.gamesNote")],
          [
            t("admin.server.connections"),
            formatNumber(status.connections),
            t("admin.server.connectionsNote", { sockets: status.sockets }),
          ],
          [
            t("admin.server.outbox"),
            formatNumber(status.outbox_depth),
            t("admin.server.outboxNote"),
          ],
          [
            t("admin.server.database"),
            formatBytes(status.database_bytes),
            t("admin.server.databaseNote", { size: formatBytes(status.disk_free_bytes) }),
          ],
        ]}
      />
    </>
  );
}

function NoticeForm({ notice }: { notice: string }): JSX.Element {
  const action = useAction();
  const post = (text: string): Promise<void> =>
    action.run(async () => {
      site.value = await http.PATCH("/site", { body: { notice: text } });
      toast(text ? t("admin.server.noticeUp") : t("admin.server.noticeDown"));
    });

  return (
    <Form class="card stack" onSubmit={(field) => post(field("notice").trim())}>
      <h2>{t("admin.server.notice")}</h2>
      <TextArea
        key={notice}
        label={t("admin.server.noticeLabel")}
        name="notice"
        rows={2}
        maxLength={500}
        required
        defaultValue={notice}
      />
      <Failure error={action.error} />
      <fieldset class="row" disabled={action.busy}>
        <button type="submit" class="primary">
          {t("admin.server.postNotice")}
        </button>
        {notice && (
          <button type="button" onClick={() => post("")}>
            {t("admin.server.removeNotice")}
          </button>
        )}
      </fieldset>
    </Form>
  );
}

export function Overview(): JSX.Element {
  const status = useLoaded(() => http.GET("/admin/status"), [useTicks(10)]);
  return (
    <>
      <Failure error={status.error} />
      {status.value && <Health status={status.value} />}
      {site.value && <NoticeForm notice={site.value.notice} />}
    </>
  );
}
