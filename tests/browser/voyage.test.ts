// The voyage on the game's screen.
import type { Page } from "@playwright/test";
import { expectAccessible, phone, signInAs, smallPhones, watchCode } from "../support/browser";
import { choicesOf, choose, coast, fire, rig, sail } from "../support/voyage";
import { expect, test } from "./fixtures";
import { duel, GameScreen, takeLesson } from "./game-screen";

const terms = { map: coast, rules: { voyage: {} } };
const windowOf = (page: Page) => page.getByRole("dialog");
const helmOf = (page: Page) => page.getByRole("region", { name: "Your ship" });
const inWindow = (page: Page, name: string) =>
  windowOf(page).getByRole("button", { name, exact: true });

test("A click on the ship takes it up, to set a course, a rig and a barrage", async ({
  page,
  server,
}) => {
  const { ann, game } = await duel(server, terms);
  const screen = await new GameScreen(page).open(ann, game);
  await screen.pick([0, 1]);
  await screen.centre([7, 2]);
  await screen.pick([7, 2]);
  await expect(helmOf(page)).toContainText(
    "6 hexes, in this turn. Water 5 and food 5 will be left.",
  );
  await screen.press(/^Easy/);
  await screen.pick([11, 0]);
  await expect(helmOf(page)).toContainText("11 hexes, in 3 turns.");
  await screen.press("Fire", /^Rockets/);
  await screen.centre([4, 3]);
  await screen.pick([8, 3]);
  await expect(screen.spoken).toContainText("The guns reach 5 hexes");
  await screen.pick([4, 3]);
  await expectAccessible(page);

  await screen.press("Ship");
  await inWindow(page, "Boats").click();
  await expect(windowOf(page)).toContainText("shots hit 65% of the time");
  for (const tab of ["Ship", "Crew", "Hold", "Signals", "Log"]) {
    await inWindow(page, tab).click();
    await expectAccessible(page);
  }
  await inWindow(page, "Close").click();
  await screen.press("Done", "Confirm");
  await expect(screen.state).toHaveText("Saved");
  expect((await ann.get(game.orders(1))).orders).toEqual([
    sail(11, 0),
    fire("rockets", 4, 3),
    rig("easy", "lamp"),
  ]);
});

test("A dialogue on a phone shows costs and chances, and its outcome goes into the log", async ({
  anotherPage,
  server,
}) => {
  const { ann, ben, game } = await duel(server, terms);
  await game.save(ann, 1, [sail(6, 1)], true);
  await game.save(ben, 1, [], true);
  const [book, { ship, choices, advice }] = [
    await ann.get("/voyage"),
    (await game.view(2, ann)).voyage,
  ];
  const say = (...place: string[]) => book.words[[ship.dialogue.event, ...place].join(".")];
  const [first] = choicesOf(book, ship.dialogue);

  const screen = await new GameScreen(await anotherPage(phone), true).open(ann, game);
  const { page } = screen;
  const banner = page.getByRole("button", { name: say("title") });
  await banner.tap();
  await expect(windowOf(page)).toContainText(say("start", "advice", advice[0].officer));
  await expect(windowOf(page).getByRole("img", { name: /with faith 7 of 10/ })).toHaveCount(
    advice.length,
  );
  const button = windowOf(page).getByRole("button", { name: say("start", first.id) });
  for (const amount of Object.values(first.cost ?? {}))
    await expect(button).toContainText(`−${amount}`);
  if (first.check) await expect(button).toContainText(`${choices[0].chance}%`);
  await button.tap();
  await expectAccessible(page);
  await inWindow(page, "Done").tap();
  await expect(banner).toBeHidden();
  await game.save(ben, 2, [], true);
  await screen.press("Ready");
  await screen.expectTurn(3);
  expect((await ann.get(game.orders(2))).orders).toContainEqual(choose(first.id));

  const [{ failed }] = (await game.view(3, ann)).voyage.ship.log;
  const outcome = say("start", first.id, failed ? "failure" : "outcome");
  await banner.tap();
  await expect(windowOf(page)).toContainText(outcome);
  await inWindow(page, "Close").tap();
  await screen.press("Your ship", "Ship", "Log");
  await expect(windowOf(page)).toContainText(outcome);
});

test("A closed choice says why, and a course says when the water will not last", async ({
  page,
  server,
}) => {
  const { ann, ben, game } = await duel(server, terms);
  await game.save(ann, 1, [sail(6, 0)], true);
  await game.save(ben, 1, [], true);
  // Which dialogue opens is up to the dice, so this one is put into the replies.
  const closed = { lacks: "number", name: "timber", least: 2 };
  const choices = [{ choice: "cut", chance: 70, closed }];
  await page.route(/turns\/2(\/view|\/preview)?$/, async (route) => {
    const response = await route.fetch();
    const json = await response.json();
    Object.assign(json.voyage, { choices }, json.voyage.ship ? { advice: [] } : { runs_out_on: 3 });
    Object.assign(json.voyage.ship ?? {}, {
      log: [],
      dialogue: { event: "shipworm", scene: "start" },
    });
    await route.fulfill({ response, json });
  });
  const screen = await new GameScreen(page).open(ann, game);
  await page.getByRole("button", { name: "The Worm" }).click();
  const cut = windowOf(page).getByRole("button", { name: "Heel her" });
  await expect(cut).toContainText("Shipwrights 70%Timber −2");
  await expect(cut).toContainText("Not enough aboard. Timber: 2 needed.");
  await expect(cut).toBeDisabled();
  await inWindow(page, "Done").click();
  await screen.press("Your ship");
  await expect(helmOf(page)).toContainText("water or food runs out next turn");
});

test("The keyboard, the console and BASIC give the ship's orders", async ({ page, server }) => {
  const { ann, game } = await duel(server, terms);
  const screen = await new GameScreen(page).open(ann, game);
  await screen.canvas.press("Enter");
  for (const key of ["q", "ArrowRight", "ArrowRight", "Enter", "Escape"])
    await page.keyboard.press(key);
  await expect(screen.rows).toContainText(["Sail to 2,1"]);

  await screen.expectAnswers([
    ["sail 5,0", "Sail to 5,0"],
    ["pace press", "Ship pressing on"],
    ["man galley", "Galley: manned."],
    ["fire mortar 4,3", "Mortar: no barrage is left."],
    ["choose 1", "Nobody is waiting for an answer."],
    ["voyage", "Ship at 0,1 · Press · Lamp · Boats · Galley"],
    ['print SHIP, ABOARD("water"), ABOARD("Marines.faith"), SHIPS, COUNT(PORTS)', "0,1 5 7 13,1 2"],
    ['print ABOARD("rum")', "ABOARD does not know “rum”. It takes water, food"],
    ['do CHOOSE "x"', "CHOOSE has nothing to choose from in this turn."],
    ["help rig", 'RIG "press", "lamp lifelines"'],
    ['do SAIL HEX(9, 0): RIG "easy", "lamp, pumps": FIRE "cannon", HEX(4, 3)', "3 orders"],
  ]);
  await page.keyboard.press("Escape");
  await screen.press("Confirm");
  await expect(screen.state).toHaveText("Saved");
  expect((await ann.get(game.orders(1))).orders).toEqual([
    sail(9, 0),
    rig("easy", "lamp", "pumps"),
    fire("cannon", 4, 3),
  ]);
});

test("The lesson leads through a course, a barrage and a station to a dialogue", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/rules/voyage`);
  const { screen, guide, pointed } = await takeLesson(page, server, "Choose your ship");
  await pointed.click();
  await expect(guide).toContainText("Choose the ringed hex");
  await screen.pick([6, 1]);
  await pointed.filter({ hasText: "Fire" }).click();
  await screen.pick([5, 3]);
  for (const name of ["Ship", "Galley"]) await pointed.filter({ hasText: name }).click();
  await inWindow(page, "Close").click();
  await pointed.filter({ hasText: "Done" }).click();
  await screen.playSuggested();
  await screen.expectTurn(2);
  await pointed.filter({ hasText: "Answer" }).click();
  await expect(windowOf(page)).toContainText("Hear your officers");
  await windowOf(page).getByRole("button", { name: /Safe$/ }).click();
  await inWindow(page, "Done").click();
  await screen.playSuggested();
  await expect(guide).toContainText("Fair winds");
});

test("The Grand campaign preset has all three, and leaves most of a small phone's map clear", async ({
  anotherPage,
  server,
}) => {
  const page = await anotherPage(smallPhones[0]);
  const ann = await server.guest("Ann");
  await signInAs(page, ann, "/new");
  await page.getByRole("radio", { name: /^Grand campaign/ }).check();
  await page.getByLabel("Of which bots").fill("5");
  await page.getByRole("button", { name: "Create game" }).click();
  await expect(page.getByRole("button", { name: /^Cash/ })).toBeVisible();
  const { rules } = await ann.get(new URL(page.url()).pathname);
  expect(Object.keys(rules)).toEqual(expect.arrayContaining(["cards", "economy", "voyage"]));

  const clearShare = () =>
    page.getByRole("application").evaluate((canvas) => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const isClear = (at: number) =>
        document.elementFromPoint(
          left + (width * ((at % 20) + 0.5)) / 20,
          top + (height * (at + 10)) / 420,
        ) === canvas;
      return Array.from({ length: 400 }, (_, at) => at).filter(isClear).length / 400;
    });
  expect(await clearShare()).toBeGreaterThan(0.5);
  await page.getByRole("button", { name: "Your ship" }).tap();
  await expect(helmOf(page)).toBeVisible();
  expect(await clearShare()).toBeGreaterThan(0.4);
  await expectAccessible(page);
});

test("A classic game fetches none of the voyage's code, words or styles", async ({
  page,
  server,
}) => {
  const found = watchCode(page, /Sergeant Brack/, /helm-card/, /ABOARD/);
  const { ann, game } = await duel(server);
  await new GameScreen(page).open(ann, game);
  await page.keyboard.press("`");
  await expect(page.getByRole("textbox", { name: "Command" })).toBeVisible();
  expect(await found()).toEqual([]);
  await page.goto(`${server.url}/learn/voyage`);
  await expect(page.getByRole("button", { name: "Your ship" })).toBeVisible();
  await expect.poll(found).toHaveLength(3);
});
