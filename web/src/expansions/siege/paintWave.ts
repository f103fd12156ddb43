import type { Point } from "../../board/grid";
import type { HexMap } from "../../board/hexMap";
import { fill, type Painter, type Pen, placed, stroke, write } from "../../board/pen";
import { ink, origin, paintShapesAt } from "../../board/shapes";
import { creepDrawings, signs, spellDrawings } from "./drawings";
import type { Wave } from "./field";
import { spellColours } from "./paintField";
import { circle, looks, ticksAfter, ticksBefore } from "./paintShots";
import { conditions, Replay } from "./replay";
import type { Siege } from "./siege";

const stepLength = Math.sqrt(3);
const ticksToFade = 6;
const sizes: Record<string, number> = { swarm: 0.65, runner: 0.85, brute: 1.3, troll: 1.05 };
const bossSize = 1.8;

/** Where each sign stands on a creep of size 1, so that all can show at once. */
const signPlaces = {
  slowed: { x: -0.42, y: 0.36 },
  burning: { x: 0.42, y: -0.2 },
  poisoned: { x: -0.44, y: -0.2 },
  exposed: { x: 0.42, y: 0.36 },
  stunned: { x: 0, y: -0.5 },
} as const;
const signNames = Object.keys(signPlaces) as (keyof typeof signPlaces)[];

interface Patch {
  from: number;
  until: number;
  at: Point;
  isIce: boolean;
}

/** Draws any moment of one wave. */
class WavePainter {
  private readonly replay: Replay;
  private readonly towers: Point[];
  private readonly ranges: number[];
  private readonly patches: Patch[] = [];

  constructor(
    private readonly siege: Siege,
    private readonly hexMap: HexMap,
    private readonly wave: Wave,
  ) {
    const { grid } = hexMap;
    this.replay = new Replay(wave, hexMap);
    this.towers = wave.towers.map(({ hex }) => grid.centre(grid.at(hex)));
    const numbers = wave.towers.map((tower) => siege.catalogue.numbers(tower));
    this.ranges = numbers.map(({ range }) => (range + 0.3) * stepLength);

    const latest = new Map<number, Patch>();
    for (const { tick, tower, creeps } of this.replay.shots.flat()) {
      const { patch: ticks, slow } = numbers[tower] ?? {};
      if (!ticks) continue;
      const before = latest.get(tower);
      if (before) before.until = Math.min(before.until, tick);
      const patch = {
        from: tick,
        until: tick + ticks,
        at: this.replay.hexCentreOf(creeps[0] ?? 0, tick),
        isIce: !!slow,
      };
      latest.set(tower, patch);
      this.patches.push(patch);
    }
  }

  paint(pen: Pen, now: number): void {
    this.paintPatches(pen, now);
    this.paintSpells(pen, now);
    // The creep in front is drawn on top.
    for (let creep = this.wave.creeps.length - 1; creep >= 0; creep--)
      this.paintCreep(pen, creep, now);
    this.paintShots(pen, now);
  }

  private paintPatches(pen: Pen, now: number): void {
    for (const { from, until, at, isIce } of this.patches) {
      if (now < from || now >= until) continue;
      const pool = circle(at, Math.min(0.8, 0.4 + (now - from) / 4));
      fill(pen, pool, isIce ? "#d6f4ff" : "#7fc72c", 0.75);
      stroke(pen, pool, isIce ? "#3fb6e8" : "#3f6d12", 0.08);
    }
  }

  private paintSpells(pen: Pen, now: number): void {
    const { grid } = this.hexMap;
    for (const { spell, hex, tick } of this.wave.spells) {
      const [at, age] = [grid.centre(grid.at(hex)), now - (tick ?? Infinity)];
      const colour = spellColours[spell] ?? ink;
      const { ticks = 0, haste } = this.siege.catalogue.spell(spell) ?? {};
      const lasts = haste ? ticks : 12;
      if (age > lasts) continue;
      if (age >= 0) {
        const area = circle(at, 1.5 * stepLength * Math.min(1, 0.3 + age / 3));
        fill(pen, area, colour, haste ? 0.25 : 0.75 * (1 - age / lasts));
        stroke(pen, area, colour, 0.14, haste ? 1 : 1 - age / lasts);
      }
      placed(pen, origin, 1, age < 0 ? 0.55 : 1, () =>
        paintShapesAt(pen, at, spell, spellDrawings[spell] ?? [], age < 0 ? 0.9 : 2),
      );
    }
  }

  private paintCreep(pen: Pen, index: number, now: number): void {
    const walk = this.wave.creeps[index];
    if (!walk || now < walk.enters || now >= walk.leaves + ticksToFade) return;
    const size = walk.boss ? bossSize : (sizes[walk.creep] ?? 0.95);
    const ground = this.replay.pointOf(index, now);
    if (now >= walk.leaves) {
      this.paintEnd(pen, ground, size, walk.lives, (now - walk.leaves) / ticksToFade);
      return;
    }

    const state = this.replay.read("states", index, now);
    const stride = this.replay.read("places", index, now) / 160 + index;
    const at = { x: ground.x, y: ground.y - 0.09 * Math.abs(Math.sin(stride)) };
    if (state & conditions.slowed) fill(pen, circle(at, 0.62 * size), "#4fc3f7", 0.7);
    paintShapesAt(pen, at, walk.creep, creepDrawings[walk.creep] ?? [], size);
    if (walk.boss) paintShapesAt(pen, { x: at.x, y: at.y - 0.9 }, "crown", signs.crown, 0.9);
    for (const name of state ? signNames : []) {
      if (!(state & conditions[name])) continue;
      const { x, y } = signPlaces[name];
      paintShapesAt(pen, { x: at.x + x * size, y: at.y + y * size }, name, signs[name], 0.6);
    }

    const { ctx } = pen;
    const health = this.replay.read("healths", index, now) / 100;
    const [left, top, width] = [
      at.x - 0.45 * size,
      at.y - (walk.boss ? 0.85 : 0.7) * size,
      0.9 * size,
    ];
    ctx.fillStyle = ink;
    ctx.fillRect(left - 0.03, top - 0.03, width + 0.06, 0.19);
    ctx.fillStyle = health > 0.5 ? "#6fdc5a" : health > 0.25 ? "#ffd03a" : "#ff5a45";
    ctx.fillRect(left, top, width * health, 0.13);
  }

  private paintEnd(pen: Pen, at: Point, size: number, lives: number, share: number): void {
    if (lives === 0) {
      stroke(pen, circle(at, size * (0.3 + 0.4 * share)), "#ffffff", 0.25 * (1 - share), 1 - share);
      return;
    }
    const { danger, halo } = pen.mapColours;
    fill(pen, circle(at, 0.8 + share), danger, 0.5 * (1 - share));
    write(pen, `−${lives}`, { x: at.x, y: at.y - 0.8 - share }, 1.1, danger, halo);
  }

  private paintShots(pen: Pen, now: number): void {
    const { wave, replay } = this;
    for (let tick = Math.ceil(now - ticksAfter); tick <= now + ticksBefore; tick++) {
      for (const { tower, creeps } of replay.shots[tick] ?? []) {
        const look = looks[wave.towers[tower]?.kind ?? ""];
        const to = creeps.map((creep) => replay.pointOf(creep, Math.max(tick, now)));
        const flight = {
          to,
          age: now - tick,
          range: this.ranges[tower] ?? 0,
          seed: tick * 31 + tower,
        };
        for (const { x, y } of this.sourcesOf(tower))
          look?.(pen, { ...flight, from: { x, y: y - 0.35 } });
      }
    }
  }

  /** All links of a group fire together. */
  private sourcesOf(tower: number): Point[] {
    if (this.wave.towers[tower]?.leader !== tower) return this.towers.slice(tower, tower + 1);
    return this.towers.filter((_, index) => this.wave.towers[index]?.leader === tower);
  }
}

const painters = new WeakMap<Wave, WavePainter>();

export function wavePainter(siege: Siege, hexMap: HexMap, wave: Wave): Painter {
  const painter = painters.get(wave) ?? new WavePainter(siege, hexMap, wave);
  painters.set(wave, painter);
  return (pen) => painter.paint(pen, siege.tick);
}
