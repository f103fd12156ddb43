import { Refusal } from "../../api/refusal";
import type { Hex } from "../../board/grid";
import { formatList } from "../../text/format";
import { t } from "../../text/t";
import type { Parts } from "./parts";

export type ParamParts = Parts<"setup" | "expansions">;

/** One argument of a command, and how to read it from typed words. */
export interface Param<Value> {
  /** As help shows it, such as "HEX" or "[ARMIES]". */
  name: string;
  /** For completion. */
  choices?(parts: ParamParts): readonly string[];
  /** Takes its words off the front of the list. Throws a Refusal if they will not do. */
  read(words: string[], parts: ParamParts): Value;
}

export function hexParam(name = "HEX"): Param<Hex> {
  return {
    name,
    read(words, { setup }) {
      const { grid } = setup.hexMap;
      const [, column, row] = /^(\d+),(\d+)$/.exec(words.shift() ?? "") ?? [];
      if (!row) throw new Refusal(t("commands.param.notHex", { name }));
      const hex = grid.find(Number(column), Number(row));
      if (hex !== undefined) return hex;
      throw new Refusal(
        t("commands.param.offMap", {
          hex: `${column},${row}`,
          width: grid.width,
          height: grid.height,
        }),
      );
    },
  };
}

export function numberParam(name: string, least = 0): Param<number> {
  return {
    name,
    read(words) {
      const word = words.shift() ?? "";
      if (/^-?\d{1,6}$/.test(word) && Number(word) >= least) return Number(word);
      throw new Refusal(t("commands.param.notNumber", { name, least }));
    },
  };
}

export function wordParam<Word extends string>(
  name: string,
  choices: (parts: ParamParts) => readonly Word[],
): Param<Word> {
  return {
    name,
    choices,
    read(words, parts) {
      const word = words.shift()?.toLowerCase();
      const choice = choices(parts).find((known) => known === word);
      if (choice) return choice;
      throw new Refusal(t("commands.param.notChoice", { name, list: formatList(choices(parts)) }));
    },
  };
}

/** The rest of the line. */
export function textParam(name: string): Param<string> {
  return { name, read: (words) => words.splice(0).join(" ") };
}

export function optional<Value>(param: Param<Value>): Param<Value | undefined> {
  return {
    ...param,
    name: `[${param.name}]`,
    read: (words, parts) => (words.length > 0 ? param.read(words, parts) : undefined),
  };
}

/** One or more, to the end of the line. */
export function several<Value>(param: Param<Value>): Param<Value[]> {
  return {
    name: `${param.name}...`,
    read(words, parts) {
      const values = [param.read(words, parts)];
      while (words.length > 0) values.push(param.read(words, parts));
      return values;
    },
  };
}
