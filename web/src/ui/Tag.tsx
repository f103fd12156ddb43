import type { JSX } from "preact";

/** A clan's tag beside a name. It is drawn apart, so that no typed name can pass for one. */
export function Tag({ of }: { of: { tag?: string } }): JSX.Element | null {
  return of.tag ? <span class="clan-tag">{of.tag}</span> : null;
}
