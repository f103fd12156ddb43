import { between, type Point, span } from "../../board/grid";
import { hashNoise } from "../../board/noise";
import { addLine, fill, type Pen, stroke } from "../../board/pen";
import { ink } from "../../board/shapes";

// How each tower's shot looks. A shot hits at age 0, so what flies is drawn in the ticks before that.

export interface Flight {
  from: Point;
  /** The target first. */
  to: Point[];
  /** In ticks. */
  age: number;
  /** In map units. */
  range: number;
  /** Differs from shot to shot. */
  seed: number;
}

export const ticksBefore = 2;
export const ticksAfter = 5;

type Look = (pen: Pen, flight: Flight) => void;

export function circle({ x, y }: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, Math.max(0, radius), 0, 7);
  return path;
}

function line(points: readonly Point[]): Path2D {
  const path = new Path2D();
  addLine(path, points);
  return path;
}

function glowing(
  pen: Pen,
  path: Path2D,
  colour: string,
  width: number,
  alpha: number,
  core = "#ffffff",
): void {
  stroke(pen, path, colour, width, alpha);
  stroke(pen, path, core, width * 0.35, alpha);
}

const flown = (age: number): number => 1 + age / ticksBefore;

const dart =
  (colour: string, length: number): Look =>
  (pen, { from, to, age }) => {
    if (age > 0) return;
    const path = new Path2D();
    for (const end of to)
      addLine(path, [
        between(from, end, Math.max(0, flown(age) - length / span(from, end))),
        between(from, end, flown(age)),
      ]);
    stroke(pen, path, ink, 0.15);
    stroke(pen, path, colour, 0.08);
  };

/** It is thrown `height` high, and bursts as wide as `blast`. */
const ball =
  (colour: string, radius: number, height = 0, blast = 0.35): Look =>
  (pen, { from, to: [end = from], age }) => {
    if (age > 0)
      return fill(
        pen,
        circle(end, blast * Math.min(1, 0.4 + age / 2)),
        blast > 0.5 ? "#ffb340" : colour,
        0.7 * (1 - age / 3),
      );
    const { x, y } = between(from, end, flown(age));
    const path = circle({ x, y: y - height * Math.sin(Math.PI * flown(age)) }, radius);
    fill(pen, path, colour);
    stroke(pen, path, ink, 0.05);
  };

const beam =
  (colour: string, width: number, ticks: number, fades: boolean): Look =>
  (pen, { from, to: [end = from], age }) => {
    if (age >= 0 && age < ticks)
      glowing(pen, line([from, end]), colour, width, fades ? 1 - age / ticks : 0.85);
  };

const zigzag =
  (colour: string, core: string): Look =>
  (pen, { from, to, age, seed }) => {
    if (age < 0 || age > 1.6) return;
    const points = [from];
    for (const end of to) {
      const start = points.at(-1) ?? from;
      for (const share of [0.25, 0.5, 0.75]) {
        const { x, y } = between(start, end, share);
        const sway = (axis: number): number => (hashNoise(seed + points.length, axis) - 0.5) * 0.7;
        points.push({ x: x + sway(1), y: y + sway(2) });
      }
      points.push(end);
    }
    glowing(pen, line(points), colour, 0.17, 1 - age / 2.5, core);
  };

const angleOf = ({ from, to: [end = from] }: Flight): number =>
  Math.atan2(end.y - from.y, end.x - from.x);

const cone: Look = (pen, flight) => {
  const { from, age, range } = flight;
  if (age < -1 || age > 3) return;
  const path = new Path2D();
  path.moveTo(from.x, from.y);
  path.arc(
    from.x,
    from.y,
    range * Math.min(1, age + 1),
    angleOf(flight) - Math.PI / 6,
    angleOf(flight) + Math.PI / 6,
  );
  fill(pen, path, "#ffcf70", 0.6 * (1 - Math.max(0, age) / 3));
  for (const end of age < 1.5 ? flight.to : [])
    fill(pen, circle(between(from, end, Math.min(1, age + 1)), 0.1), ink);
};

const ring: Look = (pen, { from, age, range }) => {
  const share = (age + ticksBefore) / (ticksBefore + 2);
  if (share < 1)
    glowing(
      pen,
      circle(from, range * share),
      "#e8431f",
      0.32,
      0.85 * (1 - share * share),
      "#ffc24a",
    );
};

const blade: Look = (pen, { from, to, age }) => {
  if (age > 3) return;
  const [points, share] = [[from, ...to], age < 0 ? flown(age) : 1 + ((to.length - 1) * age) / 3];
  const passed = points.slice(0, Math.floor(share) + 1);
  const at = between(
    passed.at(-1) ?? from,
    points[passed.length] ?? passed.at(-1) ?? from,
    share % 1,
  );
  stroke(pen, line([...passed.slice(1), at]), "#ffffff", 0.08, 0.8);
  const path = circle(at, 0.24);
  fill(pen, path, "#dfe5ea");
  pen.ctx.setLineDash([0.09, 0.12]);
  stroke(pen, path, ink, 0.11);
  pen.ctx.setLineDash([]);
};

const gust: Look = (pen, flight) => {
  const {
    from,
    to: [end = from],
    age,
  } = flight;
  if (age > 1) return;
  const { x, y } = between(from, end, Math.min(1, flown(age)));
  const path = new Path2D();
  path.arc(x, y, 0.45, angleOf(flight) - 1.1, angleOf(flight) + 1.1);
  glowing(pen, path, "#5e8f88", 0.24, 0.9);
};

export const looks: Record<string, Look> = {
  arrow: dart("#e8d5ac", 0.6),
  sniper: beam("#d8392b", 0.12, 4, true),
  rapid: dart("#f2c230", 0.35),
  volley: dart("#ffffff", 0.7),
  fire_arrows: dart("#ff7a2e", 0.9),
  cannon: ball("#40454d", 0.2, 0.9, 0.85),
  grapeshot: cone,
  carcass: ball("#8fd13c", 0.24, 1.3),
  disc: blade,
  magic: ball("#b57df0", 0.17),
  fire: beam("#f0662b", 0.16, ticksAfter, false),
  focus: beam("#d6338a", 0.22, ticksAfter, false),
  lava: ring,
  ice: dart("#aee6f7", 0.5),
  ice_path: ball("#ffffff", 0.16, 1.1),
  ice_block: ball("#6cc3e8", 0.3, 0, 0.5),
  lightning: zigzag("#e0a400", "#fff6c2"),
  shock: zigzag("#4c4fb8", "#ffe873"),
  chain: zigzag("#12a9a0", "#e6fffc"),
  air: gust,
  link: beam("#f2c230", 0.36, 4, true),
  water: ball("#3f9be0", 0.17, 0.6),
  spring: ball("#1f6fd0", 0.26, 1),
};
