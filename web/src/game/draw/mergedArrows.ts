import { paintArrow } from "../../board/arrows";
import { paintLabel } from "../../board/counters";
import { type Grid, grown, type Hex, type Point } from "../../board/grid";
import { type Painter, placed } from "../../board/pen";

/** Armies that enter a hex of others, and the hex from which they do. */
export interface Thrust {
  from: Hex;
  armies: number;
}

interface Merged {
  at: Point;
  way: Point;
  armies: number;
}

/** In pixels: the side of the squares whose attacks share an arrow, and that arrow's length. */
const cellPixels = 64;
const lengthPixels = 38;

/** One arrow for each stretch of a front, with the sum of its armies. */
export function mergedArrowsPainter(
  grid: Grid,
  thrustAt: (hex: Hex) => Thrust | undefined,
): Painter {
  const known = new Map<string, Merged | undefined>();

  function merge(column: number, row: number, side: number): Merged | undefined {
    const box = {
      left: column * side,
      top: row * side,
      right: (column + 1) * side,
      bottom: (row + 1) * side,
    };
    const attacks = grid.within(grown(box, 1)).flatMap((hex) => {
      const to = grid.centre(hex);
      const isInside = Math.floor(to.x / side) === column && Math.floor(to.y / side) === row;
      const thrust = isInside ? thrustAt(hex) : undefined;
      if (!thrust) return [];
      const from = grid.centre(thrust.from);
      return { to, armies: thrust.armies, angle: Math.atan2(to.y - from.y, to.x - from.x) };
    });
    if (attacks.length === 0) return undefined;
    const sum = (of: (one: (typeof attacks)[number]) => number): number =>
      attacks.reduce((all, one) => all + of(one) * one.armies, 0);
    const armies = sum(() => 1);
    const angle = Math.atan2(
      sum((one) => Math.sin(one.angle)),
      sum((one) => Math.cos(one.angle)),
    );
    return {
      at: { x: sum(({ to }) => to.x) / armies, y: sum(({ to }) => to.y) / armies },
      way: { x: Math.cos(angle), y: Math.sin(angle) },
      armies,
    };
  }

  return (pen) => {
    const { mapColours, scale } = pen;
    const [side, length] = [Math.round(cellPixels / scale), lengthPixels / scale];
    const { left, top, right, bottom } = grown(pen.box, length + 0.5);
    for (let row = Math.floor(top / side); row * side < bottom; row++) {
      for (let column = Math.floor(left / side); column * side < right; column++) {
        const key = `${side} ${column} ${row}`;
        if (!known.has(key)) known.set(key, merge(column, row, side));
        const merged = known.get(key);
        if (!merged) continue;
        const { at, way, armies } = merged;
        const along = (share: number): Point => ({
          x: way.x * share * 2.2,
          y: way.y * share * 2.2,
        });
        const width = 0.17 + Math.min(0.2, armies / 150);
        const style = { colour: mapColours.arrow, edge: mapColours.halo, width };
        // As an order's own arrow is drawn, and then scaled to keep its size on the screen.
        placed(pen, at, length / 2.2, 1, () => paintArrow(pen, along(-0.7), along(0.3), 0, style));
        const tail = { x: at.x - 0.6 * length * way.x, y: at.y - 0.6 * length * way.y };
        paintLabel(pen, tail, String(armies), 12 / scale, mapColours.arrow);
      }
    }
  };
}
