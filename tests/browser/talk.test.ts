// Chat, signals, muting and reports, as people use them.
import type { Page } from "@playwright/test";
import { HexMap } from "../../web/src/board/hexMap";
import { findPlaces } from "../../web/src/talk/places";
import { expectAccessible, phone, signInAs } from "../support/browser";
import type { Client } from "../support/client";
import { startGame, terraces } from "../support/games";
import { lobby, type Room, say } from "../support/talk";
import { expect, test } from "./fixtures";
import { GameScreen } from "./game-screen";

const lines = (page: Page) => page.getByRole("log", { name: "Messages" }).getByRole("article");
const box = (page: Page) => page.getByRole("textbox", { name: "Message", exact: true });
const talkTab = (page: Page) => page.getByRole("button", { name: /^Talk/ });

async function write(page: Page, text: string) {
  await box(page).fill(text);
  await box(page).press("Enter");
  await expect(box(page)).toHaveValue("");
}

async function choose(page: Page, line: string, deed: string) {
  await lines(page).filter({ hasText: line }).getByRole("button", { name: /^More/ }).click();
  await page.getByRole("dialog").getByRole("button", { name: deed, exact: true }).click();
}

const latest = async (who: Client, room: Room) =>
  (await who.get(`${room.path}/messages`)).messages[0];

test("a text names hexes by their figures or their towns, and by nothing else", () => {
  const hexMap = new HexMap(terraces(3));
  const town = `${hexMap.name(0)}`;
  const cases: [string, string[]][] = [
    ["Take 3,4. Then 1,0, or [2, 2] (5, 4)!", ["3,4", "1,0", "[2, 2]", "(5, 4)"]],
    [`${town} 0,0 and ${town.toLowerCase()}'s gate`, [`${town} 0,0`, town.toLowerCase()]],
    [`1,000 men, 1,2,3 go, 6,0 0,5 a1,2 1,2b 0.1,2 2, 3 ${town}shire`, []],
  ];
  for (const [text, links] of cases) {
    const pieces = findPlaces(text, hexMap);
    expect(pieces.filter(({ hex }) => hex !== undefined).map((one) => one.text)).toEqual(links);
    expect(pieces.map((one) => one.text).join("")).toBe(text);
  }
});

test("players chat from the waiting room into the game", async ({ page, server }) => {
  const [ada, ben, cat] = await Promise.all(
    ["Ada", "Ben", "Cat"].map((name) => server.guest(name)),
  );
  const terms = { seats: 3, turn_seconds: 600, rules: { teams: [[1, 2]] } };
  const game = await startGame(server, terms, [ada, ben]);
  await signInAs(page, ada, game.path);
  await write(page, "One more and we start");
  await say(ben, game, "<img src=x> is here");
  await expect(lines(page)).toHaveText([/Ada.*One more/, /Ben.*<img src=x> is here/]);
  await expect.poll(async () => (await ada.get("/me/unread")).games).toEqual([]);

  await cat.ok("POST", `${game.path}/players`);
  const screen = await new GameScreen(page).learnMap(ada, game);
  for (let count = 1; count <= 50; count++) await say(ben, game, `Note ${count}`);
  await say(cat, game, "Leave me 4,4 and we are friends", { to: [1] });
  const badge = page.getByRole("img", { name: /unread/ });
  await expect(badge).toHaveAccessibleName("51 unread messages, 1 not for all");
  await page.goto(server.url);
  await expect(badge).toHaveText("51");
  await page.goBack();

  // The log opens at what is new, and that is not read until its end has been seen.
  await talkTab(page).click();
  await expect(lines(page).first()).toBeInViewport();
  await screen.press("Show earlier messages");
  await expect(lines(page)).toHaveCount(53);
  await expect(badge).toBeVisible();
  await screen.press("4,4");
  await expect(screen.card).toContainText("4,4");
  await expect(badge).toBeHidden();

  await choose(page, "Leave me", "Reply");
  await expect(box(page)).toBeFocused();
  await page.keyboard.type("Not");
  await screen.press("Name the selected hex");
  await page.reload();
  await talkTab(page).click();
  await expect(box(page)).toHaveValue("Not 4,4 ");
  await box(page).press("Enter");
  await expect(lines(page).last()).toHaveText(/Ada.*to Cat.*Not 4,4/);
  await expect(lines(page).last()).toBeInViewport();
  expect(await latest(cat, game)).toMatchObject({ text: "Not 4,4", to: [3] });
  await screen.press("Show only this conversation");
  await expect(lines(page)).toHaveText([/to you.*Leave me/, /Not 4,4/]);

  await page.getByLabel("To", { exact: true }).selectOption("To your team");
  await write(page, "Cat wants a deal");
  expect(await latest(ben, game)).toMatchObject({ text: "Cat wants a deal", audience: "team" });
  await page.getByLabel("To", { exact: true }).selectOption("To several…");
  for (const name of ["Ben", "Cat"]) await page.getByRole("checkbox", { name }).check();
  await screen.press("Done", "Show only this conversation");
  await write(page, "Both of you");
  await expect(lines(page).last()).toHaveText(/to Ben and Cat.*Both of you/);
  await expectAccessible(page);

  // What is said while the server is out of reach is there when it is back.
  await server.stop();
  await box(page).fill("Still there?");
  await box(page).press("Enter");
  await expect(screen.panel.getByRole("alert").last()).toContainText("does not answer");
  await server.start();
  await say(ben, game, "Back again");
  await expect(lines(page).last()).toContainText("Back again");
  await expect(box(page)).toHaveValue("Still there?");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("signals light beacons in an anonymous game, and a seat is muted", async ({
    page,
    server,
  }) => {
    const game = await startGame(server, { talk: "signals", anonymous: true, turn_seconds: 600 });
    const [ada, ben] = game.players;
    const bensSeat = (await game.read(ben)).my_seat;
    const screen = await new GameScreen(page, true).open(ada, game);
    const map = () => screen.canvas.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    await page.evaluate(() => document.fonts.ready);
    await screen.painted();
    const dark = await map();
    await ben.ok("POST", `${game.path}/signals`, { code: "BOUNTY", hex: [3, 0], text: "TAKEIT" });
    await expect.poll(map).not.toBe(dark);

    await screen.pick([4, 2]);
    await talkTab(page).tap();
    await expect(lines(page)).toHaveText([new RegExp(`Seat ${bensSeat}.*BOUNTY 3,0 TAKEIT`)]);
    await expect(box(page)).toBeHidden();
    await page.getByLabel("Code").selectOption("ASSIST");
    await page.getByLabel("Letters").pressSequentially("go 2 war!");
    await screen.press("Send signal");
    await expect(lines(page)).toHaveCount(2);
    expect(await latest(ben, game)).toMatchObject({
      text: "GOWAR",
      signal: { code: "ASSIST", hex: [4, 2] },
    });
    await expectAccessible(page);

    await choose(page, "TAKEIT", "Mute");
    await expect(lines(page)).toHaveText([/GOWAR/]);
    expect((await ada.get("/me/ignored")).ignored).toMatchObject([{ seat: bensSeat, user: null }]);
  });
});

test("a pest in the lobby is reported, blocked, ruled on and forgiven", async ({
  page,
  server,
}) => {
  const [ada, pest] = [await server.guest("Ada"), await server.guest("Pest")];
  await signInAs(page, ada, "/");
  await write(page, "Who wants a game?");
  await say(pest, lobby, "Buy my gold");
  await choose(page, "Buy my gold", "Report");
  await page.getByLabel("What is wrong?").fill("Spam");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Send report" }).click();
  await choose(page, "Buy my gold", "Block");
  await expect(lines(page)).toHaveText([/Who wants a game/]);

  await page.goto(`${server.url}/account/ignored`);
  await page.getByRole("button", { name: "Unblock Pest" }).click();
  await expect(page.getByText("You hear everybody.")).toBeVisible();
  await expectAccessible(page);

  await signInAs(page, server.admin, "/admin/reports");
  await expect(page.getByRole("region", { name: "Reports" })).toContainText("Ada reports: Spam");
  await page.getByLabel("Silence them").selectOption("For 1 day");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Uphold" }).click();
  await expect(page.getByText("No report is waiting.")).toBeVisible();

  await signInAs(page, pest, "/");
  await expect(lines(page).last()).toContainText("An admin removed this message.");
  await box(page).fill("More gold");
  await box(page).press("Enter");
  await expect(page.getByRole("alert")).toContainText("You can talk again in 24 hours");
  await expect(box(page)).toHaveValue("More gold");
});
