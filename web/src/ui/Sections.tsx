import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";

export type Section = [path: string, words: string, body: ComponentType];

/** A menu of a page's parts, and the part that the address names; failing that, the first. */
export function Sections({ label, of }: { label: string; of: Section[] }): JSX.Element {
  const { path } = useLocation();
  const menu = useRef<HTMLElement>(null);
  const [current, , Body] = of.find(([own]) => own === path) ?? of[0] ?? [];
  useLayoutEffect(() => {
    const link = menu.current?.querySelector("[aria-current]");
    link?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [current]);

  return (
    <div class="with-menu">
      <nav ref={menu} aria-label={label}>
        {of.map(([href, words]) => (
          <a key={href} href={href} aria-current={href === current ? "page" : undefined}>
            {words}
          </a>
        ))}
      </nav>
      <div class="stack">{Body && <Body />}</div>
    </div>
  );
}
