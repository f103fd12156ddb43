import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { t } from "../text/t";

export function ClubTabs(): JSX.Element {
  const { path } = useLocation();
  const tabs = [
    ["/tournaments", t("tournaments.title")],
    ["/clans", t("clans.title")],
  ];
  return (
    <nav class="tabs" aria-label={t("page.nav.clubs")}>
      {tabs.map(([href, words]) => (
        <a key={href} href={href} aria-current={href === path ? "page" : undefined}>
          {words}
        </a>
      ))}
    </nav>
  );
}
