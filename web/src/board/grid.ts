import type { Coord, Layout } from "../api/types";

/** A hex's index: row * width + column. */
export type Hex = number;

/** On the map, the unit of length is the distance from a hex's centre to its corners. */
export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

type Axial = readonly [q: number, r: number];

const root3 = Math.sqrt(3);

/** Clockwise. A hex's edge `d` faces direction `d`, and runs from its corner `d` to the next. */
const steps: readonly Axial[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

export const directions = [0, 1, 2, 3, 4, 5];

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function span(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function grown({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function boxAround(points: Iterable<Point>): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** The shape of a map, in any of the four layouts. */
export class Grid {
  readonly size: number;
  readonly pointy: boolean;
  /** From one column, and one row, to the next. */
  readonly pitch: Point;
  readonly bounds: Box;
  private readonly shift: number;

  constructor(
    readonly layout: Layout,
    readonly width: number,
    readonly height: number,
  ) {
    this.size = width * height;
    this.pointy = layout.endsWith("r");
    this.shift = layout.startsWith("odd") ? 0 : 1;
    this.pitch = this.pointy ? { x: root3, y: 1.5 } : { x: 1.5, y: root3 };
    const [right, bottom] = [(width - 1) * this.pitch.x, (height - 1) * this.pitch.y];
    // Every second line sticks out by half a hex: forwards in an odd layout, backwards in an even.
    const [x, y] = this.pointy ? [root3 / 2, 0] : [0, root3 / 2];
    const [left, top] = [-x * this.shift, -y * this.shift];
    this.bounds = grown({ left, top, right: left + right + x, bottom: top + bottom + y }, 2);
  }

  find(column: number, row: number): Hex | undefined {
    const inside = column >= 0 && column < this.width && row >= 0 && row < this.height;
    return inside ? row * this.width + column : undefined;
  }

  /** For a place that is known to be on the map. */
  at([column, row]: Coord): Hex {
    return row * this.width + column;
  }

  coord(hex: Hex): Coord {
    return [hex % this.width, Math.floor(hex / this.width)];
  }

  centre(hex: Hex): Point {
    const q = this.q(hex);
    const r = this.r(hex);
    return this.pointy
      ? { x: root3 * (q + r / 2), y: 1.5 * r }
      : { x: 1.5 * q, y: root3 * (r + q / 2) };
  }

  corner({ x, y }: Point, index: number, radius = 1): Point {
    const angle = ((index - (this.pointy ? 0.5 : 0)) * Math.PI) / 3;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  }

  hexAt({ x, y }: Point): Hex | undefined {
    const q = this.pointy ? x / root3 - y / 3 : x / 1.5;
    const r = this.pointy ? y / 1.5 : y / root3 - x / 3;
    const [nearQ, nearR, nearS] = [Math.round(q), Math.round(r), Math.round(-q - r)];
    const [offQ, offR, offS] = [Math.abs(nearQ - q), Math.abs(nearR - r), Math.abs(nearS + q + r)];
    if (offQ > offR && offQ > offS) return this.fromAxial(-nearR - nearS, nearR);
    return this.fromAxial(nearQ, offR > offS ? -nearQ - nearS : nearR);
  }

  step(hex: Hex, direction: number): Hex | undefined {
    const way = steps[(direction + 6) % 6];
    return way && this.fromAxial(this.q(hex) + way[0], this.r(hex) + way[1]);
  }

  neighbours(hex: Hex): Hex[] {
    return directions.map((way) => this.step(hex, way)).filter((next) => next !== undefined);
  }

  /** Steps as the crow flies. */
  distance(from: Hex, to: Hex): number {
    const q = this.q(to) - this.q(from);
    const r = this.r(to) - this.r(from);
    return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
  }

  /** Every hex that may show in a box, by index. The cost is that of the box, not of the map. */
  within({ left, top, right, bottom }: Box): Hex[] {
    const { x, y } = this.pitch;
    const lastColumn = Math.min(this.width - 1, Math.ceil(right / x));
    const lastRow = Math.min(this.height - 1, Math.ceil(bottom / y));
    const hexes: Hex[] = [];
    for (let row = Math.max(0, Math.floor(top / y)); row <= lastRow; row++) {
      for (let column = Math.max(0, Math.floor(left / x)); column <= lastColumn; column++) {
        hexes.push(row * this.width + column);
      }
    }
    return hexes;
  }

  /** The hexes within some steps of one, with itself. */
  around(hex: Hex, radius: number): Hex[] {
    const box = grown(boxAround([this.centre(hex)]), radius * root3 + 1);
    return this.within(box).filter((other) => this.distance(hex, other) <= radius);
  }

  /** The hexes within some steps of any of several, with those. */
  aroundAll(hexes: Hex[], radius: number): Set<Hex> {
    const all = new Set(hexes);
    for (let step = 0, edge = hexes; step < radius; step++) {
      edge = [...new Set(edge.flatMap((hex) => this.neighbours(hex)))].filter(
        (hex) => !all.has(hex),
      );
      for (const hex of edge) all.add(hex);
    }
    return all;
  }

  /** The two axial coordinates, in which every step is the same everywhere. */
  private q(hex: Hex): number {
    const column = hex % this.width;
    return this.pointy ? column - ((Math.floor(hex / this.width) + this.shift) >> 1) : column;
  }

  private r(hex: Hex): number {
    const row = Math.floor(hex / this.width);
    return this.pointy ? row : row - (((hex % this.width) + this.shift) >> 1);
  }

  private fromAxial(q: number, r: number): Hex | undefined {
    return this.pointy
      ? this.find(q + ((r + this.shift) >> 1), r)
      : this.find(q, r + ((q + this.shift) >> 1));
  }
}
