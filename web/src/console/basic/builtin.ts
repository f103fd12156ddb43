import type { Field } from "./field";
import { Fault } from "./limits";
import { type Kind, kindOf, type List, type Place, type Value } from "./values";

/** What a function is handed for each kind of parameter. A hex or a block comes as a hex index. */
interface Handed {
  number: number;
  armies: number;
  hex: number;
  block: number;
  place: Place;
  list: List;
  value: Value;
}

type Param = keyof Handed | `${keyof Handed}?`;

type Arguments<Params extends Param[]> = {
  [Index in keyof Params]: Params[Index] extends `${infer Name extends keyof Handed}?`
    ? Handed[Name] | undefined
    : Handed[Params[Index] & keyof Handed];
};

/** A function or an order of the language. */
export interface Builtin<Result> {
  /** A question mark makes one optional. */
  params: Param[];
  help: string;
  run(field: Field, ...args: unknown[]): Result;
}

export function builtin<const Params extends Param[], Result>(
  params: Params,
  help: string,
  run: (field: Field, ...args: Arguments<Params>) => Result,
): Builtin<Result> {
  return { params, help, run: run as Builtin<Result>["run"] };
}

/** Such as "hex, [armies]". */
export function paramsOf({ params }: Builtin<unknown>): string {
  return params
    .map((param) => param.replace("place", "hex or block").replace(/(.*)\?/, "[$1]"))
    .join(", ");
}

export function takes({ params }: Builtin<unknown>, count: number): boolean {
  return count <= params.length && (params[count]?.endsWith("?") ?? true);
}

const accepted: Record<keyof Handed, Kind[]> = {
  number: ["number"],
  armies: ["number"],
  hex: ["hex"],
  block: ["block"],
  place: ["hex", "block"],
  list: ["list"],
  value: ["number", "text", "hex", "block", "list"],
};

/** Checks a value against its parameter, and unwraps it. */
export function hand(name: string, param: Param, value: Value): unknown {
  const wanted = (param.endsWith("?") ? param.slice(0, -1) : param) as keyof Handed;
  if (!accepted[wanted].includes(kindOf(value))) {
    throw new Fault(`${name} needs a ${accepted[wanted].join(" or a ")}, not a ${kindOf(value)}.`);
  }
  if (wanted === "armies" && !(Number.isInteger(value) && Number(value) >= 0)) {
    throw new Fault(`${name} needs a whole number of armies, 0 or more, not ${value}.`);
  }
  return wanted === "hex" || wanted === "block" ? (value as Place).hex : value;
}
