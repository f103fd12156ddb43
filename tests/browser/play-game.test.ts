import { expectAccessible, phone, signInAs } from "../support/browser";
import { startGame, verify } from "../support/games";
import { drawnMap } from "../support/maps";
import { expect, test } from "./fixtures";
import { Table } from "./table";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("Two people and two bots play to the end, through deadlines and a crash", async ({
  page,
  anotherPage,
  server,
}) => {
  test.slow();
  const people = [await server.guest("Ann"), await server.guest("Ben")];
  const tables = [
    new Table(page),
    new Table(await anotherPage({ ...phone, reducedMotion: "reduce" }), true),
  ];
  // The dice are real, so a turn limit bounds the test's length.
  const terms = {
    seats: 4,
    bots: 2,
    skill: "easy",
    turn_seconds: 60,
    map: { width: 20, height: 16, continents: 1, seed: 1 },
    rules: { conquest_percent: 51, turn_limit: 20 },
  };
  const game = await startGame(server, terms, [people[0]]);
  await signInAs(page, people[0], game.path);
  await signInAs(tables[1].page, people[1], game.path);
  await tables[1].press("Join this game");

  /** What each page sent for each turn, once it had shown it as saved. */
  const confirmed: Record<number, object[]>[] = [];
  for (let turn = 1; ; turn++) {
    const states = await Promise.all(tables.map((table) => table.nextTurn(turn)));
    if (states.includes("over")) break;
    const byTimer = turn <= 3 || !states.includes("playing");
    confirmed.push({});
    await Promise.all(
      tables.map(async (table, index) => {
        if (states[index] !== "playing") return;
        confirmed[turn - 1][index + 1] = await table.playSuggested(byTimer ? "Confirm" : "Ready");
        if (byTimer) await expect(table.state).toHaveText("Saved");
      }),
    );
    if (turn === 3) {
      await server.stop("SIGKILL");
      for (const table of tables) await expect(table.state).toHaveText("Offline");
      await server.start();
      for (const table of tables) await expect(table.state).toHaveText("Saved");
    }
    if (byTimer) await server.advance(60);
  }

  const { result, players } = await game.read(people[0]);
  expect(confirmed.length).toBeGreaterThanOrEqual(3);
  expect(result.winners).not.toEqual([]);
  for (const [index, table] of tables.entries()) {
    const winner = result.winners.includes(index + 1)
      ? "You win"
      : players[result.winners[0] - 1].name;
    await expect(table.page.getByRole("dialog").getByRole("heading")).toContainText(winner);
    await expect(table.page.getByRole("dialog").getByRole("row")).toHaveCount(5);
  }

  const record = await server.stranger.get(`${game.path}/record`);
  for (const [index, lists] of confirmed.entries()) {
    for (const [seat, orders] of Object.entries(lists)) {
      expect(record.turns[index].orders[seat] ?? [], `seat ${seat} in turn ${index + 1}`).toEqual(
        orders,
      );
    }
  }
  expect(Object.values(confirmed[2]).flat()).not.toEqual([]);
  verify(record);
});

test("A team scouts through fog, shares pins, and wins together", async ({ page, server }) => {
  const [ann, ben, cat, dan] = [
    await server.guest("Ann"),
    await server.guest("Ben"),
    await server.guest("Cat"),
    await server.guest("Dan"),
  ];
  const map = drawnMap(
    ["C........T", "..........", "..........", "C........T"],
    ["aaa      c", "aaa      c", "bbb      d", "bbb      d"],
    { "9,1": 2 },
  );
  const rules = {
    fog: true,
    teams: [
      [1, 2],
      [3, 4],
    ],
  };
  const terms = { seats: 4, turn_seconds: 600, map, rules };
  const game = await startGame(server, terms, [ann, ben, cat, dan]);
  const table = await new Table(page).open(ann, game);
  const othersPass = async (turn: number) => {
    const { players } = await game.read(ann);
    for (const other of [ben, cat, dan].filter((_, index) => !players[index + 1].out)) {
      await game.save(other, turn, [], true);
    }
  };

  await table.pick([9, 1]);
  await expect(table.card).toContainText("Never seen");
  await table.pick([2, 2]);
  await expect(table.card).toContainText("Ben, your teammate");
  await expect(table.rows).toHaveCount(0);
  const unseen = await table.colourAt([9, 1]);

  await ben.ok("PUT", `${game.path}/notes`, {
    text: "Secret",
    pins: [{ hex: [5, 2], label: "Meet here" }],
  });
  await table.press("Notes");
  await expect(table.panel).toContainText("Meet here");
  await expect(table.panel).not.toContainText("Secret");

  await table.press("Scout");
  await table.pick([8, 1]);
  await table.press("Move", "Ready");
  await othersPass(1);
  await table.expectTurn(2);
  await othersPass(2);
  await table.press("Orders", "Ready");
  await table.expectTurn(3);

  await table.pick([9, 1]);
  await expect(table.card).toContainText("Cat · 2 armies · seen 1 turn ago");
  const remembered = await table.colourAt([9, 1]);
  expect(remembered).not.toEqual(unseen);
  await table.press("Intel", /^Turn 1 · 8,1.*Cat: 2 armies on/);
  await expect(table.spoken).toContainText("Showing 8,1 as turn 1 left it.");
  await expectAccessible(page);
  await table.press("Players");
  await expect(page.getByRole("row", { name: "Cat" })).toContainText("team B???");
  await expect(table.panel).toContainText("Your team holds 12 of the 28 hexes");

  for (let turn = 3; (await table.nextTurn(turn)) === "playing"; turn++) {
    await othersPass(turn);
    await table.playSuggested();
  }
  await expect(page.getByRole("dialog", { name: "Your team wins" })).toBeVisible();
  await table.press("Close");
  await page.getByRole("slider").fill("0");
  await expect(page.getByRole("row", { name: "Cat" })).toContainText("232");
});
