import type { Parts } from "../game/commands/parts";
import type { ProgramWords } from "../game/commands/programWords";
import type { ProgramInput, Prospect } from "./basic/runState";

export function addedWordsOf(parts: Parts<"expansions" | "position" | "setup">): ProgramWords[] {
  return parts.expansions.flatMap((expansion) => expansion.programWords?.(parts) ?? []);
}

/** What a program is told of the open turn. */
export function programInputOf(
  parts: Parts<"draft" | "expansions" | "noteStore" | "position" | "previewer" | "setup">,
  map: ProgramInput["map"],
  words: string[],
): ProgramInput {
  const { setup, previewer, draft, noteStore } = parts;
  const position = parts.position.value;
  const prospectOf = (hex: number): Prospect => ({
    enough: previewer.enough(hex),
    chances: Array.from(
      { length: setup.rules.cap + 1 },
      (_, sent) => previewer.prospect(hex, sent).win,
    ),
  });
  return {
    map: { layout: map.layout, terrain: map.terrain, lanes: map.lanes },
    rules: setup.rules,
    seat: setup.seat,
    view: position.view,
    survey: position.survey,
    orderSet: draft.orderSet.value,
    prospects: new Map(position.front().map((hex) => [hex, prospectOf(hex)])),
    pins: noteStore.notes.value.pins.map(({ hex }) => setup.hexMap.grid.at(hex)),
    words,
    added: addedWordsOf(parts),
  };
}
