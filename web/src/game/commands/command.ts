import { messageOf, Refusal } from "../../api/refusal";
import { announce, toast } from "../../base/toast";
import type { Param } from "./params";
import type { GameParts, PartName, Parts } from "./parts";

export type Outcome = string | undefined;

export interface Command<Args extends unknown[] = [], Names extends PartName = PartName> {
  name: string;
  help: string;
  /** As `KeyboardEvent.key`, with "Ctrl+" before it if so. A key gives no arguments. */
  keys?: readonly string[];
  params?: { [Index in keyof Args]-?: Param<Args[Index]> };
  /** Whether its outcome is shown as well as spoken, because the map alone does not tell it. */
  showsToast?: boolean;
  /** It is about armies or rivals, so a game without war does not have it. */
  needsWar?: boolean;
  /** The button is greyed with this reason, and the console prints it. */
  whyNot?(parts: GameParts): string | undefined;
  /** Gives what happened, in words. Throws a Refusal if it cannot be done. */
  run(parts: Parts<Names>, ...args: Args): Outcome | Promise<Outcome>;
}

export type AnyCommand = Omit<Command<never[]>, "params" | "run"> & {
  params?: readonly Param<unknown>[];
  run(parts: GameParts, ...args: unknown[]): Outcome | Promise<Outcome>;
};

/** `Names` are the parts of the game that it may use. */
export function defineCommand<Args extends unknown[], Names extends PartName>(
  command: Command<Args, Names>,
): Command<Args, Names> {
  return command;
}

type Runnable<Args extends unknown[]> = Pick<Command<Args>, "whyNot" | "run" | "showsToast">;

/** Runs a command if it can be run, and leaves the telling to the caller. */
export async function execute<Args extends unknown[]>(
  parts: GameParts,
  command: Runnable<Args>,
  ...args: Args
): Promise<Outcome> {
  const reason = command.whyNot?.(parts);
  if (reason) throw new Refusal(reason);
  return command.run(parts, ...args);
}

/** Runs commands for buttons, keys and gestures, which thus need none of a command's parts. */
export class CommandRunner {
  private last?: object;

  constructor(private readonly parts: () => GameParts) {}

  whyNot(command: Pick<Command, "whyNot">): string | undefined {
    return command.whyNot?.(this.parts());
  }

  wasLast(command: object): boolean {
    return this.last === command;
  }

  /** Tells the player what came of it. */
  async run<Args extends unknown[]>(command: Runnable<Args>, ...args: Args): Promise<void> {
    try {
      const outcome = await execute(this.parts(), command, ...args);
      if (outcome) (command.showsToast ? toast : announce)(outcome);
    } catch (error) {
      toast(messageOf(error), true);
    }
    this.last = command;
  }
}

/** The commands that this game has. */
export function offeredIn(
  { expansions }: Parts<"expansions">,
  commands: AnyCommand[],
): AnyCommand[] {
  const hasWar = !expansions.some(({ inPlaceOfWar }) => inPlaceOfWar);
  return commands.filter(({ needsWar }) => hasWar || !needsWar);
}
