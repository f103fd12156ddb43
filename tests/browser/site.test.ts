import { expectAccessible, signInAs } from "../support/browser";
import { startGame } from "../support/games";
import { routes } from "../support/schema";
import { expect, test } from "./fixtures";

test("the first load of the lobby, and of a game, is 150 KB or less", async ({
  anotherPage,
  server,
}) => {
  const game = await startGame(server, { bots: 1 });
  for (const path of ["/", game.path]) {
    const page = await anotherPage();
    if (path === game.path) await signInAs(page, game.players[0]);
    await page.goto(server.url + path);
    await expect(page.locator("canvas").first()).toBeVisible();
    await page.waitForLoadState("networkidle");
    const sizes = await page.evaluate(async () => {
      await document.fonts.ready;
      return performance
        .getEntries()
        .filter(({ name }) => !name.includes("/api/"))
        .map((entry: any) => entry.encodedBodySize ?? 0);
    });
    const total = sizes.reduce((sum, size) => sum + size);
    expect(total, path).toBeGreaterThan(50_000);
    expect(total, path).toBeLessThanOrEqual(150_000);
  }
});

test("the API reference has every route, and links to every type that it names", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/reference`);
  const headings = page.locator("h3:has(.badge)");
  await expect(headings).toHaveCount(routes.length);
  const shown = (await headings.allTextContents()).map((text) => text.replace("/api/v1", ""));
  expect(shown.sort()).toEqual(routes.map(({ name }) => name).sort());
  const withoutOneTarget = await page.evaluate(() =>
    [...document.querySelectorAll<HTMLAnchorElement>("a[href^='#']")]
      .map(({ hash }) => hash)
      .filter((hash) => document.querySelectorAll(hash).length !== 1),
  );
  expect([...new Set(withoutOneTarget)]).toEqual([]);

  await page.getByLabel("Find a route").fill("resign");
  await expect(headings).toHaveText(["POST /api/v1/games/{id}/resign"]);
  await page.getByRole("link", { name: "Game", exact: true }).first().click();
  await expect(page.locator("#Game")).toBeInViewport();
});

test("a wrong address, and a page that cannot be fetched, each say what to do", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/nowhere`);
  await expect(page.getByRole("heading")).toHaveText("Off the map");
  await expectAccessible(page);

  await page.route("**/assets/LeaderboardPage-*", (request) => request.abort());
  await page.getByRole("link", { name: "Players" }).click();
  await expect(page.getByRole("heading")).toHaveText("This page did not arrive");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("Nobody is ranked yet.")).toBeVisible();
});
