import type { JSX } from "preact";
import { MembersOnly } from "../account/MembersOnly";
import { me } from "../account/session";
import { ReportsPanel } from "../talk/ReportsPanel";
import { DeadEnd, Page } from "../ui/Page";
import { type Section, Sections } from "../ui/Sections";
import { Accounts } from "./Accounts";
import { AuditLog } from "./AuditLog";
import { BulkGames } from "./BulkGames";
import { Games } from "./Games";
import { Newcomers } from "./Newcomers";
import { Overview } from "./Overview";
import { WaitingReports } from "./WaitingReports";
import "./admin.css";

const sections: Section[] = [
  ["/admin", "Server", Overview],
  ["/admin/newcomers", "Newcomers", Newcomers],
  ["/admin/accounts", "Accounts", Accounts],
  ["/admin/games", "Games", Games],
  ["/admin/new-games", "Games in bulk", BulkGames],
  ["/admin/reports", ["Reports", <WaitingReports key="count" />], ReportsPanel],
  ["/admin/audit", "Audit log", AuditLog],
];

export function AdminPage(): JSX.Element {
  if (!me.value) return <MembersOnly title="Admin" />;
  if (!me.value.admin) return <DeadEnd title="Admin" why="This page is for the server's admins." />;
  return (
    <Page title="Admin" width="wide">
      <Sections label="Admin" of={sections} />
    </Page>
  );
}
