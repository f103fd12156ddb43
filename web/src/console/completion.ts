import type { Hex } from "../board/grid";
import { commands, usageOf } from "../game/commands/registry";
import { coordinates } from "../game/naming";
import type { Table } from "../game/table";
import type { Session } from "./session";
import { verbs } from "./verbs";

export interface Completion {
  /** The line without the word that is being typed. */
  stem: string;
  choices: string[];
  /** How the line's command is written, once it has one. */
  usage?: string;
}

/** The selected hex first, so that a click on the map can stand for typing. */
function likelyHexes({ desk, position, world }: Table, own: boolean): string[] {
  const selected = desk.selection.value?.hex;
  const held = position.value.blocks.flatMap(({ hexes }) => hexes);
  const hexes: Hex[] = own ? held : [...position.value.front(), ...held];
  return (selected === undefined ? hexes : [selected, ...hexes]).map((hex) =>
    coordinates(world.atlas, hex),
  );
}

function offers(session: Session, [name, ...args]: string[]): Omit<Completion, "stem"> {
  if (name === undefined) {
    return { choices: [...verbs.keys(), ...commands.map((command) => command.name)].sort() };
  }
  const verb = verbs.get(name);
  if (verb) {
    const usage = `${name} ${verb.params ?? ""}`.trim();
    return { choices: verb.choices?.(session, args.length) ?? [], usage };
  }
  const command = commands.find((known) => known.name === name);
  if (!command) return { choices: [] };

  const last = command.params?.at(-1);
  const param = command.params?.[args.length] ?? (last?.name.endsWith("...") ? last : undefined);
  const [hexName] = /\b(HEX|FROM|TO)\b/.exec(param?.name ?? "") ?? [];
  const own = hexName === "FROM" || name === "add";
  const choices = hexName ? likelyHexes(session.table, own) : [...(param?.choices ?? [])];
  return { choices, usage: usageOf(command) };
}

export function complete(session: Session, line: string): Completion {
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
