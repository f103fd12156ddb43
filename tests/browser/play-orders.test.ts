import { expectAccessible } from "../support/browser";
import { deploy, startGame } from "../support/games";
import { drawnMap } from "../support/maps";
import { expect, test } from "./fixtures";
import { border, duel, savedOrders, Table } from "./table";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("Orders are deployed, moved, listed, cancelled, confirmed and withdrawn", async ({
  page,
  server,
}) => {
  const [ann, ben] = [await server.guest("Ann"), await server.guest("<b>Ben</b>")];
  const game = await startGame(server, { map: border, turn_seconds: 600 }, [ann, ben]);
  const table = await new Table(page).open(ann, game);
  await expect(table.state).toHaveText("No orders yet");
  await expect(table.panel).toContainText("supply 15, margin 8");
  const plain = await table.colourAt([3, 2]);

  await test.step("Add deploys on one's own land, and greys the hex", async () => {
    await table.press("Add");
    await table.pick([3, 2], [3, 2], [3, 2], [6, 2]);
    await expect(table.spoken).toContainText("6,2 is not yours. Choose a hex of your own.");
    await expect(table.rows).toHaveText([/Deploy on 3,2.*3 armies/]);
    await expect(table.panel).toContainText("5 reinforcements left");
    const [red, green] = await table.colourAt([3, 2]);
    expect(red - green).toBeLessThan((plain[0] - plain[1]) * 0.7);
  });

  await test.step("Move sends some of a hex's armies by land, and the rest by sea", async () => {
    await table.press("Move");
    const unlit = await table.colourAt([4, 4]);
    await table.pick([3, 2]);
    await expect(table.card).toContainText("of 3 armies will move");
    expect(await table.colourAt([4, 4])).not.toEqual(unlit);
    await table.press("One army fewer");
    await table.pick([4, 4], [2, 4], [1, 6]);
    await expect(table.rows).toHaveText([
      /Land on 1,6.*1 army/,
      /Take 4,4.*2 armies · from 3,2/,
      /Deploy/,
    ]);
    await expect(table.state).toHaveText("3 orders not confirmed");
    await expectAccessible(page);
  });

  await test.step("A drag moves the map and drafts nothing; a row brings its hex back", async () => {
    const before = await table.frame();
    await table.drag([4, 3], [8, 3]);
    expect((await table.frame()).x).toBeGreaterThan(before.x + 100);
    await table.rows.nth(1).getByRole("button").click();
    await expect(table.card).toContainText("Open land 4,4");
    await expect(table.rows).toHaveCount(3);
  });

  await test.step("The draft survives a reload", async () => {
    await page.reload();
    await expect(table.rows).toHaveText([/Land on/, /Take/, /Deploy/]);
  });

  await test.step("Cancelling a deployment trims the move that needed it, and Undo restores both", async () => {
    await page.getByRole("checkbox", { name: "Deploy on 3,2" }).check();
    await table.press("Cancel order");
    await expect(table.spoken).toContainText("Cancelled 1 order. Also trimmed 1 move");
    await expect(table.rows).toHaveCount(1);
    await table.press("Undo");
    await expect(table.rows).toHaveCount(3);
    await table.press("Redo");
    await expect(table.rows).toHaveCount(1);
    await table.press("Undo");
  });

  await test.step("Confirm saves, and a saved order can be withdrawn", async () => {
    await table.press("Confirm");
    await expect(table.state).toHaveText("Saved");
    await expect(table.rows).toHaveCount(0);
    expect(await savedOrders(ann, game)).toEqual([
      "deploy 3,2 3",
      "move 2,4 1,6 1",
      "move 3,2 4,4 2",
    ]);
    await page.getByText("Saved orders (3)").click();
    await page.getByRole("checkbox", { name: "Land on 1,6" }).check();
    await table.press("Cancel order");
    await expect.poll(() => savedOrders(ann, game)).toEqual(["deploy 3,2 3", "move 3,2 4,4 2"]);
  });

  await test.step("An edit takes Ready back, and Ready confirms it", async () => {
    await table.press("Ready");
    await expect(table.state).toHaveText("Ready, waiting for 1");
    await table.pick([1, 6]);
    await expect(table.button("Ready")).toHaveAttribute("aria-pressed", "false");
    await expect.poll(async () => (await game.read(ann)).players[0].ready).toBe(false);
    await table.press("Ready");
    await expect(table.state).toHaveText("Ready, waiting for 1");
    await table.press("Ready");
    await expect(table.state).toHaveText("Saved");
    await table.press("Ready");
    await expect(table.state).toHaveText("Ready, waiting for 1");
    await page.reload();
    await expect(table.state).toHaveText("Ready, waiting for 1");
  });

  await game.save(ben, 1, [], true);
  await table.expectTurn(2);
  await expect(table.panel).toContainText("You took 2 hexes.");
  await table.press("Players");
  await expect(page.getByRole("row", { name: "<b>Ben</b>" })).toBeVisible();
});

test("One click finds enough armies, and the odds, tolls and calamities are told first", async ({
  page,
  server,
}) => {
  const { ann, game } = await duel(server);
  const table = await new Table(page).open(ann, game);
  const armies = table.card.getByRole("status", { name: "Armies" });

  await test.step("Reinforcements go first, and the chance is the engine's", async () => {
    const { enough, win } = await ann.get(`${game.path}/odds`);
    await table.pick([4, 2]);
    await expect(armies).toHaveText(`${enough[3]}`);
    await expect(table.panel).toContainText(`${8 - enough[3]} reinforcements left`);
    await page.keyboard.press("3");
    await expect(table.card).toContainText(`${Math.round(win[3][3] * 100)}% to take it`);
    await page.mouse.wheel(0, -100);
    await expect(armies).toHaveText("4");
    await page.keyboard.press("Escape");
    await table.pick([4, 2]);
    await table.press("One army more");
    await expect(table.rows).toHaveText([
      new RegExp(`Attack 4,2.*5 against 3.*survive.*${Math.round(win[5][3] * 100)}%`),
    ]);
    await table.press("Remove");
    await expect(table.panel).toContainText("8 reinforcements left");
  });

  await test.step("An unpaid toll and an overfull landing are warned of, with the number to send", async () => {
    await table.pick([4, 1]);
    await expect(table.card).toContainText("3 paid as toll");
    await table.press("One army fewer");
    await expect(table.card).toContainText("A city costs 3 armies to enter. Send at least 4.");
    await table.press("Send 4");
    await expect(armies).toHaveText("4");

    await table.pick([1, 6]);
    await table.press("One army more", "One army more", "Confirm");
    await expect(page.getByRole("dialog")).toContainText("so all 3 would perish. Send at most 1.");
    await expectAccessible(page);
    await table.press("Fix and confirm");
    await expect(table.state).toHaveText("Saved");
    expect((await savedOrders(ann, game)).filter((order) => order.includes(" 1,6 "))).toEqual([
      expect.stringMatching(/ 1$/),
    ]);
  });

  await test.step("A block at full supply shows its worst case, and one click makes it safe", async () => {
    await game.save(ann, 1, [deploy([1, 1], 8)]);
    await expect(table.panel).toContainText("Lose 1 hex and all 15 armies perish.");
    await table.press("Make safe");
    await expect(table.button("Make safe")).toHaveCount(0);
    await table.press("Confirm");
    await expect(table.state).toHaveText("Saved");
    const { orders } = await ann.get(game.orders(1));
    const { blocks } = await ann.ok("POST", `${game.path}/turns/1/preview`, { orders });
    expect(blocks.map(({ safe }: any) => safe)).toEqual([true]);
  });

  await test.step("The overlays mark threatened hexes, and those that would starve a rival", async () => {
    const [front, rear, neck] = [
      await table.colourAt([4, 3]),
      await table.colourAt([1, 1]),
      await table.colourAt([6, 3]),
    ];
    await table.press("Threats");
    expect(await table.colourAt([4, 3])).not.toEqual(front);
    expect(await table.colourAt([1, 1])).toEqual(rear);
    await table.press("Weak hexes");
    expect(await table.colourAt([4, 3])).toEqual(front);
    expect(await table.colourAt([6, 3])).not.toEqual(neck);
  });
});

test("A sound turn for a 300-hex empire takes ten gestures or fewer", async ({ page, server }) => {
  // Twenty rows: fifteen columns of Ann's, with free land to the west and Ben to the east.
  const rows = (line: string) => Array.from({ length: 20 }, () => line);
  const guards = Object.fromEntries(rows("").map((_, row) => [`16,${row}`, 2]));
  const map = drawnMap(rows(".".repeat(26)), rows(` ${"a".repeat(15)}${"b".repeat(10)}`), guards);
  const { ann, ben, game } = await duel(server, { map });
  const table = await new Table(page).open(ann, game);
  await page.evaluate(() => {
    const gestures: string[] = [];
    Object.assign(window, { gestures });
    for (const type of ["pointerdown", "keydown", "wheel"])
      addEventListener(type, () => gestures.push(type), true);
  });

  await table.press("Expand");
  await expect(table.spoken).toContainText("Expanding into 20 hexes.");
  await table.press("Front");
  await table.drag([16, 0], [16, 1], [16, 18], [16, 19]);
  await expect(table.spoken).toContainText(/Armies go to \d\d hexes/);
  await table.press("Ready");
  await expect(table.state).toHaveText("Ready, waiting for 1");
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
    await table.expectTurn(2);
    await table.press("Suggest");
    await expect(table.state).toHaveText(/\d\d orders not confirmed/);
    await table.press("Confirm");
    await expect(table.state).toHaveText("Saved");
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
  const table = await new Table(page).open(ann, game);

  await page.getByText("Saved orders (5,000)").click();
  const listed = page.getByRole("list", { name: "Saved orders" }).getByRole("listitem");
  await expect(listed.first()).toContainText("Deploy on 49,99");
  await table.panel
    .getByRole("region", { name: "Orders" })
    .evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(listed.last()).toContainText("Deploy on 0,0");
  await expect(listed.last()).toBeInViewport();
  expect(await listed.count()).toBeLessThan(40);
});
