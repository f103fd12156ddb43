import { serverNow } from "../api/clock";

export const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

const formats = new Map<string, Intl.DateTimeFormat>();

/** As `toLocaleString`, which spends milliseconds on making its format anew each time. */
function format(time: Date, locale: string | undefined, form: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify([locale, form]);
  const known = formats.get(key) ?? new Intl.DateTimeFormat(locale, form);
  formats.set(key, known);
  return known.format(time);
}

/** Such as "Fri 25 Dec, 18:00", in the viewer's zone. */
export function dateAndTime(time: string): string {
  return format(new Date(time), "en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
}

export function dateOf(time: string): string {
  return format(new Date(time), "en-GB", { dateStyle: "medium" });
}

/** For an input of type datetime-local: so many hours from now, by the viewer's clock face. */
export function localInput(hoursAhead = 0): string {
  const time = new Date(serverNow.peek() + hoursAhead * 3_600_000);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function minutesAhead(timeZone: string): number {
  const named = format(new Date(serverNow.peek()), "en", {
    timeZone,
    timeZoneName: "longOffset",
  });
  const [, sign = "+", hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(named) ?? [];
  return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
}

/** What the viewer's clock shows today when the clocks of a zone show "HH:MM". */
function onOwnClock(time: string, zone: string): string {
  const shift = (minutesAhead(ownZone) - minutesAhead(zone)) * 60_000;
  return new Date(Date.parse(`2000-01-02T${time}Z`) + shift).toISOString().slice(11, 16);
}

export function placeOf(zone: string): string {
  return zone.slice(zone.lastIndexOf("/") + 1).replaceAll("_", " ");
}

/** Such as "17:00 to 01:00 (23:00 to 07:00 in Berlin)". */
export function timesOfDay(times: string[], zone: string): string {
  const there = times.join(" to ");
  try {
    const here = times.map((time) => onOwnClock(time, zone)).join(" to ");
    return here === there ? here : `${here} (${there} in ${placeOf(zone)})`;
  } catch {
    return `${there} in ${placeOf(zone)}`; // This browser does not know the zone.
  }
}

/** In the viewer's own zone and manner, with the day unless it is today. */
export function localTime(instant: string): string {
  const [then, now] = [new Date(instant), new Date(serverNow.peek())];
  const days = Math.abs(then.getTime() - now.getTime()) / 86_400_000;
  const day: Intl.DateTimeFormatOptions =
    days < 6 ? { weekday: "short" } : { day: "numeric", month: "short" };
  const today = then.toDateString() === now.toDateString();
  return format(then, undefined, { hour: "numeric", minute: "2-digit", ...(!today && day) });
}
