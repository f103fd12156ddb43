import { t } from "../text/t";
import { serverNow } from "./clock";

export const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

import { locale } from "../generated/messages";

/** The viewer's own variant of the page's language, which has its own way to write the time. */
export const clockLocale =
  navigator.languages.find((tag) => tag.split("-")[0] === locale.split("-")[0]) ?? locale;

export const weekdays = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;

const formats = new Map<string, Intl.DateTimeFormat>();

/** As `toLocaleString`, which spends milliseconds on making its format anew each time. */
function format(time: Date, tag: string, form: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify([tag, form]);
  const known = formats.get(key) ?? new Intl.DateTimeFormat(tag, form);
  formats.set(key, known);
  return known.format(time);
}

/** Such as "Fri 25 Dec, 18:00", in the viewer's zone. */
export function dateAndTime(time: string): string {
  return format(new Date(time), locale, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
}

/** Such as "Mon". */
export function weekdayName(day: (typeof weekdays)[number]): string {
  // 1 January 2024 was a Monday.
  return format(new Date(2024, 0, 1 + weekdays.indexOf(day)), locale, { weekday: "short" });
}

export function dateOf(time: string): string {
  return format(new Date(time), locale, { dateStyle: "medium" });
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

function spanOf([from = "", to]: string[]): string {
  return to ? t("time.span", { from, to }) : from;
}

/** One time, or two. Such as "17:00 to 01:00 (23:00 to 07:00 in Berlin)". */
export function timesOfDay(times: string[], zone: string): string {
  const [there, place] = [spanOf(times), placeOf(zone)];
  try {
    const here = spanOf(times.map((time) => onOwnClock(time, zone)));
    return here === there ? here : t("time.hereAndThere", { here, there, place });
  } catch {
    // This browser does not know the zone.
    return t("time.there", { there, place });
  }
}

/** In the viewer's own zone and manner, with the day unless it is today. */
export function localTime(instant: string): string {
  const [then, now] = [new Date(instant), new Date(serverNow.peek())];
  const days = Math.abs(then.getTime() - now.getTime()) / 86_400_000;
  const day: Intl.DateTimeFormatOptions =
    days < 6 ? { weekday: "short" } : { day: "numeric", month: "short" };
  const today = then.toDateString() === now.toDateString();
  return format(then, clockLocale, { hour: "numeric", minute: "2-digit", ...(!today && day) });
}
