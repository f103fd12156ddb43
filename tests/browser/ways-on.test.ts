// No page is a dead end, whoever opens it and however.
import { mergeTests, type Page } from "@playwright/test";
import { button, signInAs } from "../support/browser";
import { makeClan } from "../support/clubs";
import { createGame, seating, startGame } from "../support/games";
import { drawnMap, holding, strait, tileset, valley } from "../support/maps";
import { test as withReceivers } from "../support/receivers/test";
import { usualPassword } from "../support/server";
import { expect, test as inBrowser } from "./fixtures";
import { duel, GameScreen } from "./game-screen";
import { network } from "./network";

const test = mergeTests(inBrowser, withReceivers);
test.use({ contextOptions: { reducedMotion: "reduce" } });

/** As a click on a link in the page does. */
const follow = (page: Page, path: string) =>
  page.evaluate((href) => {
    const link = Object.assign(document.body.appendChild(document.createElement("a")), { href });
    link.click();
    link.remove();
  }, path);

for (const who of ["a visitor", "a guest"]) {
  test(`Every page leads on for ${who}: opened, reloaded, by Back and offline`, async ({
    page,
    server,
  }) => {
    test.slow();
    const { ann, ben, game } = await duel(server);
    const open = await createGame(server, ben);
    const { id } = await ann.ok("POST", "/me/maps", { name: "Strait", map: strait });
    const paths = [
      ...["/new", game.path, open.path, "/games/none", "/players", `/players/${ben.user.id}`],
      ...["/players/none", "/maps", "/maps/new", "/maps/upload", `/maps/${id}`, "/admin"],
      ...["", "/notifications", "/ignored", "/security", "/data"].map((part) => `/account${part}`),
      ...["/sign-in", "/sign-up", "/forgot-password", "/link", "/verify", "/unsubscribe"],
      ...["/reference", "/nowhere", "/"],
    ];
    if (who === "a guest") await signInAs(page, ann);
    const wayHome = page.locator('a[href="/"]').first();
    const isShown = async (path: string) => {
      await expect(page, path).toHaveURL(server.url + path);
      await expect(page.locator("h1").first(), path).toBeAttached();
      await expect(wayHome, path).toBeVisible();
    };
    const net = await network(page);
    for (const path of paths) {
      await page.goto(server.url + path);
      await isShown(path);
      await page.reload();
      await isShown(path);
      await follow(page, "/elsewhere");
      await expect(page.getByRole("heading", { name: "Off the map" })).toBeVisible();
      await page.goBack();
      await isShown(path);
    }

    await net.become("cut");
    for (const path of paths) {
      await follow(page, path);
      await expect(page.getByText("The connection is lost"), path).toBeVisible();
      await expect(wayHome, path).toBeVisible();
    }
    await follow(page, "/players");
    await net.become("up");
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(page.getByText("Nobody is ranked yet.")).toBeVisible();
  });
}

test("Signed out at one's own game, signing in comes first, and taking over asks", async ({
  page,
  server,
}) => {
  const [ada, bo] = [await server.person("Ada"), await server.person("Bo")];
  const game = await startGame(server, {}, [ada, bo]);
  await game.playWithOnly([bo], 3);
  await page.goto(server.url + game.path);
  await expect(page.locator(".banners .primary")).toHaveText(["Sign in"]);
  await button(page, "Take seat 1").click();
  await expect(page.getByRole("dialog")).toContainText("If you are Ada, go back and sign in");
  await button(page, "Go back").click();

  await page.getByRole("link", { name: "Sign in" }).click();
  await page.getByLabel("Name").fill("Ada");
  await page.getByLabel("Password").fill(usualPassword);
  await button(page, "Sign in").click();
  await expect(button(page, "Take my seat back")).toBeVisible();
});

test("A part that is first opened offline comes with the connection", async ({ page, server }) => {
  const { ann, game } = await duel(server);
  const net = await network(page);
  const screen = await new GameScreen(page).open(ann, game);
  await screen.pick([4, 4]);
  await net.become("cut");
  await expect(screen.state).toHaveText("Offline");
  await screen.press("Menu");
  await expect(screen.spoken).toContainText("when the connection is back");
  await net.become("up");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await screen.press("Close");

  // Here the page does not know that the fetch will fail.
  await page.route("**/assets/ReportTab-*", (route) => route.abort(), { times: 1 });
  await screen.press("Report");
  await expect(screen.panel).toContainText("This is the start.");
  await expect(screen.state).toHaveText("1 order not confirmed");
});

test("The settings show and save the truth after a mail's link unsubscribed", async ({
  page,
  server,
  mail,
}) => {
  const ada = await server.person("Ada");
  await mail.verify(ada, "ada@example.org", undefined, usualPassword);
  const channel = async () => (await ada.get("/me/channels")).channels[1];
  const { id, kinds } = await channel();
  await signInAs(page, ada, "/account/notifications");
  const card = page.getByRole("listitem", { name: /^E-mail/ });
  await card.getByText("Tell me when").click();
  await ada.ok("POST", `/me/channels/${id}/test`);
  const link = `${(await mail.next()).header("list-unsubscribe")}`.slice(1, -1);
  expect((await fetch(link, { method: "POST" })).ok).toBe(true);

  await card.getByLabel("A game ends").uncheck();
  await expect(card).toContainText("0 of 13 chosen");
  expect((await channel()).kinds).toEqual([]);
  await page.getByRole("radio", { name: "E-mail" }).check();
  await page.getByLabel("E-mail address").fill("ada@example.org");
  await page.getByLabel("Your password").fill(usualPassword);
  await button(page, "Add address").click();
  await expect(card).toContainText("7 of 13 chosen");
  expect((await channel()).kinds).toEqual(kinds);
});

test("A draw that a stand-in refuses says so", async ({ page, server }) => {
  const map = drawnMap(["CC^C^C"], ["aa b c"]);
  const players = await Promise.all(["Ada", "Bo", "Cy"].map((name) => server.guest(name)));
  const [, bo, cy] = players;
  const game = await startGame(server, { seats: 3, map, rules: { stalemate_turns: 0 } }, players);
  await game.playWithOnly([bo, cy], 3);
  await game.agreeToDraw([cy]);
  const screen = await new GameScreen(page).open(bo, game);
  await screen.press("Agree");
  await expect(page.locator(".banners")).toContainText(
    "the computer, which stands in for Ada, never agrees while it is first",
  );
});

test("Shortcuts work under a Russian layout, and with Caps Lock", async ({ page, server }) => {
  const { ann, game } = await duel(server);
  const screen = await new GameScreen(page).open(ann, game);
  const keys = await page.context().newCDPSession(page);
  const press = (key: string, code: string, modifiers = 0) =>
    keys.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers });
  await press("ы", "KeyS");
  await expect(screen.state).toContainText("not confirmed");
  await press("я", "KeyZ", 2);
  await expect(screen.state).toHaveText("No orders yet");
  await press("E", "KeyE");
  await expect(screen.state).toContainText("not confirmed");
  await press("с", "KeyC");
  await expect(screen.state).toHaveText("Saved");
});

test("A challenge has the seats that it needs, and stays with its account", async ({
  page,
  server,
}) => {
  const [ada, bo] = [await server.person("Ada"), await server.person("Bo")];
  await signInAs(page, ada, "/new");
  await page.getByLabel("Challenge a player").fill("Bo");
  await page.getByLabel("And player 2").fill("Cy");
  await expect(page.getByRole("spinbutton", { name: "Players" })).toHaveValue("3");
  await signInAs(page, bo, "/new");
  await expect(page.getByLabel("Challenge a player")).toHaveValue("");
});

test("Watch finds a public game behind ten private ones", async ({ page, server }) => {
  const ada = await server.guest();
  await startGame(server, { name: "For all" });
  for (let made = 0; made < 10; made++) {
    await createGame(server, ada, { private: true, bots: 1, players: seating([ada]) });
  }
  await signInAs(page, ada, "/?show=running");
  const all = page.getByRole("region", { name: "All games" });
  await expect(all.getByRole("listitem")).toHaveText([/For all/]);
});

test("A map's edits outlast the tab, and a copy takes them away", async ({ page, server }) => {
  const ada = await server.guest();
  const { id } = await ada.ok("POST", "/me/maps", { name: "Strait", map: strait });
  await signInAs(page, ada, `/maps/${id}`);
  await page.getByLabel("Name of the map").fill("Edited");
  await page.getByRole("link", { name: "All your maps" }).click();
  await expect(page.getByText("Has edits that are not saved")).toBeVisible();

  const other = await page.context().newPage();
  await page.close();
  await other.goto(`${server.url}/maps/${id}`);
  await expect(other.getByLabel("Name of the map")).toHaveValue("Edited");
  const overfull = { ...strait, holdings: [holding(1, 0, 1, 50), holding(4, 0, 2, 50)] };
  await ada.ok("PUT", `/me/maps/${id}`, { name: "Theirs", map: overfull });
  await button(other, "Save").click();
  await button(other, "Save as a copy").click();
  await other.waitForURL((url) => !url.pathname.endsWith(id));
  await follow(other, `/maps/${id}`);
  await expect(other.getByLabel("Name of the map")).toHaveValue("Theirs");
  await expect(other.getByText("50 armies on land that feeds 1")).toBeVisible();
  await expect(other.getByText("Fair start")).toBeHidden();
});

test("Towns show in the editor at every zoom", async ({ page, server }) => {
  const ada = await server.guest();
  for (const side of [50, 200]) {
    const terrain = Array(side).fill("..T..".repeat(side / 5));
    const { id } = await ada.ok("POST", "/me/maps", { name: "Towns", map: { terrain } });
    await signInAs(page, ada, `/maps/${id}`);
    const reddish = () =>
      page.locator("canvas.board").evaluate((canvas: HTMLCanvasElement) => {
        const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
        const data = pixels?.data ?? new Uint8ClampedArray();
        return data.filter((red, at) => at % 4 === 0 && red - data[at + 1] > 35).length;
      });
    await expect.poll(reddish).toBeGreaterThan(500);
  }
});

test("The importer forgets a bad tileset, and shows its open question", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto(`${server.url}/maps/upload`);
  const upload = (label: string, name: string, text: string) =>
    page
      .getByLabel(label)
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await upload("Map file", "valley.tmx", valley);
  await expect(page.locator("select.unanswered").first()).toBeInViewport();
  await upload("Tilesets", "wrong.tsx", "<tileset");
  await expect(page.getByRole("alert")).toBeVisible();
  await upload("Tilesets", "ground.tsx", tileset);
  await expect(page.getByRole("status")).toContainText("1 more kind");
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.locator(".map-kinds select").first()).toHaveClass("unanswered");
});

test("A start in a year of five digits is refused at its field", async ({ page, server }) => {
  await signInAs(page, await server.guest(), "/new");
  await page.locator("summary", { hasText: /^Time/ }).click();
  await page.getByLabel("Start at a set time").check();
  await page.getByLabel("Starts, by your clock").fill("20271-01-02T05:00");
  await expect(page.locator("[name=starts_at]:invalid")).toBeVisible();
});

test("A report of a clan cannot be sent again while it is on its way", async ({ page, server }) => {
  const clan = await makeClan(server, "FOO");
  await signInAs(page, await server.person("Ada"), clan.path);
  await page.route("**/reports", () => {});
  await page.getByRole("button", { name: "Report" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox").fill("A rude name");
  const send = dialog.getByRole("button", { name: /^Send/ });
  await send.click();
  await expect(send).toBeDisabled();
});
