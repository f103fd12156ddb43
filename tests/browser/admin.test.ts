import type { Page } from "@playwright/test";
import { expectAccessible, signInAs } from "../support/browser";
import { startGame } from "../support/games";
import { expect, test } from "./fixtures";

const open = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Admin" }).getByRole("link", { name, exact: true }).click();

test.describe("on a new server", () => {
  test.use({ serve: { env: { HEXMARCH_ADMIN_TOKEN: "" } } });

  test("the printed link makes an admin, who posts a notice and lets people in by link", async ({
    page,
    anotherPage,
    server,
  }) => {
    await expect.poll(() => server.log).toContain("/link#");
    const adminLink = `${/http\S+\/link#\S+/.exec(server.log)}`;
    const visitor = await anotherPage();
    await visitor.goto(server.url);
    await expect(visitor.getByRole("button", { name: "Play against bots" })).toBeVisible();

    await page.goto(adminLink);
    await page.getByLabel("Name").fill("Root");
    await page.getByLabel("Password").fill("correct horse");
    await page.getByRole("button", { name: "Make me admin" }).click();
    await page.getByLabel("Shown to everyone").fill("Down at <i>noon</i>");
    await page.getByRole("button", { name: "Post notice" }).click();
    const notice = visitor.getByRole("complementary", { name: "Notice" });
    await expect(notice).toHaveText("Down at <i>noon</i>");
    await visitor.getByRole("button", { name: "Dismiss the notice" }).click();
    await expect(notice).toHaveCount(0);

    const proxied = await server.guest();
    await proxied.ok("GET", "/me", undefined, { "x-forwarded-for": "203.0.113.7" });
    await page.reload();
    await expect(page.getByRole("region", { name: /Health/ })).toContainText(/proxy/);
    await expectAccessible(page);

    await open(page, "Newcomers");
    await page.getByRole("radio", { name: "By invitation" }).click();
    await expect(visitor.getByText("takes new players by invitation")).toBeVisible();
    await expect(visitor.getByRole("button", { name: "Play against bots" })).toHaveCount(0);
    await page.getByRole("button", { name: "Make invitations" }).click();
    const invitation = await page.getByLabel("Invitation links").inputValue();
    await page.getByLabel("Names, one to a line").fill("Bo\n\n Cy ");
    await page.getByRole("button", { name: "Make accounts" }).click();
    const made = (await page.getByLabel("Sign-in links").inputValue()).split(/[\t\n]/);
    expect([made[0], made[2]]).toEqual(["Bo", "Cy"]);

    const signedInAs = visitor.getByRole("navigation", { name: "Site" }).getByRole("link").last();
    await visitor.goto(adminLink);
    await expect(visitor.getByRole("heading")).toHaveText("This link does not work");
    await visitor.goto(invitation);
    await visitor.getByLabel("Name").fill("Ada");
    await visitor.getByLabel("Password").fill("correct horse");
    await visitor.getByRole("button", { name: "Sign up" }).click();
    await expect(signedInAs).toHaveText("Ada");
    await visitor.goto(made[1]);
    await expect(visitor.getByRole("heading")).toHaveText("Welcome, Bo");
    await visitor.getByRole("button", { name: "Sign in" }).click();
    await expect(signedInAs).toHaveText("Bo");
    await visitor.goto(`${server.url}/admin`);
    await expect(visitor.getByText("This page is for the server's admins.")).toBeVisible();

    await open(page, "Accounts");
    await page.getByRole("button", { name: "Manage Bo" }).click();
    await page.getByRole("button", { name: "Ban", exact: true }).click();
    await page
      .getByRole("dialog", { name: "Ban: Bo?" })
      .getByRole("button", { name: "Ban" })
      .click();
    await expect(signedInAs).toHaveText("Sign in");
    await expect(page.getByRole("button", { name: "Lift the ban" })).toBeVisible();
  });
});

test("an admin steers a game, creates a round of games, and finds it all in the log", async ({
  page,
  server,
}) => {
  const [root, ada, bo] = [
    await server.guest("Root"),
    await server.guest("Ada"),
    await server.guest("Bo"),
  ];
  await server.admin.ok("PATCH", `/admin/users/${root.user.id}`, { admin: true });
  const game = await startGame(server, { name: "The duel" }, [ada, bo]);
  await signInAs(page, root, "/admin/games");
  await expect(page.getByRole("region", { name: "Shared addresses" })).toContainText("Ada and Bo");
  await page.getByRole("button", { name: "Manage The duel" }).click();
  const dialog = page.getByRole("dialog", { name: "The duel" });

  async function press(name: string, outcome: string, confirm?: string) {
    await dialog.getByRole("button", { name }).click();
    if (confirm) await page.getByRole("button", { name: confirm }).click();
    await expect(dialog.getByRole("status")).toHaveText(outcome);
    return game.read();
  }

  expect((await press("Pause", "Paused.")).status).toBe("paused");
  await press("Resume", "Resumed.");
  await press("Extend", "Extended by 1 hour.");
  expect(await game.secondsLeft()).toBe(3660);
  expect((await press("Resolve now", "Turn 1 is resolved.", "Resolve turn 1 now")).turn).toBe(2);
  await dialog.getByLabel("Back to the start of turn").fill("1");
  await expectAccessible(page);
  expect((await press("Roll back", "Turn 1 is open again.", "Roll back to turn 1")).turn).toBe(1);
  await dialog.getByLabel("Seat").selectOption({ label: "2. Bo" });
  const { players } = await press("Replace", "Seat 2 is given to a bot.", "Give seat 2 to a bot");
  expect(players[1].kind).toBe("computer");
  expect((await press("Cancel game", "The game is cancelled.", "Cancel the game")).status).toBe(
    "cancelled",
  );
  await dialog.getByRole("button", { name: "Close" }).click();

  await open(page, "Games in bulk");
  await page.getByLabel("Name", { exact: true }).fill("Round one");
  await page.getByLabel("a line for each game").fill("Ada, Bo\nBo");
  await page.getByRole("button", { name: "Create 2 games" }).click();
  await expect(page.getByRole("alert")).toHaveText(
    "Line 2: Every game needs 2 names, and this has 1.",
  );
  await page.getByLabel("a line for each game").fill("Ada, Bo\nBo, Root");
  await page.getByRole("button", { name: "Create 2 games" }).click();
  await expect(page.getByRole("region", { name: "Games" }).getByRole("link")).toHaveText([
    "Round one 2",
    "Round one 1",
  ]);
  const [latest] = (await root.get("/games")).games;
  expect(latest).toMatchObject({ status: "running", players: [{ name: "Bo" }, { name: "Root" }] });

  await open(page, "Audit log");
  await expect(page.getByRole("region", { name: "Audit log" }).locator("strong")).toHaveText([
    "Create game",
    "Create game",
    "Cancel",
    "Replace",
    "Rollback",
    "Resolve",
    "Extend",
    "Resume",
    "Pause",
    "Make admin",
  ]);
});
