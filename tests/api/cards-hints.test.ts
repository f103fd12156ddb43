// Where the client shows a card may go, and what it covers, is what the engine then says.
import { hexesInReach, isInReach, shapeAt } from "../../web/src/expansions/cards/shapes";
import { consoleAt } from "../support/basic";
import { content, play, startWithDecks } from "../support/cards";
import { dice } from "../support/dice";
import { expect, test } from "../support/test";

for (const layout of ["odd-r", "even-r", "odd-q", "even-q"]) {
  test(`A card's reach and shape are the engine's, on ${layout}`, async ({ server }) => {
    const below = dice(1);
    const holdings = [
      [1, 1],
      [2, 7],
      [13, 8],
    ].map((hex, index) => ({ hex, owner: index + 1, armies: 1 }));
    const map = { layout, terrain: Array(9).fill("....~^........"), holdings };
    const players = [await server.guest(), await server.guest()];
    const unseen = new Set(["self", "close", "range", "ball", "zone", "aura", "ray"]);
    const verdicts = new Set<boolean>();

    while (unseen.size > 0) {
      const table = await startWithDecks(
        server,
        { map, seats: 3, bots: 1, rules: { teams: [[1, 2]] } },
        players,
        [],
      );
      const { draft } = await consoleAt(table);
      const position = draft.position.value;
      const { grid } = position.setup.hexMap;
      for (const id of position.view.cards?.hand ?? []) {
        const card = content.cards.find((one) => one.id === id);
        for (const tag of [card.reach, card.shape]) unseen.delete(tag);
        const lit = [...hexesInReach(position, card)];
        const all = [...Array(grid.size).keys()];
        expect(new Set(all.filter((hex) => isInReach(position, card, hex)))).toEqual(new Set(lit));

        const justBeyond = lit
          .flatMap((hex) => grid.neighbours(hex))
          .filter((hex) => !lit.includes(hex));
        for (const hexes of [lit, lit.slice(-2), justBeyond, justBeyond]) {
          const hex = hexes[below(hexes.length)];
          const near = grid.neighbours(hex);
          const toward = card.shape === "ray" ? near[below(near.length)] : undefined;
          const orders = [
            play(id, grid.coord(hex), toward === undefined ? undefined : grid.coord(toward)),
          ];
          const preview = await players[0].ok("POST", `${table.path}/turns/1/preview`, { orders });
          expect(preview.problems.length === 0).toBe(lit.includes(hex));
          verdicts.add(lit.includes(hex));
          if (!lit.includes(hex)) continue;
          const shape = shapeAt(grid, card, hex, toward).sort((a, b) => a - b);
          expect(preview.cards.hexes).toEqual(shape.map((one) => grid.coord(one)));
        }
      }
    }
    expect(verdicts.size).toBe(2);
  });
}
