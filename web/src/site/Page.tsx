import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso";
import { online } from "../api/events";
import { me } from "../session/session";
import { t } from "../text/t";
import { useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Bell } from "./Bell";
import { expansionOffers } from "./expansionOffers";
import icon from "./icon.svg";
import { SiteNotice } from "./SiteNotice";
import { WaitingReports } from "./WaitingReports";

const globe = {
  path: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
};

interface Props {
  /** The heading, and the tab's title. A page without one brings its own heading. */
  title?: string;
  width?: "narrow" | "medium" | "roomy" | "wide";
  /** Buttons beside the heading. */
  beside?: ComponentChildren;
  children?: ComponentChildren;
}

/** The frame of every screen but the board. */
export function Page({ title, width = "medium", beside, children }: Props): JSX.Element {
  useTitle(title);
  const { path, url } = useLocation();
  const next = /^\/($|sign-|link|forgot)/.test(path) ? "" : `?next=${encodeURIComponent(url)}`;
  const links: [string, string][] = [
    ["/", t("page.nav.games")],
    ["/quests", t("quests.title")],
    ["/tournaments", t("page.nav.clubs")],
    ["/maps", t("page.nav.maps")],
    ["/players", t("page.nav.players")],
    me.value ? ["/account", me.value.name] : [`/sign-in${next}`, t("common.signIn")],
  ];
  if (me.value?.admin) links.splice(-1, 0, ["/admin", t("page.nav.admin")]);
  const isHere = (href: string): boolean => path === href || path.startsWith(`${href}/`);

  return (
    <>
      <header class={me.value ? "site-header member" : "site-header"}>
        <a class="brand" href="/">
          <img src={icon} alt="" width={30} height={30} />
          <span>{t("app.name")}</span>
        </a>
        <nav aria-label={t("page.nav.label")}>
          {links.map(([href, words]) => (
            <a key={href} href={href} aria-current={isHere(href) ? "page" : undefined}>
              <span>{words}</span>
              {href === "/admin" && <WaitingReports />}
            </a>
          ))}
        </nav>
        <Bell />
      </header>
      <div class="site-rule" />
      <SiteNotice />
      {!online.value && (
        <aside class="site-notice" aria-label={t("page.connection")}>
          <p class="grow">{t("page.offline")}</p>
        </aside>
      )}
      <main class={`page ${width}`} tabIndex={-1}>
        {title && (
          <div class="row">
            <h1 class="title-beside">{title}</h1>
            {beside}
          </div>
        )}
        {children}
      </main>
      <footer class="site-footer">
        <a href="/learn">{t("page.learn")}</a>
        <a href="/quests">{t("page.quests")}</a>
        <a href="/tournaments">{t("page.clubs")}</a>
        <a href="/replay">{t("replay.title")}</a>
        <a href="/rules">{t("rules.title")}</a>
        {expansionOffers.map(
          ({ page }) =>
            page && (
              <a key={page.path} href={page.path}>
                {page.title}
              </a>
            ),
        )}
        <a href="/reference">{t("page.reference")}</a>
        <a href="/language">
          <Icon name={globe} />
          {t("language.title")}
        </a>
      </footer>
    </>
  );
}

export function Loading({ what }: { what: string }): JSX.Element {
  return (
    <main class="loading">
      <img src={icon} alt="" width={56} height={56} />
      <p role="status">{what}</p>
      {!online.value && (
        <p>
          {t("page.loadingOffline")} <a href="/">{t("page.seeAllGames")}</a>
        </p>
      )}
    </main>
  );
}

export function ErrorPage({ title, why }: { title: string; why: string }): JSX.Element {
  return (
    <Page title={title} width="narrow">
      <p>{why}</p>
      <p>
        <a class="button primary" href="/">
          {t("page.seeAllGames")}
        </a>
      </p>
    </Page>
  );
}
