import { expectAccessible, phone, touchscreenOf } from "../support/browser";
import { expect, test } from "./fixtures";
import { type Coord, duel, GameScreen, savedOrders } from "./game-screen";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test.describe("On a phone", () => {
  test.use({ ...phone, colorScheme: "dark" });

  test("The guided game is played to its end by touch, over plain HTTP", async ({
    page,
    server,
  }) => {
    const lan = server.url.replace("127.0.0.1", "phone.test");
    await page.goto(`${lan}/learn`);
    await page.waitForURL(/games/);
    expect(await page.evaluate("[isSecureContext, typeof crypto.subtle]")).toEqual([
      false,
      "undefined",
    ]);
    const game = { path: new URL(page.url()).pathname };
    const screen = await new GameScreen(page, true).learnMap(server.stranger, game);
    const guide = page.getByRole("region", { name: "Guide" });
    const town: Coord = [4, 6];

    await expect(guide).toContainText("Take the Add tool");
    await expectAccessible(page);
    await screen.press("Add");
    await screen.pick(town, town, town);
    await expect(guide).toContainText("Take the Move tool");
    await screen.press("Move");
    await screen.pick(town, [5, 6]);
    await screen.press("Ready");

    await expect(guide).toContainText("costs 3 to enter");
    await screen.pick([5, 5]);
    await expect(guide).toContainText("three pay the toll");
    await screen.press("Ready");

    await expect(guide).toContainText("Armies cross the sea");
    await page.reload();
    await screen.learnMap(server.stranger, game);
    await screen.pick([3, 8]);
    await screen.press("One army more", "One army more");
    await expect(guide).toContainText("You are warned");
    await screen.press("Ready", "Confirm anyway");

    await expect(guide).toContainText("All of them perished.");
    await screen.press("Report");
    await expect(screen.panel).toContainText("Fair dice");
    await expectAccessible(page);
    await screen.press("Lower the panel", "Expand");
    await expect(guide).toContainText("ordinary orders");
    await screen.press("Ready");

    await expect(guide).toContainText("Natives hold the city");
    await screen.pick([6, 3]);
    await expect(guide).toContainText("The chance that you see is exact");
    await screen.press("Ready");
    for (let turn = 6; (await screen.nextTurn(turn)) === "playing"; turn++)
      await screen.playSuggested();

    await expect(page.getByRole("dialog", { name: "You win" })).toBeVisible();
    await screen.press("Share", "Copy link");
    await expect(page.getByLabel("Replay link")).toHaveValue(`${lan}${game.path}?turn=0`);
    await expect(screen.spoken).toContainText("Copied.");
  });

  test("A tap straight after a flick of the map presses its button", async ({ page, server }) => {
    const { ann, game } = await duel(server);
    const screen = await new GameScreen(page, true).open(ann, game);
    const touchscreen = await page.context().newCDPSession(page);
    const button = (await screen.button("Add").boundingBox()) as DOMRect;
    const flick = [300, 260, 200, 120].map((x) => ({ x, y: 400 }));
    const touches = [
      ...flick.map((point, at) => [at === 0 ? "touchStart" : "touchMove", point]),
      ["touchEnd"],
      ["touchStart", { x: button.x + button.width / 2, y: button.y + button.height / 2 }],
      ["touchEnd"],
    ];
    const began = Date.now() / 1000;
    for (const [at, [type, ...touchPoints]] of touches.entries()) {
      const timestamp = began + at / 100;
      await touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp } as any);
    }
    await expect(screen.button("Add")).toHaveAttribute("aria-pressed", "true");
  });

  test("Five quick taps deploy five; a pinch zooms the map alone; every target is large", async ({
    page,
    server,
  }) => {
    const { ann, game } = await duel(server);
    const screen = await new GameScreen(page, true).open(ann, game);
    const touch = await touchscreenOf(page);

    await screen.press("Add");
    const { x, y } = await screen.pointAt([3, 2]);
    for (let tap = 0; tap < 5; tap++) await page.touchscreen.tap(x, y);
    const before = await screen.frame();
    for (const gap of [10, 14, 18]) {
      await touch(
        gap === 10 ? "touchStart" : "touchMove",
        { x: x - gap, y, id: 0 },
        { x: x + gap, y, id: 1 },
      );
    }
    await touch("touchEnd");
    expect((await screen.frame()).scale).toBeGreaterThan(before.scale * 1.3);
    expect(await page.evaluate("visualViewport.scale")).toBe(1);

    await screen.press("Front");
    await touch("touchStart", await screen.pointAt([4, 3]));
    await touch("touchMove", await screen.pointAt([4, 4]));
    await touch("touchEnd");
    await screen.press("Orders");
    await expect(screen.rows).toHaveText([/Take 4,4/, /Take 4,3/, /Deploy on 3,2.*5 armies/]);

    const small = await page
      .locator(".game-screen :is(button, a, summary, label:has(input))")
      .evaluateAll((targets) =>
        targets.flatMap((target) => {
          const { width, height } = target.getBoundingClientRect();
          return width > 0 && Math.min(width, height) < 44 ? [target.outerHTML] : [];
        }),
      );
    expect(small).toEqual([]);
    await expectAccessible(page);
  });
});

test("A whole turn is played by keyboard, and is told to a screen reader", async ({
  page,
  server,
}) => {
  const { ann, ben, game } = await duel(server);
  const screen = await new GameScreen(page).open(ann, game);
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const lastSaid = screen.spoken.locator("p").last();

  const { x } = await screen.frame();
  await type("ArrowRight");
  expect((await screen.frame()).x).toBeLessThan(x);

  await type("n");
  await expect(lastSaid).toHaveText(/^City of \w+, 4,1\. Free, toll 3, supply 4\.$/);
  await expect(screen.canvas).toBeFocused();
  await type("Enter", "5");
  await expect(lastSaid).toHaveText(/^5 armies to \w+ 4,1, with a chance of 100%\.$/);
  await type("n", "n", "Shift+N");
  await expect(lastSaid).toHaveText("Open land, 4,2. Ben, 3 armies, supply 1.");
  await type("a", "ArrowLeft", "Enter", "Enter", "Control+z", "c");
  await expect(lastSaid).toHaveText("Saved.");
  expect(await savedOrders(ann, game)).toEqual(
    expect.arrayContaining(["deploy 3,2 1", expect.stringMatching(/^move .* 4,1 5$/)]),
  );

  await type("?");
  await expect(page.getByRole("dialog", { name: "How to play" })).toContainText(
    "Jump to the next hex along your front.",
  );
  await expectAccessible(page);
  await type("Escape");
  await game.save(ben, 1, [], true);
  await type("r");
  await expect(screen.spoken).toContainText("Turn 2 has begun. You took 1 hex.");
});
