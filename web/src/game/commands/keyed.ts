import * as advice from "./advice";
import { type AnyCommand, offeredIn } from "./command";
import * as list from "./list";
import * as looking from "./looking";
import { pin } from "./noting";
import type { Parts } from "./parts";
import * as picking from "./picking";
import { replay } from "./reviewing";
import * as saving from "./saving";

/** The commands that have a key. They are listed apart from the registry, which only the console loads. */
export function keyedCommandsOf(parts: Parts<"expansions">): AnyCommand[] {
  const modules: Record<string, AnyCommand>[] = [
    picking,
    advice,
    list,
    saving,
    looking,
    { replay, pin },
  ];
  return [
    ...offeredIn(
      parts,
      modules.flatMap((one) => Object.values(one)),
    ),
    ...parts.expansions.flatMap(({ commands }) => commands),
  ].filter(({ keys }) => keys);
}
