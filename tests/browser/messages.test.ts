// Errors mark their field, what the page says is so, and admins see what they did.
import type { Locator } from "@playwright/test";
import { button, expectAccessible, signInAs } from "../support/browser";
import { startGame } from "../support/games";
import { checkExample, routes } from "../support/schema";
import { lobby, say, trySaying } from "../support/talk";
import { expect, test } from "./fixtures";
import { GameScreen } from "./game-screen";

async function expectFault(field: Locator, words: RegExp) {
  await expect(field).toHaveAttribute("aria-invalid", "true");
  await expect(field).toBeFocused();
  await expect(field).toHaveAccessibleDescription(words);
}

test("An error marks its field or its line, in words for people", async ({ page, server }) => {
  await Promise.all(["Ada", "Bo"].map((name) => server.person(name)));
  await page.goto(`${server.url}/sign-up`);
  await page.getByLabel("Name").fill("Ada");
  await page.getByLabel("Password").fill("password");
  await button(page, "Sign up").click();
  await expectFault(page.getByLabel("Password"), /^The password is one of the most common/);
  await page.getByLabel("Password").fill("correct horse");
  await expect(page.getByRole("alert")).toBeHidden();
  await button(page, "Sign up").click();
  await expectFault(page.getByLabel("Name"), /^The name Ada is taken/);
  await expectAccessible(page);

  await signInAs(page, server.admin, "/new");
  await page.getByLabel("Challenge a player").fill("Bo");
  await page.getByLabel("And player 2").fill("Nemo");
  await button(page, "Send challenge").click();
  await expectFault(page.getByLabel("And player 2"), /^Nobody is called Nemo\.$/);

  await page.goto(`${server.url}/admin/new-games`);
  await page.getByLabel("Name", { exact: true }).fill("Cup");
  const lines = page.getByLabel("a line for each game");
  await lines.fill("Ada, Bo\n\nBo, Bo");
  await button(page, "Create 2 games").click();
  await expectFault(lines, /^Line 3: “Bo” is seated twice\.$/);
  await page.getByRole("spinbutton", { name: "Players" }).fill("3");
  await lines.fill("Ada, Bo");
  await button(page, "Create 1 game").click();
  await expectFault(lines, /^Line 1: Every game needs 3 names, and this has 2\.$/);
  await page.getByLabel("Of which bots").fill("1");
  await page.getByRole("radio", { name: /Blitz/ }).check();
  await button(page, "Create 1 game").click();
  await page.waitForURL(/admin\/games/);
  expect((await server.admin.get("/games")).games).toMatchObject([{ seats: 3, status: "running" }]);
});

test("Nobody is told what is not so", async ({ page, server }) => {
  const [ada, bo] = [await server.person("Ada"), await server.person("Bo")];
  const game = await startGame(server, {}, [ada, bo]);
  await game.pass();
  await game.pass();
  for (const banned of [true, false]) {
    await server.admin.ok("PATCH", `/admin/users/${ada.user.id}`, { banned });
  }
  await new GameScreen(page).open(await server.signIn("Ada"), game);
  await expect(page.getByText("The computer stands in for you, and")).toBeVisible();

  const cy = await server.guest("Cy");
  await cy.ok("POST", `${game.path}/players/1/claim`);
  const screen = await new GameScreen(page).open(cy, game);
  await expect(screen.panel).toContainText("See turn 2");
  await expect(page.getByText("since your last visit")).toBeHidden();

  await page.goto(`${server.url}/account`);
  await button(page, "Save").click();
  await expect(screen.spoken).toHaveText("There is no change to save.");
});

test("A notice shows each time it is posted, and a dead invitation says so at once", async ({
  page,
  server,
}) => {
  await page.goto(server.url);
  for (const _twice of [1, 2]) {
    await server.admin.ok("PATCH", "/site", { notice: "Down at noon" });
    await button(page, "Dismiss the notice").click();
    await expect(page.getByText("Down at noon")).toBeHidden();
  }
  const { links } = await server.admin.ok("POST", "/admin/invitations", {});
  await server.admin.ok("PATCH", "/site", { sign_up: "closed" });
  await page.goto(links[0]);
  await expect(page.getByRole("heading")).toHaveText("This link does not work");
});

test("An admin sees waiting reports, lifts a silence, and reads what was done", async ({
  page,
  server,
}) => {
  const [ada, bo] = [await server.person("Ada"), await server.person("Bo")];
  const game = await startGame(server, { name: "The final" }, [ada, bo]);
  const { id } = await say(bo, lobby, "Rude");
  await ada.ok("POST", "/reports", { message: id, reason: "Rude" });
  await signInAs(page, server.admin, "/admin/reports");
  const badges = page.getByRole("img", { name: "1 report waiting" });
  await expect(badges).toHaveCount(2);
  await page.getByLabel("Silence them").selectOption({ label: "For 1 day" });
  await button(page, "Uphold").click();
  await expect(badges).toHaveCount(0);
  expect(await trySaying(bo, lobby)).toBe("403 silenced");
  await page.getByRole("radio", { name: "Silenced" }).check();
  await button(page, "Lift the silence").click();
  await expect(page.getByText("Nobody is silenced.")).toBeVisible();
  expect(await trySaying(bo, lobby)).toBe("201");

  await page.goto(`${server.url}/admin/games`);
  await button(page, "Manage The final").click();
  await game.pass();
  await game.pass();
  await expect(page.getByRole("dialog")).toContainText("Running, turn 3");
  await expect(button(page, "Roll back")).toBeVisible();
  await server.admin.ok("PUT", `${game.path}/players/2`, { computer: true });
  await ada.ok("POST", `${game.path}/resign`);
  await expect(page.getByRole("dialog")).toContainText("A rated result cannot be rolled back.");
  await expect(button(page, "Roll back")).toBeHidden();

  await page.goto(`${server.url}/admin/audit`);
  await expect(page.getByRole("listitem").first()).toHaveText(/in place of Bo.*The final/);
  await page.goto(`${server.url}/admin/accounts`);
  await button(page, "Manage Bo").click();
  await button(page, "Ban").click();
  await expect(page.getByRole("dialog").last()).toContainText("Lifting the ban does not undo");
});

test("The reference finds a route by its method and path, and each body has an example", async ({
  page,
  server,
}) => {
  for (const route of routes) if (route.body) checkExample(route);
  await page.goto(`${server.url}/reference`);
  await page.getByLabel("Find a route").fill("POST /games");
  const entry = page.getByRole("article").first();
  await expect(entry.getByRole("heading")).toHaveText("POST /api/v1/games");
  const body = /--json '(.*)'/.exec(await entry.locator("pre").innerText())?.[1];
  expect(await (await server.guest()).outcome("POST", "/games", JSON.parse(`${body}`))).toBe("201");
});
