import { directions, type Grid, type Hex, type Point } from "./grid";

/** Connected land of one seat, and the line along which its name would lie. */
export interface Region {
  seat: number;
  size: number;
  centre: Point;
  angle: number;
  /** The room along that line and across it, in map units. */
  length: number;
  breadth: number;
}

/** Text that slants more is hard to read. */
const angles = [0, -0.26, 0.26, -0.52, 0.52];

/** The hex that lies deepest in the land, and of equals the one nearest to its middle. */
function heartOf(grid: Grid, hexes: Hex[], rim: Hex[], isInside: (hex?: Hex) => boolean): Hex {
  const reached = new Set(rim);
  let deepest = rim;
  for (;;) {
    const next = [...new Set(deepest.flatMap((hex) => grid.neighbours(hex)))].filter(
      (hex) => isInside(hex) && !reached.has(hex),
    );
    if (next.length === 0) break;
    for (const hex of next) reached.add(hex);
    deepest = next;
  }
  const middle = { x: 0, y: 0 };
  for (const hex of hexes) {
    const { x, y } = grid.centre(hex);
    middle.x += x / hexes.length;
    middle.y += y / hexes.length;
  }
  const offset = (hex: Hex): number => {
    const { x, y } = grid.centre(hex);
    return Math.hypot(x - middle.x, y - middle.y);
  };
  return deepest.reduce((best, hex) => (offset(hex) < offset(best) ? hex : best));
}

function lineThrough(grid: Grid, heart: Point, isInside: (hex?: Hex) => boolean) {
  const pointAt = (angle: number, distance: number): Point => ({
    x: heart.x + distance * Math.cos(angle),
    y: heart.y + distance * Math.sin(angle),
  });
  /** It may cross one hex that is not the seat's, such as a mountain. */
  const reach = (angle: number): number => {
    let last = 0;
    for (let distance = 0; distance < last + 2.6; distance += 0.5) {
      if (isInside(grid.hexAt(pointAt(angle, distance)))) last = distance;
    }
    return last;
  };
  const lines = angles.map((angle) => {
    const [ahead, behind] = [reach(angle), reach(angle + Math.PI)];
    return { angle, length: ahead + behind, centre: pointAt(angle, (ahead - behind) / 2) };
  });
  const merit = ({ angle, length }: (typeof lines)[number]): number =>
    length * (1 - 0.4 * Math.abs(angle));
  const line = lines.reduce((best, one) => (merit(one) > merit(best) ? one : best));
  const across = line.angle + Math.PI / 2;
  return { ...line, breadth: reach(across) + reach(across + Math.PI) };
}

/** Each seat's largest regions, the largest first. */
export function findRegions(grid: Grid, owner: (hex: Hex) => number, mostEach: number): Region[] {
  const numbers = new Int32Array(grid.size);
  const found: { seat: number; hexes: Hex[]; rim: Hex[]; number: number }[] = [];
  for (let first = 0; first < grid.size; first++) {
    const seat = owner(first);
    if (seat === 0 || numbers[first]) continue;
    const [hexes, rim, number] = [[first], [] as Hex[], found.length + 1];
    numbers[first] = number;
    for (const hex of hexes) {
      for (const way of directions) {
        const next = grid.step(hex, way);
        if (next === undefined || owner(next) !== seat) {
          if (rim.at(-1) !== hex) rim.push(hex);
        } else if (!numbers[next]) {
          numbers[next] = number;
          hexes.push(next);
        }
      }
    }
    found.push({ seat, hexes, rim, number });
  }

  const counts = new Map<number, number>();
  return found
    .sort((a, b) => b.hexes.length - a.hexes.length)
    .flatMap(({ seat, hexes, rim, number }) => {
      const count = counts.get(seat) ?? 0;
      counts.set(seat, count + 1);
      if (count >= mostEach) return [];
      const isInside = (hex?: Hex): boolean => numbers[hex ?? -1] === number;
      const heart = grid.centre(heartOf(grid, hexes, rim, isInside));
      return { seat, size: hexes.length, ...lineThrough(grid, heart, isInside) };
    });
}
