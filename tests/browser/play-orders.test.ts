import { expectAccessible } from "../support/browser";
import { deploy, startGame } from "../support/games";
import { drawnMap } from "../support/maps";
import { expect, test } from "./fixtures";
import { border, duel, GameScreen, savedOrders } from "./game-screen";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("Orders are deployed, moved, listed, cancelled, confirmed and withdrawn", async ({
  page,
  server,
}) => {
  const [ann, ben] = [await server.guest("Ann"), await server.guest("<b>Ben</b>")];
  const game = await startGame(server, { map: border, turn_seconds: 600 }, [ann, ben]);
  const screen = await new GameScreen(page).open(ann, game);
  await expect(screen.state).toHaveText("No orders yet");
  await expect(screen.panel).toContainText("supply 15, margin 8");
  const plain = await screen.colourAt([3, 2]);

  await test.step("Add deploys on one's own land, and greys the hex", async () => {
    await screen.press("Add");
    await screen.pick([3, 2], [3, 2], [3, 2], [6, 2]);
    await expect(screen.spoken).toContainText("6,2 is not yours. Choose a hex of your own.");
    await expect(screen.rows).toHaveText([/Deploy on 3,2.*3 armies/]);
    await expect(screen.panel).toContainText("5 reinforcements left");
    const [red, green] = await screen.colourAt([3, 2]);
    expect(red - green).toBeLessThan((plain[0] - plain[1]) * 0.7);
  });

  await test.step("Move sends some of a hex's armies by land, and the rest by sea", async () => {
    await screen.press("Move");
    const unlit = await screen.colourAt([4, 4]);
    await screen.pick([3, 2]);
    await expect(screen.card).toContainText("of 3 armies will move");
    expect(await screen.colourAt([4, 4])).not.toEqual(unlit);
    await screen.press("One army fewer");
    await screen.pick([4, 4], [2, 4], [1, 6]);
    await expect(screen.rows).toHaveText([
      /Land on 1,6.*1 army/,
      /Take 4,4.*2 armies · from 3,2/,
      /Deploy/,
    ]);
    await expect(screen.state).toHaveText("3 orders not confirmed");
    await expectAccessible(page);
  });

  await test.step("A drag moves the map and drafts nothing; a row brings its hex back", async () => {
    const before = await screen.frame();
    await screen.drag([4, 3], [8, 3]);
    expect((await screen.frame()).x).toBeGreaterThan(before.x + 100);
    await screen.rows.nth(1).getByRole("button").click();
    await expect(screen.card).toContainText("Open land 4,4");
    await expect(screen.rows).toHaveCount(3);
  });

  await test.step("The draft survives a reload", async () => {
    await page.reload();
    await expect(screen.rows).toHaveText([/Land on/, /Take/, /Deploy/]);
  });

  await test.step("Cancelling a deployment trims the move that needed it, and Undo restores both", async () => {
    await page.getByRole("checkbox", { name: "Deploy on 3,2" }).check();
    await screen.press("Cancel order");
    await expect(screen.spoken).toContainText("Cancelled 1 order. Also trimmed 1 move");
    await expect(screen.rows).toHaveCount(1);
    await screen.press("Undo");
    await expect(screen.rows).toHaveCount(3);
    await screen.press("Redo");
    await expect(screen.rows).toHaveCount(1);
    await screen.press("Undo");
  });

  await test.step("Confirm saves, and a saved order can be withdrawn", async () => {
    await screen.press("Confirm");
    await expect(screen.state).toHaveText("Saved");
    await expect(screen.rows).toHaveCount(0);
    expect(await savedOrders(ann, game)).toEqual([
      "deploy 3,2 3",
      "move 2,4 1,6 1",
      "move 3,2 4,4 2",
    ]);
    await page.getByText("Saved orders (3)").click();
    await page.getByRole("checkbox", { name: "Land on 1,6" }).check();
    await screen.press("Cancel order");
    await expect.poll(() => savedOrders(ann, game)).toEqual(["deploy 3,2 3", "move 3,2 4,4 2"]);
  });

  await test.step("An edit takes Ready back, and Ready confirms it", async () => {
    await screen.press("Ready");
    await expect(screen.state).toHaveText("Ready, waiting for 1");
    await screen.pick([1, 6]);
    await expect(screen.button("Ready")).toHaveAttribute("aria-pressed", "false");
    await expect.poll(async () => (await game.read(ann)).players[0].ready).toBe(false);
    await screen.press("Ready");
    await expect(screen.state).toHaveText("Ready, waiting for 1");
    await screen.press("Ready");
    await expect(screen.state).toHaveText("Saved");
    await screen.press("Ready");
    await expect(screen.state).toHaveText("Ready, waiting for 1");
    await page.reload();
    await expect(screen.state).toHaveText("Ready, waiting for 1");
  });

  await game.save(ben, 1, [], true);
  await screen.expectTurn(2);
  await expect(screen.panel).toContainText("You took 2 hexes.");
  await screen.press("Players");
  await expect(page.getByRole("row", { name: "<b>Ben</b>" })).toBeVisible();
});

test("One click finds enough armies, and the odds, tolls and calamities are told first", async ({
  page,
  server,
}) => {
  const { ann, game } = await duel(server);
  const screen = await new GameScreen(page).open(ann, game);
  const armies = screen.card.getByRole("status", { name: "Armies" });

  await test.step("Reinforcements go first, and the chance is the engine's", async () => {
    const { enough, win } = await ann.get(`${game.path}/odds`);
    await screen.pick([4, 2]);
    await expect(armies).toHaveText(`${enough[3]}`);
    await expect(screen.panel).toContainText(`${8 - enough[3]} reinforcements left`);
    await page.keyboard.press("3");
    await expect(screen.card).toContainText(`${Math.round(win[3][3] * 100)}% to take it`);
    await page.mouse.wheel(0, -100);
    await expect(armies).toHaveText("4");
    await page.keyboard.press("Escape");
    await screen.pick([4, 2]);
    await screen.press("One army more");
    await expect(screen.rows).toHaveText([
      new RegExp(`Attack 4,2.*5 against 3.*survive.*${Math.round(win[5][3] * 100)}%`),
    ]);
    await screen.press("Remove");
    await expect(screen.panel).toContainText("8 reinforcements left");
  });

  await test.step("An unpaid toll and an overfull landing are warned of, with the number to send", async () => {
    await screen.pick([4, 1]);
    await expect(screen.card).toContainText("3 paid as toll");
    await screen.press("One army fewer");
    await expect(screen.card).toContainText("A city costs 3 armies to enter. Send at least 4.");
    await screen.press("Send 4");
    await expect(armies).toHaveText("4");

    await screen.pick([1, 6]);
    await screen.press("One army more", "One army more", "Confirm");
    await expect(page.getByRole("dialog")).toContainText("so all 3 would perish. Send at most 1.");
    await expectAccessible(page);
    await screen.press("Fix and confirm");
    await expect(screen.state).toHaveText("Saved");
    expect((await savedOrders(ann, game)).filter((order) => order.includes(" 1,6 "))).toEqual([
      expect.stringMatching(/ 1$/),
    ]);
  });

  await test.step("A block at full supply shows its worst case, and one click makes it safe", async () => {
    await game.save(ann, 1, [deploy([1, 1], 8)]);
    await expect(screen.panel).toContainText("Lose 1 hex and all 15 armies perish.");
    await screen.press("Make safe");
    await expect(screen.button("Make safe")).toHaveCount(0);
    await screen.press("Confirm");
    await expect(screen.state).toHaveText("Saved");
    const { orders } = await ann.get(game.orders(1));
    const { blocks } = await ann.ok("POST", `${game.path}/turns/1/preview`, { orders });
    expect(blocks.map(({ safe }: any) => safe)).toEqual([true]);
  });

  await test.step("The overlays mark threatened hexes, and those that would starve a rival", async () => {
    const [front, rear, neck] = [
      await screen.colourAt([4, 3]),
      await screen.colourAt([1, 1]),
      await screen.colourAt([6, 3]),
    ];
    await screen.press("Threats");
    expect(await screen.colourAt([4, 3])).not.toEqual(front);
    expect(await screen.colourAt([1, 1])).toEqual(rear);
    await screen.press("Weak hexes");
    expect(await screen.colourAt([4, 3])).toEqual(front);
    expect(await screen.colourAt([6, 3])).not.toEqual(neck);
  });
});

test("A sound turn for a 300-hex empire takes ten gestures or fewer", async ({ page, server }) => {
  // Twenty rows: fifteen columns of Ann's, with free land to the west and Ben to the east.
  const rows = (line: string) => Array.from({ length: 20 }, () => line);
  const guards = Object.fromEntries(rows("").map((_, row) => [`16,${row}`, 2]));
  const map = drawnMap(rows(".".repeat(26)), rows(` ${"a".repeat(15)}${"b".repeat(10)}`), guards);
  const { ann, ben, game } = await duel(server, { map });
  const screen = await new GameScreen(page).open(ann, game);
  await page.evaluate(() => {
    const gestures: string[] = [];
    Object.assign(window, { gestures });
    for (const type of ["pointerdown", "keydown", "wheel"])
      addEventListener(type, () => gestures.push(type), true);
  });

  await screen.press("Expand");
  await expect(screen.spoken).toContainText("Expanding into 20 hexes.");
  await screen.press("Front");
  await screen.drag([16, 0], [16, 1], [16, 18], [16, 19]);
  await expect(screen.spoken).toContainText(/Armies go to \d\d hexes/);
  await screen.press("Ready");
  await expect(screen.state).toHaveText("Ready, waiting for 1");
  expect(await page.evaluate("gestures.length")).toBeLessThanOrEqual(10);

  const { orders } = await ann.get(game.orders(1));
  const { attacks, warnings, blocks } = await ann.ok("POST", `${game.path}/turns/1/preview`, {
    orders,
  });
  const likely = attacks.filter(({ odds }: any) => odds.attacker >= 0.85);
  expect(likely.filter(({ hex }: any) => hex[0] === 0)).toHaveLength(20);
  expect(likely.filter(({ hex }: any) => hex[0] === 16)).toHaveLength(20);
  expect(warnings).toEqual([]);
  expect(blocks.map(({ safe }: any) => safe)).toEqual([true]);

  await test.step("Suggest drafts the next turn in one", async () => {
    await game.save(ben, 1, [], true);
    await screen.expectTurn(2);
    await screen.press("Suggest");
    await expect(screen.state).toHaveText(/\d\d orders not confirmed/);
    await screen.press("Confirm");
    await expect(screen.state).toHaveText("Saved");
  });
});

test("Of 5,000 rows only those in sight exist, and the last can be reached", async ({
  page,
  server,
}) => {
  const rows = (line: string) => Array.from({ length: 100 }, () => line);
  const map = drawnMap(rows(".".repeat(80)), rows(`${"a".repeat(50)}${" ".repeat(29)}b`));
  const { ann, game } = await duel(server, { map });
  const orders = Array.from({ length: 5000 }, (_, n) => deploy([n % 50, Math.floor(n / 50)], 1));
  await game.save(ann, 1, orders);
  const screen = await new GameScreen(page).open(ann, game);

  await page.getByText("Saved orders (5,000)").click();
  const listed = page.getByRole("list", { name: "Saved orders" }).getByRole("listitem");
  await expect(listed.first()).toContainText("Deploy on 49,99");
  await screen.panel
    .getByRole("region", { name: "Orders" })
    .evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(listed.last()).toContainText("Deploy on 0,0");
  await expect(listed.last()).toBeInViewport();
  expect(await listed.count()).toBeLessThan(40);
});
