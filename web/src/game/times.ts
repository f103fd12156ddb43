import { serverNow } from "../api/clock";

/** In the viewer's own zone and manner, with the day unless it is today. */
export function localTime(instant: string): string {
  const [then, now] = [new Date(instant), new Date(serverNow.peek())];
  const days = Math.abs(then.getTime() - now.getTime()) / 86_400_000;
  const day: Intl.DateTimeFormatOptions =
    days < 6 ? { weekday: "short" } : { day: "numeric", month: "short" };
  const today = then.toDateString() === now.toDateString();
  return then.toLocaleString(undefined, { hour: "numeric", minute: "2-digit", ...(!today && day) });
}
