import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLocation } from "preact-iso";
import { LinkTabs } from "./LinkTabs";

export type Section = [path: string, label: ComponentChildren, body: ComponentType];

/** A menu of a page's parts, and the part that the address names; failing that, the first. */
export function Sections({ label, of }: { label: string; of: Section[] }): JSX.Element {
  const { path } = useLocation();
  const [current, , Body] = of.find(([own]) => own === path) ?? of[0] ?? [];
  return (
    <div class="with-menu">
      <LinkTabs label={label} of={of} current={current} />
      <div class="stack">{Body && <Body />}</div>
    </div>
  );
}
