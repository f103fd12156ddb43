import { phaseMs } from "../../web/src/game/state/pastTurns";
import { expectAccessible } from "../support/browser";
import { deploy, move } from "../support/games";
import { expect, test } from "./fixtures";
import { duel, GameScreen } from "./game-screen";

test("A returning player sees what happened, and a stranger replays the finished game", async ({
  page,
  anotherPage,
  server,
}) => {
  const { ann, ben, game } = await duel(server);
  const play = async (turn: number, anns: object[], bens: object[]) => {
    await game.save(ann, turn, anns, true);
    await game.save(ben, turn, bens, true);
  };
  await play(1, [deploy([2, 4], 2), move([2, 4], [1, 6], 3)], [move([5, 2], [3, 3], 1)]);
  await play(2, [move([2, 2], [4, 2], 6)], []);
  const screen = await new GameScreen(page).open(ann, game);

  await test.step("The digest tells every turn, with links to the places", async () => {
    await expect(page.getByText("2 turns went by since your last visit.")).toBeVisible();
    await screen.press("See what happened");
    const first = page.getByRole("article", { name: "Turn 1" });
    await expect(first).toContainText("You took 1 hex and lost 1. 3 armies starved in a calamity.");
    await expect(first).toContainText("this browser checked the seed against its published hash");
    await first.getByRole("button", { name: "3,3" }).click();
    await expect(screen.card).toContainText("Open land 3,3Ben · 1 army");
  });

  await test.step("A battle opens to its rounds, its odds and its luck", async () => {
    const [{ rounds, prospects }] = (await ann.get(`${game.path}/turns/2/report`)).battles;
    const second = page.getByRole("article", { name: "Turn 2" });
    await second.locator("summary").click();
    await expect(second.getByRole("row")).toHaveCount(rounds.length + 1);
    await expect(second.getByRole("row").nth(1)).toContainText(
      `6 at 60%, lost ${rounds[0][0].lost}3 at 50%`,
    );
    await expect(second).toContainText(
      new RegExp(
        `You had a chance of ${Math.min(99, Math.round(prospects[0].win * 100))}%.*(lucky|as expected)`,
      ),
    );
    await expectAccessible(page);
    await screen.press("Done");
  });

  await test.step("The timeline goes back, and its address survives a reload", async () => {
    const now = await screen.colourAt([3, 3]);
    await page.getByRole("slider").fill("0");
    await expect.poll(() => screen.colourAt([3, 3])).not.toEqual(now);
    await expect(screen.button("Ready")).toBeDisabled();
    await expect(page).toHaveURL(/tab=report&turn=0$/);
    await page.reload();
    await expect(page.getByRole("region", { name: "Timeline" })).toContainText("The start");
    await screen.press("Now", "Players");
    await expect(page.getByRole("img", { name: "Land by player" }).locator("canvas")).toBeVisible();
    await page.getByRole("radio", { name: "Supply" }).check();
    await expect(page.getByRole("img", { name: "Supply by player" })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("A new turn plays out until it is skipped, and a changed seed is found out", async () => {
    // The report comes by either route, as the page first learns of the turn by a reply or an event.
    await page.route(/\/(turns\/4\/report|latest)$/, async (route) => {
      const json = await (await route.fetch()).json();
      const report = json.report ?? json;
      if (report.turn === 4) report.seed = "00".repeat(32);
      await route.fulfill({ json });
    });
    // With this timer held, armies march until they are skipped, however slow the machine.
    await page.evaluate((march) => {
      const { setTimeout: plain } = window;
      Object.assign(window, {
        setTimeout: (work: () => void, wait: number) => plain(work, wait === march ? 1e6 : wait),
      });
    }, phaseMs.march);
    await screen.press("Report");
    await play(3, [], []);
    await expect(page.getByText("Turn 3 plays out.")).toBeVisible();
    await screen.press("Skip");
    await expect(page.getByText("Turn 3 plays out.")).toBeHidden();
    await expect(screen.panel).toContainText("the hash that it saw while the turn was open");
    await play(4, [], []);
    await expect(screen.panel).toContainText("The seed does not match");
  });

  await ben.ok("POST", `${game.path}/resign`);
  await expect(page.getByRole("dialog", { name: "You win" })).toContainText("no rival was left");
  await expectAccessible(page);
  await screen.press("Share");
  const link = await page.getByLabel("Replay link").inputValue();

  const stranger = new GameScreen(await anotherPage());
  await stranger.page.goto(link);
  await expect(stranger.state).toHaveText("Ann wins");
  await expect(stranger.page.getByRole("row", { name: "Ann" })).toContainText("11157");
  await stranger.press("Play");
  await expect(stranger.page.getByRole("region", { name: "Timeline" })).toContainText(
    /After turn [2-5]/,
  );
});
