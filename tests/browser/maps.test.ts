import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, expectAccessible, phone, signInAs, touchscreenOf } from "../support/browser";
import { holding, strait, tileset, valley, valleyMap } from "../support/maps";
import { expect, test } from "./fixtures";

const file = (name: string, text: string) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text),
});

/** Where a hex of an odd-r map is on the screen. */
async function placeOf(page: Page, column: number, row: number) {
  const board = page.locator("canvas.board[data-frame]");
  await board.scrollIntoViewIfNeeded();
  const [left, top, scale] = `${await board.getAttribute("data-frame")}`.split(" ").map(Number);
  const box = await board.evaluate((canvas) => canvas.getBoundingClientRect().toJSON());
  return {
    x: box.x + left + (column + (row % 2) / 2) * Math.sqrt(3) * scale,
    y: box.y + top + row * 1.5 * scale,
  };
}

async function createGame(page: Page) {
  await button(page, "Create game").click();
  await page.waitForURL(/\/games\//);
  return new URL(page.url()).pathname;
}

test("A game gets the world that was previewed", async ({ page, server }) => {
  const ada = await server.guest();
  await signInAs(page, ada, "/new");
  await expect(page.getByText("Fair start")).toBeVisible();

  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByLabel("Width").fill("8");
  await page.getByLabel("Height").fill("8");
  await expect(page.getByRole("alert")).toContainText("the smallest that would do is 11 by 11");
  await page.getByRole("radio", { name: "Small" }).check();
  await page.getByRole("radio", { name: "Islands" }).check();
  await expect(page.getByText("Fair start")).toBeVisible();

  const another = async () => {
    const reply = page.waitForResponse("**/maps/generate");
    await button(page, "Another map").click();
    return (await (await reply).json()).map.terrain;
  };
  const [first, second] = [await another(), await another()];
  expect(second).not.toEqual(first);
  await expectAccessible(page);
  expect((await ada.get(`${await createGame(page)}/map`)).terrain).toEqual(second);
});

test("An upload asks what its file does not say, and is then played on", async ({
  page,
  server,
}) => {
  const ada = await server.guest();
  await signInAs(page, ada, "/new");
  await page.getByRole("radio", { name: "My maps" }).check();
  await button(page, "Upload a map").click();
  const dialog = page.getByRole("dialog");

  await dialog.getByLabel("Map file").setInputFiles(file("picture.svg", "<svg/>"));
  await expect(dialog.getByRole("alert")).toContainText("the formats are Tiled");
  await dialog.getByLabel("Map file").setInputFiles(file("valley.tmx", valley));
  await expect(dialog.getByRole("status")).toContainText("4 more kinds");
  await expect(button(page, "Save map")).toBeDisabled();
  await expectAccessible(page);

  await dialog.getByLabel("Tilesets").setInputFiles(file("ground.tsx", tileset));
  await expect(dialog.getByRole("status")).toContainText("1 more kind");
  await dialog.getByLabel(/^roads/).uncheck();
  await dialog.getByLabel(/^water/).selectOption("Mountain");
  await expect(dialog.getByText(/^Unreachable land/)).toBeVisible();
  await dialog.getByLabel(/^water/).selectOption("Sea");
  await button(page, "Save map").click();

  await expect(page.getByRole("img", { name: "The map valley" })).toBeVisible();
  await page.getByRole("spinbutton", { name: "Players" }).fill("2");
  expect(await ada.get(`${await createGame(page)}/map`)).toMatchObject(valleyMap);
});

test("A map is drawn, undone, saved, exported and played on", async ({ page, server }) => {
  const ada = await server.guest();
  await signInAs(page, ada, "/maps");
  await page.getByRole("link", { name: "Draw a map" }).click();
  await page.getByRole("radio", { name: "Empty sea" }).check();
  await page.getByLabel("Name of the map").fill("Strait");
  await page.getByLabel("Width").fill("7");
  await page.getByLabel("Height").fill("2");
  await button(page, "Open the editor").click();
  await expect(page.getByText("too little land")).toBeVisible();

  async function paint(tool: string, from: number, to = from) {
    await button(page, tool).click();
    const [start, end] = [await placeOf(page, from, 0), await placeOf(page, to, 0)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y);
    await page.mouse.up();
  }
  await paint("Land", 0, 5);
  await paint("Sea", 2, 3);
  await paint("Town", 0);
  await paint("Town", 5);
  await paint("Start", 0);
  await expect(page.getByText("two or more seats")).toBeVisible();
  await page.getByLabel("Holder").selectOption({ label: "Seat 2" });
  await paint("Start", 5, 6);
  await expect(page.getByText("Fair start")).toBeVisible();
  await expect(page.getByLabel("Show every sea lane (1)")).toBeVisible();

  // The keys move the brush back to seat 2's town, and a mountain there ends its start.
  await page.getByRole("application").focus();
  for (const key of ["3", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await expect(page.getByText("two or more seats")).toBeVisible();
  for (const key of ["Control+z", "Control+z", "Control+y"]) await page.keyboard.press(key);
  await page.getByText("Size: 7 × 2").click();
  await page.getByLabel("Width").fill("6");
  await page.getByLabel("Height").fill("1");
  await button(page, "Resize").click();
  await expect(page.getByText("Size: 6 × 1")).toBeVisible();
  await expectAccessible(page);

  page.on("dialog", (leaving) => leaving.accept());
  await page.reload();
  await expect(page.getByText("Not saved")).toBeVisible();
  const download = page.waitForEvent("download");
  await button(page, "Export to Tiled").click();
  const tmx = readFileSync(await (await download).path(), "base64");
  expect((await ada.ok("POST", "/maps/import", { file: tmx })).map).toEqual(strait);

  await button(page, "Play on this map").click();
  await expect(page.getByLabel("Use the map's own start, for 2 players")).toBeChecked();
  await page.getByLabel("Of which bots").fill("1");
  expect((await ada.get(`${await createGame(page)}/turns/1/view`)).owners).toEqual([
    1, 0, 0, 0, 0, 2,
  ]);

  await page.goto(`${server.url}/maps`);
  await expect(page.getByRole("img", { name: "The map Strait" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Delete Strait").click();
  await button(page, "Delete").click();
  await expect(page.getByText("You have no maps yet")).toBeVisible();
});

test("A finger paints, a pinch does not, and a save never overwrites another unasked", async ({
  anotherPage,
  server,
}) => {
  const page = await anotherPage(phone);
  const ada = await server.guest();
  const { id } = await ada.ok("POST", "/me/maps", { name: "Strait", map: strait });
  await signInAs(page, ada, `/maps/${id}`);
  await button(page, "City").tap();
  const send = await touchscreenOf(page);
  async function touch(...moments: number[][]) {
    const places = [];
    for (const columns of moments)
      places.push(await Promise.all(columns.map((column) => placeOf(page, column, 0))));
    for (const [at, touchPoints] of places.entries()) {
      const type = touchPoints.length > (places[at - 1]?.length ?? 0) ? "touchStart" : "touchMove";
      await send(type, ...touchPoints);
    }
    await send("touchEnd");
  }
  await touch([0], [1]);
  await expect(page.getByText("different supply")).toBeVisible();
  const frame = `${await page.locator("canvas.board").getAttribute("data-frame")}`;
  await touch([3], [3, 4], [2, 5]);
  await expect(page.locator("canvas.board")).not.toHaveAttribute("data-frame", frame);
  await expectAccessible(page);

  const theirs = { ...strait, holdings: [holding(1, 0, 1), holding(4, 0, 2)] };
  await ada.ok("PUT", `/me/maps/${id}`, { name: "Theirs", map: theirs });
  await button(page, "Save").tap();
  await button(page, "Save as a copy").tap();
  await page.waitForURL((url) => !url.pathname.endsWith(id));
  const copy = await ada.get(`/me${new URL(page.url()).pathname}`);
  expect(copy.map).toEqual({ ...strait, terrain: ["CC~~.T"] });
  expect((await ada.get(`/me/maps/${id}`)).map).toEqual(theirs);
});
