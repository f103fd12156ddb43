import { expect, type Page } from "@playwright/test";
import { clamp, Grid } from "../../web/src/board/grid";
import { button, signInAs, touchscreenOf } from "../support/browser";
import type { Client } from "../support/client";
import { type Table as Game, startGame } from "../support/games";
import { drawnMap } from "../support/maps";
import type { Server } from "../support/server";

export type Coord = [number, number];

/**
 * Seat 1 has 15 supply and 7 armies, a free city at 4,1, free land at 4,3 and 4,4, and a lane from
 * 2,4 to the islet. Seat 2 stands at 4,2, and 6,3 alone ties its three armies at 7,4 to the rest.
 */
export const border = drawnMap(
  [
    "~~~~~~~~~~",
    "~C..C..T~~",
    "~......^~~",
    "~T...^.^~~",
    "~~...^^.~~",
    "~~~~~~~~~~",
    "~.~~~~~~~~",
  ],
  ["", " aaa bbb", " aaabbb", " aaa  b", "  aa   b"],
  { "2,2": 6, "2,4": 1, "4,2": 3, "5,2": 1, "7,4": 3 },
);

/** Ann against Ben in turns of ten minutes, on the border unless the terms have a map. */
export async function duel(server: Server, terms = {}) {
  const [ann, ben] = [await server.guest("Ann"), await server.guest("Ben")];
  const game = await startGame(server, { map: border, turn_seconds: 600, ...terms }, [ann, ben]);
  return { ann, ben, game };
}

/** The open turn's list as sorted lines, such as "move 3,2 4,4 2". */
export async function savedOrders(player: Client, game: Game) {
  const { orders } = await player.get(game.orders((await game.read()).turn));
  return orders
    .map(({ type, hex, from, to, armies }: any) => [type, hex ?? `${from} ${to}`, armies].join(" "))
    .sort() as string[];
}

/** The game screen, as a player handles it. */
export class GameScreen {
  private grid!: Grid;

  constructor(
    readonly page: Page,
    private readonly touch = false,
  ) {}

  /** Signs in, and waits for the map. */
  async open(player: Client, game: { path: string }) {
    await signInAs(this.page, player, game.path);
    return this.learnMap(player, game);
  }

  async learnMap(reader: Client, game: { path: string }) {
    const { layout, terrain } = await reader.get(`${game.path}/map`);
    this.grid = new Grid(layout, terrain[0].length, terrain.length);
    await expect(this.canvas).toHaveAttribute("data-frame");
    return this;
  }

  get canvas() {
    return this.page.getByRole("application");
  }

  get state() {
    return this.page.getByRole("status", { name: "Your turn" });
  }

  get card() {
    return this.page.getByRole("region", { name: "Selected hex" });
  }

  get panel() {
    return this.page.getByRole("complementary", { name: "Panel" });
  }

  get rows() {
    return this.page.getByRole("list", { name: "Orders to confirm" }).getByRole("listitem");
  }

  /** What a screen reader has been told lately, which includes every toast. */
  get spoken() {
    return this.page.getByRole("log", { name: "Announcements" });
  }

  get consoleOutput() {
    return this.page.getByRole("log", { name: "Console output" });
  }

  /** Enters a line in the console, which must be open. */
  async type(line: string) {
    await this.page.getByRole("textbox", { name: "Command" }).fill(line);
    await this.page.keyboard.press("Enter");
  }

  /** Opens the console, enters each line and waits for its answer. */
  async expectAnswers(exchanges: [line: string, answer: string][]) {
    await this.page.keyboard.press("`");
    for (const [line, answer] of exchanges) {
      await this.type(line);
      await expect(this.consoleOutput).toContainText(answer);
    }
  }

  button(name: string | RegExp) {
    return button(this.page, name);
  }

  async press(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name)[this.touch ? "tap" : "click"]();
  }

  /** Where the map is once it has come to rest. */
  frame() {
    return this.canvas.evaluate(async (canvas) => {
      // What has just opened over the map is measured in one frame, and moves it in the next.
      for (let still = 0; still < 3; still = "flying" in canvas.dataset ? 0 : still + 1) {
        await new Promise(requestAnimationFrame);
      }
      const [x, y, scale] = `${canvas.dataset.frame}`.split(" ").map(Number);
      const { left, top } = canvas.getBoundingClientRect();
      return { x: x + left, y: y + top, scale };
    });
  }

  /** Waits until no part of the map is left to paint. */
  async painted() {
    await this.frame();
    await this.page.locator("canvas[data-painting]").waitFor({ state: "detached" });
  }

  /** Drags the map until a hex is in its middle. */
  async centre(hex: Coord) {
    const { x, y, width, height } = (await this.canvas.boundingBox()) as DOMRect;
    const middle = { x: x + width / 2, y: y + height / 2 };
    for (;;) {
      const point = await this.pointAt(hex);
      const [right, down] = [middle.x - point.x, middle.y - point.y].map((way) =>
        clamp(way, -150, 150),
      );
      if (Math.hypot(right, down) < 12) return;
      await this.page.mouse.move(middle.x, middle.y);
      await this.page.mouse.down();
      await this.page.mouse.move(middle.x + right, middle.y + down);
      await this.page.mouse.up();
    }
  }

  /** Drags the map with a finger until a hex is at a point of the page. */
  async slide(hex: Coord, to: { x: number; y: number }) {
    const from = await this.pointAt(hex);
    const touch = await touchscreenOf(this.page);
    await touch("touchStart", from);
    await touch("touchMove", { x: from.x + 30, y: from.y });
    await touch("touchMove", to);
    await touch("touchEnd");
  }

  async pointAt(hex: Coord) {
    const [{ x, y, scale }, centre] = [await this.frame(), this.grid.centre(this.grid.at(hex))];
    return { x: x + centre.x * scale, y: y + centre.y * scale };
  }

  /** Whether a finger on the hex's middle would touch the map. */
  async shows(hex: Coord) {
    const point = await this.pointAt(hex);
    return this.canvas.evaluate(
      (canvas, { x, y }) => document.elementFromPoint(x, y) === canvas,
      point,
    );
  }

  /** Clicks or taps hexes. */
  async pick(...hexes: Coord[]) {
    for (const hex of hexes) {
      const { x, y } = await this.pointAt(hex);
      await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  async drag(...hexes: Coord[]) {
    const points = [];
    for (const hex of hexes) points.push(await this.pointAt(hex));
    for (const [index, { x, y }] of points.entries()) {
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  /** The colour that the canvas shows at a hex: a little left of its counter, unless set. */
  async colourAt(hex: Coord, offset = { x: -0.6, y: -0.2 }) {
    await this.painted();
    const [point, { scale }] = [await this.pointAt(hex), await this.frame()];
    return this.canvas.evaluate(
      (canvas: HTMLCanvasElement, { x, y }) => {
        const { left, top } = canvas.getBoundingClientRect();
        const [across, down] = [x - left, y - top].map((at) => at * devicePixelRatio);
        return [...(canvas.getContext("2d")?.getImageData(across, down, 1, 1).data ?? [])];
      },
      { x: point.x + offset.x * scale, y: point.y + offset.y * scale },
    );
  }

  /** Waits until the page has come to a turn or to the ending, and says how the player stands. */
  async nextTurn(turn: number) {
    const ending = this.page.locator("dialog.ending");
    const heading = this.page.getByRole("banner").getByText(new RegExp(`^Turn ${turn}\\b`));
    await expect(heading.or(ending).first()).toBeVisible();
    if (await ending.isVisible()) return "over";
    return (await this.button("Suggest").isVisible()) ? "playing" : "out";
  }

  /** Submits what Suggest drafts, and gives the list that the server accepted. */
  async playSuggested(how = "Ready") {
    await this.press("Suggest");
    await expect(this.spoken.locator("p").last()).toHaveText(/^Drafted|nothing to add/);
    const saved = this.page.waitForResponse(
      (reply) =>
        reply.url().endsWith("/orders") && reply.request().method() === "PUT" && reply.ok(),
    );
    await this.press(how);
    return (await saved).request().postDataJSON().orders as object[];
  }

  async expectTurn(turn: number) {
    await expect(
      this.page.getByRole("banner").getByText(`Turn ${turn}`, { exact: true }),
    ).toBeVisible();
  }
}

/** Starts the lesson from an expansion's rules page, and waits for the guide's first words. */
export async function takeLesson(page: Page, server: Server, firstWords: string) {
  await page.getByRole("link", { name: "Take the lesson" }).click();
  const guide = page.getByRole("region", { name: "Guide" });
  await expect(guide).toContainText(firstWords);
  const game = { path: new URL(page.url()).pathname };
  const screen = await new GameScreen(page).learnMap(server.admin, game);
  return { screen, guide, pointed: page.locator("[data-pointed]") };
}
