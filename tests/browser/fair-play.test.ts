// What the page says of guests, known starts and players who have left.
import { expectAccessible, signInAs } from "../support/browser";
import { createGame, seating, startGame } from "../support/games";
import { say } from "../support/talk";
import { expect, test } from "./fixtures";
import { duel, GameScreen } from "./game-screen";

test("A guest in a slow game is urged to set a password, once the orders are in", async ({
  page,
  server,
}) => {
  const { ann, game } = await duel(server);
  const screen = await new GameScreen(page).open(ann, game);
  const urging = page.getByRole("link", { name: "Set a password" });
  await screen.pick([4, 3]);
  await expect(screen.rows).toHaveCount(1);
  await expect(urging).toBeHidden();
  await screen.press("Confirm");
  await expect(urging).toBeVisible();
  await expectAccessible(page);
  await screen.press("Later");
  await page.reload();
  await expect(screen.state).toHaveText("Saved");
  await expect(urging).toBeHidden();
});

test("The waiting room says that the creator knows the start", async ({ page, server }) => {
  const [ada, bo] = [await server.person("Ada"), await server.person("Bo")];
  const game = await createGame(server, ada, {
    map: { width: 24, height: 18, seed: 7 },
    rules: { fog: true },
    players: seating([ada]),
  });
  await signInAs(page, bo, game.path);
  await expect(page.getByText("Chosen by the creator")).toBeVisible();
  await expect(page.getByText("No, because the creator plays, and knows the start")).toBeVisible();
});

test("A leaver's private message keeps its name, and takes no reply", async ({ page, server }) => {
  const [ada, bo, cy] = await Promise.all(["Ada", "Bo", "Cy"].map((name) => server.person(name)));
  const game = await startGame(server, {}, [ada, bo]);
  await say(bo, game, "Between us", { to: [1] });
  await server.admin.ok("PUT", `${game.path}/players/2`, { name: cy.user.name });

  await new GameScreen(page).open(ada, game);
  await page.getByRole("button", { name: /^Talk/ }).click();
  const line = page.getByRole("log", { name: "Messages" }).getByRole("article");
  await expect(line).toHaveText(/Bo.*has left.*Between us/);
  await line.getByRole("button", { name: /^More/ }).click();
  await expect(page.getByRole("dialog")).toContainText("Bo has left the game");
  await expect(page.getByRole("dialog").getByRole("button", { name: /^Reply/ })).toHaveCount(0);
});
