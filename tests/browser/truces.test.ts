import { expectAccessible } from "../support/browser";
import { deploy, move } from "../support/games";
import { expect, test } from "./fixtures";
import { duel, GameScreen, savedOrders } from "./game-screen";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("A truce is offered, agreed, warned of and kept, and then broken", async ({
  page,
  anotherPage,
  server,
}) => {
  const { ann, ben, game } = await duel(server);
  const anns = await new GameScreen(page).open(ann, game);
  const bens = await new GameScreen(await anotherPage({ reducedMotion: "reduce" })).open(ben, game);
  const border = () => anns.colourAt([3, 2], { x: 0.86, y: 0 });
  expect(await border()).not.toEqual([255, 255, 255, 255]);

  await anns.pick([4, 2]);
  await anns.press("Players", "2 Ben", "5 turns");
  await expect(page.getByRole("alert")).toHaveText(/attack Ben, to whom you have offered a truce/);
  await expect(bens.page.getByRole("main")).toContainText("Ann offers you a truce of 5 turns.");
  await expectAccessible(page);
  await bens.press("Agree");
  await expect(anns.panel).toContainText("You and Ben have a truce through turn 5.");
  await expect(page.getByRole("alert")).toHaveText("Your orders break your truce with Ben.");

  await anns.pick([4, 3]);
  await anns.press("Orders");
  await expect(anns.rows.filter({ hasText: "breaks truce" })).toHaveCount(1);
  await anns.press("Confirm");
  await page.getByRole("dialog").getByRole("button", { name: "Keep the truce" }).click();
  await expect(anns.state).toHaveText("Saved");
  expect((await savedOrders(ann, game)).join()).toMatch(/^(?!.* 4,2 ).*move \S+ 4,3 /);
  expect(await border()).toEqual([255, 255, 255, 255]);

  await game.save(ben, 1, [deploy([4, 2], 1), move([4, 2], [3, 2], 1)]);
  await game.runOutTheClock();
  await expect(page.getByRole("alert")).toHaveText("Ben broke your truce!");
  await anns.press("Report");
  const first = page.getByRole("list", { name: "What mattered most" }).getByRole("button").first();
  await expect(first).toHaveText("Ben broke your truce!");
  await first.click();
  await expect(anns.card).toContainText("3,2");

  await game.agreeToDraw();
  await expect(page.locator("dialog.ending")).toContainText("Turn 1Ben broke your truce!");
});

test("Orders that save themselves wait for the player if they break a truce", async ({
  page,
  server,
}) => {
  const { ann, ben, game } = await duel(server);
  await ann.ok("PATCH", "/me/settings", { auto_confirm: true });
  await ben.ok("POST", `${game.path}/truces`, { seat: 1, turns: 3 });
  const screen = await new GameScreen(page).open(ann, game);
  await screen.press("Agree");
  await expect(screen.spoken).toContainText("have a truce");
  await screen.pick([4, 2]);
  await expect(page.getByRole("alert")).toHaveText("Your orders break your truce with Ben.");
  expect(await savedOrders(ann, game)).toEqual([]);
  await screen.press("Confirm", "Break it");
  await expect(screen.state).toHaveText("Saved");
  expect((await savedOrders(ann, game)).join()).toMatch(/ 4,2 /);
});
