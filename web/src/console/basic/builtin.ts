import { t } from "../../text/t";
import { BasicError } from "./limits";
import type { RunState } from "./runState";
import { type Kind, kindOf, type List, type Place, type Value } from "./values";

/** What a function is given for each kind of parameter. A hex or a block comes as a hex index. */
interface ArgumentTypes {
  number: number;
  text: string;
  armies: number;
  hex: number;
  block: number;
  place: Place;
  list: List;
  value: Value;
}

type Param = keyof ArgumentTypes | `${keyof ArgumentTypes}?`;

type Arguments<Params extends Param[]> = {
  [Index in keyof Params]: Params[Index] extends `${infer Name extends keyof ArgumentTypes}?`
    ? ArgumentTypes[Name] | undefined
    : ArgumentTypes[Params[Index] & keyof ArgumentTypes];
};

/** A function or an order of the language. */
export interface Builtin<Result> {
  /** A question mark makes one optional. */
  params: Param[];
  help: string;
  run(state: RunState, ...args: unknown[]): Result;
}

export function builtin<const Params extends Param[], Result>(
  params: Params,
  help: string,
  run: (state: RunState, ...args: Arguments<Params>) => Result,
): Builtin<Result> {
  return { params, help, run: run as Builtin<Result>["run"] };
}

/** Such as "hex, [armies]". */
export function paramsOf({ params }: Builtin<unknown>): string {
  return params
    .map((param) => param.replace("place", t("basic.usage.place")).replace(/(.*)\?/, "[$1]"))
    .join(", ");
}

export function takes({ params }: Builtin<unknown>, count: number): boolean {
  return count <= params.length && (params[count]?.endsWith("?") ?? true);
}

const accepted: Record<keyof ArgumentTypes, Kind[]> = {
  number: ["number"],
  text: ["text"],
  armies: ["number"],
  hex: ["hex"],
  block: ["block"],
  place: ["hex", "block"],
  list: ["list"],
  value: ["number", "text", "hex", "block", "list"],
};

/** Checks a value against its parameter, and unwraps it. */
export function unwrapArgument(name: string, param: Param, value: Value): unknown {
  const wanted = (param.endsWith("?") ? param.slice(0, -1) : param) as keyof ArgumentTypes;
  if (!accepted[wanted].includes(kindOf(value))) {
    throw new BasicError(t("basic.error.wrongKind", { name, wanted, found: kindOf(value) }));
  }
  if (wanted === "armies" && !(Number.isInteger(value) && Number(value) >= 0)) {
    throw new BasicError(t("basic.error.notArmies", { name, value: String(value) }));
  }
  return wanted === "hex" || wanted === "block" ? (value as Place).hex : value;
}
