import type { JSX } from "preact";
import { Picture } from "../Picture";
import { nameOf } from "./content";
import { drawingOf } from "./drawings";

export function Drawing({ of }: { of: string }): JSX.Element {
  return <Picture shapes={drawingOf(of)} />;
}

/** A number with the picture of what it counts. */
export function Amount({ of, children }: { of: string; children: string | number }): JSX.Element {
  return (
    <span class="amount" title={nameOf(of)}>
      <Drawing of={of} />
      <span class="screen-reader-only">{nameOf(of)} </span>
      {children}
    </span>
  );
}
