// What browsers have stored is still read, and an order of an unknown type is never lost.
import { expect, test } from "./fixtures";
import { duel, GameScreen, savedOrders } from "./game-screen";

test("A draft in its stored form comes back, and is stored in that form again", async ({
  page,
  server,
}) => {
  const { ann, game } = await duel(server);
  const key = `draft ${game.id} 1 0`;
  const plan = [{ type: "move", from: 22, to: 34, armies: 2 }];
  const stored = { turn: 1, plan, base: [], revision: 0, unsent: [], user: ann.user.id };
  await page.goto(server.url);
  await page.evaluate(
    ([name, text]) => localStorage.setItem(name, text),
    [key, JSON.stringify(stored)],
  );

  const screen = await new GameScreen(page).open(ann, game);
  await expect(screen.rows).toHaveText([/Take 4,3/]);
  const inTab = () => page.evaluate((name) => JSON.parse(`${sessionStorage.getItem(name)}`), key);
  await expect.poll(inTab).toEqual(stored);
  await screen.press("Confirm");
  await expect(screen.state).toHaveText("Saved");
  expect(await savedOrders(ann, game)).toEqual(["move 2,2 4,3 2"]);
});

test("A saved order of an unknown type is shown, and sent back as it came", async ({
  page,
  server,
}) => {
  const { ann, game } = await duel(server);
  const raid = { type: "raid", from: [2, 2], to: [4, 2] };
  const saved = { orders: [raid], ready: false, revision: 0, saved: true, covered: false };
  await page.route("**/orders", (route) =>
    route.fulfill({ json: route.request().method() === "GET" ? saved : { revision: 1 } }),
  );
  await page.route("**/preview", (route) =>
    route.fulfill({ json: { problems: [], attacks: [], warnings: [], blocks: [] } }),
  );

  const screen = await new GameScreen(page).open(ann, game);
  await page.getByText("Saved orders (1)").click();
  await expect(page.getByRole("list", { name: "Saved orders" })).toHaveText(
    'raid{"from":[2,2],"to":[4,2]}',
  );
  expect(await screen.playSuggested("Confirm")).toContainEqual(raid);
});
