import { messageOf, Refusal } from "../../api/http";
import type { Hex } from "../../board/grid";
import { announce, toast } from "../../ui/toasts";
import { inWords } from "../../ui/words";
import type { Table } from "../table";

/** One argument of a command, and how to read it from typed words. */
export interface Param<Value> {
  /** As help shows it, such as "HEX" or "[ARMIES]". */
  name: string;
  /** For completion. */
  choices?: readonly string[];
  /** Takes its words off the front of the list. Throws a Refusal if they will not do. */
  read(words: string[], table: Table): Value;
}

type Outcome = string | undefined;

export interface Command<Args extends unknown[] = []> {
  name: string;
  help: string;
  /** As `KeyboardEvent.key`, with "Ctrl+" before it if so. A key gives no arguments. */
  keys?: readonly string[];
  params?: { [Index in keyof Args]-?: Param<Args[Index]> };
  /** Whether its outcome is shown as well as spoken, because the map alone does not tell it. */
  loud?: boolean;
  /** The button is greyed with this reason, and the console prints it. */
  whyNot?(table: Table): string | undefined;
  /** Gives what happened, in words. Throws a Refusal if it cannot be done. */
  run(table: Table, ...args: Args): Outcome | Promise<Outcome>;
}

export type AnyCommand = Omit<Command<never[]>, "params" | "run"> & {
  params?: readonly Param<unknown>[];
  run(table: Table, ...args: unknown[]): Outcome | Promise<Outcome>;
};

export function defineCommand<Args extends unknown[] = []>(command: Command<Args>): Command<Args> {
  return command;
}

type Runnable<Args extends unknown[]> = Pick<Command<Args>, "whyNot" | "run" | "loud">;

/** Runs a command if it can be run, and leaves the telling to the caller. */
export async function execute<Args extends unknown[]>(
  table: Table,
  command: Runnable<Args>,
  ...args: Args
): Promise<Outcome> {
  const reason = command.whyNot?.(table);
  if (reason) throw new Refusal(reason);
  return command.run(table, ...args);
}

/** Runs a command for a button, key or gesture, and tells the player what came of it. */
export async function perform<Args extends unknown[]>(
  table: Table,
  command: Runnable<Args>,
  ...args: Args
): Promise<void> {
  try {
    const outcome = await execute(table, command, ...args);
    if (outcome) (command.loud ? toast : announce)(outcome);
  } catch (error) {
    toast(messageOf(error), true);
  }
  table.desk.lastCommand = command;
}

export function hexParam(name = "HEX"): Param<Hex> {
  return {
    name,
    read(words, { world }) {
      const { grid } = world.atlas;
      const [, column, row] = /^(\d+),(\d+)$/.exec(words.shift() ?? "") ?? [];
      if (!row) throw new Refusal(`Write ${name} as a column and a row, such as 3,4.`);
      const hex = grid.find(Number(column), Number(row));
      if (hex !== undefined) return hex;
      throw new Refusal(
        `${column},${row} is off the map, which is ${grid.width} by ${grid.height}.`,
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
      throw new Refusal(`${name} is a whole number${least < 0 ? "" : `, ${least} or more`}.`);
    },
  };
}

export function wordParam<Word extends string>(
  name: string,
  choices: readonly Word[],
): Param<Word> {
  return {
    name,
    choices,
    read(words) {
      const word = words.shift()?.toLowerCase();
      const choice = choices.find((known) => known === word);
      if (choice) return choice;
      throw new Refusal(`${name} is one of ${inWords([...choices])}.`);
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
    read: (words, table) => (words.length > 0 ? param.read(words, table) : undefined),
  };
}

/** One or more, to the end of the line. */
export function several<Value>(param: Param<Value>): Param<Value[]> {
  return {
    name: `${param.name}...`,
    read(words, table) {
      const values = [param.read(words, table)];
      while (words.length > 0) values.push(param.read(words, table));
      return values;
    },
  };
}

/** The `whyNot` of whatever only a player who is still in can do. */
export function unlessInGame({ playing, world, game }: Table): string | undefined {
  if (world.seat === null) return "You are watching this game, and have no seat in it.";
  if (game.value.result) return "The game is over.";
  return playing.value ? undefined : "You are no longer in this game.";
}

/** The `whyNot` of whatever touches orders. */
export function unlessPlaying(table: Table): string | undefined {
  const inPast = table.review.turn.value !== undefined;
  return (
    unlessInGame(table) ??
    (inPast ? "This is an earlier turn. Go back to the present first." : undefined)
  );
}
