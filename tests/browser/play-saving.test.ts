// What the page says of one's orders is true, and nothing loses one.
import type { Page } from "@playwright/test";
import { deploy, move } from "../support/games";
import { expect, test } from "./fixtures";
import { duel, GameScreen, savedOrders } from "./game-screen";
import { network } from "./network";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const hasStoredDraft = (page: Page) =>
  page.waitForFunction(() => Object.keys(localStorage).some((key) => key.startsWith("draft")));

/** The armies that the saved list moves, by their target. */
async function savedMoves(...whose: Parameters<typeof savedOrders>) {
  const moves = (await savedOrders(...whose)).filter((line) => line.startsWith("move"));
  return moves.map((line) => line.split(" ").slice(2).join(" ")).sort();
}

test("Keep both has each order once, when the new tab began with this one's draft", async ({
  page,
  server,
}) => {
  const { ann, game } = await duel(server);
  const first = await new GameScreen(page).open(ann, game);
  await first.pick([4, 1]);
  await hasStoredDraft(page);
  const second = await new GameScreen(await page.context().newPage()).open(ann, game);
  await second.pick([4, 3], [4, 4]);
  await second.press("Confirm");
  await expect(second.state).toHaveText("Saved");

  await first.press("Keep both");
  await expect(first.state).toHaveText("Saved");
  await expect(page.getByText("Saved orders (3)")).toBeVisible();
  expect(await savedMoves(ann, game)).toEqual(["4,1 4", "4,3 1", "4,4 1"]);
});

test("To undo a draft that met another list shows that list", async ({ page, server }) => {
  const { ann, game } = await duel(server);
  const screen = await new GameScreen(page).open(ann, game);
  await screen.pick([4, 3]);
  await screen.press("Confirm");
  await expect(screen.state).toHaveText("Saved");
  await screen.pick([4, 4]);
  await game.save(ann, 1, [deploy([3, 1], 4), move([3, 1], [4, 1], 4)]);
  await expect(screen.button("Keep both")).toBeVisible();

  await screen.press("Undo");
  await expect(screen.state).toHaveText("Saved");
  await page.getByText("Saved orders (1)").click();
  await expect(page.getByRole("list", { name: "Saved orders" })).toHaveText(/4,1/);
  await expect(screen.button("Keep both")).toBeHidden();
  await expect(screen.button("Undo")).toBeDisabled();
});

for (const how of ["by a link", "by closing the tab"]) {
  test(`Orders confirmed offline are sent after leaving ${how}`, async ({ page, server }) => {
    const { ann, game } = await duel(server);
    const net = await network(page);
    const screen = await new GameScreen(page).open(ann, game);
    await net.become("cut");
    await expect(screen.state).toHaveText("Offline");
    await screen.pick([4, 4]);
    await screen.press("Confirm");
    await expect(screen.spoken).toContainText("will be sent again");

    let home = page;
    if (how === "by a link") {
      await page.getByRole("link", { name: "All games" }).click();
      await expect(page.getByText("The connection is lost")).toBeVisible();
      await net.become("up");
      await page.evaluate(() => dispatchEvent(new Event("online")));
    } else {
      await page.goto("about:blank");
      home = await page.context().newPage();
      await home.goto(server.url);
    }
    await expect(new GameScreen(home).spoken).toContainText("Your orders for A game are saved.");
    expect(await savedMoves(ann, game)).toEqual(["4,4 1"]);
    await home.goto(server.url + game.path);
    await expect(new GameScreen(home).state).toHaveText("Saved");
  });
}

test("A withdrawal that was never confirmed is not said to be played", async ({ page, server }) => {
  const { ann, game } = await duel(server);
  const screen = await new GameScreen(page).open(ann, game);
  await screen.pick([4, 2]);
  await screen.press("Confirm");
  await expect(screen.state).toHaveText("Saved");
  await screen.press("Undo");
  await game.runOutTheClock();
  await expect(screen.spoken).toContainText("so the list saved before them was played");
  await expect(screen.spoken).not.toContainText("Your orders for turn 1 were played");
});

test("An order that cannot be fixed stays, and the page says why", async ({ page, server }) => {
  const { ann, game } = await duel(server);
  const orders = [move([2, 2], [4, 3], 6), move([2, 4], [4, 4], 1), deploy([1, 1], 6)];
  await game.save(ann, 1, [...orders, move([1, 1], [4, 2], 6)]);
  const screen = await new GameScreen(page).open(ann, game);
  await screen.press("Add");
  await screen.pick([3, 1], [3, 1]);
  await screen.press("Move");
  await screen.pick([3, 1], [4, 1]);

  const reason = "needs 4 armies, and only 2 can get there";
  await screen.press("Send 4");
  await expect(screen.spoken.locator("p").last()).toContainText(reason);
  await screen.press("Confirm", "Fix and confirm");
  await expect(screen.spoken.locator("p", { hasText: reason })).toHaveCount(2);
  await expect(screen.rows.first()).toHaveText(/4,1.*2 armies/);
  expect(await savedMoves(ann, game)).toEqual(["4,2 6", "4,3 6", "4,4 1"]);
});

test("A second press of Ready does not pass the next turn", async ({ page, server }) => {
  const { ann, ben, game } = await duel(server);
  const screen = await new GameScreen(page).open(ann, game);
  // No time passes between the two presses.
  await page.evaluate(() => void Object.assign(performance, { now: () => 0 }));
  await game.save(ben, 1, [], true);
  await screen.pick([4, 4]);
  await screen.press("Ready");
  await screen.expectTurn(2);
  await screen.press("Ready");
  await expect(page.getByRole("dialog")).toContainText("Turn 2 has only just begun");
  expect(await ann.get(game.orders(2))).toMatchObject({ saved: false });
  await screen.press("Ready with no orders");
  await expect(screen.state).toHaveText("Ready, waiting for 1");
});

test("A missed draft is offered until it is answered, and doubles nothing", async ({
  page,
  server,
}) => {
  const { ann, game } = await duel(server);
  const screen = await new GameScreen(page).open(ann, game);
  await screen.pick([4, 4], [4, 3]);
  await game.runOutTheClock();
  await screen.expectTurn(2);
  await screen.pick([4, 4]);
  await expect(screen.rows).toHaveCount(1);
  await page.reload();
  await screen.press("Use what is still legal");
  await expect(screen.rows).toHaveText([/Take 4,[34]1 army/, /Take 4,[34]1 army/]);
  await page.reload();
  await expect(screen.rows).toHaveCount(2);
  await expect(screen.button("Use what is still legal")).toBeHidden();
});

test("A substitute in the same browser does not get the leaver's draft", async ({
  page,
  server,
}) => {
  const { ann, game } = await duel(server);
  const screen = await new GameScreen(page).open(ann, game);
  await screen.pick([4, 4]);
  await page.goto("about:blank");
  const cy = await server.guest("Cy");
  await server.admin.ok("PUT", `${game.path}/players/1`, { name: "Cy" });
  await page.context().clearCookies();
  await screen.open(cy, game);
  await expect(screen.state).toHaveText("No orders yet");
});

test("The digest outlasts a reload, and says which turns were missed", async ({ page, server }) => {
  const { ann, ben, game } = await duel(server);
  await game.pass();
  await game.playWithOnly([ben], 2);
  const screen = await new GameScreen(page).open(ann, game);
  const banner = page.getByText("3 turns went by since your last visit. You missed 2 turns.");
  await expect(banner).toBeVisible();
  await page.reload();
  await screen.press("See what happened");
  const reports = page.getByRole("article", { name: /^Turn/ });
  await expect(reports).toHaveText([/You missed this turn/, /You missed this turn/, /Turn 1/]);
  await expect(reports.last()).not.toContainText("You missed");
  await screen.press("Done");
  await expect.poll(async () => (await ann.get(`${game.path}/notes`)).seen_turn).toBe(4);
});
