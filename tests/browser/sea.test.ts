import { expectAccessible, signInAs } from "../support/browser";
import { startGame } from "../support/games";
import { drawnMap, sealedIslands } from "../support/maps";
import { expect, test } from "./fixtures";
import { duel, GameScreen, savedOrders } from "./game-screen";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("The board counts down to the open sea, draws the bridge, and attacks over it", async ({
  page,
  server,
}) => {
  const map = drawnMap(["~~~~~~~~", "CC.~~~..", "~~~~~~~~"], ["", "aaa   bb"], {
    "0,1": 5,
    "2,1": 1,
    "6,1": 1,
  });
  const { ann, game } = await duel(server, { map, rules: { sea_opens: 3 } });
  const screen = await new GameScreen(page).open(ann, game);
  await screen.press("The sea opens in 2 turns");
  await expect(page.getByRole("dialog")).toContainText("From turn 3 the sea is open.");
  await page.keyboard.press("Escape");
  await game.pass();
  await expect(screen.button("The sea opens next turn")).toBeVisible();
  await expectAccessible(page);
  const water = await screen.colourAt([4, 1], { x: 0, y: 0 });

  await game.pass();
  await expect(screen.button("The sea is open")).toBeVisible();
  await expect.poll(() => screen.colourAt([4, 1], { x: 0, y: 0 })).not.toEqual(water);
  await screen.pick([0, 1], [6, 1]);
  await screen.press("Confirm");
  await expect(screen.state).toHaveText("Saved");
  expect(await savedOrders(ann, game)).toEqual([expect.stringMatching(/^move 0,1 6,1 /)]);
});

test("A stalemate is counted down, and a deadlock says why it ended the game", async ({
  page,
  server,
}) => {
  const idle = await duel(server, { rules: { stalemate_turns: 7 } });
  const screen = await new GameScreen(page).open(idle.ann, idle.game);
  await expect(screen.button(/^Stalemate/)).toBeHidden();
  for (let turn = 0; turn < 3; turn++) await idle.game.pass();
  await expect(screen.button("Stalemate in 4 turns")).toBeVisible();
  for (let turn = 0; turn < 4; turn++) await idle.game.pass();
  await expect(page.getByRole("dialog")).toContainText("nobody had gained ground for 7 turns");

  const sealed = await startGame(server, { map: sealedIslands }, [idle.ann, idle.ben]);
  await screen.open(idle.ann, sealed);
  await sealed.pass();
  await expect(page.getByRole("dialog")).toContainText("nobody could reach a rival or free land");
});

test("A new game's start and rules follow its seats and its land, until they are chosen", async ({
  page,
  server,
}) => {
  const ada = await server.guest("Ada");
  async function create(seats: number, choose = async () => {}, form = "/new") {
    await signInAs(page, ada, form);
    await page.getByLabel("Players", { exact: true }).fill(String(seats));
    await page.getByLabel("Of which bots").fill(String(seats - 1));
    await choose();
    await page.getByRole("button", { name: "Create game" }).click();
    await page.waitForURL(/\/games\//);
    const path = new URL(page.url()).pathname;
    const { map, rules } = await ada.get(path);
    const { blocks } = await ada.get(`${path}/turns/1/view`);
    // A random world that is short of land gives two empires in place of three.
    const empires = [2, 3].includes(blocks.length / seats) ? "two or three" : blocks.length / seats;
    return [map.width, map.height, empires, rules.conquest_percent, rules.sea_opens];
  }
  const check = (name: string) => page.getByRole("radio", { name, exact: true }).check();

  expect(await create(2)).toEqual([40, 30, 1, 60, null]);
  expect(await create(20)).toEqual([53, 38, 1, 51, null]);
  expect(await create(4, () => check("Several"))).toEqual([31, 22, "two or three", 70, 12]);
  const chosen = await create(2, async () => {
    await check("Islands");
    await check("Two or three");
    await page.getByRole("heading", { name: "Rules" }).click();
    await page.getByLabel("Land to win").fill("80");
    await page.getByLabel("The sea opens").selectOption({ label: "Never" });
  });
  expect(chosen).toEqual([40, 30, "two or three", 80, null]);

  for (const [name, terrain, turn] of [
    ["Strait", ["T.~~.T"], 12],
    ["Bay", ["T~~T", "...."], null],
  ] as const) {
    const { id } = await ada.ok("POST", "/me/maps", { name, map: { terrain } });
    const shown = () => expect(page.getByRole("img", { name: new RegExp(name) })).toBeVisible();
    const own = await create(2, shown, `/new?map=${id}`);
    expect(own[4]).toBe(turn);
  }
});
