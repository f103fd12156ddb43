import type { Coord } from "../api/types";
import type { HexMap } from "../board/hexMap";
import { placeName } from "../game/model/naming";

/** Of a place in an order, which may lie off the map. */
export function nameOfPlace(hexMap: HexMap, place: Coord): string {
  const hex = hexMap.grid.find(...place);
  return hex === undefined ? place.join() : placeName(hexMap, hex);
}
