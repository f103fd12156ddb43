import { locale } from "../generated/messages";
import { t } from "./t";

const numberFormats = new Map<string, Intl.NumberFormat>();

/** As `toLocaleString`, which is slow because it makes its format anew each time. */
export function formatNumber(number: number, form: Intl.NumberFormatOptions = {}): string {
  const key = JSON.stringify(form);
  const known = numberFormats.get(key) ?? new Intl.NumberFormat(locale, form);
  numberFormats.set(key, known);
  return known.format(number);
}

export function withOneDecimal(number: number): string {
  return formatNumber(number, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

function withUnit(number: number, unit: string, unitDisplay: "long" | "short" | "narrow"): string {
  return formatNumber(number, { style: "unit", unit, unitDisplay });
}

export function formatBytes(bytes: number): string {
  const units = ["byte", "kilobyte", "megabyte", "gigabyte", "terabyte"];
  const power = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  const number = Number((bytes / 1000 ** power).toPrecision(3));
  return withUnit(number, units[power] ?? "byte", power === 0 ? "long" : "short");
}

/** Never rounds a mere likelihood to a certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  const shown = chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded;
  return formatNumber(shown / 100, { style: "percent" });
}

export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(locale).format(items);
}

type Phrases = readonly (string | false | null | undefined)[];

/** Phrases that each stand alone, leaving out those that do not apply. */
export function joinWithCommas(phrases: Phrases): string {
  return phrases.filter(Boolean).join(t("format.commaSeparator"));
}

export function joinWithDots(phrases: Phrases): string {
  return phrases.filter(Boolean).join(" · ");
}

export function joinSentences(sentences: Phrases): string {
  return sentences.filter(Boolean).join(t("format.sentenceSeparator"));
}

/** A tip, with the key that does the same. */
export function withKey(tip: string, key?: string): string {
  return key ? t("format.withKey", { tip, key }) : tip;
}

export function capitalised(text: string): string {
  return text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);
}

/** For what the server words as the command line prints it. */
export function sentence(text: string): string {
  return capitalised(text).replace(/[^.?!。？！]$/, (last) => last + t("format.fullStop"));
}

/** Such as "2 hours". */
export function duration(seconds: number): string {
  if (seconds % 86400 === 0) return withUnit(seconds / 86400, "day", "long");
  if (seconds % 3600 === 0) return withUnit(seconds / 3600, "hour", "long");
  if (seconds % 60 === 0) return withUnit(seconds / 60, "minute", "long");
  return withUnit(seconds, "second", "long");
}

/** Such as "0:59", "3h 20m" or "2d 4h". */
export function timeLeft(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const pair = (...parts: [number, string][]): string =>
    new Intl.ListFormat(locale, { type: "unit", style: "narrow" }).format(
      parts.map(([number, unit]) => withUnit(number, unit, "narrow")),
    );
  if (hours >= 24) return pair([Math.floor(hours / 24), "day"], [hours % 24, "hour"]);
  if (hours >= 1) return pair([hours, "hour"], [minutes % 60, "minute"]);
  return `${minutes}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** The first team is A. */
export function teamLetter(index: number): string {
  return String.fromCharCode(65 + (index % 26));
}
