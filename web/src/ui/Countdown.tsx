import type { JSX } from "preact";
import { secondsUntil } from "../base/clock";
import { timeLeft } from "../text/format";

/** A component of its own, so that the ticking clock redraws nothing else. */
export function Countdown({ to }: { to: string }): JSX.Element {
  return <time dateTime={to}>{timeLeft(secondsUntil(to))}</time>;
}
