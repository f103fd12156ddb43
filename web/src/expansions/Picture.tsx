import type { JSX } from "preact";
import { ink, type Shape } from "../board/shapes";
import { formatNumber } from "../text/format";
import "./drawing.css";

export function Paths({ shapes }: { shapes: readonly Shape[] }): JSX.Element {
  return (
    <>
      {shapes.map(([path, colour]) => (
        <path key={path} d={path} fill={colour} />
      ))}
    </>
  );
}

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
