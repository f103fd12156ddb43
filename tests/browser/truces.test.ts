import { expectAccessible } from "../support/browser";
import { ember, play, startHolding } from "../support/cards";
import { deploy, move } from "../support/games";
import { expect, test } from "./fixtures";
import { border, duel, GameScreen, savedOrders } from "./game-screen";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("A truce is offered, agreed, warned of and kept, and then broken", async ({
  page,
  anotherPage,
  server,
}) => {
  const { ann, ben, game } = await duel(server);
  const anns = await new GameScreen(page).open(ann, game);
  const bens = await new GameScreen(await anotherPage({ reducedMotion: "reduce" })).open(ben, game);
  const frontier = () => anns.colourAt([3, 2], { x: 0.86, y: 0 });
  expect(await frontier()).not.toEqual([255, 255, 255, 255]);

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
  expect(await frontier()).toEqual([255, 255, 255, 255]);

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

test("To keep a truce cancels the strike that breaks it, and no other order", async ({
  page,
  server,
}) => {
  const [ann, ben] = [await server.guest("Ann"), await server.guest("Ben")];
  const terms = { map: border, turn_seconds: 600, rules: { economy: {} } };
  const game = await startHolding(server, terms, [ann, ben], ember, ["wildfire"]);
  const focus = { type: "focus", grow: 2, farm: 4, mine: 2, build: 2 };
  const others = [deploy([3, 2], 1), focus];
  await game.save(ann, 1, [...others, play("wildfire", [4, 2])]);
  await ann.ok("POST", `${game.path}/truces`, { seat: 2, turns: 3 });
  const screen = await new GameScreen(page).open(ann, game);

  await screen.press("Keep the truce");
  await expect(screen.spoken).toContainText("Cancelled 1 order.");
  await screen.press("Confirm");
  await expect(screen.state).toHaveText("Saved");
  expect((await ann.get(game.orders(1))).orders).toMatchObject(others);
});
