import type { Table } from "../game/table";
import type { Briefing, Prospect } from "./basic/field";

/** What a program is told of the open turn. */
export function brief(table: Table, map: Briefing["map"], words: string[]): Briefing {
  const { world, adviser, draft, notebook } = table;
  const position = table.position.value;
  const prospectOf = (hex: number): Prospect => ({
    enough: adviser.enough(hex),
    chances: Array.from(
      { length: world.rules.cap + 1 },
      (_, sent) => adviser.prospect(hex, sent).win,
    ),
  });
  return {
    map: { layout: map.layout, terrain: map.terrain },
    rules: world.rules,
    seat: world.seat,
    view: position.view,
    survey: position.survey,
    plan: draft.plan.value,
    prospects: new Map(position.front().map((hex) => [hex, prospectOf(hex)])),
    pins: notebook.notes.value.pins.map(({ hex }) => world.atlas.grid.at(hex)),
    words,
  };
}
