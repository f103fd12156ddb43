import { BitmapPainter } from "./bitmapPainter";
import { clamp, type Point } from "./grid";
import type { MapColours } from "./mapColours";
import type { Painter } from "./pen";
import type { Frame } from "./viewport";

/** In map units. A tile holds about the same number of hexes at any scale, and so costs the same. */
const tileSpan = 8;
/** In device pixels. Smaller tiles would be too many to copy in a frame. */
const sides = { least: 96, most: 768 };

const bitmapPainter = new BitmapPainter();

/** How a layer is to look. */
export interface LayerStyle {
  paint: Painter;
  mapColours: MapColours;
}

interface Tile {
  picture: ImageBitmap;
  style: LayerStyle;
}

interface Cell {
  key: number;
  column: number;
  row: number;
}

/** The tiles of one scale. */
class TileSet {
  private readonly tiles = new Map<number, Tile>();
  /** In device pixels. */
  private readonly side: number;

  constructor(
    readonly scale: number,
    readonly density: number,
  ) {
    this.side = clamp(Math.ceil(tileSpan * scale * density), sides.least, sides.most);
  }

  /** Paints what is missing or out of date, from `focus` outwards. Gives whether all is done. */
  paint(frame: Frame, style: LayerStyle, focus: Point, until: number): boolean {
    const [x, y] = [focus.x, focus.y].map(
      (at) => (at * this.scale * this.density) / this.side - 0.5,
    ) as [number, number];
    const cells = this.cells(frame);
    const due = cells
      .filter(({ key }) => this.tiles.get(key)?.style !== style)
      .sort((a, b) => Math.hypot(a.column - x, a.row - y) - Math.hypot(b.column - x, b.row - y));

    if (due.length > 0) this.forgetOldest(cells);
    for (const { key, column, row } of due) {
      if (performance.now() >= until) return false;
      const { scale, density, side } = this;
      const size = side / density;
      const part = { x: -column * size, y: -row * size, width: size, height: size, scale, density };
      this.tiles.get(key)?.picture.close();
      this.tiles.set(key, {
        picture: bitmapPainter.paint(part, style.mapColours, style.paint),
        style,
      });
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
      ctx.drawImage(tile.picture, x, y, Math.round(right) - x, Math.round(bottom) - y);
    }
  }

  discard(): void {
    for (const { picture } of this.tiles.values()) picture.close();
  }

  private sideIn({ scale, density }: Frame): number {
    return (this.side * scale * density) / (this.scale * this.density);
  }

  /** The places of the tiles that a frame shows. */
  private cells(frame: Frame): Cell[] {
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

  /** Keeps two screenfuls. */
  private forgetOldest(visible: Cell[]): void {
    if (this.tiles.size <= 2 * visible.length) return;
    const wanted = new Set(visible.map(({ key }) => key));
    for (const [key, { picture }] of this.tiles) {
      if (this.tiles.size <= 2 * visible.length) break;
      if (wanted.has(key)) continue;
      picture.close();
      this.tiles.delete(key);
    }
  }
}

/**
 * A layer of the board, kept as square pictures. Panning copies them, zooming stretches them until
 * it rests, and painting is spread over frames. So no frame's cost depends on the size of the map.
 */
export class TileLayer {
  private shown?: TileSet;
  /** Being painted at a new scale. It takes over when it is whole. */
  private next?: TileSet;

  /** Paints until a time by `performance.now()`. Gives whether the picture is whole and sharp. */
  paint(frame: Frame, style: LayerStyle, focus: Point, zooming: boolean, until: number): boolean {
    const fits = (tileSet?: TileSet): boolean =>
      tileSet?.scale === frame.scale && tileSet.density === frame.density;
    const stretch = frame.scale / (this.shown?.scale ?? Infinity);
    const replace = (old?: TileSet): TileSet => {
      old?.discard();
      return new TileSet(frame.scale, frame.density);
    };
    if (!this.shown || stretch < 0.5 || stretch > 3) this.shown = replace(this.shown);
    if (fits(this.shown) || zooming)
      return this.shown.paint(frame, style, focus, until) && fits(this.shown);

    if (!this.next || !fits(this.next)) this.next = replace(this.next);
    if (!this.next.paint(frame, style, focus, until)) return false;
    this.shown.discard();
    [this.shown, this.next] = [this.next, undefined];
    return true;
  }

  draw(ctx: CanvasRenderingContext2D, frame: Frame): void {
    this.shown?.draw(ctx, frame);
  }
}
