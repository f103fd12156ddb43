import type { Schemas } from "../../api/types";
import { groupBy } from "../../base/groupBy";
import { paintForces } from "../../board/counters";
import { HexMap } from "../../board/hexMap";
import { fadeIn, fill, type Painter, write } from "../../board/pen";
import type { Scene } from "../../board/renderer";
import { colourBySeat } from "../../board/seatColours";
import type { MapImport } from "../api";
import { forcesOf, hexagons, hexesIn, paintUnreachable } from "../marks";

export type Meaning = Schemas["TileMeaning"];

/** A kind of tile that shows, with the number that marks it in the list and on the map. */
export type LegendEntry = MapImport["kinds"][number] & { number: number };

const letters: Partial<Record<Meaning, string>> = { sea: "~", mountain: "^", town: "T", city: "C" };

/** Commonest first, so that the list keeps its order while kinds are assigned. */
export function legendOf({ kinds }: MapImport): LegendEntry[] {
  return kinds
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map((kind, place) => ({ ...kind, number: place + 1 }));
}

/** Terrain where it is known, and elsewhere each kind's colour and number. */
export function sceneOf(found: MapImport): Scene {
  const { layout, width, height, kinds, shown } = found;
  const all = shown.map((kind) => letters[kinds[kind]?.meaning ?? "land"] ?? ".").join("");
  const terrain = Array.from({ length: height }, (_, row) =>
    all.slice(row * width, (row + 1) * width),
  );
  const hexMap = new HexMap({ layout, terrain });
  const { grid } = hexMap;

  const open = new Map(legendOf(found).map((kind) => [kind.key, kind.meaning ? 0 : kind.number]));
  const numbers = kinds.map(({ key }) => open.get(key) ?? 0);
  const numberAt = (hex: number): number => numbers[shown[hex] ?? 0] ?? 0;
  const start = forcesOf(grid, found.map?.holdings);
  const unreachable = new Set(found.unreachable);

  const pieces: Painter = (pen) => {
    const hexes = hexesIn(pen, grid);
    for (const [number, group] of groupBy(hexes, numberAt)) {
      if (number === 0) continue;
      fill(pen, hexagons(grid, group), colourBySeat(number), 0.4);
      if (fadeIn(pen, 7, 8) === 0) continue;
      for (const hex of group)
        write(
          pen,
          String(number),
          grid.centre(hex),
          0.95,
          pen.mapColours.lettering,
          pen.mapColours.halo,
        );
    }
    paintUnreachable(pen, hexMap, unreachable);
    paintForces(pen, hexMap, hexes, start);
  };
  // Drawn as territories, the open kinds show at the furthest zoom too.
  const territories = found.map ? start : { owner: numberAt, colourOf: colourBySeat };
  return { hexMap: () => hexMap, territories: () => territories, pieces: () => pieces };
}
