import type { Inks } from "./inks";
import { blankCanvas, figureFont, type Painter, type Pen } from "./pen";
import type { Frame } from "./viewport";

const tileSide = 512;
const spareTiles = 24;

/** Sets a context to map units for a frame. */
export function penFor(
  ctx: CanvasRenderingContext2D,
  { x, y, scale, width, height, density }: Frame,
  inks: Inks,
): Pen {
  const [left, top] = [Math.round(x * density), Math.round(y * density)];
  ctx.setTransform(scale * density, 0, 0, scale * density, left, top);
  Object.assign(ctx, { lineCap: "round", lineJoin: "round", textAlign: "center" });
  ctx.font = figureFont;
  const box = {
    left: -x / scale,
    top: -y / scale,
    right: (width - x) / scale,
    bottom: (height - y) / scale,
  };
  return { ctx, box, scale, inks };
}

/**
 * A layer of the board, kept as square pictures. Panning copies them, and zooming stretches them
 * until it rests, so neither depends on the size of the map.
 */
export class TileLayer {
  private tiles = new Map<string, HTMLCanvasElement>();
  private scale = 0;
  private density = 0;

  constructor(
    private readonly painter: Painter,
    private readonly inks: Inks,
  ) {}

  /**
   * Draws the visible tiles, painting those that are missing until a time by `performance.now()`.
   * Returns whether the picture is whole and sharp.
   */
  draw(ctx: CanvasRenderingContext2D, frame: Frame, zooming: boolean, until: number): boolean {
    const stretch = frame.scale / this.scale;
    const bearable = zooming ? stretch > 0.55 && stretch < 2.5 : stretch === 1;
    if (!bearable || frame.density !== this.density) {
      this.tiles.clear();
      this.scale = frame.scale;
      this.density = frame.density;
    }

    const side = (tileSide * frame.scale) / this.scale;
    const [left, top] = [Math.round(frame.x * frame.density), Math.round(frame.y * frame.density)];
    const edge = (origin: number, index: number): number => Math.round(origin + index * side);
    let whole = frame.scale === this.scale;
    let visible = 0;
    ctx.resetTransform();
    for (let row = Math.floor(-top / side); edge(top, row) < ctx.canvas.height; row++) {
      for (let column = Math.floor(-left / side); edge(left, column) < ctx.canvas.width; column++) {
        visible++;
        const tile = this.tile(column, row, performance.now() < until);
        const [x, y] = [edge(left, column), edge(top, row)];
        if (tile) ctx.drawImage(tile, x, y, edge(left, column + 1) - x, edge(top, row + 1) - y);
        else whole = false;
      }
    }

    for (const key of this.tiles.keys()) {
      if (this.tiles.size <= visible + spareTiles) break;
      this.tiles.delete(key);
    }
    return whole;
  }

  private tile(column: number, row: number, mayPaint: boolean): HTMLCanvasElement | undefined {
    const key = `${column},${row}`;
    const tile = this.tiles.get(key) ?? (mayPaint ? this.paint(column, row) : undefined);
    // The map is kept in order of use, so the stalest tiles go first.
    this.tiles.delete(key);
    if (tile) this.tiles.set(key, tile);
    return tile;
  }

  private paint(column: number, row: number): HTMLCanvasElement {
    const { scale, density } = this;
    const side = tileSide / density;
    const frame = { x: -column * side, y: -row * side, width: side, height: side, scale, density };
    const ctx = blankCanvas(tileSide, tileSide);
    this.painter(penFor(ctx, frame, this.inks));
    return ctx.canvas;
  }
}
