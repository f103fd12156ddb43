import type { JSX } from "preact";
import { Paths } from "../board/Paths";
import { ink, type Shape } from "../board/shapes";
import { formatNumber } from "../text/format";
import "./drawing.css";

export function Picture({ shapes }: { shapes: readonly Shape[] }): JSX.Element {
  return (
    <svg class="drawing" viewBox="0 0 24 24" stroke={ink} aria-hidden="true">
      <Paths shapes={shapes} />
    </svg>
  );
}

export function withSign(change: number): string {
  return formatNumber(change, { signDisplay: "always" });
}
