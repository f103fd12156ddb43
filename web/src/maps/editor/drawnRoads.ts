import { Refusal } from "../../api/refusal";
import type { Hex } from "../../board/grid";
import { t } from "../../text/t";
import { type EditorMap, gridOf } from "./editorMap";

/** As the schema has them. */
const mostRoads = 6;
const mostHexes = 120;

/**
 * A stroke from the end of an unfinished road goes on with that, and any other begins a road. One that
 * meets an earlier road follows it to the keep. Throws a Refusal past the limits.
 */
export function withRoad(editorMap: EditorMap, stroke: readonly Hex[]): EditorMap {
  const grid = gridOf(editorMap);
  const roads = editorMap.roads.map((road) => road.map((place) => grid.at(place)));
  const [first] = stroke;
  if (first === undefined) return editorMap;

  const isContinued = (road: Hex[], index: number): boolean => {
    const isOpen = roads.length === 1 || (index > 0 && road.at(-1) !== roads[0]?.at(-1));
    return isOpen && grid.distance(road.at(-1) ?? 0, first) <= 1;
  };
  const road = roads.find(isContinued) ?? [];
  const others = roads.filter((other) => other !== road);
  for (const hex of stroke) {
    const joined = others.find((other) => other.includes(hex));
    if (road.includes(hex)) road.length = road.indexOf(hex);
    road.push(...(joined ? joined.slice(joined.indexOf(hex)) : [hex]));
    if (joined) break;
  }
  if (!roads.includes(road)) roads.push(road);

  if (roads.length > mostRoads || road.length > mostHexes)
    throw new Refusal(t("maps.editor.roadLimits", { roads: mostRoads, hexes: mostHexes }));
  return { ...editorMap, roads: roads.map((one) => one.map((hex) => grid.coord(hex))) };
}
