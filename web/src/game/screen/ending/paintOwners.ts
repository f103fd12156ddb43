import { mapColours } from "../../../board/mapColours";
import { makeOverview, paintOverview } from "../../../board/overview";
import type { Painter } from "../../../board/pen";
import { farNamesPainter } from "../../../board/regionNames";
import { findRegions } from "../../../board/regions";
import { paintGround, type Territories } from "../../../board/territory";
import type { Parts } from "../../commands/parts";
import type { seatNamer } from "../../draw/seatNames";

/** The whole map with its owners' names, and no armies. */
export function ownersPainter(
  { colourOf, setup: { hexMap } }: Parts<"colourOf" | "setup">,
  owners: ArrayLike<number | null>,
  nameOf: ReturnType<typeof seatNamer>,
): Painter {
  const held: Territories = { owner: (hex) => owners[hex] ?? 0, colourOf, namesApart: true };
  const names = farNamesPainter(findRegions(hexMap.grid, held.owner, 2), nameOf);
  return (pen) => {
    if (pen.scale >= 4) paintGround(pen, hexMap, held);
    else paintOverview(pen, hexMap, makeOverview(hexMap, mapColours.peek(), held));
    names(pen);
  };
}
