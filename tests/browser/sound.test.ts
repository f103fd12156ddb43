import { sounds } from "../../web/src/game/sound/sounds";
import { expect, test } from "./fixtures";
import { duel, GameScreen } from "./game-screen";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Runs in the page, and notes the pitch with which each note begins. */
function listen() {
  const pitches: number[] = [];
  Object.assign(window, { pitches });
  const set = AudioParam.prototype.setValueAtTime;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value > 1) pitches.push(value);
    return set.call(this, value, time);
  };
}

const tuneOf = (...names: (keyof typeof sounds)[]) =>
  names.flatMap((name) =>
    sounds[name].flatMap(({ wave, pitch }) => (wave === "noise" ? [] : pitch)),
  );

test("Orders, turns, the last seconds and a win each have a sound, and one switch mutes all", async ({
  page,
  server,
}) => {
  const { ann, ben, game } = await duel(server);
  await page.addInitScript(listen);
  const screen = await new GameScreen(page).open(ann, game);
  const heard = () => page.evaluate("pitches");
  async function expectToHear(...names: (keyof typeof sounds)[]) {
    await expect.poll(heard).toEqual(tuneOf(...names));
    await page.evaluate("pitches.length = 0");
  }
  const fetched = page.waitForResponse(/cues/);
  await screen.press("Move");
  await page.evaluate((url) => import(url), (await fetched).url());

  await screen.pick([4, 2]);
  await expectToHear("order");
  await screen.pick([4, 3]);
  await expectToHear("order");
  await screen.press("Confirm");
  await expectToHear("confirm");
  await game.runOutTheClock();
  await expectToHear("turn", "battle", "capture");

  await screen.press("Menu");
  await page.getByLabel("Sound").uncheck();
  await expect.poll(() => ann.get("/me/settings")).toMatchObject({ sound: false });
  await game.runOutTheClock();
  await screen.expectTurn(3);
  expect(await heard()).toEqual([]);

  await page.getByLabel("Sound").check();
  await server.advance(592);
  await game.save(ben, 3, [], true);
  await expect.poll(heard).toContain(tuneOf("tick")[0]);
  await ben.ok("POST", `${game.path}/resign`);
  await expect.poll(async () => `${await heard()}`).toContain(`${tuneOf("win")}`);
});
