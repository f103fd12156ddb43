import { writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { Grid } from "../../web/src/board/grid";
import type { Hex, Table } from "../support/games";
import type { Driver, Point } from "./driver";
import type { ErrorProxy } from "./error-proxy";

const board = "canvas[role=application]";

/** In the page: the middle of the first match that is enabled, at rest and not covered. */
async function findTarget(selector: string, pattern: string) {
  const words = (one: HTMLElement) => one.getAttribute("aria-label") ?? one.textContent;
  for (const one of document.querySelectorAll<HTMLElement>(selector)) {
    if (!RegExp(pattern).test(words(one).trim())) continue;
    if (one.matches(":disabled")) continue;
    const before = one.getBoundingClientRect();
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const { x, y, width, height } = one.getBoundingClientRect();
    if (x !== before.x || y !== before.y) return null;
    const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    if (one.contains(document.elementFromPoint(middle.x, middle.y))) return middle;
  }
  return null;
}

/** In the page: waits until every map is painted and at rest. */
async function settle() {
  const isBusy = () => document.querySelector("canvas:is([data-flying], [data-painting])");
  for (let still = 0; still < 3; still = isBusy() ? 0 : still + 1) {
    await new Promise(requestAnimationFrame);
  }
}

/** In the page: where the map is. */
function findFrame(selector: string) {
  const canvas = document.querySelector(selector) as HTMLCanvasElement;
  const [x, y, scale] = `${canvas.dataset.frame}`.split(" ").map(Number);
  const { left, top } = canvas.getBoundingClientRect();
  return { x: x + left, y: y + top, scale };
}

/** A browser's tab, as a player handles it. */
export class Tab {
  private grid!: Grid;

  constructor(
    readonly driver: Driver,
    private readonly proxy: ErrorProxy,
  ) {}

  /** Uncaught errors and breaches of the Content-Security-Policy, from every page so far. */
  get errors() {
    return this.proxy.errors;
  }

  open(path: string) {
    return this.driver.open(this.proxy.url + path);
  }

  /** Opens a game, and waits for its map. */
  async openGame(game: Table) {
    const { layout, terrain } = await game.server.admin.get(`${game.path}/map`);
    this.grid = new Grid(layout, terrain[0].length, terrain.length);
    await this.open(game.path);
    await this.target(`${board}[data-frame]`);
  }

  /** The text of a selector's visible matches, a line for each. */
  text(selector: string) {
    const read = (selector: string) =>
      [...document.querySelectorAll(selector)]
        .filter((one) => one.checkVisibility())
        .map((one) => one.textContent)
        .join("\n");
    return this.driver.run(read, selector);
  }

  async expectText(selector: string, words: RegExp) {
    await expect.poll(() => this.text(selector), selector).toMatch(words);
  }

  async press(name: string | RegExp) {
    const pattern = typeof name === "string" ? `^${name}$` : name.source;
    await this.driver.click(await this.target("button", pattern));
  }

  async fill(field: string, text: string) {
    await this.driver.click(await this.target(`input[name=${field}]`));
    await this.driver.type(text);
  }

  /** Clicks hexes on the canvas. */
  async pick(...hexes: Hex[]) {
    for (const hex of hexes) await this.driver.click(await this.pointAt(hex));
  }

  /** The colour that the canvas shows a little left of a hex's counter. */
  async colourAt(hex: Hex) {
    const read = (selector: string, { x, y }: Point) => {
      const canvas = document.querySelector(selector) as HTMLCanvasElement;
      const { left, top } = canvas.getBoundingClientRect();
      return [...(canvas.getContext("2d")?.getImageData(x - left, y - top, 1, 1).data ?? [])];
    };
    return this.driver.run(read, board, await this.pointAt(hex, { x: -0.6, y: -0.2 }));
  }

  /** Saves a picture in the test's output, and checks that the page does not scroll sideways. */
  async look(name: string) {
    await this.driver.run(settle);
    await this.savePicture(name);
    const overflow = () => document.documentElement.scrollWidth - innerWidth;
    expect(await this.driver.run(overflow), name).toBeLessThanOrEqual(0);
  }

  async savePicture(name: string) {
    await writeFile(test.info().outputPath(`${name}.png`), await this.driver.screenshot());
  }

  private async target(selector: string, pattern = "") {
    let point = null as Point | null;
    await expect(async () => {
      point = await this.driver.run(findTarget, selector, pattern);
      expect(point, `${selector} ${pattern} can be clicked`).not.toBeNull();
    }).toPass({ timeout: 15_000 });
    return point as Point;
  }

  private async pointAt(hex: Hex, offset = { x: 0, y: 0 }) {
    await this.driver.run(settle);
    const { x, y, scale } = await this.driver.run(findFrame, board);
    const centre = this.grid.centre(this.grid.at(hex));
    return {
      x: Math.round(x + (centre.x + offset.x) * scale),
      y: Math.round(y + (centre.y + offset.y) * scale),
    };
  }
}
