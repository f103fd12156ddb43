import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { paintForces } from "../board/counters";
import { HexMap } from "../board/hexMap";
import { MapPicture } from "../board/MapPicture";
import { makeOverview, paintOverview } from "../board/overview";
import type { Painter } from "../board/pen";
import { paintGround } from "../board/territory";
import type { MapFile } from "./api";
import { forcesOf, hexesIn } from "./marks";
import "./maps.css";

interface Props {
  map?: MapFile;
  label: string;
  /** Fades the picture, which is not of what is now chosen. */
  stale?: boolean;
}

/** Below this many pixels to the map unit, drawings would be specks. */
const detailScale = 3;

function pictureOf(map: MapFile): { hexMap: HexMap; paint: Painter } {
  const hexMap = new HexMap(map);
  const forces = forcesOf(hexMap.grid, map.holdings);
  const paint: Painter = (pen) => {
    if (pen.scale < detailScale) {
      paintOverview(pen, hexMap, makeOverview(hexMap, pen.mapColours, forces));
    } else {
      paintGround(pen, hexMap, forces);
      paintForces(pen, hexMap, hexesIn(pen, hexMap.grid), forces);
    }
  };
  return { hexMap, paint };
}

/** A whole map and its start, in a frame. */
export function MapPreview({ map, label, stale }: Props): JSX.Element {
  const picture = useMemo(() => map && pictureOf(map), [map]);
  return (
    <div class={stale ? "map-frame stale" : "map-frame"}>
      {picture && <MapPicture {...picture} label={label} />}
    </div>
  );
}
