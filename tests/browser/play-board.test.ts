import { Grid, span } from "../../web/src/board/grid";
import { colourByNeighbours } from "../../web/src/board/seatColours";
import { startGame } from "../support/games";
import { drawnMap } from "../support/maps";
import { expect, test } from "./fixtures";
import { duel, GameScreen } from "./game-screen";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("In every layout the client's hexes have the neighbours that the engine gives them", async ({
  server,
}) => {
  const players = [await server.guest(), await server.guest()];
  for (const layout of ["odd-r", "even-r", "odd-q", "even-q"] as const) {
    const map = drawnMap(Array(8).fill("........"), [
      "",
      " a",
      "",
      "",
      "    a",
      "",
      "",
      "       b",
    ]);
    const game = await startGame(server, { map: { ...map, layout } }, players);
    const grid = new Grid(layout, 8, 8);
    const { reach } = await players[0].get(`${game.path}/turns/1/survey`);
    expect(reach).toHaveLength(2);
    for (const { block, frontier } of reach) {
      const hex = grid.at(block);
      expect(
        grid
          .neighbours(hex)
          .map((next) => `${grid.coord(next)}`)
          .sort(),
      ).toEqual(frontier.map(String).sort());
      for (const next of grid.neighbours(hex)) {
        expect(grid.distance(hex, next)).toBe(1);
        expect(span(grid.centre(hex), grid.centre(next))).toBeCloseTo(Math.sqrt(3));
        expect(grid.hexAt(grid.corner(grid.centre(next), 1, 0.95))).toBe(next);
      }
    }
  }
});

test("Among 50 seats no two neighbours share a colour, and nobody has the player's", () => {
  const grid = new Grid("odd-r", 30, 15);
  const owners = Array.from({ length: grid.size }, (_, hex) => {
    const [column, row] = grid.coord(hex);
    return 1 + Math.floor(column / 3) + 10 * Math.floor(row / 3);
  });
  const colourOf = colourByNeighbours(grid, owners, 50, 17);
  const clashes = owners.flatMap((seat, hex) =>
    grid
      .neighbours(hex)
      .filter((next) => owners[next] !== seat && colourOf(owners[next]) === colourOf(seat)),
  );
  expect(clashes).toEqual([]);
  expect(new Set(owners.filter((seat) => colourOf(seat) === colourOf(17)))).toEqual(new Set([17]));
});

test("The wheel zooms about the pointer, the minimap travels, and only what shows is painted", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    const { fillText } = OffscreenCanvasRenderingContext2D.prototype;
    Object.assign(window, { written: new Set() });
    OffscreenCanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      (window as any).written.add(text);
      fillText.call(this, text, x, y);
    };
  });
  const owners = [
    ...Array(20).fill(""),
    `${" ".repeat(20)}a`,
    ...Array(109).fill(""),
    `${" ".repeat(130)}b`,
  ];
  const map = drawnMap(Array(150).fill(".".repeat(150)), owners, { "21,20": 41, "129,130": 42 });
  const { ann, game } = await duel(server, { map });
  const screen = await new GameScreen(page).open(ann, game);
  const written = async () => {
    await screen.painted();
    return page.evaluate("['41', '42'].filter((armies) => written.has(armies))");
  };
  expect(await written()).toEqual(["41"]);

  const [before, { scale }] = [await screen.pointAt([24, 22]), await screen.frame()];
  await page.mouse.move(before.x, before.y);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await screen.frame()).scale).toBeGreaterThan(scale);
  expect(span(before, await screen.pointAt([24, 22]))).toBeLessThan(1);

  const minimap = page.getByRole("img", { name: "Minimap" });
  const { width, height } = (await minimap.boundingBox()) as DOMRect;
  await minimap.click({ position: { x: width * 0.85, y: height * 0.84 } });
  expect(await written()).toEqual(["41", "42"]);
});
