import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { t } from "../text/t";

export function MapTabs(): JSX.Element {
  const { path } = useLocation();
  const tabs = [
    ["/maps", t("library.ownTab")],
    ["/maps/library", t("library.title")],
  ];
  return (
    <nav class="tabs" aria-label={t("page.nav.maps")}>
      {tabs.map(([href, words]) => (
        <a key={href} href={href} aria-current={href === path ? "page" : undefined}>
          {words}
        </a>
      ))}
    </nav>
  );
}
