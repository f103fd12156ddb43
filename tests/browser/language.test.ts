// A second language is one more file, and a page loads only its own messages in its own language.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";

const german = {
  "welcome.heading": "Alle marschieren zugleich.",
  "welcome.learn": "Neu hier? In fünf Minuten <link>spielen lernen</link>.",
  "commands.suggest.help": "Den ganzen Zug entwerfen.",
  "cards.name.fireAttack": "Großer Feuerstoß",
  "server.greeting": "Nur für den Server.",
};

let checkout: string;

test.beforeAll(() => {
  checkout = mkdtempSync(join(tmpdir(), "hexmarch-language-"));
  for (const part of ["web", "schema", "tsconfig.json"])
    cpSync(part, join(checkout, part), { recursive: true });
  symlinkSync(resolve("node_modules"), join(checkout, "node_modules"));
  writeFileSync(join(checkout, "schema/messages/de.json"), JSON.stringify(german));
  execFileSync(process.execPath, ["web/build.mjs", "out"], { cwd: checkout });
});

test.afterAll(() => rmSync(checkout, { recursive: true }));

/** Opens the home page with that build in place of the server's. Gives all of it that was fetched. */
async function openHome(page: Page, url: string, path = "/") {
  const build = (await fetch(`${url}/api/v1/site`)).headers.get("Hexmarch-Build");
  const index = readFileSync(join(checkout, "out/index.html"), "utf8");
  const fetched: string[] = [];
  await page.route(url + path, (route) =>
    route.fulfill({ contentType: "text/html", body: index.replace("%BUILD%", `${build}`) }),
  );
  await page.route("**/assets/*", (route) => {
    const path = join(checkout, "out", new URL(route.request().url()).pathname);
    fetched.push(readFileSync(path, "utf8"));
    return route.fulfill({ path });
  });
  await page.goto(url + path, { waitUntil: "networkidle" });
  return fetched.join();
}

test("A German browser gets German, with English in the gaps", async ({ anotherPage, server }) => {
  const page = await anotherPage({ locale: "de-AT" });
  const code = await openHome(page, server.url);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(german["welcome.heading"]);
  await expect(page.getByRole("link", { name: "spielen lernen" })).toHaveAttribute(
    "href",
    "/learn",
  );
  await expect(page.getByRole("button", { name: "Play against bots" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  for (const unwanted of [
    "Everyone marches",
    german["commands.suggest.help"],
    german["server.greeting"],
  ]) {
    expect(code.includes(unwanted), unwanted).toBe(false);
  }
});

test("A browser in a language that has no file gets English alone", async ({
  anotherPage,
  server,
}) => {
  const page = await anotherPage({ locale: "fr-FR" });
  const code = await openHome(page, server.url);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Everyone marches at once.");
  expect(code.includes(german["welcome.heading"])).toBe(false);
});

test("A deck is pasted in English or in the page's language", async ({ anotherPage, server }) => {
  const page = await anotherPage({ locale: "de" });
  await openHome(page, server.url, "/decks");
  await page.getByRole("button", { name: "Copy or paste" }).click();
  await page.getByLabel("Paste a list").fill("2 GROSSER feuerstoss\n1 fire attack");
  await page.getByRole("button", { name: "Use this list" }).click();
  await expect(page.getByRole("list", { name: "In this deck" })).toHaveText("Großer Feuerstoß3");
});
