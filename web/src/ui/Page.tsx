import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso";
import { me } from "../account/session";
import { WaitingReports } from "../admin/WaitingReports";
import { online } from "../api/events";
import icon from "../icon.svg";
import { Bell } from "../notify/Bell";
import { useTitle } from "./hooks";
import { SiteNotice } from "./SiteNotice";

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
    ["/", "Games"],
    ["/maps", "Maps"],
    ["/players", "Players"],
    me.value ? ["/account", me.value.name] : [`/sign-in${next}`, "Sign in"],
  ];
  if (me.value?.admin) links.splice(-1, 0, ["/admin", "Admin"]);
  const isHere = (href: string): boolean => path === href || path.startsWith(`${href}/`);

  return (
    <>
      <header class={me.value ? "site-header member" : "site-header"}>
        <a class="brand" href="/">
          <img src={icon} alt="" width={30} height={30} />
          <span>Hexmarch</span>
        </a>
        <nav aria-label="Site">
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
        <aside class="site-notice" aria-label="Connection">
          <p class="grow">The connection is lost. This page catches up when it is back.</p>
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
        <a href="/learn">Learn to play</a>
        <a href="/reference">API reference</a>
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
          The connection is lost. This goes on by itself when it is back.{" "}
          <a href="/">See all games</a>
        </p>
      )}
    </main>
  );
}

export function DeadEnd({ title, why }: { title: string; why: string }): JSX.Element {
  return (
    <Page title={title} width="narrow">
      <p>{why}</p>
      <p>
        <a class="button primary" href="/">
          See all games
        </a>
      </p>
    </Page>
  );
}
