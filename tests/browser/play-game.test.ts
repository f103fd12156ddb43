import { expectAccessible, phone, signInAs } from "../support/browser";
import { startGame, verify } from "../support/games";
import { drawnMap } from "../support/maps";
import { expect, test } from "./fixtures";
import { GameScreen } from "./game-screen";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("Two people and two bots play to the end, through deadlines and a crash", async ({
  page,
  anotherPage,
  server,
}) => {
  test.slow();
  const people = [await server.guest("Ann"), await server.guest("Ben")];
  const screens = [
    new GameScreen(page),
    new GameScreen(await anotherPage({ ...phone, reducedMotion: "reduce" }), true),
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
  await signInAs(screens[1].page, people[1], game.path);
  await screens[1].press("Join this game");

  /** What each page sent for each turn, once it had shown it as saved. */
  const confirmed: Record<number, object[]>[] = [];
  for (let turn = 1; ; turn++) {
    const states = await Promise.all(screens.map((screen) => screen.nextTurn(turn)));
    if (states.includes("over")) break;
    const byTimer = turn <= 3 || !states.includes("playing");
    confirmed.push({});
    await Promise.all(
      screens.map(async (screen, index) => {
        if (states[index] !== "playing") return;
        confirmed[turn - 1][index + 1] = await screen.playSuggested(byTimer ? "Confirm" : "Ready");
        if (byTimer) await expect(screen.state).toHaveText("Saved");
      }),
    );
    if (turn === 3) {
      await server.stop("SIGKILL");
      for (const screen of screens) await expect(screen.state).toHaveText("Offline");
      await server.start();
      for (const screen of screens) await expect(screen.state).toHaveText("Saved");
    }
    if (byTimer) await server.advance(60);
  }

  const { result, players } = await game.read(people[0]);
  expect(confirmed.length).toBeGreaterThanOrEqual(3);
  expect(result.winners).not.toEqual([]);
  for (const [index, screen] of screens.entries()) {
    const winner = result.winners.includes(index + 1)
      ? "You win"
      : players[result.winners[0] - 1].name;
    await expect(screen.page.getByRole("dialog").getByRole("heading", { level: 2 })).toContainText(
      winner,
    );
    await expect(screen.page.getByRole("dialog").getByRole("row")).toHaveCount(5);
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
  const screen = await new GameScreen(page).open(ann, game);
  const othersPass = async (turn: number) => {
    const { players } = await game.read(ann);
    for (const other of [ben, cat, dan].filter((_, index) => !players[index + 1].out)) {
      await game.save(other, turn, [], true);
    }
  };

  await screen.pick([9, 1]);
  await expect(screen.card).toContainText("Never seen");
  await screen.pick([2, 2]);
  await expect(screen.card).toContainText("Ben, your teammate");
  await expect(screen.rows).toHaveCount(0);
  const unseen = await screen.colourAt([9, 1]);

  await ben.ok("PUT", `${game.path}/notes`, {
    text: "Secret",
    pins: [{ hex: [5, 2], label: "Meet here" }],
  });
  await screen.press("Notes");
  await expect(screen.panel).toContainText("Meet here");
  await expect(screen.panel).not.toContainText("Secret");

  await screen.press("Scout");
  await screen.pick([8, 1]);
  await screen.press("Move", "Ready");
  await othersPass(1);
  await screen.expectTurn(2);
  await othersPass(2);
  await screen.press("Orders", "Ready");
  await screen.expectTurn(3);

  await screen.pick([9, 1]);
  await expect(screen.card).toContainText("Cat · 2 armies · seen 1 turn ago");
  const remembered = await screen.colourAt([9, 1]);
  expect(remembered).not.toEqual(unseen);
  await screen.press("Intel", /^Turn 1 · 8,1.*Cat: 2 armies on/);
  await expect(screen.spoken).toContainText("Showing 8,1 as turn 1 left it.");
  await expectAccessible(page);
  await screen.press("Players");
  await expect(page.getByRole("row", { name: "Cat" })).toContainText("team B???");
  await expect(screen.panel).toContainText("Your team holds 12 of the 28 hexes");

  for (let turn = 3; (await screen.nextTurn(turn)) === "playing"; turn++) {
    await othersPass(turn);
    await screen.playSuggested();
  }
  await expect(page.getByRole("dialog", { name: "Your team wins" })).toBeVisible();
  await screen.press("Close");
  await page.getByRole("slider").fill("0");
  await expect(page.getByRole("row", { name: "Cat" })).toContainText("232");
});
