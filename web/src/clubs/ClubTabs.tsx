import type { JSX } from "preact";
import { t } from "../text/t";
import { LinkTabs } from "../ui/LinkTabs";

export function ClubTabs(): JSX.Element {
  const tabs = [
    ["/tournaments", t("tournaments.title")],
    ["/clans", t("clans.title")],
  ] as const;
  return <LinkTabs class="tabs" label={t("page.nav.clubs")} of={tabs} />;
}
