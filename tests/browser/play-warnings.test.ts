import { smallPhones } from "../support/browser";
import { expect, test } from "./fixtures";
import { type Coord, duel, GameScreen } from "./game-screen";

const islet: Coord = [1, 6];
const laptop = { viewport: { width: 1366, height: 768 }, hasTouch: false };

for (const options of [laptop, ...smallPhones]) {
  const { width, height } = options.viewport;
  test.describe(`At ${width} by ${height}`, () => {
    test.use(options);

    test("a warning comes and goes without moving the buttons for more and fewer", async ({
      page,
      server,
    }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      const { ann, game } = await duel(server);
      await ann.ok("PATCH", "/me", { password: "correct horse" });
      const screen = await new GameScreen(page, options.hasTouch).open(ann, game);
      const warning = page.getByRole("alert").filter({ hasText: "would perish" });
      const place = () => screen.button("One army more").boundingBox();
      const overfill = async () => {
        const before = await place();
        await screen.press("One army more");
        await expect(warning).toBeVisible();
        expect(await place()).toEqual(before);
        await screen.press("Send 1");
        await expect(warning).toBeHidden();
        expect(await place()).toEqual(before);
      };

      await screen.centre(islet);
      await screen.pick(islet);
      await overfill();
      if (height < width) return;

      // The whole card opens at the edge that is farther from the hex.
      await screen.press(/to take it/);
      const map = (await screen.canvas.boundingBox()) as DOMRect;
      for (const share of [0.2, 0.8]) {
        await screen.press("Deselect");
        await screen.slide(islet, { x: width / 3, y: map.y + map.height * share });
        await screen.pick(islet);
        await overfill();
      }
    });
  });
}
