import type { Point } from "./grid";
import type { Inks } from "./inks";
import { blankCanvas, type Painter, penFor } from "./pen";
import type { Frame } from "./viewport";

/** In map units. A tile holds about the same number of hexes at any scale, and so costs the same. */
const tileSpan = 8;
/** In device pixels. There are few sizes, so that a canvas can serve another scale. */
const sides = [64, 80, 104, 136, 176, 224, 288, 368, 480, 608, 768];

/** Making a canvas costs as much as painting it, so those of a discarded sheet are kept. */
let spares: CanvasRenderingContext2D[] = [];
const mostSparePixels = 4_000_000;

/** How a layer is to look. */
export interface Look {
  paint: Painter;
  inks: Inks;
}

interface Tile {
  ctx: CanvasRenderingContext2D;
  look: Look;
}

const scratch = blankCanvas(1, 1);

/** A canvas only records until it is used. Using it at once lets the clock see its true cost. */
function rasterise(canvas: HTMLCanvasElement): void {
  scratch.drawImage(canvas, 0, 0);
  scratch.clearRect(0, 0, 1, 1);
}

/** The tiles of one scale. */
class Sheet {
  private readonly tiles = new Map<number, Tile>();
  /** In device pixels. */
  private readonly side: number;

  constructor(
    readonly scale: number,
    readonly density: number,
  ) {
    this.side = sides.find((side) => side >= tileSpan * scale * density) ?? 768;
  }

  /** Paints what is missing or out of date, from `focus` outwards. Gives whether all is done. */
  paint(frame: Frame, look: Look, focus: Point, until: number): boolean {
    const [x, y] = [focus.x, focus.y].map(
      (at) => (at * this.scale * this.density) / this.side - 0.5,
    ) as [number, number];
    const cells = this.cells(frame);
    const due = cells
      .filter(({ key }) => this.tiles.get(key)?.look !== look)
      .sort((a, b) => Math.hypot(a.column - x, a.row - y) - Math.hypot(b.column - x, b.row - y));

    for (const { key, column, row } of due) {
      if (performance.now() >= until) return false;
      const { scale, density, side } = this;
      const ctx = this.tiles.get(key)?.ctx ?? this.spareCanvas(cells);
      ctx.resetTransform();
      ctx.clearRect(0, 0, side, side);
      const size = side / density;
      const part = { x: -column * size, y: -row * size, width: size, height: size, scale, density };
      look.paint(penFor(ctx, part, look.inks));
      rasterise(ctx.canvas);
      this.tiles.set(key, { ctx, look });
    }
    return true;
  }

  draw(ctx: CanvasRenderingContext2D, frame: Frame): void {
    const side = this.sideIn(frame);
    const [left, top] = [Math.round(frame.x * frame.density), Math.round(frame.y * frame.density)];
    ctx.resetTransform();
    for (const { key, column, row } of this.cells(frame)) {
      const tile = this.tiles.get(key);
      if (!tile) continue;
      const [x, y] = [Math.round(left + column * side), Math.round(top + row * side)];
      const [right, bottom] = [left + (column + 1) * side, top + (row + 1) * side];
      ctx.drawImage(tile.ctx.canvas, x, y, Math.round(right) - x, Math.round(bottom) - y);
    }
  }

  discard(): void {
    let pixels = 0;
    spares = [...[...this.tiles.values()].map(({ ctx }) => ctx), ...spares].filter(({ canvas }) => {
      pixels += canvas.width ** 2;
      return pixels <= mostSparePixels;
    });
  }

  private sideIn({ scale, density }: Frame): number {
    return (this.side * scale * density) / (this.scale * this.density);
  }

  /** The places of the tiles that a frame shows. */
  private cells(frame: Frame): { key: number; column: number; row: number }[] {
    const side = this.sideIn(frame) / frame.density;
    const cells = [];
    for (let row = Math.floor(-frame.y / side); frame.y + row * side < frame.height; row++) {
      for (
        let column = Math.floor(-frame.x / side);
        frame.x + column * side < frame.width;
        column++
      ) {
        cells.push({ key: row * 4096 + column, column, row });
      }
    }
    return cells;
  }

  /** A new canvas; or, once two screenfuls are kept, that of the oldest tile out of sight. */
  private spareCanvas(visible: { key: number }[]): CanvasRenderingContext2D {
    for (const [key, { ctx }] of this.tiles.size >= 2 * visible.length ? this.tiles : []) {
      if (visible.some((cell) => cell.key === key)) continue;
      this.tiles.delete(key);
      return ctx;
    }
    const index = spares.findIndex(({ canvas }) => canvas.width === this.side);
    return (
      (index < 0 ? undefined : spares.splice(index, 1)[0]) ?? blankCanvas(this.side, this.side)
    );
  }
}

/**
 * A layer of the board, kept as square pictures. Panning copies them, zooming stretches them until
 * it rests, and painting is spread over frames. So no frame's cost depends on the size of the map.
 */
export class TileLayer {
  private shown?: Sheet;
  /** Being painted at a new scale. It takes over when it is whole. */
  private next?: Sheet;

  /** Paints until a time by `performance.now()`. Gives whether the picture is whole and sharp. */
  paint(frame: Frame, look: Look, focus: Point, zooming: boolean, until: number): boolean {
    const fits = (sheet?: Sheet): boolean =>
      sheet?.scale === frame.scale && sheet.density === frame.density;
    const stretch = frame.scale / (this.shown?.scale ?? Infinity);
    const replace = (old?: Sheet): Sheet => {
      old?.discard();
      return new Sheet(frame.scale, frame.density);
    };
    if (!this.shown || stretch < 0.5 || stretch > 3) this.shown = replace(this.shown);
    if (fits(this.shown) || zooming)
      return this.shown.paint(frame, look, focus, until) && fits(this.shown);

    if (!this.next || !fits(this.next)) this.next = replace(this.next);
    if (!this.next.paint(frame, look, focus, until)) return false;
    this.shown.discard();
    [this.shown, this.next] = [this.next, undefined];
    return true;
  }

  draw(ctx: CanvasRenderingContext2D, frame: Frame): void {
    this.shown?.draw(ctx, frame);
  }
}
