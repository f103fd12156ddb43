import { readFileSync } from "node:fs";
import { expectAccessible, signInAs } from "../support/browser";
import { Client } from "../support/client";
import type { Server } from "../support/server";
import { expect, test } from "./fixtures";

test.use({ timezoneId: "Asia/Tokyo" });

async function dayAhead(server: Server, days: number) {
  return new Date((await server.advance(0)) + days * 86_400_000).toISOString().slice(0, 10);
}

test("a guest plays the bots in one click, then keeps the game under a password", async ({
  page,
  server,
}) => {
  await server.guest("Taken");
  await page.goto(server.url);
  await page.getByRole("button", { name: "Play against bots" }).click();
  await expect(page).toHaveURL(/\/games\/\w/);
  const game = await server.stranger.get(new URL(page.url()).pathname);
  expect(game.status).toBe("running");
  expect(game.players.map(({ kind }) => kind)).toEqual([
    "guest",
    "computer",
    "computer",
    "computer",
  ]);

  await page.goto(`${server.url}/account`);
  await page.getByLabel("Name", { exact: true }).fill("TAKEN");
  await page.getByLabel("Password", { exact: true }).fill("correct horse");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("taken");
  await page.getByLabel("Name", { exact: true }).fill("Ada");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ada");

  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Sign out" }).click();

  await page.getByLabel("Site").getByRole("link", { name: "Sign in" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Sign in");
  await page.getByLabel("Name").fill("ada");
  await page.getByLabel("Password").fill("wrong horse");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByRole("alert")).toContainText("password");
  await expectAccessible(page);
  await page.getByLabel("Password").fill("correct horse");
  await page.getByRole("button", { name: "Sign in" }).click();
  const mine = page.getByRole("region", { name: "My games" });
  await expect(mine).toContainText(game.name);
  await expect(mine).toContainText("Needs orders");
});

test("a newcomer signs up, makes a bot account, and seats it in a daily game", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/account/bots`);
  await page.getByRole("main").getByRole("link", { name: "Sign in" }).click();
  await page.getByRole("link", { name: "Make an account" }).click();
  await expect(page.getByRole("heading")).toHaveText("Make an account");
  await page.getByLabel("Name").fill("Ada");
  await page.getByLabel("Password").fill("correct horse");
  await page.getByRole("button", { name: "Sign up" }).click();
  await page.getByLabel("Name of a new bot").fill("Adabot");
  await page.getByRole("button", { name: "Make bot account" }).click();
  const shown = page.getByLabel("The token of Adabot");
  const first = new Client(server.url, await shown.inputValue());
  expect((await first.get("/me")).user).toMatchObject({ name: "Adabot", kind: "bot" });

  await page.getByRole("button", { name: "New token" }).click();
  await page.getByRole("button", { name: "Replace it" }).click();
  await expect(shown).not.toHaveValue(`${first.token}`);
  expect(await first.outcome("GET", "/me")).toMatch(/^401/);
  expect(await new Client(server.url, await shown.inputValue()).outcome("GET", "/me")).toBe("200");
  await page.reload();
  await expect(page.getByText("Adabot")).toBeVisible();
  await expect(shown).toHaveCount(0);

  await page.goto(`${server.url}/new`);
  await page.getByLabel("Seat Adabot").check();
  await page.getByRole("radio", { name: /Daily/ }).check();
  await page.getByRole("heading", { name: "Time" }).click();
  await page.getByLabel("Turns end at a fixed time").check();
  await page.getByLabel("Start at a set time").check();
  const day = await dayAhead(server, 2);
  await page.getByLabel("Starts, by your clock").fill(`${day}T09:00`);
  await page.getByRole("button", { name: "Create game" }).click();
  await expect(page.getByRole("heading", { name: /Starts in \d+[dh]/ })).toBeVisible();
  expect(await server.stranger.get(new URL(page.url()).pathname)).toMatchObject({
    turn_seconds: 86400,
    daily: { zone: "Asia/Tokyo", at: "20:00" },
    quiet: null,
    starts_at: `${day}T00:00:00.000Z`,
    players: [{ name: "Ada" }, { name: "Adabot" }],
  });
});

test("a player goes away, ends a sign-in, changes password, exports and deletes", async ({
  page,
  anotherPage,
  server,
}) => {
  const ada = await server.person("Ada");
  await signInAs(page, ada, "/account");
  await page.getByRole("radio", { name: "A bot plays" }).click();
  await expect(page.getByText("A bot plays the whole turn")).toBeVisible();
  const day = await dayAhead(server, 5);
  await page.getByLabel("Away until").fill(`${day}T09:00`);
  await page.getByRole("button", { name: "Hand over my seats" }).click();
  await expect(page.getByText(/You are away until .* 09:00/)).toBeVisible();
  expect(await ada.get("/me/absence")).toEqual({
    on_miss: "bot",
    away_until: `${day}T00:00:00.000Z`,
  });
  await page.getByRole("button", { name: "I am back" }).click();
  await expect(page.getByLabel("Away until")).toBeVisible();

  const other = await anotherPage();
  await signInAs(other, await server.signIn("Ada"), "/account");
  await expect(other.getByRole("heading", { level: 1 })).toHaveText("Ada");
  await page.getByRole("link", { name: "Security" }).click();
  await page.getByRole("button", { name: "End", exact: true }).click();
  await expect(other.getByText("You need to be signed in")).toBeVisible();

  await page.getByLabel("Current password").fill("correct horse");
  await page.getByLabel("New password").fill("battery staple");
  await page.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByRole("log")).toContainText("Your password is changed");

  await page.getByRole("link", { name: "Your data" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download my data" }).click();
  const exported = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(exported.profile.user.name).toBe("Ada");

  await page.getByRole("button", { name: "Delete my account" }).click();
  await page.getByLabel("Password").fill("correct horse");
  await page.getByRole("button", { name: "Delete it" }).click();
  await expect(page.getByRole("alert")).toHaveText("That is not your password.");
  await page.getByLabel("Password").fill("battery staple");
  await page.getByRole("button", { name: "Delete it" }).click();
  await expect(page.getByRole("button", { name: "Play against bots" })).toBeVisible();
  expect(await ada.outcome("GET", "/me")).toMatch(/^401/);
});
