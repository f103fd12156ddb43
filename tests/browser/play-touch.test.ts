// Small phones, upright and on their side, by touch alone.
import { expectAccessible, signInAs, smallPhones } from "../support/browser";
import { move, startGame } from "../support/games";
import { drawnMap } from "../support/maps";
import { expect, test } from "./fixtures";
import { type Coord, duel, GameScreen, savedOrders } from "./game-screen";

/** Seat 1 has a block in each of two far corners, and the second has a rival next to it. */
const wide = drawnMap(
  Array.from({ length: 40 }, (_, row) => (row % 38 === 1 ? ".C" : "..").repeat(25)),
  ["aa", "aa", ...Array(36).fill(""), `${" ".repeat(46)}baa`, `${" ".repeat(45)}bbaa`],
  { "46,38": 2, "47,38": 3 },
);

for (const options of smallPhones) {
  const { width, height } = options.viewport;
  test.describe(`At ${width} by ${height}`, () => {
    test.use(options);

    test("a tap does one thing wherever it falls, and its hex stays in sight", async ({
      page,
      server,
    }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      const { ann, game } = await duel(server);
      await server.admin.ok("PATCH", "/site", { notice: "So that the card opens below" });
      await game.save(ann, 1, [move([2, 4], [4, 4], 1)]);
      await ann.ok("PATCH", "/me", { password: "correct horse" });
      const screen = await new GameScreen(page, true).open(ann, game);
      await screen.pick([4, 4]);
      if (height > width) await screen.press(/to take it/);
      const targets = [];
      for (const name of ["Deselect", "One army more", "Pin"]) {
        targets.push((await screen.button(name).boundingBox()) as DOMRect);
      }

      for (const { x, y, width, height } of targets) {
        await screen.press("Deselect");
        await screen.slide([4, 4], { x: x + width / 2, y: y + height / 2 });
        await screen.pick([4, 4]);
        await expect(screen.card).toContainText("4,4");
        expect(await screen.shows([4, 4])).toBe(true);
        await expect(screen.state).toHaveText("Saved");
        await expect(screen.button("Pin")).toHaveAttribute("aria-pressed", "false");
      }
      expect(await savedOrders(ann, game)).toEqual(["move 2,4 4,4 1"]);
    });

    test("a link in the panel leads to its hex", async ({ page, server }) => {
      const game = await startGame(server, { map: wide });
      const [ann, bob] = game.players;
      await game.save(bob, 1, [move([46, 38], [47, 38], 2)], true);
      await game.pass([ann]);
      const screen = await new GameScreen(page, true).open(ann, game);
      const follow = async (tab: string, link: RegExp, hex: Coord) => {
        await screen.press(tab);
        if (tab === "Report") await screen.panel.getByText(/^Battle at/).tap();
        await screen.panel.getByRole("button", { name: link }).first().tap();
        await expect(screen.card).toContainText(`${hex}`);
        expect(await screen.shows(hex)).toBe(true);
      };
      await follow("Report", /47,38$/, [47, 38]);
      await follow("Orders", /(^| )1,1$/, [1, 1]);
    });

    test("the guide covers no hex that it points at, for five turns", async ({ page, server }) => {
      await page.goto(`${server.url}/learn`);
      await page.waitForURL(/games/);
      const game = { path: new URL(page.url()).pathname };
      const screen = await new GameScreen(page, true).learnMap(server.stranger, game);
      const guide = page.getByRole("region", { name: "Guide" });
      const steps: [string, ...(string | Coord)[]][] = [
        ["Take the Add tool", "Add", [4, 6], [4, 6], [4, 6]],
        ["Take the Move tool", "Move", [4, 6], [5, 6], "Ready"],
        ["costs 3 to enter", [5, 5]],
        ["three pay the toll", "Ready"],
        ["Armies cross the sea", [3, 8], "One army more", "One army more"],
        ["You are warned", "Ready", "Confirm anyway"],
        ["All of them perished", "Expand"],
        ["ordinary orders", "Ready"],
        ["Natives hold the city", [6, 3]],
        ["The chance that you see is exact", "Ready"],
      ];
      for (const [at, [words, ...acts]] of steps.entries()) {
        await expect(guide).toContainText(words);
        await expect(screen.button("Skip")).toBeHidden();
        for (const act of acts) {
          if (typeof act === "string") await screen.press(act);
          else {
            expect(await screen.shows(act), `${act} before step ${at}`).toBe(true);
            await screen.pick(act);
            expect(await screen.shows(act), `${act} in step ${at}`).toBe(true);
          }
        }
      }
      await screen.expectTurn(6);
      await expectAccessible(page);
    });

    test("a long notice fits, and every part of the account is in sight", async ({
      page,
      server,
    }) => {
      const link = `https://example.org/${"rules".repeat(30)}`;
      await server.admin.ok("PATCH", "/site", { notice: `The cup:\nsee ${link}.` });
      const game = await startGame(server, {}, [await server.person("Ann"), await server.guest()]);
      const notice = page.getByRole("complementary", { name: "Notice" });
      for (const path of [game.path, "/account"]) {
        await signInAs(page, game.players[0], path);
        await expect(notice.getByRole("link")).toHaveAttribute("href", link);
        expect(await notice.getByRole("status").innerText()).toContain("The cup:\nsee");
        await expect(notice.getByRole("button")).toBeInViewport({ ratio: 1 });
      }
      await notice.getByRole("button").tap();
      await signInAs(page, server.admin, "/account");
      await expect(page.getByRole("link", { name: "Operator" })).toBeInViewport({ ratio: 1 });
      for (const name of ["Security", "Your data"]) {
        await expect(page.getByRole("link", { name })).toBeInViewport({ ratio: 1 });
      }
    });
  });
}

test("On a laptop, one's land does not begin under the minimap", async ({ page, server }) => {
  await page.setViewportSize({ width: 1366, height: 680 });
  const map = drawnMap(Array(12).fill("T".repeat(22)), [
    `${" ".repeat(20)}bb`,
    ...Array(10).fill(""),
    "aa",
  ]);
  const game = await startGame(server, { map });
  const screen = await new GameScreen(page).open(game.players[0], game);
  expect([await screen.shows([0, 11]), await screen.shows([1, 11])]).toEqual([true, true]);
});
