import type { Hex } from "../board/grid";
import type { Parts } from "../game/commands/parts";
import { commandsOf, usageOf } from "../game/commands/registry";
import { coordinates } from "../game/model/naming";
import { consoleCommands } from "./consoleCommands";
import type { ConsoleSession } from "./consoleSession";

export interface Completion {
  /** The line without the word that is being typed. */
  stem: string;
  choices: string[];
  /** How the line's command is written, once it has one. */
  usage?: string;
}

/** The selected hex first, so that a click on the map can stand for typing. */
function likelyHexes(
  { ui, position, setup }: Parts<"position" | "setup" | "ui">,
  own: boolean,
): string[] {
  const selected = ui.selection.value?.hex;
  const held = position.value.blocks.flatMap(({ hexes }) => hexes);
  const hexes: Hex[] = own ? held : [...position.value.front(), ...held];
  return (selected === undefined ? hexes : [selected, ...hexes]).map((hex) =>
    coordinates(setup.hexMap, hex),
  );
}

function offers(session: ConsoleSession, [name, ...args]: string[]): Omit<Completion, "stem"> {
  const commands = commandsOf(session.parts);
  if (name === undefined) {
    return {
      choices: [...consoleCommands.keys(), ...commands.map((command) => command.name)].sort(),
    };
  }
  const consoleCommand = consoleCommands.get(name);
  if (consoleCommand) {
    const usage = `${name} ${consoleCommand.params ?? ""}`.trim();
    return { choices: consoleCommand.choices?.(session, args.length) ?? [], usage };
  }
  const command = commands.find((known) => known.name === name);
  if (!command) return { choices: [] };

  const last = command.params?.at(-1);
  const param = command.params?.[args.length] ?? (last?.name.endsWith("...") ? last : undefined);
  const [hexName] = /\b(HEX|FROM|TO)\b/.exec(param?.name ?? "") ?? [];
  const own = hexName === "FROM" || name === "add";
  const choices = hexName
    ? likelyHexes(session.parts, own)
    : [...(param?.choices?.(session.parts) ?? [])];
  return { choices, usage: usageOf(command) };
}

export function complete(session: ConsoleSession, line: string): Completion {
  const isBasic = /^\s*(print|do)\s/i.test(line);
  const word = line.split(isBasic ? /\W/ : /\s/).at(-1) ?? "";
  const stem = line.slice(0, line.length - word.length);
  const { choices, usage } = offers(session, stem.toLowerCase().split(/\s+/).filter(Boolean));
  if (word === "" && (isBasic || usage === undefined)) return { stem, choices: [], usage };
  const fitting = choices.filter((choice) => choice.toLowerCase().startsWith(word.toLowerCase()));
  return { stem, choices: [...new Set(fitting)], usage };
}

/** The line with a choice taken. A word of BASIC may be followed by a bracket, so it gets no space. */
export function accept({ stem }: Completion, choice: string): string {
  return stem + choice + (/^[A-Z]+$/.test(choice) ? "" : " ");
}

/** What Tab makes of the line: as much as all the choices share. */
export function extend(completion: Completion): string | undefined {
  const [first, ...others] = completion.choices;
  if (first === undefined) return undefined;
  if (others.length === 0) return accept(completion, first);
  let shared = first;
  for (const other of others) while (!other.startsWith(shared)) shared = shared.slice(0, -1);
  return completion.stem + shared;
}
