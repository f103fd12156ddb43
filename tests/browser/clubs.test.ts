import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expectAccessible, phone, signInAs } from "../support/browser";
import { makeClan } from "../support/clubs";
import { hexmarch } from "../support/server";
import { scratchFolder } from "../support/test";
import { expect, test } from "./fixtures";
import { GameScreen } from "./game-screen";

const click = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();
const follow = (page: Page, name: string) =>
  page.getByRole("link", { name, exact: true }).first().click();

test("a clan is founded, admits a member, talks, and plays a match", async ({
  page,
  anotherPage,
  server,
}) => {
  test.slow();
  const rivals = await makeClan(server, "FOX", 2, {
    banner: { field: "red", pattern: "saltire", trim: "black", emblem: "flame" },
  });
  const [founder, joiner] = [await server.person("Ann"), await server.guest("Ben")];
  const [small, theirs, fourth] = [
    await anotherPage(phone),
    await anotherPage(),
    await anotherPage(),
  ];

  await signInAs(page, founder, "/clans");
  await follow(page, "Found a clan");
  await page.getByLabel("Name", { exact: true }).fill("Harbour Watch");
  await page.getByLabel("Tag").fill("fox");
  await page.getByRole("radio", { name: "Anchor" }).check();
  await page.getByRole("radio", { name: "Waves" }).check();
  await page.getByLabel("Description").fill("We hold the <b>coast</b>.");
  await page.getByLabel("Entry by request").check();
  await click(page, "Found a clan");
  await expect(page.getByRole("alert")).toHaveText("Another clan has a tag like FOX.");
  await expectAccessible(page);
  await page.getByLabel("Tag").fill("hw");
  await click(page, "Found a clan");
  await expect(page.getByText("We hold the <b>coast</b>.")).toBeVisible();

  await signInAs(small, joiner, "/clans");
  await follow(small, "Harbour Watch");
  await click(small, "Ask to join");
  await click(page, "Admit Ben");
  await small.getByPlaceholder("Say something to the clan").fill("Shall we take on the foxes?");
  await click(small, "Send");
  await expect(page.getByRole("region", { name: "Clan chat" })).toContainText(
    /BenHW.*take on the foxes/,
  );
  await click(page, "Leave");
  await page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
  await expect(page.getByRole("alert")).toContainText("Make another member a leader first");

  await follow(page, "Find a clan to challenge");
  await follow(page, "The FOX");
  await click(page, "Challenge");
  await page.getByRole("checkbox", { name: /^Rated/ }).uncheck();
  await expectAccessible(page);
  await click(page, "Send challenge");
  await signInAs(theirs, rivals.leader, rivals.path);
  await signInAs(fourth, rivals.members[1], rivals.path);
  await click(theirs, "Accept");
  const pages = [page, small, theirs, fourth];
  for (const one of pages) {
    await click(one, "Take a place");
    await expect(one.getByRole("button", { name: "Take a place" })).toBeHidden();
    if (one === small) for (const shown of [page, small]) await expectAccessible(shown);
  }

  const screens = pages.map((one) => new GameScreen(one, one === small));
  for (const screen of screens) {
    await follow(screen.page, "Play your game");
    await screen.playSuggested();
  }
  await screens[0].nextTurn(2);
  await screens[0].press("Players");
  await expect(screens[0].panel.getByText("FOX", { exact: true })).toHaveCount(2);
  await expectAccessible(page);
  for (const screen of screens.slice(2)) await screen.press("Menu", "Resign", "Resign");
  await follow(page, "To the clan match");
  await expect(page.getByText("Harbour Watch won")).toBeVisible();
  await follow(page, "All clans");
  await expect(page.getByRole("row").nth(1)).toHaveText(/^1Harbour Watch.*1 · 0 · 0/);
  await small.goto(`${server.url}/clans`);
  await expect(small.getByRole("row")).toHaveCount(3);
  for (const one of [page, small]) await expectAccessible(one);
});

test("one button finds a rival, or offers the computer when nobody comes", async ({
  page,
  anotherPage,
  server,
}) => {
  const [other, alone] = [await anotherPage(phone), await anotherPage()];
  for (const one of [page, other, alone]) await one.goto(server.url);
  await expect(page.getByRole("heading", { name: "Find a rival" })).toBeVisible();
  await expectAccessible(page);
  await click(page, /^Blitz/);
  await expect(page.getByText("Looking for a rival: Blitz")).toBeVisible();
  await click(other, /^Blitz/);
  for (const one of [page, other]) await new GameScreen(one).expectTurn(1);
  expect(other.url()).toBe(page.url());

  await click(alone, /^Daily/);
  await expect(alone.getByRole("button", { name: "Stop" })).toBeVisible();
  await expect(alone.getByRole("button", { name: "Play the computer instead" })).toBeHidden();
  await server.advance(30);
  await alone.reload();
  await expect(alone.getByRole("button", { name: "Play the computer instead" })).toBeVisible();
  await expectAccessible(alone);
  await click(alone, "Play the computer instead");
  await new GameScreen(alone).expectTurn(1);
});

test("a library map is found, copied, published with its credit, played and taken down", async ({
  page,
  anotherPage,
  server,
}) => {
  await signInAs(page, await server.person("Ann"), "/maps");
  await follow(page, "Library");
  await expect(
    page.getByRole("img", { name: /map|picture/i }).or(page.locator(".library-card canvas")),
  ).toHaveCount(10);
  await expectAccessible(page);
  await page.getByLabel("Players").selectOption("3 players");
  await expect(page.getByRole("article")).toHaveCount(1);
  await click(page, "Copy to edit");
  await expect(page.getByText("Based on Three Rivers, by Hexmarch")).toBeVisible();
  await page.getByLabel("Name").fill("Ann's rivers");
  await click(page, "Save");
  await expect(page.getByRole("status").filter({ hasText: /^Saved$/ })).toBeVisible();
  await follow(page, "Maps");
  await click(page, "Publish Ann's rivers");
  await page.getByLabel("Description").fill("Wetter than the first.");
  await click(page, "Publish");
  await expect(page.getByText("Wetter than the first.")).toBeVisible();
  await expect(page.getByText("Based on Three Rivers, by Hexmarch")).toBeVisible();
  await expectAccessible(page);

  const small = await anotherPage(phone);
  await signInAs(small, await server.guest("Ben"));
  await small.goto(page.url());
  await click(small, "Report");
  await small.getByRole("textbox").fill("Too wet");
  await click(small, "Send report");
  await expectAccessible(small);
  await small.getByRole("link", { name: /^Play/ }).last().click();
  await expect(small.getByText("Ann's rivers, by Ann")).toBeVisible();
  await expectAccessible(small);
  await click(small, "Create game");
  await expect(small.getByRole("list", { name: "Seats" }).getByRole("listitem")).toHaveCount(3);
  await expect(small.getByText("Ann's rivers, by Ann")).toBeVisible();

  const admin = await anotherPage();
  await signInAs(admin, server.admin, "/admin/reports");
  await expect(admin.getByLabel("Take the map down")).toBeChecked();
  await click(admin, "Uphold");
  await expect
    .poll(async () => (await server.stranger.get("/library?seats=3")).maps)
    .toHaveLength(1);
});

test("a record from the arena opens as a replay, and a wrong file is told why", async ({
  page,
  server,
}) => {
  const folder = scratchFolder();
  hexmarch([
    "simulate",
    ..."--bots hard,easy --games 2 --turn-limit 15 --records".split(" "),
    folder,
  ]);
  const [record, saved, wrong] = ["game-1.json", "saved.json", "wrong.json"].map((name) =>
    join(folder, name),
  );
  writeFileSync(wrong, "Not a record");
  writeFileSync(
    saved,
    `\ufeff${JSON.stringify(JSON.parse(readFileSync(record, "utf8")), null, 1).replaceAll("\n", "\r\n")}`,
  );

  await page.goto(server.url);
  await follow(page, "Watch a record");
  await page.getByLabel("Record file").setInputFiles(wrong);
  await expect(page.getByRole("alert")).toContainText("That file is not a record");
  await expectAccessible(page);
  await page.getByLabel("Record file").setInputFiles(saved);

  const screen = new GameScreen(page);
  await expect(screen.panel).toContainText("hard");
  await expect(page.getByRole("slider")).toHaveValue("0");
  await page.getByRole("slider").fill("9");
  await expect(page.getByText("After turn 9")).toBeVisible();
  await screen.painted();
  await expectAccessible(page);
});
