import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso";
import { me } from "../account/session";
import icon from "../icon.svg";
import { useTitle } from "./hooks";

interface Props {
  /** The heading, and the tab's title. A page without one brings its own heading. */
  title?: string;
  width?: "narrow" | "medium" | "wide";
  children?: ComponentChildren;
}

/** The frame of every screen but the board. */
export function Page({ title, width = "medium", children }: Props): JSX.Element {
  useTitle(title);
  const { path, url } = useLocation();
  const next = path === "/" || path.startsWith("/sign-") ? "" : `?next=${encodeURIComponent(url)}`;
  const links: [string, string][] = [
    ["/", "Games"],
    ["/maps", "Maps"],
    me.value ? ["/account", me.value.name] : [`/sign-in${next}`, "Sign in"],
  ];

  return (
    <>
      <header class="site-header">
        <a class="brand" href="/">
          <img src={icon} alt="" width={30} height={30} />
          <span>Hexmarch</span>
        </a>
        <nav aria-label="Site">
          {links.map(([href, words]) => (
            <a key={href} href={href} aria-current={href === path ? "page" : undefined}>
              {words}
            </a>
          ))}
        </nav>
      </header>
      <div class="site-rule" />
      <main class={`page ${width}`}>
        {title && <h1>{title}</h1>}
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
