import type {
  Datum,
  OrderMember,
  ProgramFunction,
  ProgramOrder,
  ProgramWords,
} from "../../game/commands/programWords";
import type { OtherOrder } from "../../game/orders/orderSet";
import { formatList } from "../../text/format";
import { t } from "../../text/t";
import { type Builtin, builtin } from "./builtin";
import { functions } from "./functions";
import { BasicError } from "./limits";
import { orders } from "./orders";
import type { RunState } from "./runState";
import { type Value, written } from "./values";

/** The functions and orders that a program may use, by name. */
export interface Vocabulary {
  functions: ReadonlyMap<string, Builtin<Value | boolean>>;
  orders: ReadonlyMap<string, Builtin<void>>;
}

function toValue(state: RunState, datum: Datum): Value {
  if (typeof datum !== "object") return datum;
  if (!Array.isArray(datum)) return { kind: "hex", hex: datum.hex };
  state.spend(datum.length);
  return { kind: "list", of: "hex", hexes: datum };
}

function requireWord(name: string, word: string, known: readonly string[]): string {
  if (known.includes(word.toLowerCase())) return word.toLowerCase();
  const list = formatList(known);
  throw new BasicError(t("basic.error.unknownWord", { name, word, count: known.length, list }));
}

function toFunction(name: string, given: ProgramFunction): Builtin<Value> {
  if ("value" in given) return builtin([], given.help, (state) => toValue(state, given.value));
  return builtin(["value"], given.help, (state, key) => {
    const word = written(key, (hex) => state.nameOf(hex));
    return toValue(state, given.byName[requireWord(name, word, Object.keys(given.byName))] ?? 0);
  });
}

function toMember(
  state: RunState,
  name: string,
  { oneOf, isList }: OrderMember,
  given: unknown,
): unknown {
  if (!oneOf) return state.hexMap.grid.coord(Number(given));
  if (!isList) return requireWord(name, String(given), oneOf);
  const words = String(given).match(/[^\s,]+/g) ?? [];
  return [...new Set(words.map((word) => requireWord(name, word, oneOf)))];
}

function toOrder(name: string, { help, type, members }: ProgramOrder): Builtin<void> {
  return {
    params: members.map(({ oneOf }) => (oneOf ? "text" : "hex")),
    help,
    run(state, ...args) {
      const own = members.map((one, at) => [one.name, toMember(state, name, one, args[at])]);
      const isSameType = (order: OtherOrder): order is OtherOrder => order.type === type;
      const { totals } = state;
      totals.replaceOthers(totals.otherOrders(isSameType), [{ type, ...Object.fromEntries(own) }]);
    },
  };
}

/** Only the words that some expansions add. */
export function addedVocabulary(added: readonly ProgramWords[]): Vocabulary {
  const [givenFunctions, givenOrders] = [
    added.flatMap((words) => Object.entries(words.functions)),
    added.flatMap((words) => Object.entries(words.orders)),
  ];
  return {
    functions: new Map(givenFunctions.map(([name, one]) => [name, toFunction(name, one)])),
    orders: new Map(givenOrders.map(([name, one]) => [name, toOrder(name, one)])),
  };
}

export function vocabularyWith(added: readonly ProgramWords[] = []): Vocabulary {
  const more = addedVocabulary(added);
  return {
    functions: new Map([...functions, ...more.functions]),
    orders: new Map([...orders, ...more.orders]),
  };
}
