import type { Page } from "@playwright/test";
import { expectAccessible, phone, signInAs } from "../support/browser";
import { Cup, guests, makeClan, newTournament, startCup } from "../support/clubs";
import { expect, test } from "./fixtures";
import { GameScreen } from "./game-screen";

const click = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });

test("eight accounts play a Swiss to its end, across a restart", async ({
  page,
  anotherPage,
  server,
}) => {
  test.setTimeout(480_000);
  const names = ["Ann", "Ben", "Cleo", "Dara", "Emil", "Fay", "Gus", "Hana"];
  const [players, pages] = [[], [page]] as [any[], Page[]];
  for (const name of names) players.push(await server.guest(name));
  while (pages.length < 8)
    pages.push(await anotherPage({ reducedMotion: "reduce", ...(pages.length === 1 && phone) }));

  await signInAs(page, players[0], "/");
  await page.getByRole("link", { name: "Clubs" }).click();
  await page.getByRole("link", { name: "Organise a tournament" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Winter cup");
  await page.getByLabel("Description").fill("Three quick rounds. All welcome.");
  await page.getByRole("checkbox", { name: /^Rated/ }).uncheck();
  await expectAccessible(page);
  await click(page, "Open for entries");
  await expect(heading(page, "Winter cup")).toBeVisible();
  const cup = new Cup(server, page.url().split("/").at(-1) as string, players);

  for (const [index, one] of pages.entries()) {
    await signInAs(one, players[index], cup.path);
    await click(one, "Sign up");
    await expect(one.getByText("You are signed up.")).toBeVisible();
  }
  const { check_in_at } = (await cup.read()).tournament;
  await server.advance((Date.parse(check_in_at) - (await server.advance(0))) / 1000);
  for (const one of pages) await click(one, "Check in");
  await expect(page.getByText("Checked in", { exact: true })).toHaveCount(8);
  for (const one of pages.slice(0, 2)) await expectAccessible(one);
  await click(page, "Start now");

  for (let round = 1; round <= 3; round++) {
    for (const table of await cup.openTables()) {
      // The page takes each player to the game. The one who comes later in the list gives up.
      const seated = table.players.map((one) => players.indexOf(one)).sort();
      const [winner, loser] = seated.map((index) => new GameScreen(pages[index], index === 1));
      for (const screen of [winner, loser]) {
        await expect(screen.page).toHaveURL(server.url + table.path);
        await screen.playSuggested();
      }
      await loser.nextTurn(2);
      await loser.press("Menu", "Resign", "Resign");
      for (const screen of [winner, loser])
        await screen.page.getByRole("link", { name: "To the tournament" }).click();
      if (round === 2 && seated[0] === 0)
        for (const one of pages.slice(0, 2)) await expectAccessible(one);
    }
    if (round === 3) break;
    for (const one of pages)
      await expect(heading(one, `Round ${round + 1} begins in`)).toBeVisible();
    if (round === 1) await server.crashAndRestart();
    await server.advance(60);
  }

  for (const one of pages) await expect(heading(one, "Won by Ann")).toBeVisible();
  await expect(page.getByText("You finished 1st of 8.")).toBeVisible();
  await expect(page.getByRole("row").nth(1)).toHaveText(/^1Ann\s*3/);
  await expect(page.getByText("the mean points of those you have played")).toBeVisible();
  await page.getByLabel("Round").selectOption("Round 1");
  await expect(
    page.getByRole("region", { name: "Tables" }).getByRole("link", { name: "Replay" }),
  ).toHaveCount(4);
  for (const one of pages.slice(0, 2)) await expectAccessible(one);
  expect(server.sql("SELECT count(*) FROM games")).toBe("12");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download as CSV" }).click();
  expect((await download).suggestedFilename()).toBe("standings.csv");
});

test("a visitor follows a knockout's bracket live, and can watch a game", async ({
  page,
  anotherPage,
  server,
}) => {
  const cup = await startCup(server, await guests(server, 7), {
    format: "knockout",
    name: "Spring knockout",
  });
  const small = await anotherPage(phone);
  for (const one of [page, small]) await one.goto(`${server.url}/tournaments`);
  await expectAccessible(page);
  for (const one of [page, small]) await one.getByRole("link", { name: "Spring knockout" }).click();
  const bracket = page.getByRole("region", { name: "Bracket" });
  await expect(bracket.getByRole("link", { name: "Watch" })).toHaveCount(3);
  await expect(bracket.getByText("To be decided")).toHaveCount(3);

  await cup.playRound();
  await expect(bracket.getByRole("link", { name: "Replay" })).toHaveCount(3);
  await expect(bracket.getByRole("link", { name: "Watch" })).toHaveCount(2);
  for (const one of [page, small]) await expectAccessible(one);
  await bracket.getByRole("link", { name: "Watch" }).first().click();
  await expect(page.getByText("Turn 1 of 30")).toBeVisible();
});

test("a leader enters a clan, whose members then sign up and choose a deck", async ({
  page,
  server,
}) => {
  const clan = await makeClan(server, "RED");
  const request = await newTournament(server, { clan_best: 2 });
  const { id } = await server.admin.ok("POST", "/tournaments", {
    ...request,
    game: { ...request.game, rules: { cards: {} } },
  });
  await signInAs(page, clan.leader, `/tournaments/${id}`);
  await click(page, "Sign up");
  await expect(page.getByRole("alert")).toContainText("A leader of your clan must enter it first");
  await click(page, "Enter The RED");
  await expect(page.getByRole("region", { name: "Clans" })).toContainText("0 players");
  await click(page, "Sign up");
  await expect(page.getByRole("region", { name: "Clans" })).toContainText("1 player");

  await page.getByLabel("Your deck").selectOption({ label: "Gale" });
  await expect
    .poll(async () => (await clan.leader.get(`/tournaments/${id}/entry`)).entry.setup.cards)
    .toBeDefined();
  await expectAccessible(page);
});
