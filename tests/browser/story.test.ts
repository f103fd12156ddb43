import { readFileSync } from "node:fs";
import { expectAccessible, phone, signInAs } from "../support/browser";
import { startGame } from "../support/games";
import type { Server } from "../support/server";
import { expect, test } from "./fixtures";
import { duel, GameScreen } from "./game-screen";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function wonGame(server: Server) {
  const ann = await server.guest("Ann");
  const terms = { bots: 1, skill: "easy", map: { width: 18, height: 14, seed: 3 } };
  const game = await startGame(server, terms, [ann]);
  for (let now = await game.read(); !now.result; now = await game.read())
    await game.saveSuggested(ann, now.turn);
  await ann.ok("PUT", `${game.path}/seen`, { turn: (await game.read()).turn });
  return { ann, game };
}

test("The ending tells the story, and leads to the map, a picture and another try", async ({
  page,
  server,
}) => {
  const { ann, game } = await wonGame(server);
  const story = await ann.get(`${game.path}/story`);
  const screen = await new GameScreen(page).open(ann, game);
  await screen.press(/ending/);
  const ending = page.locator("dialog.ending");
  const { won, battles } = story.luck[0];
  await expect(ending).toContainText(`Won ${won} of ${battles}.`);
  await expect(ending).toContainText(/costliest mistake/);
  await expectAccessible(page);

  const map = () =>
    ending
      .getByRole("img", { name: "The map, turn by turn" })
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const final = await map();
  await ending.getByRole("slider").fill("0");
  await expect.poll(map).not.toBe(final);
  await screen.press("Play the time-lapse");
  await expect(ending.getByText(`After turn ${story.frames.at(-1).turn}`)).toBeVisible({
    timeout: 20_000,
  });

  await ending.getByRole("button", { name: "Share" }).click();
  const saving = page.waitForEvent("download");
  await screen.press("Save the picture");
  const png = readFileSync(await (await saving).path());
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(png.length).toBeGreaterThan(50_000);
  await screen.press("Close", /ending/);

  const { turn } = story.turning_points.find(({ kind }: any) => kind === "lead");
  await ending.getByRole("button", { name: /took the lead/ }).click();
  await expect(page.getByRole("region", { name: "Timeline" })).toContainText(`After turn ${turn}`);
  await screen.press("Play on");
  await page.getByRole("dialog").getByRole("button", { name: "Play on" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(
    `Played on from turn ${turn + 1}`,
  );
  await screen.expectTurn(turn + 1);
  await screen.playSuggested();
  await screen.nextTurn(turn + 2);
});

test("A visitor on a phone plays on in a seat of their choice", async ({ anotherPage, server }) => {
  const { game } = await wonGame(server);
  const screen = new GameScreen(await anotherPage({ ...phone, reducedMotion: "reduce" }), true);
  await screen.page.goto(`${server.url}${game.path}?turn=2`);
  await screen.press("Play on", "Play as Ann");
  await screen.expectTurn(3);
  await expect(screen.state).toHaveText("No orders yet");
});

test("A profile has a graph of the rating", async ({ page, server }) => {
  const players = [await server.guest("Ann"), await server.guest("Ben")];
  for (const loser of [1, 1, 0]) {
    const game = await startGame(server, {}, players);
    for (let turn = 1; turn <= 2; turn++) await game.pass();
    await players[loser].ok("POST", `${game.path}/resign`);
  }
  await signInAs(page, players[0], `/players/${players[0].user.id}`);
  const dots = page.getByRole("img", { name: /over 3 rated games/ }).locator("circle");
  await expect(dots).toHaveCount(3);
  const [first, second, third] = await dots.evaluateAll((all) =>
    all.map((dot) => dot.getBoundingClientRect().y),
  );
  expect(second).toBeLessThan(Math.min(first, third));
  await expectAccessible(page);
});

test("The rules can be read on a page, and in a game with its own numbers", async ({
  page,
  server,
}) => {
  await page.goto(server.url);
  await page.getByRole("link", { name: "Rules" }).click();
  await expect(page.getByRole("row", { name: "City 4 3" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Fog and scouts" })).toBeVisible();
  await expectAccessible(page);

  const { ann, game } = await duel(server, { rules: { toll: { city: 7 }, turn_limit: 9 } });
  await (await new GameScreen(page).open(ann, game)).press("Menu", "Rules");
  await expect(page.getByRole("row", { name: "City 4 7" })).toBeVisible();
  await expect(page.getByText("After turn 9, whoever is first")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Fog and scouts" })).toBeHidden();
});
