// The economy on the game's screen.
import type { Page } from "@playwright/test";
import { expectAccessible, phone, smallPhones, watchCode } from "../support/browser";
import { build, focus, offer, rush, valley } from "../support/economy";
import { expect, test } from "./fixtures";
import { duel, GameScreen, takeLesson } from "./game-screen";

const terms = { map: valley, rules: { economy: {} } };
const barOf = (page: Page) => page.getByRole("button", { name: /^Cash/ });
const windowOf = (page: Page) => page.getByRole("dialog");
const slider = (page: Page, name: string | RegExp) => windowOf(page).getByRole("slider", { name });

async function pressInWindow(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await windowOf(page).getByRole("button", { name, exact: true }).click();
}

test("Sliders move each other and the forecast, and the queue says when", async ({
  page,
  server,
}) => {
  const { ann, game } = await duel(server, terms);
  const screen = await new GameScreen(page).open(ann, game);
  await expect(barOf(page)).toHaveText(/Cash 150\+30Food 100\+24Minerals 100\+27/);
  await barOf(page).click();
  const shares = () =>
    windowOf(page)
      .getByRole("slider")
      .evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => +value));

  await slider(page, "Build").fill("10");
  await expect(windowOf(page)).toContainText("Work +80");
  await expect(windowOf(page)).toContainText("Food runs out in 2 turns");
  await slider(page, "Build").fill("2");
  await expect.poll(shares).toEqual([1, 4, 3, 2]);
  await slider(page, "Build").fill("5");
  await expect.poll(shares).toEqual([1, 2, 2, 5]);
  await expectAccessible(page);

  await pressInWindow(page, "Build", /^Cannon/);
  const queue = windowOf(page).getByRole("list", { name: "Queue" });
  await expect(queue).toContainText(/Cannon at .*1,1.*Done in turn 2/);
  await slider(page, /^Hire/).fill("40");
  await expect(queue).toContainText("Done in turn 1");
  await expectAccessible(page);
  await pressInWindow(page, "Close");

  await screen.pick([1, 3]);
  await screen.press("100 people");
  await slider(page, "Farm").fill("10");
  await expect(windowOf(page)).toContainText("Food +30");
  await pressInWindow(page, "Close");
  await screen.press("Confirm");
  await expect(screen.state).toHaveText("Saved");
  expect((await ann.get(game.orders(1))).orders).toEqual([
    focus(1, 2, 2, 5),
    build("cannon"),
    { type: "hire", work: 40 },
    { ...focus(0, 10, 0, 0), hex: [1, 3] },
  ]);
});

test("A draft shows its fuel, and says what to drop", async ({ page, server }) => {
  const { ann, game } = await duel(server, terms);
  await game.save(ann, 1, [offer("buy", "minerals", 9, 14)]);
  const screen = await new GameScreen(page).open(ann, game);
  await screen.pick([1, 2], [3, 2]);
  await expect(barOf(page)).toContainText("Fuel 18 · spending 126");
  await screen.press("Undo", "Deselect");
  await screen.pick([1, 2], [4, 2]);
  await expect(page.getByText("To afford the rest, drop 9 armies to 4,2.")).toBeVisible();
  await screen.press("Drop");
  await expect(barOf(page)).toHaveText(/\dSpending 126/);
});

test("Two players trade, one on a phone, and see the price and the delivery", async ({
  page,
  anotherPage,
  server,
}) => {
  const { ann, ben, game } = await duel(server, terms);
  const seller = await new GameScreen(page).open(ann, game);
  const buyer = await new GameScreen(await anotherPage(phone), true).open(ben, game);
  for (const [screen, side, price] of [
    [seller, "Sell", "6"],
    [buyer, "Buy", "8"],
  ] as const) {
    await barOf(screen.page).click();
    await pressInWindow(screen.page, "Market");
    await screen.page.getByRole("radio", { name: side }).check();
    await slider(screen.page, /a lot$/).fill(price);
    await slider(screen.page, /in all$/).fill("3");
    await pressInWindow(screen.page, /cash/);
    await expect(screen.page.getByRole("list", { name: "Your offers" })).toContainText(
      `${side} Food: 3 lots`,
    );
    await expectAccessible(screen.page);
    await pressInWindow(screen.page, "Close");
    await screen.press("Ready");
  }
  await buyer.expectTurn(2);
  await seller.press("Report");
  await expect(seller.panel).toContainText("You sold Food: 3 lots at 6");
  await barOf(buyer.page).tap();
  await pressInWindow(buyer.page, "Market");
  await expect(
    buyer.page.getByRole("img", { name: "Food: the latest prices were 6." }),
  ).toBeVisible();
  await expect(buyer.page.getByRole("list", { name: "On their way" })).toHaveText(
    "Food × 30After turn 3",
  );
});

for (const options of smallPhones) {
  test(`A unit marches by touch at ${options.viewport.width} × ${options.viewport.height}`, async ({
    anotherPage,
    server,
  }) => {
    const { ann, ben, game } = await duel(server, terms);
    const screen = await new GameScreen(await anotherPage(options), true).open(ann, game);
    await game.save(ann, 1, rush("cannon"), true);
    await game.pass([ben]);
    await screen.expectTurn(2);
    await expect(barOf(screen.page)).toContainText("Food runs out next turn");
    await expect(screen.button("Skip")).toBeHidden();
    await screen.centre([2, 1]);
    await screen.pick([1, 1]);
    await screen.press("Cannon", "Flee if attacked");
    await expectAccessible(screen.page);
    await screen.pick([2, 1]);
    await screen.page
      .getByRole("region", { name: "Cannon" })
      .getByRole("button", { name: "Done" })
      .tap();
    await screen.press("Confirm");
    await expect(screen.state).toHaveText("Saved");
    expect((await ann.get(game.orders(2))).orders).toEqual([
      { type: "stance", unit: 11, stance: "withdraw" },
      { type: "march", unit: 11, to: [2, 1] },
    ]);
  });
}

test("Keys show a unit's reach and march it, and the console gives every order", async ({
  page,
  server,
}) => {
  const { ann, ben, game } = await duel(server, terms);
  await game.save(ann, 1, rush("cannon"), true);
  await game.pass([ben]);
  const screen = await new GameScreen(page).open(ann, game);
  const outOfBlock = await screen.colourAt([6, 3]);
  await screen.canvas.press("j");
  await expect
    .poll(async () => (await screen.colourAt([6, 3]))[1])
    .toBeLessThan(outOfBlock[1] - 30);
  for (const key of ["ArrowRight", "ArrowRight", "Enter", "Escape"]) await page.keyboard.press(key);
  await expect(screen.rows).toContainText(["March Cannon to 3,1"]);

  await screen.expectAnswers([
    ["march 11 7,2", "A unit marches only on your own land"],
    ["march 11 4,2", "March Cannon to 4,2"],
    ["stance 11 withdraw", "Cannon: withdraw if attacked"],
    ["focus 0 5 2 3", "Focus of all settlements"],
    ["build silo 2,2", "You have no settlement at 2,2."],
    ["build bank", "Bank is queued at"],
    ["hire 5", "Hire 5 work"],
    ["buy riders 1 70", "Buy Riders: 1 lot at up to 70"],
    ["unoffer riders", "Riders: you have no offer."],
    ["sell cannon 11 60", "Sell Cannon: 1 lot at 60 or more"],
    ["stores", "Cash: 180 now, 249 next turn"],
  ]);
});

test("The lesson leads through the queue, the people and the market to a unit", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/rules/economy`);
  const { screen, guide, pointed } = await takeLesson(page, server, "Press it to open your empire");
  for (const name of [/^Cash/, /^Build/, /^Cannon/, /^People/])
    await pointed.filter({ hasText: name }).click();
  await expect(windowOf(page)).toContainText("slide Build up");
  await slider(page, "Build").fill("6");
  await pointed.filter({ hasText: "Market" }).click();
  await pressInWindow(page, /cash/, "Close");
  await expect(guide).toContainText("Each army costs 1 cash");
  await screen.playSuggested();
  await screen.expectTurn(2);
  await expect(guide).toContainText("Your unit is ready");
  await expect(screen.button("Skip")).toBeHidden();
  await screen.pick([1, 2]);
  await screen.press("Cannon");
  await screen.pick([4, 3]);
  await expect(guide).toContainText("Now win the game");
});

test("A classic game fetches none of the economy's code, words or styles", async ({
  page,
  server,
}) => {
  const found = watchCode(page, /Food runs out/, /stores-bar/, /hungry_on/);
  const { ann, game } = await duel(server);
  await new GameScreen(page).open(ann, game);
  expect(await found()).toEqual([]);
  await page.goto(`${server.url}/learn/economy`);
  await barOf(page).waitFor();
  await expect.poll(found).toHaveLength(3);
});
