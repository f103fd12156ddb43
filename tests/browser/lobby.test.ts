import { expectAccessible, phone, signInAs } from "../support/browser";
import { newGame, startGame } from "../support/games";
import { expect, test } from "./fixtures";

test.use({ timezoneId: "Europe/Berlin" });

const pathOf = (url: string) => new URL(url).pathname;

test("a private game is created, and a friend in another zone joins from a phone by name", async ({
  page,
  anotherPage,
  server,
}) => {
  const address = server.url.replace("127.0.0.1", "phone.test");
  await page.goto(address);
  await page.getByRole("link", { name: "Create a game" }).first().click();
  await page.getByLabel("Name of the game").fill("<b>Salt</b> & sea");
  await page.getByLabel("Of which bots").fill("1");
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.getByLabel("Teams").selectOption({ label: "2 teams of 2" });
  for (const name of ["Time", "Rules", "Company"])
    await page.getByRole("heading", { name }).click();
  await page.getByLabel("End a turn as soon").uncheck();
  await page.getByLabel("Quiet from").fill("22:30");
  await page.getByLabel("Sun").check();
  await page.getByLabel("Land to win").fill("60");
  await page.getByLabel(/^Fog/).check();
  await page.getByLabel(/^Private/).check();
  await expectAccessible(page);

  await page.reload();
  await page.getByLabel("Your name").fill("Ada");
  await page.getByRole("button", { name: "Create game" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Salt</b> & sea");
  const link = await page.getByLabel("Invite friends").inputValue();
  expect(link).toBe(address + pathOf(page.url()));
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByRole("main").getByText("Copied.")).toBeVisible();
  const game = await server.stranger.get(pathOf(link));
  expect(game).toMatchObject({
    seats: 4,
    turn_seconds: 7200,
    early: false,
    private: true,
    quiet: { zone: "Europe/Berlin", from: "22:30", to: "07:00", days: ["sun"] },
    rules: {
      conquest_percent: 60,
      fog: true,
      teams: [
        [1, 2],
        [3, 4],
      ],
    },
    players: [
      { seat: 1, name: "Ada" },
      { seat: 4, skill: "hard" },
    ],
  });

  // Lisbon is an hour behind Berlin all year.
  const friend = await anotherPage({ ...phone, timezoneId: "Europe/Lisbon" });
  await friend.goto(link);
  await expect(friend.getByText("21:30 to 06:00 (22:30 to 07:00 in Berlin)")).toBeVisible();
  await expectAccessible(friend);
  await friend.getByLabel("Your name").fill("Bo");
  await friend.getByRole("button", { name: "Join this game" }).tap();
  const seats = page.getByRole("list", { name: "Seats" }).getByRole("listitem");
  await expect(seats.nth(1)).toContainText("Bo");
  await friend.getByRole("button", { name: "Leave" }).tap();
  await expect(seats.nth(1)).toContainText("Free");

  await (await server.guest("Pest")).ok("POST", `/games/${game.id}/players`);
  await page.getByRole("button", { name: "Remove Pest" }).click();
  await expect(seats.nth(1)).toContainText("Free");
  await friend.getByRole("button", { name: "Join this game" }).tap();
  await expect(seats.nth(1)).toContainText("Bo");
  await page.getByRole("button", { name: "Start now with bots" }).click();
  for (const screen of [page, friend]) await expect(screen.locator("canvas.board")).toBeVisible();
  const { players } = await server.stranger.get(pathOf(link));
  expect(players.map(({ kind }) => kind)).toEqual(["guest", "guest", "computer", "computer"]);
});

test("the lobby puts urgent games first, and filters and pages the rest", async ({
  page,
  server,
}) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const begin = (name: string, turn_seconds: number) =>
    startGame(server, { name, turn_seconds }, [ada, bo]);
  const soon = await begin("Soon", 600);
  await begin("Later", 7200);
  await (await begin("Done", 60)).pass([ada]);
  for (let count = 1; count <= 11; count++) {
    await bo.ok("POST", "/games", newGame({ name: `Fast ${count}` }));
  }
  await bo.ok("POST", "/games", newGame({ name: "Slow", turn_seconds: 86400 }));
  await bo.ok("POST", "/games", newGame({ name: "Secret", private: true }));
  const presence = await bo.listen();

  await signInAs(page, ada, "/");
  const mine = page.getByRole("region", { name: "My games" }).getByRole("listitem");
  await expect(mine).toHaveText([/^Soon.*Needs orders/, /^Later.*Needs orders/, /^Done.*Ready/]);
  await expect(page.getByRole("region", { name: /Online/ }).getByRole("listitem")).toHaveText([
    "Ada",
    "Bo",
  ]);
  await soon.save(ada, 1, [], true);
  await soon.save(bo, 1, [], true);
  await expect(mine.first()).toContainText("Turn 2");
  await expectAccessible(page);

  const all = page.getByRole("region", { name: "All games" });
  const names = all.getByRole("listitem").getByRole("link");
  await expect(names).toHaveCount(10);
  await all.getByRole("button", { name: "Show more" }).click();
  await expect(names).toHaveCount(12);
  await all.getByLabel("Turns of").selectOption({ label: "Days" });
  await expect(names).toHaveText(["Slow"]);
  await page.reload();
  await expect(names).toHaveText(["Slow"]);
  await all.getByLabel("Turns of").selectOption({ label: "Any" });
  await all.getByLabel("Name").fill("t 1");
  await expect(names).toHaveText(["Fast 11", "Fast 10", "Fast 1"]);
  await all.getByLabel("Name").fill("");
  await all.getByRole("link", { name: "Watch" }).click();
  await expect(names).toHaveText(["Done", "Later", "Soon"]);
  await page.goBack();
  await expect(names.first()).toHaveText("Slow");

  const cy = await server.guest("Cy");
  const forsaken = await startGame(server, { name: "Forsaken", turn_seconds: 5 }, [bo, cy]);
  for (const turn of [1, 2, 3]) {
    await forsaken.save(bo, turn);
    await forsaken.runOutTheClock();
  }
  await all.getByRole("link", { name: "Vacancies" }).click();
  await expect(names).toHaveText(["Forsaken"]);
  await all.getByRole("button", { name: "Take over" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Take over" }).click();
  await expect(page).toHaveURL(server.url + forsaken.path);
  expect((await forsaken.read()).players[1]).toMatchObject({ name: "Ada", substitute: true });

  presence.socket.close();
});

test("a challenge is declined, and another accepted and begun by roll call", async ({
  page,
  anotherPage,
  server,
}) => {
  const [ada, bo] = [await server.guest("Ada"), await server.guest("Bo")];
  const rival = await anotherPage(phone);
  await signInAs(rival, bo, "/");
  await expect(rival.getByRole("region", { name: /Online/ })).toContainText("Bo");

  async function challenge() {
    await signInAs(page, ada, "/");
    await page
      .getByRole("region", { name: /Online/ })
      .getByRole("link", { name: "Bo", exact: true })
      .click();
    await page.getByRole("link", { name: "Challenge", exact: true }).click();
    await page.getByRole("radio", { name: /Blitz/ }).check();
    await page.getByRole("button", { name: "Send challenge" }).click();
    await expect(page.getByRole("list", { name: "Seats" })).toContainText("Yet to accept");
  }

  await challenge();
  const mine = rival.getByRole("region", { name: "My games" });
  await expect(mine).toContainText("Challenges you");
  await expectAccessible(rival);
  await mine.getByRole("button", { name: "Decline" }).tap();
  await expect(page.getByText("The challenge was declined.")).toBeVisible();
  await expect(mine).toHaveCount(0);

  await challenge();
  const path = pathOf(page.url());
  await mine.getByRole("link", { name: "Ada's game" }).tap();
  await expect(rival.getByRole("heading", { name: "Ada challenges you" })).toBeVisible();
  await rival.getByRole("button", { name: "Accept" }).tap();
  await expect(rival.getByRole("list", { name: "Seats" })).toContainText("Not answered");
  expect((await ada.get(path)).status).toBe("open");
  await page.getByRole("button", { name: "I am here" }).click();
  for (const screen of [page, rival]) await expect(screen.locator("canvas.board")).toBeVisible();
  expect(await ada.get(path)).toMatchObject({
    seats: 2,
    turn_seconds: 60,
    private: true,
    quiet: null,
  });
});

test("a rated result shows on the leaderboard and a profile, which offers a rematch", async ({
  page,
  server,
}) => {
  const [ada, bo] = [await server.person("Ada"), await server.person("Bo")];
  const game = await startGame(server, { name: "The duel" }, [ada, bo]);
  await game.pass();
  await game.pass();
  await bo.ok("POST", `${game.path}/resign`);

  await signInAs(page, ada, "/players");
  await expect(page.getByRole("rowheader")).toHaveText([/^Ada/, /^Bo/]);
  const { rating } = await ada.get(`/users/${ada.user.id}`);
  await expect(page.getByRole("row").nth(1)).toContainText(rating.score.toFixed(1));
  await page.getByRole("table").getByRole("link", { name: "Ada" }).click();
  await expect(page.getByRole("definition")).toHaveText([/1 rated game/, /^1 /, /^1 /, /^100%/]);
  const past = page.getByRole("region", { name: "Past games" });
  await expect(past).toContainText("You won");
  await expectAccessible(page);
  await past.getByRole("button", { name: "Rematch" }).click();
  await expect(page.getByRole("list", { name: "Seats" })).toContainText("BoYet to accept");
});
