import type { Coord } from "../../api/types";
import { Grid, type Hex } from "../../board/grid";
import type { Holding, MapFile } from "../api";

/** A map being edited. Each edit makes a new one, which shares what it does not change. */
export type EditorMap = Required<MapFile>;

export type Letter = "~" | "." | "^" | "T" | "C";

export function editorMapOf({
  layout = "odd-r",
  terrain,
  holdings = [],
  roads = [],
}: MapFile): EditorMap {
  return { layout, terrain, holdings, roads };
}

export function gridOf({ layout, terrain }: EditorMap): Grid {
  return new Grid(layout, terrain[0]?.length ?? 0, terrain.length);
}

/** Nobody can hold sea or mountain, or what lies off the map. */
function withTerrain(editorMap: EditorMap, terrain: string[]): EditorMap {
  const holdings = editorMap.holdings.filter(({ hex: [column, row] }) =>
    /[.TC]/.test(terrain[row]?.[column] ?? ""),
  );
  return { ...editorMap, terrain, holdings };
}

/** Like every edit, it returns the same map if nothing changes. */
export function painted(editorMap: EditorMap, hexes: Iterable<Hex>, letter: Letter): EditorMap {
  const grid = gridOf(editorMap);
  const changed = new Map<number, string[]>();
  for (const hex of hexes) {
    const [column, row] = grid.coord(hex);
    const before = editorMap.terrain[row] ?? "";
    if (before[column] === letter) continue;
    const letters = changed.get(row) ?? [...before];
    letters[column] = letter;
    changed.set(row, letters);
  }
  if (changed.size === 0) return editorMap;
  return withTerrain(
    editorMap,
    editorMap.terrain.map((before, row) => changed.get(row)?.join("") ?? before),
  );
}

/** Gives the passable ones of some hexes to a seat or the natives, or with no holder frees them. */
export function held(
  editorMap: EditorMap,
  hexes: Iterable<Hex>,
  holder?: Omit<Holding, "hex">,
): EditorMap {
  const grid = gridOf(editorMap);
  const byHex = new Map(editorMap.holdings.map((holding) => [grid.at(holding.hex), holding]));
  for (const hex of hexes) {
    if (holder && holder.owner + holder.armies > 0)
      byHex.set(hex, { hex: grid.coord(hex), ...holder });
    else byHex.delete(hex);
  }
  const holdings = [...byHex].sort(([a], [b]) => a - b).map(([, holding]) => holding);
  const after = withTerrain({ ...editorMap, holdings }, editorMap.terrain);
  return sameStart(after.holdings, editorMap.holdings) ? editorMap : after;
}

function sameStart(a: Holding[], b: Holding[]): boolean {
  const words = (list: Holding[]): string =>
    list.map(({ hex, owner, armies }) => [hex, owner, armies]).join();
  return words(a) === words(b);
}

/** Crops, or adds sea, on the right and at the bottom. */
export function resized(editorMap: EditorMap, width: number, height: number): EditorMap {
  const grid = gridOf(editorMap);
  if (grid.width === width && grid.height === height) return editorMap;
  const terrain = Array.from({ length: height }, (_, row) =>
    (editorMap.terrain[row] ?? "").slice(0, width).padEnd(width, "~"),
  );
  const cropped = withRoadsCut(editorMap, ([column, row]) => column >= width || row >= height);
  return withTerrain(cropped, terrain);
}

/** Ends each road before its first hex that passes a test. */
export function withRoadsCut(editorMap: EditorMap, isCut: (place: Coord) => boolean): EditorMap {
  if (!editorMap.roads.flat().some(isCut)) return editorMap;
  const roads = editorMap.roads.map((road) =>
    road.some(isCut) ? road.slice(0, road.findIndex(isCut)) : road,
  );
  return { ...editorMap, roads: roads.filter((road) => road.length > 0) };
}

/** The hexes of one terrain that are joined to this one. */
export function regionOf(editorMap: EditorMap, first: Hex): Set<Hex> {
  const [grid, letters] = [gridOf(editorMap), editorMap.terrain.join("")];
  const region = new Set([first]);
  for (const hex of region) {
    for (const next of grid.neighbours(hex)) {
      if (letters[next] === letters[first]) region.add(next);
    }
  }
  return region;
}
