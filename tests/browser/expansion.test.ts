// An expansion in the client, shown with the tests' own.
import { expectAccessible, phone, watchCode } from "../support/browser";
import { startGame } from "../support/games";
import { serverWithMortar } from "../support/server";
import { expect, test } from "./fixtures";
import { duel, GameScreen } from "./game-screen";

test.use({ serve: serverWithMortar });

const rules = { mortar: {} };
const bombard = (...hex: number[]) => ({ type: "bombard", hex });

test("A turn is played with a bombard order given by mouse", async ({ page, server }) => {
  const { ann, ben, game } = await duel(server, { rules });
  const { shots } = (await game.view(1, ann)).mortar;
  const screen = await new GameScreen(page).open(ann, game);
  const rowFor = (hex: string) => screen.rows.filter({ hasText: `Bombard ${hex}` });

  await test.step("The tab tells the seat's secret", async () => {
    await screen.press("Mortar");
    await expect(screen.panel).toContainText(`Your mortar has ${shots} shot`);
    await screen.press("Orders");
  });

  await test.step("The order is drawn, undone, cancelled and stored like any other", async () => {
    const before = await screen.colourAt([5, 2]);
    await screen.press("Bombard");
    await screen.pick([5, 2]);
    await expect(screen.state).toHaveText("1 order not confirmed");
    await expect.poll(() => screen.colourAt([5, 2])).not.toEqual(before);
    await screen.pick([4, 2]);
    await expect(screen.rows).toHaveText(["Bombard 4,2"]);
    await screen.press("Undo");
    await expect(screen.rows).toHaveText(["Bombard 5,2"]);
    await rowFor("5,2").getByRole("checkbox").check();
    await screen.press("Cancel order");
    await expect(screen.rows).toHaveCount(0);
    await screen.press("Undo");
    await page.reload();
    await expect(screen.rows).toHaveText(["Bombard 5,2"]);
  });

  await test.step("Expand and Suggest keep it, though the computer would aim elsewhere", async () => {
    await screen.press("Expand");
    await expect(screen.spoken).toContainText("Expanding into");
    await expect(rowFor("5,2")).toHaveCount(1);
    await expect(screen.panel).toContainText("Hidden effects may change the odds.");
    const orders: any[] = await screen.playSuggested();
    expect(orders.filter((order) => order.type === "bombard")).toEqual([bombard(5, 2)]);
  });

  await test.step("The report tells of the shots, and the record waits for the end", async () => {
    await game.save(ben, 1, [], true);
    await screen.expectTurn(2);
    const [strike] = (await ann.get(`${game.path}/turns/1/report`)).strikes;
    await screen.press("Report");
    await expect(screen.panel).toContainText(new RegExp(`You fired ${shots} shots? at 5,2`));
    await expect(screen.panel).toContainText(
      new RegExp(`Ben lost ${strike.lost} arm.* to ${shots} shots?, at 5,2`),
    );

    const record = page.getByRole("link", { name: "Download the record" });
    await screen.press("Menu");
    await expect(screen.button("Resign")).toBeVisible();
    await expect(record).toBeHidden();
    await game.agreeToDraw();
    await expect(page.getByRole("dialog", { name: "A draw" })).toBeVisible();
    await screen.press("Close", "Menu");
    await expect(record).toBeVisible();
  });
});

test("A turn is played from the console, and only the server judges the order", async ({
  page,
  server,
}) => {
  const { ann, ben, game } = await duel(server, { rules });
  const screen = await new GameScreen(page).open(ann, game);
  await page.keyboard.press("`");
  await screen.type("help bombard");
  await expect(screen.consoleOutput).toContainText("bombard HEX Fire the mortar at a hex");

  await screen.type("bombard 0,0");
  await expect(page.getByRole("alert")).toContainText("is sea");
  await screen.type("legal");
  await expect(screen.rows).toHaveCount(0);

  await screen.type("bombard 4,2");
  await screen.type("do DEPLOY HEX(2, 2)");
  await expect(screen.rows).toHaveText([/Bombard 4,2/, /Deploy on 2,2/]);
  await screen.type("orders");
  await expect(screen.consoleOutput).toContainText("Bombard 4,2 not confirmed");
  await screen.type("cancel 2,2");
  await screen.type("ready");
  await expect(screen.state).toHaveText("Ready, waiting for 1");
  expect((await ann.get(game.orders(1))).orders).toEqual([bombard(4, 2)]);

  await game.save(ben, 1, [], true);
  await screen.expectTurn(2);
  expect((await ann.get(`${game.path}/turns/1/report`)).mortar.events).toMatchObject([
    { hex: [4, 2] },
  ]);
});

test("The chance of an attack counts the draft's own strike", async ({ anotherPage, server }) => {
  const { ann, game } = await duel(server, { rules });
  const page = await anotherPage(phone);
  const screen = await new GameScreen(page, true).open(ann, game);
  await screen.press("Bombard");
  await screen.pick([4, 2]);
  await screen.press("Move");
  await screen.pick([4, 2]);
  await screen.press("One army fewer", "One army fewer", "Confirm");
  await expect(screen.state).toHaveText("Saved");

  const { orders } = await ann.get(game.orders(1));
  const chanceOf = async (list: any[]) => {
    const { attacks } = await ann.ok("POST", `${game.path}/turns/1/preview`, { orders: list });
    return Math.round(100 * attacks[0].odds.attacker);
  };
  const chance = await chanceOf(orders);
  expect(chance).toBeGreaterThan(
    await chanceOf(orders.filter((order: any) => order.type !== "bombard")),
  );
  await screen.pick([4, 2]);
  await expect(screen.card).toContainText(`${chance}% to take it`);
  await expectAccessible(page);
});

test("The tolls, supply and other effects in a view are counted and told", async ({
  page,
  server,
}) => {
  const { ann, game } = await duel(server, { rules });
  const effect = (kind: string, seat: number, amount: number) => ({
    kind,
    hexes: [[4, 3]],
    seats: [seat],
    amount,
    chance: 0,
  });
  const view = {
    ...(await game.view(1, ann)),
    effects: [effect("toll", 2, 2), effect("toll", 1, 5), effect("cover", 2, 10)],
    added_supply: [{ hex: [4, 3], amount: 6 }],
  };
  await page.route("**/view", (route) => route.fulfill({ json: view }));
  const screen = await new GameScreen(page).open(ann, game);
  await screen.pick([4, 3]);
  await expect(screen.card).toContainText("Free · toll 2 · supply 7 · cover +10 (Ben)");
  await expect(screen.card.getByRole("status", { name: "Armies" })).toHaveText("3");
});

test("Only a game with the expansion loads its code and its words", async ({
  anotherPage,
  server,
}) => {
  const { ann, ben, game } = await duel(server, { rules });
  const classic = await startGame(server, {}, [ann, ben]);
  for (const [one, isLoaded] of [
    [classic, false],
    [game, true],
  ] as const) {
    const page = await anotherPage();
    const found = watchCode(page, /bombard/i);
    const screen = await new GameScreen(page).open(ann, one);
    await expect(screen.button("Bombard")).toHaveCount(Number(isLoaded));
    expect(await found()).toHaveLength(Number(isLoaded));
  }
});
