// Building a deck, and taking it into a game.
import { expectAccessible, phone, signInAs } from "../support/browser";
import { bulwark, deckIn, ember, gale, idsOf } from "../support/cards";
import { createGame, Table } from "../support/games";
import { expect, test } from "./fixtures";

test("A deck is searched for, corrected, copied, pasted and saved", async ({ page, server }) => {
  const ann = await server.guest("Ann");
  await signInAs(page, ann, "/decks");
  const collection = page.getByRole("region", { name: "All the cards" });
  const verdict = page.locator(".deck-builder > footer");
  const press = (name: string) => page.getByRole("button", { name, exact: true }).first().click();

  await test.step("Search goes by words and by tags", async () => {
    await expect(collection.getByRole("listitem")).toHaveCount(30);
    await page.getByLabel("Search by name or tag").fill("TRAP fire");
    await expect(collection.getByRole("listitem")).toHaveText([/Hot Coals/]);
    await page.getByLabel("Search by name or tag").clear();
    await page.getByText("Tags", { exact: true }).click();
    for (const tag of ["Water", "Void", "Good"]) await press(tag);
    await expect(collection.getByRole("listitem")).toHaveText([/Moat/, /Healing Rain/, /Silence/]);
  });

  await test.step("What is wrong shows at once, and such a deck is not saved", async () => {
    await page.getByLabel("Start from").selectOption({ label: "Ember" });
    await expect(verdict).toContainText("This deck can be played.");
    await press("One more Moat");
    await expect(verdict).toContainText(/41 of 40.*both good and evil.*Take out 1/);
    await expectAccessible(page);
    await press("Save");
    await expect(page.getByRole("alert")).toContainText("both good and evil");
    await page.reload();
    await expect(verdict).toContainText("41 of 40");
  });

  await test.step("A list with a fault changes nothing", async () => {
    await press("Copy or paste");
    const list = await page.getByLabel("This deck as a list").inputValue();
    expect(list).toMatch(/^3 Fire Attack\n.*\n1 Moat$/s);
    await page.getByLabel("Paste a list").fill("3 fire attack\n3 Fire Atack");
    await press("Use this list");
    await expect(page.getByRole("dialog")).toContainText("Line 2: There is no card “Fire Atack”.");
    await expect(verdict).toContainText("41 of 40");
    await page.getByLabel("Paste a list").fill(list.replace("1 Moat", "").toUpperCase());
    await press("Use this list");
  });

  await page.getByLabel("Name", { exact: true }).fill("Sparks");
  await press("Save");
  await expect(page.getByRole("button", { name: "Save a copy" })).toBeVisible();
  expect((await ann.get("/me/decks")).decks).toMatchObject([{ name: "Sparks", cards: ember }]);
  await press("Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(verdict).toContainText("0 of 40");
  expect((await ann.get("/me/decks")).decks).toEqual([]);
});

test("A card duel is sent from the lobby, and each side brings its deck", async ({
  page,
  anotherPage,
  server,
}) => {
  const [ann, ben] = [await server.guest("Ann"), await server.guest("Ben")];
  await ben.ok("POST", "/me/decks", { name: "Walls", cards: bulwark });
  const bens = await anotherPage(phone);
  await signInAs(bens, ben, "/");
  await expect(bens.getByRole("link", { name: "Ben" })).toHaveCount(2);

  await signInAs(page, ann, "/");
  await page.getByRole("link", { name: "Challenge Ben" }).click();
  await page.getByRole("radio", { name: "Card duel" }).check();
  await page.getByLabel("Your deck").selectOption({ label: "Ember" });
  await page.getByRole("button", { name: "Send challenge" }).click();
  await page.getByRole("region", { name: /map and rules/i }).waitFor();
  const table = new Table(server, page.url().split("/").at(-1) as string);
  await expect(page.getByLabel("Your deck").locator("option:checked")).toHaveText("Ember");
  await page.getByLabel("Your deck").selectOption({ label: "Gale" });
  await expect.poll(async () => (await table.read(ann)).mine.setup.cards.deck).toEqual(gale);

  await bens.getByRole("button", { name: "Get ready" }).tap();
  await bens.getByLabel("Your deck").selectOption({ label: "Walls" });
  await expectAccessible(bens);
  await bens.getByRole("button", { name: "Accept" }).tap();
  await page.getByRole("button", { name: /here/ }).click();
  for (const one of [page, bens])
    await expect(one.getByRole("group", { name: "Your hand" })).toBeVisible();

  expect(await table.read()).toMatchObject({ seats: 2, turn_seconds: 60 });
  expect(deckIn(await table.view(1, ann))).toEqual(idsOf(gale));
  expect(deckIn(await table.view(1, ben))).toEqual(idsOf(bulwark));
});

test("A stranger who takes the last seat by a link brings a deck", async ({ page, server }) => {
  const table = await createGame(server, server.admin, { bots: 1, rules: { cards: {} } });
  await page.goto(server.url + table.path);
  await page.getByLabel("Your deck").selectOption({ label: "Bulwark" });
  await page.getByLabel("Your name").fill("Cy");
  await page.getByRole("button", { name: /^Join/ }).click();
  await expect(page.getByRole("group", { name: "Your hand" })).toBeVisible();
  await server.admin.ok("POST", `${table.path}/cancel`);
  expect((await server.admin.get(`${table.path}/record`)).setups[1].cards.deck).toEqual(bulwark);
});
