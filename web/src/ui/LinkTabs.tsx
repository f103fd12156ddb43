import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso";

interface Props {
  label: string;
  of: readonly (readonly [path: string, title: ComponentChildren, ...rest: unknown[]])[];
  /** The path of the tab to mark, if that may differ from the address. */
  current?: string;
  class?: string;
}

/** Tabs that each lead to a page. */
export function LinkTabs({ label, of, current, class: kind }: Props): JSX.Element {
  const { path } = useLocation();
  return (
    <nav class={kind} aria-label={label}>
      {of.map(([href, words]) => (
        <a key={href} href={href} aria-current={href === (current ?? path) ? "page" : undefined}>
          {words}
        </a>
      ))}
    </nav>
  );
}
