import { Refusal } from "../../api/http";
import * as talk from "../../talk/commands";
import type { Table } from "../table";
import * as advice from "./advice";
import { type AnyCommand, execute } from "./command";
import * as company from "./company";
import * as drafting from "./drafting";
import * as list from "./list";
import * as looking from "./looking";
import * as managing from "./managing";
import * as noting from "./noting";
import * as picking from "./picking";
import * as reviewing from "./reviewing";
import * as saving from "./saving";

/** Each of these modules exports commands and nothing else. */
export const commandGroups: Record<string, AnyCommand[]> = {
  "Picking hexes": Object.values(picking),
  "Giving orders": [...Object.values(drafting), ...Object.values(advice)],
  "The list": [...Object.values(list), ...Object.values(saving)],
  "Looking around": [
    ...Object.values(looking),
    ...Object.values(reviewing),
    ...Object.values(noting),
  ],
  Talk: Object.values(talk),
  "The game": [...Object.values(managing), ...Object.values(company)],
};

/** Everything that a player can do at the table. */
export const commands: readonly AnyCommand[] = Object.values(commandGroups).flat();

/** Such as "move FROM TO [ARMIES]". */
export function usageOf({ name, params = [] }: AnyCommand): string {
  return [name, ...params.map((param) => param.name)].join(" ");
}

/** Runs a typed line, such as "move 3,4 4,4 2". Gives the outcome, or throws a Refusal. */
export async function runLine(table: Table, line: string): Promise<string | undefined> {
  // The server writes a hex as [3, 4], which may be pasted.
  const tidy = line.replace(/\[(\d+), *(\d+)\]/g, "$1,$2");
  const [name = "", ...words] = tidy.trim().split(/\s+/);
  const command = commands.find((known) => known.name === name.toLowerCase());
  if (!command) throw new Refusal(`There is no command called "${name}".`);
  const args = (command.params ?? []).map((param) => param.read(words, table));
  if (words.length > 0) throw new Refusal(`That is too much. Write: ${usageOf(command)}`);
  return execute(table, command, ...args);
}
