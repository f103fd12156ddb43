import type { JSX } from "preact";
import { http } from "../api/http";
import { me } from "../session/session";
import { MembersOnly } from "../site/MembersOnly";
import { ErrorPage, Page } from "../site/Page";
import { WaitingReports } from "../site/WaitingReports";
import { linkTag, rich } from "../text/rich";
import { t } from "../text/t";
import { useLoaded } from "../ui/hooks";
import { type Section, Sections } from "../ui/Sections";
import { Accounts } from "./Accounts";
import { AuditLog } from "./AuditLog";
import { BulkGames } from "./BulkGames";
import { Games } from "./Games";
import { Newcomers } from "./Newcomers";
import { Overview } from "./Overview";
import { Purchases } from "./Purchases";
import { ReportsPanel } from "./ReportsPanel";
import "./admin.css";

const sections: Section[] = [
  ["/admin", t("admin.server.title"), Overview],
  ["/admin/newcomers", t("admin.newcomers.title"), Newcomers],
  ["/admin/accounts", t("admin.accounts.title"), Accounts],
  ["/admin/games", t("admin.games.title"), Games],
  ["/admin/new-games", t("admin.bulk.title"), BulkGames],
  ["/admin/reports", [t("admin.reports.title"), <WaitingReports key="count" />], ReportsPanel],
  ["/admin/purchases", t("admin.purchases.title"), Purchases],
  ["/admin/audit", t("admin.audit.title"), AuditLog],
];

function SecondFactorReminder(): JSX.Element | null {
  const { value: factor } = useLoaded(() => http.GET("/me/second-factor"), []);
  if (!factor || factor.added_at) return null;
  return (
    <p class="notice warn">
      {rich("secondFactor.reminder", { link: linkTag("/account/security") })}
    </p>
  );
}

export function AdminPage(): JSX.Element {
  const payments = useLoaded(() => http.GET("/shop"), []).value?.payments;
  if (!me.value) return <MembersOnly title={t("admin.title")} />;
  if (!me.value.admin) return <ErrorPage title={t("admin.title")} why={t("admin.notAdmin")} />;
  return (
    <Page title={t("admin.title")} width="wide">
      {me.value.kind === "person" && <SecondFactorReminder />}
      <Sections
        label={t("admin.title")}
        of={sections.filter(([, , body]) => body !== Purchases || payments)}
      />
    </Page>
  );
}
