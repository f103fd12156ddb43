import { between, type Point } from "../../board/grid";
import type { HexMap } from "../../board/hexMap";
import { hashNoise } from "../../board/noise";
import type { Wave } from "./field";

/** The bits of a creep's `states`. */
export const conditions = { slowed: 1, burning: 2, poisoned: 4, exposed: 8, stunned: 16 } as const;

export interface Shot {
  tick: number;
  tower: number;
  /** The target first. */
  creeps: number[];
}

/** Each by the ticks since it entered. */
interface Track {
  places: Int32Array;
  healths: Int32Array;
  states: Int32Array;
}

function unfold(pairs: readonly number[], ticks: number, first: number): Int32Array {
  const values = new Int32Array(ticks).fill(first);
  for (let at = 0, tick = 0; at < pairs.length; at += 2) {
    tick += pairs[at] ?? 0;
    values.fill(pairs[at + 1] ?? 0, tick);
  }
  return values;
}

/** A wave's report, unpacked so that any moment of it can be looked up. It decides nothing. */
export class Replay {
  /** By tick. */
  readonly shots: Shot[][];
  private readonly tracks: Track[];
  private readonly roads: Point[][];

  constructor(
    readonly wave: Wave,
    hexMap: HexMap,
  ) {
    this.roads = hexMap.roads.map((road) => road.map((hex) => hexMap.grid.centre(hex)));
    this.tracks = wave.creeps.map(({ enters, leaves, steps, healths, states }) => {
      const ticks = leaves - enters + 1;
      const places = unfold(steps, ticks, 0);
      for (let tick = 1; tick < ticks; tick++)
        places[tick] = (places[tick] ?? 0) + (places[tick - 1] ?? 0);
      return { places, healths: unfold(healths, ticks, 100), states: unfold(states, ticks, 0) };
    });
    this.shots = Array.from({ length: wave.ticks }, () => []);
    wave.towers.forEach(({ shots }, tower) => {
      for (let at = 0, tick = 0; at < shots.length; at += 2 + (shots[at + 1] ?? 0)) {
        tick += shots[at] ?? 0;
        this.shots[tick]?.push({
          tick,
          tower,
          creeps: shots.slice(at + 2, at + 2 + (shots[at + 1] ?? 0)),
        });
      }
    });
  }

  read(what: keyof Track, creep: number, tick: number): number {
    const values = this.tracks[creep]?.[what] ?? [];
    const since = Math.floor(tick) - (this.wave.creeps[creep]?.enters ?? 0);
    return values[Math.max(0, Math.min(values.length - 1, since))] ?? 0;
  }

  /** Creeps keep to lanes of their own, so that a crowd does not look like one. */
  pointOf(creep: number, tick: number): Point {
    const [from, to] = [this.read("places", creep, tick), this.read("places", creep, tick + 1)];
    const place = (from + (to - from) * (tick - Math.floor(tick))) / 1000;
    const { x, y } = this.alongRoad(creep, place);
    const spread = this.wave.creeps[creep]?.boss ? 0 : 0.6;
    return {
      x: x + (hashNoise(creep, 3) - 0.5) * spread,
      y: y + (hashNoise(creep, 7) - 0.5) * spread,
    };
  }

  /** The middle of the hex that it is on. */
  hexCentreOf(creep: number, tick: number): Point {
    return this.alongRoad(creep, Math.floor(this.read("places", creep, tick) / 1000));
  }

  private alongRoad(creep: number, place: number): Point {
    const road = this.roads[this.wave.creeps[creep]?.road ?? 0] ?? [];
    const step = Math.min(Math.floor(place), road.length - 1);
    const here = road[step] ?? { x: 0, y: 0 };
    return between(here, road[step + 1] ?? here, place - step);
  }
}
