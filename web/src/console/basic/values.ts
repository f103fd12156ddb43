import { t } from "../../text/t";
import { BasicError } from "./limits";

export type PlaceKind = "hex" | "block";

/** A block is known by its capital. */
export interface Place {
  kind: PlaceKind;
  hex: number;
}

export interface List {
  kind: "list";
  of: PlaceKind;
  hexes: readonly number[];
}

/** None is ever changed in place. Truth is a number: 0 is false. */
export type Value = number | string | Place | List;

export type Kind = "number" | "text" | PlaceKind | "list";

export function kindOf(value: Value): Kind {
  if (typeof value === "object") return value.kind;
  return typeof value === "number" ? "number" : "text";
}

export function cellsOf(value: Value): number {
  if (typeof value === "string") return 1 + value.length;
  return typeof value === "object" && value.kind === "list" ? 1 + value.hexes.length : 1;
}

export function numberFor(user: string, value: Value): number {
  if (typeof value === "number") return value;
  throw new BasicError(t("basic.error.notNumber", { name: user, kind: kindOf(value) }));
}

export function finite(number: number): number {
  if (Number.isFinite(number)) return number;
  throw new BasicError(t("basic.error.tooLarge"));
}

/** The same for equal values, and for no others. */
export function keyOf(value: Value): string {
  if (typeof value !== "object") return `${kindOf(value)} ${value}`;
  if (value.kind === "list") throw new BasicError(t("basic.error.listAsKey"));
  return `${value.kind} ${value.hex}`;
}

export function isEqual(left: Value, right: Value): boolean {
  if (kindOf(left) !== kindOf(right)) {
    throw new BasicError(t("basic.error.mixedKinds", { left: kindOf(left), right: kindOf(right) }));
  }
  return typeof left === "object" ? keyOf(left) === keyOf(right) : left === right;
}

/** As PRINT writes it. */
export function written(value: Value, nameOf: (hex: number) => string): string {
  if (typeof value === "string") return value;
  if (typeof value === "number") return String(Number(value.toFixed(4)));
  if (value.kind !== "list") return nameOf(value.hex);
  const more = value.hexes.length - 20;
  const hexes = value.hexes.slice(0, 20).map(nameOf).join(" ");
  return more > 0 ? t("basic.longList", { hexes, more }) : hexes;
}
