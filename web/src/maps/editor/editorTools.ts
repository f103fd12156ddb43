import { computed, signal } from "@preact/signals";
import { messageOf } from "../../api/refusal";
import { toast } from "../../base/toast";
import { paintForces } from "../../board/counters";
import type { Gestures } from "../../board/gestures";
import { between, type Hex, type Point, span } from "../../board/grid";
import { HexMap } from "../../board/hexMap";
import type { MapColours } from "../../board/mapColours";
import { fadeIn, fill, type Painter, stroke } from "../../board/pen";
import type { Scene } from "../../board/renderer";
import { colourBySeat } from "../../board/seatColours";
import type { Inspection } from "../api";
import { forcesOf, hexagons, hexesIn, paintLanes, paintUnreachable } from "../marks";
import { withRoad } from "./drawnRoads";
import { held, type Letter, painted, regionOf, withRoadsCut } from "./editorMap";
import type { MapDocument } from "./mapDocument";

export type EditorTool = Letter | "start" | "free" | "pan" | "road" | "cut";

const strokeColours = {
  "~": "shallows",
  ".": "land",
  "^": "shade",
  T: "roof",
  C: "roof",
  free: "halo",
  road: "caution",
  cut: "danger",
} as const;

/** The tools, and what they do on the board. A stroke is only shown at first, and is one edit when it ends. */
export class EditorTools {
  readonly tool = signal<EditorTool>(".");
  /** A radius, or the whole region. */
  readonly brush = signal<number | "fill">(0);
  readonly owner = signal(1);
  readonly armies = signal(1);
  readonly allLanes = signal(false);
  /** Of the map as it stands. */
  readonly findings = signal<Inspection | undefined>(undefined);
  /** Under the mouse, or where the arrow keys have led. */
  readonly cursor = signal<Hex | undefined>(undefined);

  private readonly pending = signal<ReadonlySet<Hex>>(new Set());
  private last?: Point;
  private readonly terrain = computed(() => this.doc.editorMap.value.terrain);
  private readonly roads = computed(() => this.doc.editorMap.value.roads);
  /** Roads are one hex wide, whatever the brush. */
  readonly takesBrush = computed(() => this.tool.value !== "road" && this.tool.value !== "cut");
  private readonly width = computed(() => (this.takesBrush.value ? this.brush.value : 0));
  readonly hexMap = computed(
    () =>
      new HexMap({
        layout: this.doc.editorMap.peek().layout,
        terrain: this.terrain.value,
        roads: this.roads.value,
      }),
  );
  private readonly forces = computed(() =>
    forcesOf(this.hexMap.value.grid, this.doc.editorMap.value.holdings),
  );

  readonly scene: Scene = {
    hexMap: () => this.hexMap.value,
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

  constructor(private readonly doc: MapDocument) {}

  /** Paints where the cursor is. */
  paintAtCursor(): void {
    const [hex, { grid }] = [this.cursor.peek(), this.hexMap.peek()];
    if (hex === undefined || hex >= grid.size || this.tool.peek() === "pan") return;
    this.drawTo(grid.centre(hex));
    this.endStroke(true);
  }

  private point(point?: Point): void {
    this.cursor.value = point && this.hexMap.peek().grid.hexAt(point);
  }

  private drawTo(point: Point): void {
    const [{ grid }, brush, from] = [this.hexMap.peek(), this.width.peek(), this.last ?? point];
    const pending = new Set(this.pending.peek());
    // A fast hand leaves gaps between its events.
    const steps = Math.ceil(span(from, point) * 2) + 1;
    for (let step = 1; step <= steps; step++) {
      const hex = grid.hexAt(between(from, point, step / steps));
      if (hex === undefined || (brush === "fill" && pending.size > 0)) continue;
      const under =
        brush === "fill" ? regionOf(this.doc.editorMap.peek(), hex) : grid.around(hex, brush);
      for (const one of under) pending.add(one);
    }
    this.last = point;
    if (pending.size > this.pending.peek().size) this.pending.value = pending;
  }

  private endStroke(kept: boolean): void {
    const [hexes, tool] = [this.pending.peek(), this.tool.peek()];
    this.last = undefined;
    this.pending.value = new Set();
    if (!kept || tool === "pan") return;
    if (tool === "road") {
      try {
        this.doc.edit((editorMap) => withRoad(editorMap, [...hexes]));
      } catch (error) {
        toast(messageOf(error), true);
      }
      return;
    }
    const { grid } = this.hexMap.peek();
    const holder = { owner: this.owner.peek(), armies: this.armies.peek() };
    this.doc.edit((editorMap) => {
      if (tool === "cut") return withRoadsCut(editorMap, (place) => hexes.has(grid.at(place)));
      if (tool === "start") return held(editorMap, hexes, holder);
      return tool === "free" ? held(editorMap, hexes) : painted(editorMap, hexes, tool);
    });
  }

  private paintPieces(): Painter {
    const [hexMap, forces, findings] = [this.hexMap.value, this.forces.value, this.findings.value];
    const lanes = (this.allLanes.value && findings?.lanes) || [];
    const unreachable = new Set(findings?.unreachable);
    const broken = findings?.road_faults?.map(({ hex }) => hexMap.grid.at(hex)) ?? [];
    return (pen) => {
      const hexes = hexesIn(pen, hexMap.grid);
      const sea = hexes.filter((hex) => !hexMap.isDry(hex));
      stroke(
        pen,
        hexagons(hexMap.grid, sea),
        pen.mapColours.ripple,
        1 / pen.scale,
        0.1 + 0.12 * fadeIn(pen, 6, 12),
      );
      paintUnreachable(pen, hexMap, unreachable);
      paintLanes(pen, hexMap.grid, lanes, 0.4);
      paintForces(pen, hexMap, hexes, forces);
      stroke(pen, hexagons(hexMap.grid, broken), pen.mapColours.danger, 4 / pen.scale);
    };
  }

  private paintBrush(): Painter {
    const [{ grid }, pending, cursor] = [this.hexMap.value, this.pending.value, this.cursor.value];
    const [tool, brush, owner] = [this.tool.value, this.width.value, this.owner.value];
    const lanes = this.findings.value?.lanes.filter((lane) => lane.includes(cursor ?? -1)) ?? [];
    const radius = brush === "fill" || tool === "pan" ? 0 : brush;
    const colour = (mapColours: MapColours): string =>
      tool === "start" || tool === "pan" ? colourBySeat(owner) : mapColours[strokeColours[tool]];
    return (pen) => {
      if (pending.size > 0) {
        const seen = hexesIn(pen, grid).filter((hex) => pending.has(hex));
        fill(pen, hexagons(grid, seen), colour(pen.mapColours), 0.85);
      }
      if (cursor === undefined || cursor >= grid.size) return;
      paintLanes(pen, grid, lanes, 1);
      stroke(
        pen,
        hexagons(grid, grid.around(cursor, radius)),
        pen.mapColours.arrow,
        2 / pen.scale,
        0.8,
      );
    };
  }
}
