import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Atlas } from "../board/atlas";
import { paintForces } from "../board/counters";
import { makeOverview, paintOverview } from "../board/overview";
import type { Painter } from "../board/pen";
import { paintGround } from "../board/territory";
import { Chart } from "../lobby/Chart";
import type { MapFile } from "./api";
import { forcesOf, hexesIn } from "./marks";

interface Props {
  map?: MapFile;
  label: string;
  /** Fades the picture, which is not of what is now chosen. */
  stale?: boolean;
}

/** Below this many pixels to the map unit, drawings would be specks. */
const detailScale = 3;

function pictureOf(map: MapFile): { atlas: Atlas; paint: Painter } {
  const atlas = new Atlas(map);
  const forces = forcesOf(atlas.grid, map.holdings);
  const paint: Painter = (pen) => {
    if (pen.scale < detailScale) {
      paintOverview(pen, atlas, makeOverview(atlas, pen.inks, forces));
    } else {
      paintGround(pen, atlas, forces);
      paintForces(pen, atlas, hexesIn(pen, atlas.grid), forces);
    }
  };
  return { atlas, paint };
}

/** A whole map and its start, in a frame. */
export function Plate({ map, label, stale }: Props): JSX.Element {
  const picture = useMemo(() => map && pictureOf(map), [map]);
  return (
    <div class={stale ? "plate stale" : "plate"}>
      {picture && <Chart {...picture} label={label} />}
    </div>
  );
}
