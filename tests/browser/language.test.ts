import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { suffixes as placeNameEndings } from "../../web/src/board/hexMap";
import { expectAccessible, signInAs } from "../support/browser";
import { drawnMap } from "../support/maps";
import { serverWithMortar, usualPassword } from "../support/server";
import { expect, test } from "./fixtures";
import { duel, GameScreen } from "./game-screen";
import { tourGames, tourPages } from "./tour";

const words = Object.fromEntries(
  ["en", "de", "es", "fr", "pt", "ja"].map((language) => [
    language,
    JSON.parse(readFileSync(`schema/messages/${language}.json`, "utf8")),
  ]),
);
const heading = (page: Page) => page.getByRole("heading", { level: 1 });

test("The page follows the browser, and loads no other language", async ({
  anotherPage,
  server,
}) => {
  const browsers = {
    "de-AT": "de",
    "es-MX": "es",
    fr: "fr",
    "pt-PT": "pt",
    "ja-JP": "ja",
    "sv-SE": "en",
  };
  for (const [locale, language] of Object.entries(browsers)) {
    const page = await anotherPage({ locale });
    const scripts: Promise<string>[] = [];
    page.on("response", (reply) => reply.url().endsWith(".js") && scripts.push(reply.text()));
    await page.goto(server.url);
    await expect(heading(page)).toHaveText(words[language]["welcome.heading"]);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    const code = (await Promise.all(scripts)).join();
    const loaded = Object.keys(words).filter((one) =>
      code.includes(words[one]["page.notFound.title"]),
    );
    expect(loaded).toEqual([language]);
  }
});

test("A visitor's choice joins the account, which other browsers then follow", async ({
  page,
  anotherPage,
  server,
}) => {
  const ada = await server.person("Ada");
  async function signIn(on: Page) {
    await on.goto(`${server.url}/sign-in?next=/players`);
    await on.locator("[name=name]").fill("Ada");
    await on.locator("[name=password]").fill(usualPassword);
    await on.keyboard.press("Enter");
    await expect(heading(on)).toHaveText(words.de["leaderboard.title"]);
    await expect(on.locator("html")).toHaveAttribute("lang", "de");
  }
  await page.goto(server.url);
  await page.getByRole("link", { name: "Language" }).click();
  await expect(page.getByText("made by a language model")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Deutsch" }).click();
  await expect(heading(page)).toHaveText(words.de["language.title"]);
  await signIn(page);
  await expect.poll(async () => (await ada.get("/me")).language.chosen).toBe("de");

  const french = await anotherPage({ locale: "fr" });
  await signIn(french);
  await french.goto(`${server.url}/account`);
  await french.getByRole("button", { name: words.de["language.likeBrowser"] }).click();
  await expect(french.locator("html")).toHaveAttribute("lang", "fr");
  await expect
    .poll(async () => (await ada.get("/me")).language)
    .toEqual({ chosen: null, browser: "fr" });
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("A field's refusal is in the page's language, at its field", async ({
  anotherPage,
  server,
}) => {
  const page = await anotherPage({ locale: "ja" });
  await page.goto(`${server.url}/sign-up`);
  await page.locator("[name=name]").fill("あ".repeat(80));
  await page.locator("[name=password]").fill(usualPassword);
  await page.keyboard.press("Enter");
  await expect(page.locator("[name=name] + .field-error")).toHaveText(/^名前：[^a-z:：]+。$/);
});

test("Standings group their digits as the page's language does", async ({
  anotherPage,
  server,
}) => {
  const row = ".".repeat(40);
  const map = drawnMap(Array(31).fill(row), [...Array(30).fill("a".repeat(40)), "b"]);
  const { ann, game } = await duel(server, { map, rules: { conquest_percent: 100 } });
  const screen = await new GameScreen(await anotherPage({ locale: "de" })).open(ann, game);
  await screen.press(words.de["tabs.players"]);
  await expect(screen.page.getByRole("cell", { name: "1.200" }).first()).toBeVisible();
});

test("A deck is pasted in English or in the page's language", async ({ anotherPage, server }) => {
  const page = await anotherPage({ locale: "de" });
  const card = words.de["cards.name.fireAttack"];
  await signInAs(page, await server.guest(), "/decks");
  await page.getByRole("button", { name: words.de["cards.list.title"] }).click();
  await page
    .getByLabel(words.de["cards.list.paste"])
    .fill(`2 ${card.toUpperCase()}\n1 fire attack`);
  await page.getByRole("button", { name: words.de["cards.list.use"] }).click();
  await expect(page.getByRole("list", { name: words.de["cards.decks.inDeck"] })).toHaveText(
    `${card}3`,
  );
});

for (const tour of [tourPages, tourGames]) {
  // A game's screen has the least room to spare.
  for (const language of tour === tourGames ? ["de", "es", "fr", "pt", "ja"] : ["de", "ja"]) {
    test(`${tour.name} in ${language} fits a small phone`, async ({ anotherPage, server }) => {
      test.slow();
      const page = await anotherPage({
        viewport: { width: 360, height: 740 },
        reducedMotion: "reduce",
      });
      const faults: string[] = [];
      await tour(server, page, language, async (screen) => {
        for (const fault of await page.evaluate(findOverflow)) faults.push(`${screen}: ${fault}`);
        const name = screen.replace(/\W+/g, "-");
        if (process.env.PICTURES)
          await page.screenshot({ path: `${process.env.PICTURES}/${language}-${name}.png` });
      });
      expect(faults).toEqual([]);
    });
  }

  test.describe(() => {
    test.use({ serve: serverWithMortar, reducedMotion: "reduce" });

    test(`${tour.name} shows no text that escaped the catalogue`, async ({ page, server }) => {
      test.slow();
      const escaped = new Map<string, string>();
      let screens = 0;
      await tour(server, page, "en-XA", async (screen) => {
        const shown = await page.evaluate(readableTexts);
        expect(shown.join(), screen).toMatch(/[α-ω]{4}/);
        for (const text of shown) {
          if (/[a-z]{3}/i.test(text.replace(neverTranslated, ""))) escaped.set(text, screen);
        }
        ++screens;
      });
      expect(screens).toBeGreaterThan(20);
      expect([...escaped]).toEqual([]);
    });
  });
}

const neverTranslated = new RegExp(
  [
    "http\\S+|UTC|[0-9a-f]{64}",
    `[A-Z][a-z]+(${placeNameEndings.join("|")})\\b`,
    "[A-Z][a-z]+(?= τηε )", // The computer's first names.
    "^\\w+/[\\w /-]+$|\\S+\\.db", // Time zones, and a backup's file.
    "Operator|42 leader|Sir|node|Mortar|One secret volley.*", // What the tests bring themselves.
  ].join("|"),
  "g",
);

/** All that is read or spoken, but for code and what is marked as another language's. */
function readableTexts() {
  const texts = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest("code, kbd, pre, noscript, style, body [lang], [translate=no]")) continue;
    for (const name of ["aria-label", "title", "placeholder", "alt"])
      texts.push(element.getAttribute(name) ?? "");
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  return texts;
}

/** The page scrolling sideways, and words that spill out of their button. */
function findOverflow() {
  const spills = [
    ...document.querySelectorAll<HTMLElement>("button:not(.hand *), .button, .segments label"),
  ]
    .filter((one) => one.textContent.trim().length > 3 && one.scrollWidth > one.clientWidth + 2)
    .map((one) => one.textContent.trim());
  return document.documentElement.scrollWidth > innerWidth ? [...spills, "the page"] : spills;
}
