import type { Schemas } from "../api/types";
import {
  type Box,
  between,
  boxAround,
  directions,
  Grid,
  grown,
  type Hex,
  type Point,
} from "./grid";
import { smoothNoise } from "./noise";

export type Terrain = "sea" | "mountain" | "open" | "town" | "city";

const terrains: Record<string, Terrain> = { "^": "mountain", ".": "open", T: "town", C: "city" };

const prefixes = (
  "Ash Bram Cold Dun Elm Fair Glen Hart Iron Kes Lark Mar Nor Oak Pen Quar Red Salt Thorn Ul " +
  "Vale West Yar Alder Black Crow Deep East Fox Grey High King Long Mill Nether Rook Stone Wolf"
).split(" ");
export const suffixes = (
  "ford bury wick mere holm by stead gate moor dale ham cote field well worth combe ley mark " +
  "bridge fell hurst wold garth"
).split(" ");

export interface MapSource {
  layout?: Schemas["MapFile"]["layout"];
  terrain: readonly string[];
  /** Only a game's map comes with them. */
  lanes?: readonly Schemas["Lane"][];
  roads?: Schemas["Roads"];
}

/** A map's terrain, with the shapes and place names that it is drawn with. It needs no game. */
export class HexMap {
  readonly grid: Grid;
  /** For each shore, where its sea lanes end. */
  readonly lanes = new Map<Hex, Hex[]>();
  /** Each from its gate to the keep. */
  readonly roads: readonly Hex[][];
  private readonly letters: string;
  private readonly names = new Map<Hex, string>();
  private readonly outlines = new Map<Hex, Point[][]>();

  constructor({ layout = "odd-r", terrain, lanes = [], roads = [] }: MapSource) {
    this.grid = new Grid(layout, terrain[0]?.length ?? 0, terrain.length);
    this.letters = terrain.join("");
    this.roads = roads.map((road) => road.map((place) => this.grid.at(place)));
    for (const { from, to } of lanes) {
      const shore = this.grid.at(from);
      this.lanes.set(shore, [...this.landings(shore), this.grid.at(to)]);
    }
    // The lists' lengths share no factor, so every pair comes up before any repeats.
    let count = this.grid.size + this.letters.indexOf(".");
    for (const { index } of this.letters.matchAll(/[TC]/g)) {
      count += 7;
      this.names.set(
        index,
        `${prefixes[count % prefixes.length]}${suffixes[count % suffixes.length]}`,
      );
    }
  }

  /** Beyond the edge there is sea. */
  terrain(hex: Hex | undefined): Terrain {
    return terrains[this.letters.charAt(hex ?? -1)] ?? "sea";
  }

  isDry(hex: Hex | undefined): boolean {
    return this.terrain(hex) !== "sea";
  }

  isPassable(hex: Hex | undefined): boolean {
    return this.isDry(hex) && this.terrain(hex) !== "mountain";
  }

  landings(hex: Hex): readonly Hex[] {
    return this.lanes.get(hex) ?? [];
  }

  /** Whether some passable land cannot be reached from the rest without crossing the sea. */
  isInParts(): boolean {
    const land = [...Array(this.grid.size).keys()].filter((hex) => this.isPassable(hex));
    const reached = new Set(land.slice(0, 1));
    for (const hex of reached) {
      for (const next of this.grid.neighbours(hex)) if (this.isPassable(next)) reached.add(next);
    }
    return reached.size < land.length;
  }

  /** Towns and cities have names. They are ornament, and the server does not know them. */
  name(hex: Hex): string | undefined {
    return this.names.get(hex);
  }

  boxAround(hexes: readonly Hex[]): Box {
    return grown(boxAround(hexes.map((hex) => this.grid.centre(hex))), 1);
  }

  /** A hex's six edges, each a line of points. Along the sea they wander like a real coast. */
  edges(hex: Hex): Point[][] {
    const known = this.outlines.get(hex);
    if (known) return known;

    const centre = this.grid.centre(hex);
    const dry = this.isDry(hex);
    const sea = directions.map((way) => dry && !this.isDry(this.grid.step(hex, way)));
    const facesSea = (way: number): boolean => sea[(way + 6) % 6] ?? false;
    const corner = (index: number): Point => {
      const exact = this.grid.corner(centre, index);
      const [before, after] = [facesSea(index - 1), facesSea(index)];
      if (!before && !after) return exact;
      // Capes are worn down and bays filled in. All who share a corner move it alike.
      if (before && after) return drift(between(exact, centre, 0.04));
      const shore = this.grid.corner(centre, before ? index - 1 : index + 1);
      return drift(
        between(exact, { x: exact.x + shore.x - centre.x, y: exact.y + shore.y - centre.y }, 0.26),
      );
    };

    const corners = directions.map(corner);
    const edges = corners.map((from, way) => {
      const to = corners[(way + 1) % 6] ?? from;
      return facesSea(way) ? coast(from, to) : [from, to];
    });
    if (this.outlines.size > 40_000) this.outlines.clear();
    this.outlines.set(hex, edges);
    return edges;
  }
}

function drift({ x, y }: Point): Point {
  return {
    x: x + (smoothNoise(x, y) - 0.5) * 0.2,
    y: y + (smoothNoise(x + 40, y + 9) - 0.5) * 0.2,
  };
}

function coast(from: Point, to: Point): Point[] {
  return Array.from({ length: 8 }, (_, step) => {
    const { x, y } = between(from, to, step / 7);
    const wander =
      (smoothNoise(x * 2.6, y * 2.6) - 0.38) * 0.3 + (smoothNoise(x * 7, y * 7) - 0.5) * 0.08;
    const seaward = wander * Math.sin((Math.PI * step) / 7);
    return { x: x + (to.y - from.y) * seaward, y: y - (to.x - from.x) * seaward };
  });
}
