import { phone, smallPhones } from "../support/browser";
import { startGame } from "../support/games";
import { expect, test } from "./fixtures";
import { duel, GameScreen } from "./game-screen";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Runs in the page, and notes all that is written on any canvas. */
function noteWriting() {
  const written = new Set<string>();
  Object.assign(window, { written });
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text: string, x: number, y: number) {
      written.add(text);
      fillText.call(this, text, x, y);
    };
  }
}

test("Among 50 players, the whole map names oneself and the leader, even on a phone", async ({
  anotherPage,
  server,
}) => {
  const ann = await server.guest("Ann");
  const map = { width: 84, height: 60, empires: 1, seed: 4 };
  const game = await startGame(server, { seats: 50, bots: 49, skill: "easy", map }, [ann]);
  for (let turn = 1; turn <= 6; turn++) await game.saveSuggested(ann, turn);
  const { standings } = await game.view(7);
  const { players } = await game.read();
  const nameOf = (seat: number) =>
    seat === 1 ? "YOU" : players[seat - 1].name.split(" ")[0].toUpperCase();
  const leaders = standings.filter(({ place }: any) => place === 1);

  for (const [options, least] of [
    [{}, 30],
    [phone, 3],
  ] as const) {
    const page = await anotherPage({ ...options, reducedMotion: "reduce" });
    await page.addInitScript(noteWriting);
    const screen = await new GameScreen(page).open(ann, game);
    await screen.painted();
    await page.evaluate("written.clear()");
    await screen.canvas.press("End");
    await screen.painted();
    const names = (await page.evaluate<string[]>("[...written]")).filter((one) =>
      /^[A-Z]+$/.test(one),
    );
    expect(names).toContain("YOU");
    if (leaders.length === 1) expect(names).toContain(nameOf(leaders[0].seat));
    expect(names.length).toBeGreaterThanOrEqual(least);
  }
});

for (const device of [phone, smallPhones[0], smallPhones[1]]) {
  const { width, height } = device.viewport;
  test(`At ${width} × ${height} the map has two thirds of the screen while orders are given`, async ({
    anotherPage,
    server,
  }) => {
    const { ann, game } = await duel(server);
    const page = await anotherPage({ ...device, reducedMotion: "reduce" });
    const screen = await new GameScreen(page, true).open(ann, game);
    async function expectMapClearOf(name: string) {
      const card = await page.getByRole("region", { name, exact: true }).boundingBox();
      const map = await screen.canvas.boundingBox();
      expect(map?.height).toBeGreaterThanOrEqual((2 * height) / 3);
      expect(card?.y).toBeGreaterThanOrEqual((map?.y ?? 0) + (map?.height ?? 0) - 1);
    }
    await screen.pick([4, 2]);
    await expect(screen.card).toContainText(/\d+% to take it/);
    await expectMapClearOf("Selected hex");

    await screen.press(/to take it/);
    await expect(screen.card.getByRole("button", { name: "Remove" })).toBeVisible();
    await screen.press("Fewer details", "Deselect", "Plans");
    await expectMapClearOf("Plans");
  });
}
