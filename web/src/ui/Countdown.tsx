import type { JSX } from "preact";
import { secondsUntil } from "../api/clock";
import { timeLeft } from "./words";

/** A component of its own, so that the ticking clock redraws nothing else. */
export function Countdown({ to }: { to: string }): JSX.Element {
  return <time dateTime={to}>{timeLeft(secondsUntil(to))}</time>;
}
