import { expectAccessible, phone } from "../support/browser";
import { startGame } from "../support/games";
import { expect, test } from "./fixtures";
import { border, GameScreen } from "./game-screen";

test.use({
  contextOptions: { reducedMotion: "reduce" },
  timezoneId: "Asia/Kathmandu",
  locale: "en-GB",
});

test("Players vote, hear of an admin's rollback, end an anonymous game and play it again", async ({
  page,
  server,
}) => {
  const [ann, ben] = [await server.guest("Ann"), await server.guest("Benedict")];
  const terms = { map: border, turn_seconds: 600, anonymous: true, rated: false };
  const game = await startGame(server, terms, [ann, ben]);
  const screen = await new GameScreen(page).open(ann, game);
  await screen.press("Players");
  await expect(screen.panel).toContainText("This game is anonymous.");
  await expect(page.locator("body")).not.toContainText("Benedict");

  await test.step("A pause and its end are voted", async () => {
    await screen.press("Menu", "Vote to pause", "1 hour");
    await expect(page.getByText("You vote to pause for 1 hour.").first()).toBeVisible();
    await ben.ok("PUT", `${game.path}/votes/pause`, { agree: true });
    const { pause } = await game.read(ann);
    const there = new Date(pause.until).toLocaleTimeString("en-GB", {
      timeZone: "Asia/Kathmandu",
      hour: "numeric",
      minute: "2-digit",
    });
    await expect(page.getByText(new RegExp(`paused the game until .*${there}`))).toBeVisible();
    await ben.ok("PUT", `${game.path}/votes/resume`, { agree: true });
    await expect(page.getByText("votes to resume.")).toBeVisible();
    await screen.press("Vote to resume");
    await expect(screen.spoken).toContainText("The game goes on.");
  });

  await test.step("A draw is offered, and the choice for missed turns is kept", async () => {
    await ben.ok("PUT", `${game.path}/draw`, { agree: true });
    await expect(page.getByText("offers a draw in this turn.")).toBeVisible();
    await screen.press("Menu");
    await page.getByRole("radio", { name: "Nothing" }).click();
    await expect(page.getByText("No orders are given for you.")).toBeVisible();
    expect((await game.read(ann)).mine.on_miss).toBe("nothing");
    await expectAccessible(page);
    await screen.press("Close");
  });

  await test.step("A rollback is announced, and its fresh dice raise no alarm", async () => {
    await server.advance(600);
    await screen.expectTurn(2);
    await server.admin.ok("POST", `${game.path}/rollback`, { turn: 1 });
    await screen.expectTurn(1);
    const [{ text }] = (await ann.get(`${game.path}/announcements`)).announcements;
    await expect(page.getByRole("alert")).toHaveText(text);
    await screen.press("Understood");
    await server.advance(600);
    await screen.expectTurn(2);
    await screen.press("Report");
    await expect(screen.panel).toContainText("the hash that it saw while the turn was open");
  });

  await screen.press("Menu", "Vote to end", "Vote to end");
  await expect(screen.spoken).toContainText("You vote, in secret, to end the game.");
  await ben.ok("PUT", `${game.path}/votes/end`, { agree: true });
  await expect(page.getByRole("dialog")).toContainText("all agreed to let the standings decide");
  await expect(page.getByRole("dialog")).toContainText("Benedict");

  const { id } = await ben.ok("POST", `${game.path}/rematch`);
  await screen.press(/ematch$/);
  await expect(page).toHaveURL(new RegExp(`/games/${id}$`));
  await screen.expectTurn(1);
  await expect(screen.state).toHaveText("No orders yet");
});

test("One absent player comes back, a visitor replaces another, and quiet hours show", async ({
  page,
  anotherPage,
  server,
}) => {
  const [ann, ben, cat] = [
    await server.guest("Ann"),
    await server.guest("Ben"),
    await server.guest("Cat"),
  ];
  const now = await server.advance(0);
  const inHours = (hours: number) => new Date(now + hours * 3_600_000);
  const [from, to] = [1, 3].map((hours) => inHours(hours).toISOString().slice(11, 16));
  const map = { width: 20, height: 16, seed: 1 };
  const quiet = { zone: "UTC", from, to };
  const game = await startGame(server, { seats: 3, map, quiet }, [ann, ben, cat]);
  for (let turn = 1; turn <= 3; turn++) {
    await game.save(cat, turn);
    await server.advance(60);
  }

  const screen = await new GameScreen(page).open(ann, game);
  await screen.press("Take my seat back", "Players");
  await expect(page.getByRole("row", { name: "Ben" })).toContainText("the computer stands in");
  await expect(page.getByRole("row", { name: "Ann" })).not.toContainText("stands in");

  const visitor = new GameScreen(await anotherPage(phone), true);
  await visitor.page.goto(server.url + game.path);
  await expect(visitor.state).toHaveText("Watching");
  await expect(visitor.button(/^Take seat/)).toHaveText(["Take seat 2"]);
  await expectAccessible(visitor.page);
  await visitor.press("Take seat 2", "Take over");
  await expect(visitor.state).toHaveText("No orders yet");
  await expect(page.getByRole("row", { name: "substitute" })).toBeVisible();

  await server.admin.ok("POST", `${game.path}/pause`);
  await server.advance(3600);
  await server.admin.ok("POST", `${game.path}/resume`);
  const wakes = inHours(3).toLocaleTimeString("en-GB", {
    timeZone: "Asia/Kathmandu",
    hour: "numeric",
    minute: "2-digit",
  });
  await expect(page.getByRole("banner")).toContainText(new RegExp(`quiet until .*${wakes}`));
});
