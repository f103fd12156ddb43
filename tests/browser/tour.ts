// Walks through the whole client without reading its words, so that it serves any language.
import type { Page } from "@playwright/test";
import { signInAs } from "../support/browser";
import { makeClan, startCup } from "../support/clubs";
import { withCommander } from "../support/commanders";
import { createGame, startGame, type Table } from "../support/games";
import type { Server } from "../support/server";
import { startSiege } from "../support/siege";

/** Told of each screen once it is on show. */
export type Look = (screen: string) => Promise<void>;

/** Counts the page's requests, since Playwright's idle state takes half a second each time. */
function watchRequests(page: Page) {
  const open = new Set();
  page.on("request", (request) => open.add(request));
  page.on("requestfinished", (request) => open.delete(request));
  page.on("requestfailed", (request) => open.delete(request));
  page.on("framenavigated", () => open.clear());
  return async () => {
    await page.locator("main:not(.loading)").first().waitFor();
    for (let quiet = 0; quiet < 4; quiet = open.size > 0 ? 0 : quiet + 1)
      await page.evaluate(() => new Promise(requestAnimationFrame));
  };
}

/** All that they type is in Greek letters. */
async function twoPlayers(server: Server, language: string) {
  const [admin, rival] = [await server.person("Άλφα"), await server.guest("Βήτα")];
  await server.admin.ok("PATCH", `/admin/users/${admin.user.id}`, { admin: true });
  await admin.ok("PUT", "/me/language", { chosen: language });
  return [admin, rival];
}

export async function tourPages(server: Server, page: Page, language: string, look: Look) {
  const settled = watchRequests(page);
  const [admin, rival] = await twoPlayers(server, language);
  await page.addInitScript((tag) => localStorage.setItem("language", `"${tag}"`), language);
  async function visit(paths: string) {
    for (const path of paths.split(/\s+/)) {
      await page.goto(server.url + path);
      await settled();
      await page.evaluate(() => {
        for (const details of document.querySelectorAll("details")) details.open = true;
      });
      await look(path);
    }
  }
  await visit("/ /sign-in /sign-up /forgot-password /language /link#used /nowhere");

  await withCommander(admin);
  const cup = await startCup(server, [admin, rival], { name: "Κύπελλο" });
  const clan = await makeClan(server, "42", 1, { name: "Φυλή" });
  const players = [{ seat: 1, name: admin.user.name }];
  const waiting = await createGame(server, admin, { name: "Αναμονή", players });
  await signInAs(page, admin);
  await visit(`/ /new ${waiting.path} /players /players/${admin.user.id} /decks /siege /replay
    /rules /rules/cards /rules/economy /rules/voyage /rules/siege
    /maps /maps/library /maps/new /maps/upload /quests /quests?quest=first-furrows
    /me/commanders /me/ledger /shop /shop/trades /tournaments /tournaments/new ${cup.path}
    /clans ${clan.path} /account /account/notifications /account/ignored /account/security
    /account/bots /account/data /admin /admin/newcomers /admin/accounts /admin/games
    /admin/new-games /admin/reports /admin/audit`);
}

export async function tourGames(server: Server, page: Page, language: string, look: Look) {
  const settled = watchRequests(page);
  const players = await twoPlayers(server, language);
  await page.addInitScript((tag) => localStorage.setItem("language", `"${tag}"`), language);
  await signInAs(page, players[0]);
  const see = async (screen: string) => {
    await settled();
    await look(screen);
  };
  async function visit(kind: string, game: Table) {
    for (const turn of [1, 2, 3]) {
      for (const player of game.players) await game.saveSuggested(player, turn);
    }
    await game.saveSuggested(players[0], 4, false);
    await players[0].ok("PUT", `${game.path}/seen`, { turn: 4 });
    await page.goto(server.url + game.path);
    await page.locator("canvas[data-frame]").waitFor();
    await see(kind);
    for (const [at, tab] of (await page.locator(".panel-tabs [aria-current]").all()).entries()) {
      await tab.click();
      await see(`${kind} tab ${at + 1}`);
    }
    for (const name of ["menu", "help"]) {
      if (name === "help") await page.getByRole("application").press("?");
      else await page.locator('[data-command$=" menu"]').click();
      await page.getByRole("dialog").waitFor();
      await see(`${kind} ${name}`);
      await page.keyboard.press("Escape");
    }
  }

  const map = { width: 26, height: 21, natives: true, empires: 1, seed: 5 };
  const war = (rules: object) =>
    startGame(
      server,
      { name: "Πόλεμος", seats: 3, bots: 1, map, rules, turn_seconds: 7200 },
      players,
    );
  const classic = await war({});
  await visit("classic", classic);
  await visit("campaign", await war({ fog: true, cards: {}, economy: {}, voyage: {} }));
  await visit("siege", await startSiege(server, [players[0]], {}, { name: "Τείχος" }));

  await page.goto(server.url + classic.path);
  await page.locator("canvas[data-frame]").waitFor();
  for (const player of players) await player.ok("POST", `${classic.path}/resign`);
  await page.locator("dialog .history-chart canvas").waitFor();
  await see("ending");
  for (const lesson of ["", "/cards", "/economy", "/voyage", "/siege"]) {
    await page.goto(`${server.url}/learn${lesson}`);
    await page.locator("canvas[data-frame]").waitFor();
    await see(`lesson${lesson}`);
  }
}
