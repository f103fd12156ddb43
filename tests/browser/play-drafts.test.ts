import { expectAccessible, pauseClockAfter } from "../support/browser";
import { move } from "../support/games";
import { expect, test } from "./fixtures";
import { duel, GameScreen, savedOrders } from "./game-screen";
import { network } from "./network";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("Two devices never silently overwrite each other's orders or notes", async ({
  page,
  anotherPage,
  server,
}) => {
  const { ann, game } = await duel(server);
  const laptop = await new GameScreen(page).open(ann, game);
  const other = await new GameScreen(await anotherPage()).open(ann, game);

  await laptop.pick([4, 4]);
  await other.pick([1, 6]);
  await other.press("Confirm");
  await expect(page.getByRole("alert")).toContainText("saved from another tab or device");
  await expect(laptop.button("Confirm")).toBeDisabled();
  await expectAccessible(page);
  await page.reload();
  await laptop.press("Keep both");
  await expect(laptop.spoken).toContainText("Look them over");
  await laptop.press("Confirm");
  await expect(other.page.getByText("Saved orders (2)")).toBeVisible();
  await expect(other.spoken).toContainText("Your orders were changed from another tab or device.");
  expect((await savedOrders(ann, game)).join()).toMatch(/(?=.* 4,4 1)(?=.* 1,6 1)/);

  await laptop.pick([7, 1]);
  await laptop.press("Pin", "Notes");
  await page.getByLabel(/^Label for .*7,1/).fill("<i>Next</i>");
  await page.getByLabel("Your private notes").fill("Hold the east.");
  await expect(page.getByText("Kept on the server")).toBeVisible();
  await expectAccessible(page);
  await other.press("Notes");
  await expect(other.page.getByLabel("Your private notes")).toHaveValue("Hold the east.");
  await expect(other.page.getByLabel(/^Label for .*7,1/)).toHaveValue("<i>Next</i>");
});

test("The countdown is the server's, and warns; a setting confirms drafts by itself", async ({
  anotherPage,
  server,
}) => {
  const { ann, game } = await duel(server, { turn_seconds: 60 });
  const page = await anotherPage({
    timezoneId: "Asia/Kathmandu",
    reducedMotion: "reduce",
  });
  await page.clock.install({ time: Date.now() + 600_000 });
  const screen = await new GameScreen(page).open(ann, game);
  // The server's clock stands still, and each heartbeat sets the page's back to it.
  await expect(page.getByRole("timer")).toHaveText(/^(1:00|0:5\d)$/);

  await screen.pick([4, 4]);
  await server.advance(50);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByRole("alert")).toHaveText(
    "The turn ends soon, and your orders are not confirmed.",
  );
  await screen.press("Confirm now");
  await expect(screen.state).toHaveText("Saved");

  await screen.press("Menu", "Settings");
  await page.getByRole("checkbox", { name: "Save orders as I give them" }).check();
  await expectAccessible(page);
  await screen.press("Close");
  await screen.pick([1, 6]);
  await expect(page.getByText("Saved orders (2)")).toBeVisible();
  await expect(screen.state).toHaveText("Saved");
  expect(await ann.get(game.orders(1))).toMatchObject({
    ready: false,
    orders: { length: 4 },
  });
});

test("Cut off for two turns, the page catches up and offers the legal part of its draft", async ({
  page,
  server,
}) => {
  const { ann, ben, game } = await duel(server);
  const net = await network(page);
  const screen = await new GameScreen(page).open(ann, game);
  await screen.press("Add");
  await screen.pick([3, 3], [1, 1]);

  await net.become("cut");
  await expect(screen.state).toHaveText("Offline");
  await game.save(ann, 1);
  await game.save(ben, 1, [move([4, 2], [3, 3], 1)]);
  await server.advance(600);
  await game.save(ann, 2);
  await game.save(ben, 2);
  await server.advance(600);
  await net.become("up");

  await screen.expectTurn(3);
  await expect(page.getByText("2 turns went by since your last visit.")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveText("Turn 1 ended before you confirmed your draft.");
  await screen.press("Use what is still legal");
  await expect(screen.rows).toHaveText([/Deploy on .*1,1/]);
  await expect(screen.spoken).toContainText("The rest is no longer legal.");
});

test("When traffic is dropped, Offline shows and never Saved; the save is sent again", async ({
  page,
  server,
}) => {
  const { ann, game } = await duel(server);
  const net = await network(page);
  await page.clock.install();
  const screen = await new GameScreen(page).open(ann, game);
  const previewed = page.waitForResponse((reply) => /4,4/.test(`${reply.request().postData()}`));
  await screen.pick([4, 4]);
  await (await previewed).finished();
  await expect(screen.panel).toContainText("supply 16, margin 8");

  await net.become("silent");
  const sent = page.waitForRequest((request) => request.url().endsWith("/orders"));
  await screen.press("Confirm");
  await sent;
  await expect(screen.state).toHaveText("1 order not confirmed");
  await page.clock.runFor(16_000);
  await expect(screen.state).toHaveText("Offline");
  expect(await savedOrders(ann, game)).toEqual([]);

  await net.become("up");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(screen.state).toHaveText("Saved");
  expect(await savedOrders(ann, game)).toHaveLength(2);
});

test("A save that an overloaded server turns away is sent again, over the same socket", async ({
  page,
  server,
}) => {
  const { ann, game } = await duel(server);
  await page.clock.install();
  const screen = await new GameScreen(page).open(ann, game);
  await screen.pick([4, 4]);
  await pauseClockAfter(page, 1000);
  let newSockets = 0;
  page.on("websocket", () => newSockets++);
  const refusal = { status: 503, headers: { "Retry-After": "2" }, json: { code: "overloaded" } };
  await page.route("**/turns/1/orders", (route) => route.fulfill(refusal), { times: 1 });

  await screen.press("Confirm");
  await expect(screen.state).toHaveText("Server busy");
  await page.clock.runFor(1900);
  expect(await savedOrders(ann, game)).toEqual([]);
  await page.clock.runFor(100);
  await expect(screen.state).toHaveText("Saved");
  expect(await savedOrders(ann, game)).toHaveLength(2);
  expect(newSockets).toBe(0);
});

test("A late reply to the last Ready leaves what is selected in the next turn", async ({
  page,
  server,
}) => {
  const { ann, ben, game } = await duel(server);
  await game.save(ben, 1, [], true);
  const screen = await new GameScreen(page).open(ann, game);
  const heldReply = new Promise<() => Promise<void>>((resolve) =>
    page.route("**/turns/1/orders", async (route) => {
      if (route.request().method() !== "PUT") return route.fallback();
      const response = await route.fetch();
      resolve(() => route.fulfill({ response }));
    }),
  );

  await screen.pick([4, 4]);
  await screen.press("Ready");
  await screen.expectTurn(2);
  await screen.pick([2, 2]);
  await expect(screen.card).toContainText("2,2");
  await (await heldReply)();
  await expect(screen.spoken).toContainText("Saved, and ready.");
  await expect(screen.card).toContainText("2,2");
});

test("When the reply to the last Ready is lost, the page finds that the list was played", async ({
  page,
  server,
}) => {
  const { ann, ben, game } = await duel(server);
  await game.save(ben, 1, [], true);
  const net = await network(page);
  const screen = await new GameScreen(page).open(ann, game);
  await page.route("**/turns/1/orders", async (route) => {
    if (route.request().method() !== "PUT") return route.fallback();
    await net.become("cut");
    await route.fetch();
    await route.abort();
  });

  await screen.pick([4, 4]);
  await screen.press("Ready");
  await expect(screen.spoken).toContainText("No answer yet.");
  await net.become("up");
  await screen.expectTurn(2);
  await expect(screen.spoken).toContainText("Your orders for turn 1 were played.");
  await expect(screen.state).toHaveText("No orders yet");
  expect((await game.read(ann)).turn).toBe(2);
});

test("A new build of the server reloads the page, which keeps its draft", async ({
  page,
  server,
}) => {
  const { ann, game } = await duel(server);
  const net = await network(page);
  const screen = await new GameScreen(page).open(ann, game);
  await screen.pick([4, 4]);

  const reloaded = page.waitForEvent("load");
  net.rewriteEvents((event) => event.replace(/"build":"\w+"/, '"build":"newer"'));
  await page.evaluate(() => void setTimeout(() => dispatchEvent(new Event("online"))));
  await reloaded;
  await expect(screen.rows).toHaveText([/Take 4,4/]);
});
