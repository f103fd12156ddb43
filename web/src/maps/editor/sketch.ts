import { Grid, type Hex } from "../../board/grid";
import type { Holding, MapFile } from "../api";

/** A map being edited. Each edit makes a new one, which shares what it does not change. */
export type Sketch = Required<MapFile>;

export type Letter = "~" | "." | "^" | "T" | "C";

export function sketchOf({ layout = "odd-r", terrain, holdings = [] }: MapFile): Sketch {
  return { layout, terrain, holdings };
}

export function gridOf({ layout, terrain }: Sketch): Grid {
  return new Grid(layout, terrain[0]?.length ?? 0, terrain.length);
}

/** Nobody can hold sea or mountain, or what lies off the map. */
function withTerrain(sketch: Sketch, terrain: string[]): Sketch {
  const holdings = sketch.holdings.filter(({ hex: [column, row] }) =>
    /[.TC]/.test(terrain[row]?.[column] ?? ""),
  );
  return { ...sketch, terrain, holdings };
}

/** Like every edit, it returns the same sketch if nothing changes. */
export function painted(sketch: Sketch, hexes: Iterable<Hex>, letter: Letter): Sketch {
  const grid = gridOf(sketch);
  const changed = new Map<number, string[]>();
  for (const hex of hexes) {
    const [column, row] = grid.coord(hex);
    const before = sketch.terrain[row] ?? "";
    if (before[column] === letter) continue;
    const letters = changed.get(row) ?? [...before];
    letters[column] = letter;
    changed.set(row, letters);
  }
  if (changed.size === 0) return sketch;
  return withTerrain(
    sketch,
    sketch.terrain.map((before, row) => changed.get(row)?.join("") ?? before),
  );
}

/** Gives the passable ones of some hexes to a seat or the natives, or with no holder frees them. */
export function held(sketch: Sketch, hexes: Iterable<Hex>, holder?: Omit<Holding, "hex">): Sketch {
  const grid = gridOf(sketch);
  const byHex = new Map(sketch.holdings.map((holding) => [grid.at(holding.hex), holding]));
  for (const hex of hexes) {
    if (holder && holder.owner + holder.armies > 0)
      byHex.set(hex, { hex: grid.coord(hex), ...holder });
    else byHex.delete(hex);
  }
  const holdings = [...byHex].sort(([a], [b]) => a - b).map(([, holding]) => holding);
  const after = withTerrain({ ...sketch, holdings }, sketch.terrain);
  return sameStart(after.holdings, sketch.holdings) ? sketch : after;
}

function sameStart(a: Holding[], b: Holding[]): boolean {
  const words = (list: Holding[]): string =>
    list.map(({ hex, owner, armies }) => [hex, owner, armies]).join();
  return words(a) === words(b);
}

/** Crops, or adds sea, on the right and at the bottom. */
export function resized(sketch: Sketch, width: number, height: number): Sketch {
  const grid = gridOf(sketch);
  if (grid.width === width && grid.height === height) return sketch;
  const terrain = Array.from({ length: height }, (_, row) =>
    (sketch.terrain[row] ?? "").slice(0, width).padEnd(width, "~"),
  );
  return withTerrain(sketch, terrain);
}

/** The hexes of one terrain that are joined to this one. */
export function regionOf(sketch: Sketch, first: Hex): Set<Hex> {
  const [grid, letters] = [gridOf(sketch), sketch.terrain.join("")];
  const region = new Set([first]);
  for (const hex of region) {
    for (const next of grid.neighbours(hex)) {
      if (letters[next] === letters[first]) region.add(next);
    }
  }
  return region;
}
