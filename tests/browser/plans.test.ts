import { expectAccessible, phone, signInAs } from "../support/browser";
import { startGame } from "../support/games";
import { drawnMap } from "../support/maps";
import { expect, test } from "./fixtures";
import { duel, GameScreen, savedOrders } from "./game-screen";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("A game is won by plans alone on a phone, in two gestures a turn", async ({
  anotherPage,
  server,
}) => {
  const ann = await server.guest("Ann");
  const map = drawnMap(["CCC...", "CCC...", "CCC..."], ["aaabbb", "aaabbb", "aaabbb"]);
  const terms = { map, bots: 1, skill: "easy", suggest: false, rules: { conquest_percent: 80 } };
  const game = await startGame(server, terms, [ann]);
  const page = await anotherPage({ ...phone, reducedMotion: "reduce" });
  const screen = await new GameScreen(page, true).open(ann, game);
  await expect(screen.button("Suggest")).toBeHidden();

  await screen.press("Plans");
  await expect(page.getByRole("region", { name: "Plans" })).toContainText("Drag an arrow");
  await screen.slide([1, 1], await screen.pointAt([4, 1]));
  await expect(page.getByRole("list", { name: "Your plans" })).toContainText(/at \w+ the \w+/);
  await expectAccessible(page);
  for (let turn = 1; (await screen.nextTurn(turn)) !== "over"; turn++) {
    await screen.press("Follow my plans");
    await expect(screen.state).toHaveText(/not confirmed/);
    await screen.press("Ready");
  }
  await expect(page.getByRole("dialog").getByRole("heading", { level: 2 })).toHaveText("You win");
});

test("Plans are drawn, changed and erased, and reach another device", async ({
  page,
  anotherPage,
  server,
}) => {
  const { ann, game } = await duel(server);
  await ann.ok("PATCH", "/me/absence", { on_miss: "defend" });
  const screen = await new GameScreen(page).open(ann, game);
  const other = await new GameScreen(await anotherPage({ reducedMotion: "reduce" })).open(
    ann,
    game,
  );
  const plans = () => ann.get(`${game.path}/plans`);
  const list = page.getByRole("list", { name: "Your plans" });
  const bare = await other.colourAt([2, 1]);

  await screen.press("Plans");
  await screen.drag([2, 2], [3, 2], [5, 2]);
  await screen.press("at Ben");
  await expect(list).toContainText("to 5,2");
  await page.getByRole("radio", { name: "Bold" }).click();
  await page.getByRole("radio", { name: "Hold" }).check();
  await screen.pick([2, 1]);
  await expect(list).toContainText("hold 5 hexes");
  expect(await plans()).toMatchObject({
    pushes: [{ from: [2, 2], to: [5, 2], rival: null }],
    boldness: "bold",
  });
  await expect.poll(() => other.colourAt([2, 1])).not.toEqual(bare);

  await screen.press("Follow them if I miss a turn");
  await expect(page.getByText("A missed turn will not")).toBeHidden();
  await screen.pick([1, 1]);
  await expect(list).toContainText("hold 2 hexes");

  await other.press("Follow my plans");
  await expect(other.rows.filter({ hasText: "Attack 4,2" })).toBeVisible();
  await other.press("Confirm");
  await expect(other.state).toHaveText("Saved");
  expect((await savedOrders(ann, game)).join("\n")).toMatch(/^move \S+ 4,2 /m);

  await screen.press("Remove: to 5,2", "Remove: hold 2 hexes");
  await expect(other.button("Follow my plans")).toBeHidden();
  expect(await plans()).toMatchObject({ pushes: [], hold: [] });
});

test("A rated game made in the browser starts with Suggest off", async ({ page, server }) => {
  const ada = await server.guest("Ada");
  async function create(...labels: RegExp[]) {
    await signInAs(page, ada, "/new");
    await page.getByRole("heading", { name: "Company" }).click();
    for (const label of labels) await page.getByLabel(label).check();
    await page.getByRole("button", { name: "Create game" }).click();
    await page.waitForURL(/\/games\//);
    const { rated, suggest } = await ada.get(new URL(page.url()).pathname);
    return { rated, suggest };
  }
  expect(await create()).toEqual({ rated: true, suggest: false });
  await expect(page.getByText("Off: you give orders, or draw plans")).toBeVisible();
  expect(await create(/^Private/)).toEqual({ rated: false, suggest: true });
  expect(await create(/^Allow Suggest/)).toEqual({ rated: true, suggest: true });
});
