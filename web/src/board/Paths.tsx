import type { JSX } from "preact";
import type { Shape } from "./shapes";

export function Paths({ shapes }: { shapes: readonly Shape[] }): JSX.Element {
  return (
    <>
      {shapes.map(([path, colour]) => (
        <path key={path} d={path} fill={colour} />
      ))}
    </>
  );
}
