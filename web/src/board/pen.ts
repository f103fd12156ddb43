import { type Box, clamp, grown, type Hex, type Point } from "./grid";
import type { HexMap } from "./hexMap";
import type { MapColours } from "./mapColours";
import type { Frame } from "./viewport";

/** What a painter is given. The context is set to map units. */
export interface Pen {
  ctx: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
  /** The part of the map to paint. */
  box: Box;
  /** CSS pixels to the map unit. */
  scale: number;
  /** Device pixels to the CSS pixel. */
  density: number;
  mapColours: MapColours;
}

export type Painter = (pen: Pen) => void;

export const figureFont = '700 32px "Source Sans 3", system-ui, sans-serif';
export const nameFont = "700 32px Alegreya, Georgia, serif";

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const ctx = canvas.getContext("2d");
  if (!ctx) throw new Error("This browser has no canvas.");
  return ctx;
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}

/** Sets a context to map units for a frame. */
export function penFor(
  ctx: Pen["ctx"],
  { x, y, scale, width, height, density }: Frame,
  mapColours: MapColours,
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
  return { ctx, box, scale, density, mapColours };
}

/** 0 at one scale, rising to 1 at another. Detail fades in with it. */
export function fadeIn({ scale }: Pen, from: number, to: number): number {
  return clamp((scale - from) / (to - from), 0, 1);
}

export function fill({ ctx }: Pen, path: Path2D, style: string | CanvasPattern, alpha = 1): void {
  if (alpha <= 0) return;
  const before = ctx.globalAlpha;
  ctx.globalAlpha *= alpha;
  ctx.fillStyle = style;
  ctx.fill(path);
  ctx.globalAlpha = before;
}

export function stroke({ ctx }: Pen, path: Path2D, style: string, width: number, alpha = 1): void {
  if (alpha <= 0) return;
  const before = ctx.globalAlpha;
  ctx.globalAlpha *= alpha;
  ctx.strokeStyle = style;
  ctx.lineWidth = width;
  ctx.stroke(path);
  ctx.globalAlpha = before;
}

/** Draws about a point, at a size and an opacity, and leaves the context as it was. */
export function placed(
  { ctx }: Pen,
  at: Point,
  size: number,
  alpha: number,
  draw: () => void,
): void {
  if (alpha <= 0) return;
  ctx.save();
  ctx.translate(at.x, at.y);
  ctx.scale(size, size);
  ctx.globalAlpha *= alpha;
  draw();
  ctx.restore();
}

/** Centred text in the context's font, which is large and scaled down: tiny fonts render badly. */
export function write(
  pen: Pen,
  text: string,
  at: Point,
  size: number,
  colour: string,
  halo?: string,
): void {
  const { ctx } = pen;
  placed(pen, at, size / 32, 1, () => {
    if (halo) {
      ctx.strokeStyle = halo;
      ctx.lineWidth = 7;
      ctx.strokeText(text, 0, 10.5);
    }
    ctx.fillStyle = colour;
    ctx.fillText(text, 0, 10.5);
  });
}

export function addLine(path: Path2D, points: readonly Point[]): void {
  points.forEach(({ x, y }, index) => {
    if (index === 0) path.moveTo(x, y);
    else path.lineTo(x, y);
  });
}

/** Only the region's rim is traced, since a path of every hex's six edges is slow to fill. */
export function areaOf(hexMap: HexMap, hexes: Iterable<Hex>): Path2D {
  const path = new Path2D();
  const region = new Set(hexes);
  const traced = new Set<number>();
  const inner = (hex: Hex, way: number): Hex | undefined => {
    const next = hexMap.grid.step(hex, way);
    return next !== undefined && region.has(next) ? next : undefined;
  };

  function trace(hex: Hex, way: number): void {
    // Filling closes each loop by itself, and `closePath` is slow on a long path.
    const [start] = hexMap.edges(hex)[way] ?? [];
    if (start) path.moveTo(start.x, start.y);
    while (!traced.has(hex * 6 + way)) {
      traced.add(hex * 6 + way);
      for (const { x, y } of hexMap.edges(hex)[way]?.slice(1) ?? []) path.lineTo(x, y);
      const beyond = inner(hex, way + 1);
      way = (way + (beyond === undefined ? 1 : 5)) % 6;
      hex = beyond ?? hex;
    }
  }

  for (const hex of region) {
    for (let way = 0; way < 6; way++) {
      if (inner(hex, way) === undefined && !traced.has(hex * 6 + way)) trace(hex, way);
    }
  }
  return path;
}

/** Paints over all in view but some hexes, and gives those of them that are in view. */
export function dimAllBut(
  pen: Pen,
  hexMap: HexMap,
  hexes: ReadonlySet<Hex>,
  colour: string,
): Hex[] {
  const { left, top, right, bottom } = grown(pen.box, 1.3);
  const lit = hexMap.grid.within({ left, top, right, bottom }).filter((hex) => hexes.has(hex));
  const rest = areaOf(hexMap, lit);
  rest.rect(left, top, right - left, bottom - top);
  pen.ctx.fillStyle = colour;
  pen.ctx.fill(rest, "evenodd");
  return lit;
}

/** The edges of some hexes that face a hex outside their region. */
export function borderOf(
  hexMap: HexMap,
  hexes: Iterable<Hex>,
  inside: (hex: Hex) => boolean,
  withEdgeOfMap = true,
): Path2D {
  const path = new Path2D();
  for (const hex of hexes) {
    for (let way = 0; way < 6; way++) {
      const next = hexMap.grid.step(hex, way);
      if (next === undefined ? withEdgeOfMap : !inside(next))
        addLine(path, hexMap.edges(hex)[way] ?? []);
    }
  }
  return path;
}
