// A siege in the browser.
import type { Page } from "@playwright/test";
import { expectAccessible, phone, signInAs, smallPhones, watchCode } from "../support/browser";
import { Table } from "../support/games";
import { cast, startSiege, straight, tower } from "../support/siege";
import { expect, test } from "./fixtures";
import { duel, GameScreen, takeLesson } from "./game-screen";

const barOf = (page: Page) => page.getByRole("region", { name: "Lives, gold and mana" });
const waveOf = (page: Page) => page.getByRole("region", { name: "The wave" });
const idOf = (page: Page) => new URL(page.url()).pathname.split("/")[2];

async function expectWave(page: Page, wave: number) {
  await expect(page.getByRole("banner").getByText(new RegExp(`^Wave ${wave}\\b`))).toBeVisible();
}

async function passWave(screen: GameScreen, next: number) {
  await screen.press("Ready", "Skip");
  await expectWave(screen.page, next);
}

test("Towers are built from a hex's card, tried in a forecast, and seen at work", async ({
  page,
  server,
}) => {
  const ann = await server.guest("Ann");
  const game = await startSiege(server, [ann], { gold: 300 });
  const screen = await new GameScreen(page).open(ann, game);
  await expect(screen.panel).toContainText("Next: wave 1Grunt × 12");
  await screen.press("Forecast");
  await expect(page.getByRole("main")).toContainText("Forecast: 12 lives are lost.");

  const outOfRange = await screen.colourAt([8, 1]);
  await screen.pick([5, 1]);
  await screen.press("Sniper 200 gold");
  await expect(screen.card).toContainText("Sniper I 5,1 · 229 physical a second · range 4");
  await expect.poll(() => screen.colourAt([8, 1])).not.toEqual(outOfRange);
  await screen.press("Level II 400 gold");
  await expect(screen.card).toContainText("You need 100 more gold.");
  await expectAccessible(page);
  await screen.press("Take back", "Fire 100 gold", "Lava 200 gold", "Aims at: first");
  await screen.pick([7, 1]);
  await screen.press("Cannon 60 gold", "Meteor");
  await screen.pick([3, 2]);
  await screen.press("Wait for more creeps", "Forecast");
  await expect(page.getByRole("main")).toContainText("Forecast: no creep gets through.");
  await expect(barOf(page)).toHaveText("204010");

  await screen.press("Ready");
  await expect(waveOf(page)).toBeVisible();
  const gate = await screen.colourAt([1, 2], { x: 0, y: 0 });
  await expect.poll(() => screen.colourAt([1, 2], { x: 0, y: 0 })).not.toEqual(gate);
  await screen.pick([9, 4]);
  await screen.press("4×");
  await expectWave(page, 2);
  expect((await ann.get(game.orders(1))).orders).toEqual([
    tower([5, 1], "lava"),
    { type: "target", hex: [5, 1], at: "strongest" },
    tower([7, 1], "cannon"),
    cast("meteor", [3, 2], 5),
  ]);

  await screen.press("Report");
  await expect(screen.panel).toContainText("No creep of wave 1 got through. It paid 78 gold.");
  await expect(screen.panel).toContainText(/Lava I 5,1[\d,]+ damage, \d+ kills/);
  await expectAccessible(page);
  await screen.pick([7, 1]);
  await screen.press("Raze for 42");
  await expect(barOf(page).getByRole("img", { name: "160 gold" })).toBeVisible();
});

test("One tap on the home page starts a siege, whose end is told only after its wave", async ({
  anotherPage,
  server,
}) => {
  const page = await anotherPage(smallPhones[0]);
  await page.goto(server.url);
  await page.getByRole("button", { name: "Or defend a keep" }).tap();
  await expectWave(page, 1);
  await expect(page.getByRole("timer")).toHaveCount(0);
  const game = new Table(server, idOf(page));
  const screen = await new GameScreen(page, true).learnMap(server.admin, game);
  await expectAccessible(page);

  await passWave(screen, 2);
  await page.getByRole("button", { name: /^Wave 1 cost 12 lives/ }).tap();
  await expect(screen.panel).toContainText("Got throughGrunt × 12 · 100% health left");
  await screen.press("Ready");
  const emptyTurn = page.getByRole("dialog").getByRole("button", { name: /no orders/i });
  await expect(emptyTurn.or(waveOf(page))).toBeVisible();
  if (await emptyTurn.isVisible()) await emptyTurn.tap();
  await expect(waveOf(page).getByRole("img", { name: "8 lives" })).toBeVisible();
  await expect(screen.state).toHaveText("Playing out");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await screen.press("Skip");
  await expect(page.getByRole("dialog", { name: "The keep has fallen" })).toContainText(
    "The last life was lost in wave 2.",
  );
  await expectAccessible(page);
});

test("A player sees what another has confirmed, and is told of a hex that both want", async ({
  anotherPage,
  server,
}) => {
  const [ann, ben] = [await server.guest("Ann"), await server.guest("Ben")];
  const game = await startSiege(server, [ann, ben]);
  const screen = await new GameScreen(await anotherPage(phone), true).open(ben, game);
  const { page } = screen;
  await screen.pick([5, 1]);
  await screen.press("Magic 40 gold");
  await game.save(ann, 1, [tower([5, 1], "arrow"), tower([7, 1], "cannon")]);
  await expect(page.getByRole("main")).toContainText("Another player builds at 5,1 too");
  await screen.press("Undo");
  await screen.pick([7, 1]);
  await expect(screen.card).toContainText("Cannon 7,1 · Ann");
  await expect(screen.card.getByRole("group")).toHaveCount(0);
  await screen.press("Players");
  await expect(screen.panel.getByRole("row", { name: /Ann/ })).toContainText("160400");
});

test("The keyboard and the console give a siege's orders, and no army's", async ({
  page,
  server,
}) => {
  const ann = await server.guest("Ann");
  const game = await startSiege(server, [ann], { gold: 900 });
  const screen = await new GameScreen(page).open(ann, game);
  await screen.canvas.press("Enter");
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(screen.button("Arrow 40 gold")).toBeFocused();
  for (const key of ["Tab", "Enter", "+"]) await page.keyboard.press(key);
  await expect(screen.rows).toContainText([/Sniper II at \d,1/]);
  await page.keyboard.press("x");
  await expect(screen.rows).toHaveCount(0);

  await screen.expectAnswers([
    ["tower 5,2 arrow", "Towers stand on open land off the roads."],
    ["tower 5,1 chain 3", "Chain III at 5,1"],
    ["tower 6,1 disc", "You need 100 more gold."],
    ["target 5,1 weakest", "aims at the weakest"],
    ["cast frost 4,2 3", "Frost at 4,2"],
    ["cast rally 5,2", "You need 20 more mana."],
    ["waves", "20 lives, 100 gold, 10 mana. Wave 1: Grunt × 12"],
    ["forecast", "no creep gets through"],
    ["move 1,1 2,1", 'There is no command called "move".'],
  ]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("r");
  await expect(waveOf(page)).toBeVisible();
  await page.keyboard.press("d");
  await expect(screen.button("2×")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Escape");
  await expectWave(page, 2);
  expect((await ann.get(game.orders(1))).orders).toEqual([
    tower([5, 1], "chain", 3),
    { type: "target", hex: [5, 1], at: "weakest" },
    cast("frost", [4, 2], 3),
  ]);
});

test("The lesson leads through towers, a forecast, an upgrade and a spell", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/rules/siege`);
  await expect(page.getByRole("main")).toContainText("Slows creeps within 1 by 60% for 7 seconds.");
  await expectAccessible(page);
  const { screen, guide, pointed } = await takeLesson(page, server, "Choose the ringed hex");
  const follow = (name: string) => pointed.filter({ hasText: name }).click();
  await screen.pick([6, 2]);
  await follow("Arrow");
  await screen.pick([3, 4]);
  for (const name of ["Fire", "Forecast", "Ready"]) await follow(name);
  await screen.press("Skip");
  await expect(guide).toContainText("choose your first tower");
  await screen.pick([6, 2]);
  for (const name of ["Rapid", "Ready"]) await follow(name);
  await screen.press("Skip");
  await follow("Meteor");
  await screen.pick([3, 1]);
  await follow("Ready");
  await screen.press("Skip");
  await expect(guide).toContainText("Build for the boss of wave 5");
  await expect(barOf(page).getByRole("img", { name: "20 lives" })).toBeVisible();
});

test("An endless siege warns before Suggest, and its score goes into the table", async ({
  page,
  server,
}) => {
  const ann = await server.guest("Ann");
  await signInAs(page, ann, "/new");
  await page.getByRole("link", { name: /^Siege Build towers/ }).click();
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.getByRole("checkbox", { name: /^Endless/ }).check();
  await expect(page.getByRole("main")).toContainText("Nobody has a score here yet.");
  await page.getByRole("button", { name: "Start the siege" }).click();
  await expectWave(page, 1);

  const screen = new GameScreen(page);
  await screen.press("Suggest");
  await expect(page.getByRole("dialog")).toContainText("the score of this game no longer counts");
  await screen.press("Go back");
  await passWave(screen, 2);
  await new Table(server, idOf(page)).pass([ann]);
  await screen.press("Skip");
  await expect(page.getByRole("dialog")).toContainText("Score: 1 wave.");
  await page.getByRole("link", { name: "Best scores" }).click();
  await expect(
    page.getByRole("region", { name: "Best scores" }).getByRole("row").last(),
  ).toContainText("1Ann");
  await expectAccessible(page);
});

test("The editor draws roads, says what is wrong with one, and plays a siege on them", async ({
  page,
  server,
}) => {
  const ann = await server.guest("Ann");
  const { id } = await ann.ok("POST", "/me/maps", {
    name: "Field",
    map: { terrain: straight.terrain },
  });
  await signInAs(page, ann, `/maps/${id}`);
  const screen = new GameScreen(page);
  await screen.learnMap({ get: async () => ({ layout: "odd-r", ...straight }) } as any, {
    path: "",
  });
  const checks = page.locator(".map-checks");

  await screen.press("Road");
  await screen.drag([0, 2], [4, 2]);
  await screen.drag([4, 2], [6, 2]);
  await screen.drag([4, 0], [2, 0]);
  await expect(checks).toContainText("Road 2 crosses the sea at [2, 0].");
  await screen.press("Cut road");
  await screen.pick([2, 0]);
  await expect(checks).toContainText("Road 2 ends at [3, 0], but the keep is at [6, 2]");
  await screen.press("Road");
  await screen.drag([3, 0], [3, 1], [4, 2]);
  await expect(checks).toContainText("All 2 roads lead to the keep.");

  await screen.press("Play a siege", "Start the siege");
  await expectWave(page, 1);
  const { roads } = await ann.get(`/games/${idOf(page)}/map`);
  expect(roads.map((road: number[][]) => road.join(" "))).toEqual([
    "0,2 1,2 2,2 3,2 4,2 5,2 6,2",
    "4,0 3,0 3,1 4,2 5,2 6,2",
  ]);
});

test("A classic game fetches none of the siege's code, words or styles", async ({
  page,
  server,
}) => {
  const found = watchCode(page, /Grapeshot/, /tower-tree/, /fire_arrows/);
  const { ann, game } = await duel(server);
  await new GameScreen(page).open(ann, game);
  expect(await found()).toEqual([]);
  await new GameScreen(page).open(ann, await startSiege(server, [ann]));
  await expect.poll(found).toHaveLength(3);
});
