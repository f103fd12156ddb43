// Playing cards on the game's screen.
import type { Page } from "@playwright/test";
import {
  expectAccessible,
  pauseClockAfter,
  phone,
  smallPhones,
  touchscreenOf,
  watchCode,
} from "../support/browser";
import { bulwark, ember, gale, play, startHolding } from "../support/cards";
import { drawnMap } from "../support/maps";
import type { Server } from "../support/server";
import { expect, test } from "./fixtures";
import { border, duel, GameScreen, takeLesson } from "./game-screen";

async function duelHolding(server: Server, deck: object[], wanted: string[], map = border) {
  const [ann, ben] = [await server.guest("Ann"), await server.guest("Ben")];
  const game = await startHolding(server, { map, turn_seconds: 600 }, [ann, ben], deck, wanted);
  const savedCards = async () => (await ann.get(game.orders(1))).orders.filter(({ card }) => card);
  return { ann, ben, game, savedCards };
}

const handOf = (page: Page) => page.getByRole("group", { name: "Your hand" });
const cardIn = (page: Page, name: string) => handOf(page).getByRole("button", { name }).first();

test("A card is aimed by mouse, changes the odds, turns over and stays", async ({
  page,
  server,
}) => {
  const { ann, ben, game, savedCards } = await duelHolding(server, ember, ["wildfire"]);
  const screen = await new GameScreen(page).open(ann, game);
  await expect(handOf(page).getByRole("button")).toHaveCount(7);
  await screen.pick([4, 2]);
  await screen.press("One army fewer", "One army fewer");
  const chance = screen.rows.filter({ hasText: "4,2" }).getByText(/%$/);
  const plainChance = Number.parseInt(await chance.innerText(), 10);

  await test.step("Picking it dims where it may not go, and its shape follows the pointer", async () => {
    const [far, near] = [await screen.colourAt([7, 1]), await screen.colourAt([5, 2])];
    await cardIn(page, "Wildfire").click();
    await expect.poll(async () => (await screen.colourAt([7, 1]))[1]).toBeLessThan(far[1] - 30);
    const dimmed = await screen.colourAt([5, 2]);
    expect(dimmed).not.toEqual(near);
    const { x, y } = await screen.pointAt([4, 2]);
    await page.mouse.move(x, y);
    await expect.poll(() => screen.colourAt([5, 2])).not.toEqual(dimmed);
    await expect
      .poll(async () => Number.parseInt(await chance.innerText(), 10))
      .toBeGreaterThan(plainChance);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(chance).toHaveText(`${plainChance}%`);
  });

  await test.step("A place out of reach is refused, and Suggest keeps the card", async () => {
    await cardIn(page, "Wildfire").click();
    await screen.pick([7, 1]);
    await expect(screen.spoken).toContainText("Wildfire must go on or next to your own land");
    await screen.pick([4, 2]);
    await expect(cardIn(page, "Played")).toContainText("Wildfire");
    await screen.playSuggested();
    expect(await savedCards()).toEqual([play("wildfire", [4, 2])]);
  });

  await game.save(ben, 1, [], true);
  await expect(screen.button("Skip")).toBeVisible();
  await screen.expectTurn(2);
  await screen.press("Report");
  await expect(screen.panel).toContainText("You played Wildfire at 4,2");
  await screen.press(/^Cards on the map/);
  await expect(page.getByRole("dialog").getByRole("listitem").first()).toContainText(
    /Wildfire at 4,2.*1 turn left/,
  );
  await expectAccessible(page);
});

test("A turn's cards are shown on the map before the armies march", async ({ page, server }) => {
  const { ann, ben, game } = await duelHolding(server, ember, ["catapult"]);
  await page.clock.install();
  const screen = await new GameScreen(page).open(ben, game);
  const { x, y } = await screen.pointAt([5, 2]);
  const picture = () => page.screenshot({ clip: { x: x - 20, y: y - 20, width: 40, height: 40 } });
  await game.save(ann, 1, [play("catapult", [5, 2])], true);
  await pauseClockAfter(page, 5000);
  const pictures = [await picture()];
  await game.save(ben, 1, [], true);
  await expect
    .poll(async () => page.clock.runFor(1).then(() => screen.button("Skip").isVisible()))
    .toBe(true);
  for (const ms of [250, 700]) {
    await page.clock.runFor(ms);
    pictures.push(await picture());
  }
  expect(new Set(pictures.map((one) => one.toString("base64"))).size).toBe(3);
  await expect(handOf(page)).toBeHidden();
  await page.clock.runFor(4000);
  await expect(handOf(page)).toBeVisible();
});

test("A ray is placed by a drag, by two clicks, by keys and from the console", async ({
  page,
  server,
}) => {
  const { ann, game, savedCards } = await duelHolding(server, ember, ["flame-lance"]);
  const screen = await new GameScreen(page).open(ann, game);
  const expectSaved = async (order: object) => {
    await screen.press("Confirm");
    await expect.poll(savedCards).toEqual([order]);
  };

  await cardIn(page, "Flame Lance").click();
  await screen.drag([3, 2], [6, 2]);
  await expectSaved(play("flame-lance", [3, 2], [4, 2]));

  await cardIn(page, "Flame Lance").click();
  await screen.pick([3, 1]);
  await expect(page.getByRole("region", { name: "The picked card" })).toContainText(
    "the way that it runs",
  );
  await screen.pick([1, 1]);
  await expectSaved(play("flame-lance", [3, 1], [2, 1]));

  await screen.pick([2, 2]);
  await page.keyboard.press("n");
  const picked = handOf(page).getByRole("button", { pressed: true });
  do await page.keyboard.press("k");
  while (!(await picked.innerText()).includes("Flame Lance"));
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(screen.rows.filter({ hasText: "Play Flame Lance" }).first()).toBeVisible();
  await screen.press("Confirm");
  await expect
    .poll(async () => (await savedCards()).map(({ hex, toward }) => toward[0] - hex[0]))
    .toEqual([1]);

  await screen.expectAnswers([
    ["hand", "Flame Lance (close, ray): Strike 3."],
    ["play moat 2,2", "Moat is not in your hand."],
    ["play flame lance 2,2", "Flame Lance is a ray."],
    ["play FLAME-LANCE 2,2 2,4", "Flame Lance will be played at 2,2."],
    ["unplay", "The card is back in your hand."],
  ]);
});

test("On a phone a card is dragged from the hand, and its landing opens a guarded shore", async ({
  anotherPage,
  server,
}) => {
  const strait = drawnMap(["~~~~~~", "~C~~T~", "~~~~~~"], ["", " a  b"], { "1,1": 4, "4,1": 1 });
  const { ann, game } = await duelHolding(server, gale, ["tailwind"], strait);
  const page = await anotherPage(phone);
  const screen = await new GameScreen(page, true).open(ann, game);
  await screen.pick([4, 1]);
  await expect(screen.state).toHaveText("No orders yet");

  const box = (await cardIn(page, "Tailwind").boundingBox()) as DOMRect;
  const from = { x: box.x + box.width / 2, y: box.y + 20 };
  const touch = await touchscreenOf(page);
  const previewed = page.waitForResponse(
    async (reply) => reply.url().endsWith("/preview") && "crossings" in (await reply.json()),
  );
  await touch("touchStart", from);
  await touch("touchMove", { x: from.x, y: from.y - 40 });
  await touch("touchMove", await screen.pointAt([2, 1]));
  await touch("touchEnd");
  await previewed;
  await screen.pick([4, 1]);
  await screen.press("Confirm");
  await expect(screen.state).toHaveText("Saved");
  expect((await ann.get(game.orders(1))).orders).toEqual(
    expect.arrayContaining([
      play("tailwind", [2, 1]),
      expect.objectContaining({ type: "move", to: [4, 1] }),
    ]),
  );
});

for (const options of smallPhones) {
  test(`A trap is laid by touch at ${options.viewport.width} × ${options.viewport.height}`, async ({
    anotherPage,
    server,
  }) => {
    const { ann, ben, game } = await duelHolding(server, bulwark, ["pitfall"]);
    const screen = await new GameScreen(await anotherPage(options), true).open(ann, game);
    await screen.centre([2, 2]);
    await cardIn(screen.page, "Pitfall").tap();
    await expectAccessible(screen.page);
    await screen.pick([2, 1]);
    await screen.press("Ready");
    await game.save(ben, 1, [], true);
    await screen.expectTurn(2);

    const rival = await new GameScreen(await anotherPage(options), true).open(ben, game);
    await rival.press(/1 hidden trap$/);
    await expect(rival.page.getByRole("dialog")).toContainText(/Ann laid a trap.*5 turns left/);
  });
}

test("The lesson leads through a strike and its odds to the next turn", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/rules/cards`);
  const { screen, guide, pointed } = await takeLesson(page, server, "You hold 7 cards");
  await pointed.click();
  await expect(guide).toContainText("Put it on the ringed hex");
  await screen.pick([4, 3]);
  await expect(guide).toContainText("Choose the ringed town");
  await screen.pick([4, 3]);
  await expect(guide).toContainText("The odds already count your card");
  await pointed.click();
  await screen.expectTurn(2);
  await expect(guide).toContainText(/Traps|Outguess your rival/);
  await page.keyboard.press("?");
  await page.getByRole("dialog").getByRole("button", { name: /rules/i }).click();
  await expect(page.getByRole("dialog")).toContainText("What cards do");
});

test("A classic game fetches no card's code, words or styles", async ({ page, server }) => {
  const found = watchCode(page, /Fire Attack/, /card-face/, /rayStart/);
  const { ann, game } = await duel(server);
  await new GameScreen(page).open(ann, game);
  expect(await found()).toEqual([]);
  await page.goto(`${server.url}/learn/cards`);
  await handOf(page).waitFor();
  await expect.poll(found).toHaveLength(3);
});
