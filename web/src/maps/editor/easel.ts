import { computed, signal } from "@preact/signals";
import { Atlas } from "../../board/atlas";
import { colourBySeat } from "../../board/colours";
import { paintForces } from "../../board/counters";
import type { Gestures } from "../../board/gestures";
import { between, type Hex, type Point, span } from "../../board/grid";
import type { Inks } from "../../board/inks";
import { fadeIn, fill, type Painter, stroke } from "../../board/pen";
import type { Scene } from "../../board/stage";
import type { Inspection } from "../api";
import { forcesOf, hexagons, hexesIn, paintLanes, paintUnreachable } from "../marks";
import type { Desk } from "./desk";
import { held, type Letter, painted, regionOf } from "./sketch";

export type Tool = Letter | "start" | "free" | "pan";

const wetInks = {
  "~": "shallows",
  ".": "land",
  "^": "shade",
  T: "roof",
  C: "roof",
  free: "paper",
} as const;

/** The tools, and what they do on the board. A stroke is drawn as wet paint, and is one edit when it ends. */
export class Easel {
  readonly tool = signal<Tool>(".");
  /** A radius, or the whole region. */
  readonly brush = signal<number | "fill">(0);
  readonly owner = signal(1);
  readonly armies = signal(1);
  readonly allLanes = signal(false);
  /** Of the sketch as it stands. */
  readonly findings = signal<Inspection | undefined>(undefined);
  /** Under the mouse, or where the arrow keys have led. */
  readonly cursor = signal<Hex | undefined>(undefined);

  private readonly wet = signal<ReadonlySet<Hex>>(new Set());
  private last?: Point;
  private readonly terrain = computed(() => this.desk.sketch.value.terrain);
  readonly atlas = computed(
    () => new Atlas({ layout: this.desk.sketch.peek().layout, terrain: this.terrain.value }),
  );
  private readonly forces = computed(() =>
    forcesOf(this.atlas.value.grid, this.desk.sketch.value.holdings),
  );

  readonly scene: Scene = {
    atlas: () => this.atlas.value,
    territories: () => this.forces.value,
    pieces: () => this.paintPieces(),
    live: () => this.paintBrush(),
  };

  readonly gestures: Gestures = {
    draws: () => this.tool.peek() !== "pan",
    draw: (point) => this.drawTo(point),
    endStroke: (kept) => this.endStroke(kept),
    tap: (point) => this.point(point),
    hover: (point) => this.point(point),
  };

  constructor(private readonly desk: Desk) {}

  /** Paints where the cursor is. */
  dab(): void {
    const [hex, { grid }] = [this.cursor.peek(), this.atlas.peek()];
    if (hex === undefined || hex >= grid.size || this.tool.peek() === "pan") return;
    this.drawTo(grid.centre(hex));
    this.endStroke(true);
  }

  private point(point?: Point): void {
    this.cursor.value = point && this.atlas.peek().grid.hexAt(point);
  }

  private drawTo(point: Point): void {
    const [{ grid }, brush, from] = [this.atlas.peek(), this.brush.peek(), this.last ?? point];
    const wet = new Set(this.wet.peek());
    // A fast hand leaves gaps between its events.
    const steps = Math.ceil(span(from, point) * 2) + 1;
    for (let step = 1; step <= steps; step++) {
      const hex = grid.hexAt(between(from, point, step / steps));
      if (hex === undefined || (brush === "fill" && wet.size > 0)) continue;
      const under =
        brush === "fill" ? regionOf(this.desk.sketch.peek(), hex) : grid.around(hex, brush);
      for (const one of under) wet.add(one);
    }
    this.last = point;
    if (wet.size > this.wet.peek().size) this.wet.value = wet;
  }

  private endStroke(kept: boolean): void {
    const [hexes, tool] = [this.wet.peek(), this.tool.peek()];
    this.last = undefined;
    this.wet.value = new Set();
    if (!kept || tool === "pan") return;
    const holder = { owner: this.owner.peek(), armies: this.armies.peek() };
    this.desk.edit((sketch) => {
      if (tool === "start") return held(sketch, hexes, holder);
      return tool === "free" ? held(sketch, hexes) : painted(sketch, hexes, tool);
    });
  }

  private paintPieces(): Painter {
    const [atlas, forces, findings] = [this.atlas.value, this.forces.value, this.findings.value];
    const lanes = (this.allLanes.value && findings?.lanes) || [];
    const unreachable = new Set(findings?.unreachable);
    return (pen) => {
      const hexes = hexesIn(pen, atlas.grid);
      const sea = hexes.filter((hex) => !atlas.isDry(hex));
      stroke(
        pen,
        hexagons(atlas.grid, sea),
        pen.inks.ripple,
        1 / pen.scale,
        0.1 + 0.12 * fadeIn(pen, 6, 12),
      );
      paintUnreachable(pen, atlas, unreachable);
      paintLanes(pen, atlas.grid, lanes, 0.4);
      paintForces(pen, atlas, hexes, forces);
    };
  }

  private paintBrush(): Painter {
    const [{ grid }, wet, cursor] = [this.atlas.value, this.wet.value, this.cursor.value];
    const [tool, brush, owner] = [this.tool.value, this.brush.value, this.owner.value];
    const lanes = this.findings.value?.lanes.filter((lane) => lane.includes(cursor ?? -1)) ?? [];
    const radius = brush === "fill" || tool === "pan" ? 0 : brush;
    const colour = (inks: Inks): string =>
      tool === "start" || tool === "pan" ? colourBySeat(owner) : inks[wetInks[tool]];
    return (pen) => {
      if (wet.size > 0) {
        const seen = hexesIn(pen, grid).filter((hex) => wet.has(hex));
        fill(pen, hexagons(grid, seen), colour(pen.inks), 0.85);
      }
      if (cursor === undefined || cursor >= grid.size) return;
      paintLanes(pen, grid, lanes, 1);
      stroke(pen, hexagons(grid, grid.around(cursor, radius)), pen.inks.arrow, 2 / pen.scale, 0.8);
    };
  }
}
