import type { JSX } from "preact";
import { formatNumber } from "../../text/format";
import { nameOf } from "./content";
import { drawingOf, ink } from "./drawings";
import "./drawing.css";

export function Drawing({ of }: { of: string }): JSX.Element {
  return (
    <svg class="drawing" viewBox="0 0 24 24" stroke={ink} aria-hidden="true">
      {drawingOf(of).map(([path, colour]) => (
        <path key={path} d={path} fill={colour} />
      ))}
    </svg>
  );
}

export function withSign(change: number): string {
  return formatNumber(change, { signDisplay: "always" });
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
