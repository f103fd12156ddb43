import { Refusal } from "../../api/refusal";
import { t } from "../../text/t";
import * as advice from "./advice";
import { type AnyCommand, execute, offeredIn } from "./command";
import * as drafting from "./drafting";
import * as list from "./list";
import * as looking from "./looking";
import * as managing from "./managing";
import * as noting from "./noting";
import type { GameParts, Parts } from "./parts";
import * as picking from "./picking";
import * as planning from "./planning";
import * as reviewing from "./reviewing";
import * as saving from "./saving";
import * as talk from "./talking";
import * as truces from "./truces";
import * as voting from "./voting";

interface CommandGroup {
  title: string;
  commands: AnyCommand[];
}

function allForWar(module: Record<string, AnyCommand>): AnyCommand[] {
  return Object.values(module).map((command) => ({ ...command, needsWar: true }));
}

/** Each of these modules exports commands and nothing else. */
const classicGroups: CommandGroup[] = [
  { title: t("commands.group.picking"), commands: Object.values(picking) },
  {
    title: t("commands.group.ordering"),
    commands: [...allForWar(drafting), ...Object.values(advice)],
  },
  { title: t("commands.group.plans"), commands: allForWar(planning) },
  { title: t("commands.group.list"), commands: [...Object.values(list), ...Object.values(saving)] },
  {
    title: t("commands.group.looking"),
    commands: [...Object.values(looking), ...Object.values(reviewing), ...Object.values(noting)],
  },
  { title: t("commands.group.talk"), commands: [...Object.values(talk), ...allForWar(truces)] },
  {
    title: t("commands.group.game"),
    commands: [...Object.values(managing), ...Object.values(voting)],
  },
];

export function commandGroupsOf(parts: Parts<"expansions">): CommandGroup[] {
  const classic = classicGroups.map((group) => ({
    ...group,
    commands: offeredIn(parts, group.commands),
  }));
  return [...classic.filter(({ commands }) => commands.length > 0), ...parts.expansions];
}

/** Everything that a player can do in a game. */
export function commandsOf(parts: Parts<"expansions">): AnyCommand[] {
  return commandGroupsOf(parts).flatMap(({ commands }) => commands);
}

/** Such as "move FROM TO [ARMIES]". */
export function usageOf({ name, params = [] }: AnyCommand): string {
  return [name, ...params.map((param) => param.name)].join(" ");
}

/** Runs a typed line, such as "move 3,4 4,4 2". Gives the outcome, or throws a Refusal. */
export async function runLine(parts: GameParts, line: string): Promise<string | undefined> {
  // The server writes a hex as [3, 4], which may be pasted.
  const tidy = line.replace(/\[(\d+), *(\d+)\]/g, "$1,$2");
  const [name = "", ...words] = tidy.trim().split(/\s+/);
  const command = commandsOf(parts).find((known) => known.name === name.toLowerCase());
  if (!command) throw new Refusal(t("commands.unknown", { name }));
  const args = (command.params ?? []).map((param) => param.read(words, parts));
  if (words.length > 0) throw new Refusal(t("commands.tooManyWords", { usage: usageOf(command) }));
  return execute(parts, command, ...args);
}
