import type { Page } from "@playwright/test";
import { expectAccessible, phone } from "../support/browser";
import { deploy } from "../support/games";
import { drawnMap } from "../support/maps";
import { expect, test } from "./fixtures";
import { duel, GameScreen } from "./game-screen";

const map = drawnMap(["C....T.", "..~~^~~"], ["aaaabb"], { "1,0": 3, "4,0": 1 });

function consoleOn(page: Page) {
  const frame = page.getByRole("dialog", { name: "Console" });
  const prompt = frame.getByLabel("Command", { exact: true });
  const log = frame.getByRole("log");
  return {
    frame,
    prompt,
    log,
    editor: frame.getByLabel("Program", { exact: true }),
    /** Types a line, and waits for the last line of its answer. */
    async say(line: string, answer: string | RegExp) {
      await prompt.fill(line);
      await prompt.press("Enter");
      await expect(log.locator("p").last()).toContainText(answer);
    },
  };
}

test("a turn is played from the console, which helps, completes and remembers", async ({
  page,
  server,
}) => {
  const { ann, ben, game } = await duel(server, { map });
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const screen = await new GameScreen(page).open(ann, game);
  const { frame, prompt, log, say } = consoleOn(page);

  await test.step("it is fetched when first opened, and its keys are not the map's", async () => {
    expect(fetched.join()).not.toMatch(/assets\/(Console|basic)-/);
    await page.keyboard.press("`");
    await expect(prompt).toBeFocused();
    expect(fetched.join()).toMatch(/assets\/Console-/);
    await page.keyboard.type("ser");
    await expect(prompt).toHaveValue("ser");
    await expect(screen.state).toHaveText("No orders yet");
  });

  await test.step("help and refusals", async () => {
    await say("help", "help basic");
    await expect(log).toContainText("suggest");
    await say("help chance", "CHANCE(hex, armies)");
    await say("help basic", "RANDOM");
    await expect(log.getByText("Statements", { exact: true })).toBeInViewport();
    await say("<b>hi</b>", 'There is no command called "<b>hi</b>".');
    await say("send 9,9", "9,9 is off the map");
    await expectAccessible(page);
  });

  await test.step("completion and history", async () => {
    for (const [typed, completed] of [
      ["sug", "suggest "],
      ["run ga", "run garrison "],
      ["panel pl", "panel players "],
      ["send 4", "send 4,0 "],
      ["print 1+count(neig", "print 1+count(NEIGHBOURS"],
    ]) {
      await prompt.fill(typed);
      await prompt.press("Tab");
      await expect(prompt).toHaveValue(completed);
    }
    await screen.pick([2, 0]); // The map is still at hand, and its selected hex is offered first.
    await prompt.fill("add ");
    await expect(frame.getByRole("button", { name: /^\d,\d$/ }).first()).toHaveText("2,0");
    await prompt.fill("half");
    await prompt.press("ArrowUp");
    await expect(prompt).toHaveValue("send 9,9");
    await prompt.press("ArrowDown");
    await expect(prompt).toHaveValue("half");
  });

  await test.step("a program's run is one edit, and saves nothing", async () => {
    await say("add 0,0", "will hold 1 army");
    await say("run raid", "Undo takes the whole run back");
    await expect.poll(() => screen.rows.count()).toBeGreaterThan(2);
    expect((await ann.get(game.orders(1))).saved).toBe(false);
    await say("undo", "Undone.");
    await expect(screen.rows).toHaveCount(1);
    await say("do DEPLOY HEX(1, 0): PRINT 1 / 0", "Line 1: This divides by zero.");
    await say("do WHILE 1: WEND", "Line 1: Stopped after 10,000,000 steps.");
    await say("orders", "1 order.");
  });

  await test.step("a slow run can be stopped, and never overwrites a newer draft", async () => {
    let release = () => {};
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route("**/assets/basic-*", (route) => held.then(() => route.continue()));
    await say("do CLEAR", "do CLEAR");
    await screen.press("Stop");
    await expect(log).toContainText("Stopped. Your draft is as it was.");
    await say("do CLEAR", "do CLEAR");
    await say("add 0,0", "will hold 2 armies");
    release();
    await expect(log).toContainText("your orders changed while the program ran");
    await expect.poll(() => page.workers().length).toBe(0);
  });

  await test.step("events are printed, even while it is shut", async () => {
    await say("ready", "Saved, and ready.");
    expect((await ann.get(game.orders(1))).orders).toEqual([deploy([0, 0], 2)]);
    await page.keyboard.press("`");
    await expect(frame).toBeHidden();
    await expect(screen.canvas).toBeFocused();
    await game.save(ben, 1, [], true);
    await screen.expectTurn(2);
    await page.keyboard.press("`");
    await expect(log).toContainText("Turn 1:");
    await say("print TURN, ARMIES(HEX(0, 0))", /^2 2$/);
  });
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a program is written, mended, saved to the account and deleted", async ({
    page,
    server,
  }) => {
    const { ann, game } = await duel(server, { map });
    const screen = await new GameScreen(page, true).open(ann, game);
    const { frame, prompt, log, editor } = consoleOn(page);
    const saved = async () => (await ann.get("/me/programs")).programs;

    await screen.press("Menu", "Console", "Programs");
    await editor.fill("' Fill the city.\nFOR EACH b IN BLOCKS\n  DEPLOY CAPITAL(b), 9");
    await expect(screen.button("Line 2: This FOR has no NEXT.")).toBeVisible();
    const source = "' Fill the city.\nFOR EACH b IN BLOCKS\n  DEPLOY CAPITAL(b), ARG(1, 9)\nNEXT";
    await editor.fill(source);
    await screen.press("Run", /^Line 3: The block of 0,0 has 4 reinforcements left/);
    const marked = (area: HTMLTextAreaElement) =>
      area.value.slice(area.selectionStart, area.selectionEnd);
    expect(await editor.evaluate(marked)).toBe("  DEPLOY CAPITAL(b), ARG(1, 9)");
    await expectAccessible(page);

    await page.reload();
    await screen.press("Menu", "Console", "Programs");
    await expect(editor).toHaveValue(source);
    await frame.getByLabel("Open a program").selectOption("raid");
    await screen.press("Go back", "Save");
    await expect(log).toContainText("Name the program");

    // Another device has taken the name meanwhile.
    await ann.ok("PUT", "/me/programs/fill", { source: "END" });
    await frame.getByLabel("Program name").fill("Fill");
    await screen.press("Save", "Replace");
    await expect(log).toContainText("run fill");
    expect(await saved()).toEqual([{ name: "fill", source }]);

    await screen.press("Commands");
    await prompt.fill("ru");
    await screen.press("run", "fill");
    await prompt.pressSequentially("4");
    await screen.press("Enter");
    await expect(screen.state).toHaveText("1 order not confirmed");
    await screen.press("Earlier line");
    await expect(prompt).toHaveValue("run fill 4");

    await screen.press("Programs", "Delete");
    await page
      .getByRole("dialog", { name: "Delete fill?" })
      .getByRole("button", { name: "Delete" })
      .tap();
    await expect(log).toContainText("Deleted fill.");
    expect(await saved()).toEqual([]);
    await screen.press("Close the console");
    await expect(frame).toBeHidden();
  });
});

test("a curled quote starts a comment, and an input method keeps its keys", async ({
  page,
  server,
}) => {
  const { ann, game } = await duel(server, { map });
  await ann.ok("PUT", "/me/programs/greet", { source: "’ Says hello\nEND" });
  const screen = await new GameScreen(page).open(ann, game);
  await screen.expectAnswers([["programs", "Says hello"]]);

  const { prompt } = consoleOn(page);
  await prompt.fill("に");
  await prompt.dispatchEvent("keydown", { key: "ArrowUp", isComposing: true });
  await prompt.pressSequentially("x");
  await expect(prompt).toHaveValue("にx");
});
