import type { Page } from "@playwright/test";
import { expectAccessible, phone, signInAs } from "../support/browser";
import { grant, one, veteran, wealthOf } from "../support/commanders";
import { createGame, Table } from "../support/games";
import type { StripeStandIn } from "../support/receivers/stripe";
import { stripeFixtures } from "../support/withStripe";
import { expect, test } from "./fixtures";
import { GameScreen } from "./game-screen";

const withPayments = test.extend<{ stripe: StripeStandIn }>(stripeFixtures);

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const openTab = (page: Page, name: string) =>
  page
    .getByRole("navigation", { name: "Your commanders’ pages" })
    .getByRole("link", { name })
    .click();
const purse = (page: Page) => page.locator(".purse");
const rewards = (page: Page) => page.getByRole("region", { name: "Your commander’s rewards" });
const gameOf = (page: Page, server) => new Table(server, page.url().split(/[/?]/)[4]);

for (const [device, options] of Object.entries({ laptop: {}, phone })) {
  withPayments(
    `On a ${device} a newcomer wins a quest, buys a card, trades it, wins a stake and pays`,
    async ({ anotherPage, server }) => {
      const page = await anotherPage(options);
      await page.goto(server.url);
      await page.getByRole("link", { name: "Quests and commanders" }).click();
      await page.getByLabel("Commander’s name").fill("Aldith <b>");
      await press(page, "Long hair");
      await press(page, "Hat");
      await press(page, "Feathered cap");
      await expectAccessible(page);
      await press(page, "Create commander");

      await press(page, "The Toll Road: locked");
      await expect(page.getByText("First win First Furrows.")).toBeVisible();
      await press(page, "First Furrows: open");
      await expect(page.getByText("Own 80% of the land within 12 turns.")).toBeVisible();
      await expectAccessible(page);
      await press(page, "Start the quest");
      const screen = new GameScreen(page);
      await expect(page.getByText("Land feeds armies.")).toBeVisible();
      await expectAccessible(page);
      await press(page, "Understood");
      for (let turn = 1; (await screen.nextTurn(turn)) === "playing"; ++turn)
        await screen.playSuggested();
      await expect(page.getByRole("dialog", { name: "Quest won" })).toBeVisible();
      await expect(rewards(page)).toContainText(
        /Not a blow struck.*\+60 experience.*60 gold.*Charge/,
      );
      await expectAccessible(page);
      await page.getByRole("link", { name: "Back to the quests" }).click();
      await expect(page.getByRole("heading", { name: "The Toll Road" })).toBeVisible();

      await openTab(page, "Shop");
      await press(page, "Buy for 60 gold: Tide");
      await expect(purse(page)).toContainText(/Aldith <b>.*[^6]0 gold/);
      await expectAccessible(page);
      await openTab(page, "Trades");
      await page.getByRole("link", { name: "Set a password" }).click();
      await page.getByLabel("Name", { exact: true }).fill("Ann");
      await page.getByLabel(/password/i).fill("a long and quiet road");
      await press(page, "Save");
      await expect(page.getByRole("heading", { name: "Ann" })).toBeVisible();

      const bob = await veteran(server, "Bob", 50, ["storm"]);
      const bobsPage = await anotherPage(options);
      await signInAs(bobsPage, bob, "/shop/trades");
      await expect(bobsPage.getByText("You have no open offers.")).toBeVisible();
      await page.goto(`${server.url}/players/${bob.user.id}`);
      await page.getByRole("link", { name: "Offer a trade" }).click();
      for (const name of ["Tide", "Storm"]) await press(page, `One more ${name}`);
      await expectAccessible(page);
      await press(page, "Send offer");
      await expect(bobsPage.getByRole("region", { name: "You get" })).toHaveText(/Tide/);
      await expectAccessible(bobsPage);
      await press(bobsPage, "Accept this offer");
      await expect(page.getByText("You have no open offers.")).toBeVisible();

      await page.goto(`${server.url}/new?challenge=Bob`);
      await page.getByRole("heading", { name: "Commanders" }).click();
      await page.getByRole("checkbox", { name: /^Stakes/ }).check();
      await press(page, "Send challenge");
      await page.getByLabel("Your stake").selectOption("Storm");
      await press(page, "Stake it");
      await expect(page.getByText("At stake: Storm.")).toBeVisible();
      await bobsPage.goto(page.url());
      await bobsPage.getByLabel("Your stake").selectOption("Gold");
      await bobsPage.getByLabel("Gold, up to 50").fill("30");
      await expectAccessible(bobsPage);
      await press(bobsPage, "Accept");
      await screen.expectTurn(1);
      await page
        .getByRole("button", { name: "Players" })
        .or(page.getByRole("tab", { name: "Players" }))
        .click();
      await expect(page.getByText("At stake: Storm from Ann and 30 gold from Bob.")).toBeVisible();
      await expectAccessible(page);
      await bob.ok("POST", `${gameOf(page, server).path}/resign`);
      await expect(rewards(page)).toContainText(/Stakes won30 gold.*Your stake is back/);
      await expectAccessible(page);

      await page.goto(`${server.url}/shop`);
      await openTab(page, "Support");
      await press(page, "US$2.99 for 300 gold");
      await press(page, "Pay");
      await expect(page.getByText("Your payment has arrived.")).toBeVisible();
      await expect(purse(page)).toContainText("330 gold");
      await expectAccessible(page);
      await openTab(page, "Ledger");
      await expect(page.locator(".ledger li").first()).toHaveText(/^\+300Gold bought.*Purchase$/);
      await expectAccessible(page);
      await openTab(page, "Commanders");
      await expect(page.getByRole("listitem").filter({ hasText: "Storm" })).toContainText(
        "1 earned",
      );
      await expectAccessible(page);

      await signInAs(bobsPage, server.admin, "/admin/purchases");
      await expect(bobsPage.getByRole("listitem")).toContainText(/300 gold · US\$2\.99Ann.*Paid/);
      await expectAccessible(bobsPage);
    },
  );
}

test("An offer that changes while it is read cannot be accepted unread", async ({
  page,
  server,
}) => {
  const [ann, bob] = [await veteran(server, "Ann", 100), await veteran(server, "Bob", 0, ["tide"])];
  const terms = (gold: number) => ({ give: one("tide"), get: { gold } });
  const { id } = await bob.ok("POST", "/me/trades", {
    commander: bob.commander,
    to: "Ann",
    ...terms(10),
  });
  await signInAs(page, ann, "/shop/trades");
  const given = page.getByRole("region", { name: "You give" });
  await expect(given).toContainText("10 gold");
  const reloaded = page.waitForResponse("**/me/trades");
  await bob.ok("PUT", `/me/trades/${id}`, { revision: 1, ...terms(99) });
  await reloaded;
  await press(page, "Accept this offer");
  await expect(page.locator(".toast")).toContainText("The offer has changed");
  await expect(given).toContainText("99 gold");
  expect(await wealthOf(ann)).toEqual([100]);
  await expect(page.getByRole("link", { name: "Support" })).toHaveCount(0);
});

test("Looks are bought and worn, and bought gold is spent only when chosen", async ({
  page,
  server,
}) => {
  const ann = await veteran(server, "Ann", 200);
  grant(server, ann, 100, [], "bought");
  await signInAs(page, ann, "/shop");
  await press(page, "Buy for 60 gold: Tide");
  await press(page, "Use earned gold");
  await press(page, "Sell for 15 gold: Tide");
  await press(page, "Sell");
  await expect(purse(page)).toContainText("255 gold");
  await page.getByLabel("Banners and portraits").check();
  await press(page, "Buy for 80 gold: Helmet");
  await expect(page.getByRole("button", { name: "Worn" })).toBeVisible();
  await expectAccessible(page);
  expect((await ann.get("/me/commanders")).commanders).toMatchObject([
    { gold: { earned: 155, bought: 20 }, portrait: { hat: "helmet" } },
  ]);

  await openTab(page, "Commanders");
  await press(page, "New commander");
  await page.getByLabel("Commander’s name").fill("Second");
  await press(page, "Hat");
  await press(page, "Helmet");
  await expectAccessible(page);
  await press(page, "Create commander");
  await press(page, "Make active");
  await expect(purse(page)).toContainText("Second");
});

test("A deck of a commander's own cards, and its gold, go into a game", async ({
  page,
  server,
}) => {
  const [ann, bob] = [await veteran(server, "Ann", 70, ["storm"]), await server.guest("Bob")];
  const rules = { cards: { decks: "owned" }, economy: { most_gold: 50 } };
  const table = await createGame(server, bob, { rules });
  await bob.ok("POST", `${table.path}/players`);
  await signInAs(page, ann, table.path);
  await expect(page.getByText("Each player may turn up to 50")).toBeVisible();
  await page.getByRole("link", { name: /build/i }).click();

  await expect(page.getByRole("heading", { name: "Sir Ann’s decks" })).toBeVisible();
  await page.locator(".deck select").selectOption("Ember");
  const collection = page.locator(".collection");
  await expect(collection.getByText("Moat")).toHaveCount(0);
  await collection.getByRole("button", { name: "One Charge fewer" }).click();
  await collection.getByRole("button", { name: "One more Storm" }).click();
  await expect(collection.getByRole("button", { name: "One more Storm" })).toBeDisabled();
  await page.getByLabel("Name", { exact: true }).fill("Stormy");
  await press(page, "Save");
  await expect(page.locator(".toast")).toContainText("Stormy");
  await page.getByRole("link", { name: /^Back/ }).click();

  await page.getByLabel("Your deck").selectOption("Stormy");
  await page.getByLabel("Turn gold into cash").selectOption("50 gold");
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Join/ }).click();
  await new GameScreen(page).expectTurn(1);
  const { cards, economy } = await table.view(1, ann);
  expect([...cards.hand, ...cards.pile]).toContain("storm");
  expect([economy.stores[0].cash, await wealthOf(ann)]).toEqual([200, [20, "storm"]]);
});
