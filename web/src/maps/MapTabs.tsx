import type { JSX } from "preact";
import { t } from "../text/t";
import { LinkTabs } from "../ui/LinkTabs";

export function MapTabs(): JSX.Element {
  const tabs = [
    ["/maps", t("library.ownTab")],
    ["/maps/library", t("library.title")],
  ] as const;
  return <LinkTabs class="tabs" label={t("page.nav.maps")} of={tabs} />;
}
