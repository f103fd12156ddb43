import type { Box, Point } from "./grid";

/** The screen that a map has, and the boxes that float over it, in CSS pixels. */
export interface ScreenArea {
  width: number;
  height: number;
  covers: readonly Box[];
}

const step = 8;

/** How far a point is from a cover or the screen's edge; negative if it is hidden. */
function clearance({ width, height, covers }: ScreenArea, x: number, y: number): number {
  let least = Math.min(x, y, width - x, height - y);
  for (const { left, top, right, bottom } of covers) {
    least = Math.min(least, Math.max(left - x, top - y, x - right, y - bottom));
  }
  return least;
}

/** The shortest shift that leaves most of the points clear by `margin`, and the first above all. */
export function shiftToClear(area: ScreenArea, points: readonly Point[], margin: number): Point {
  const hiddenness = (right: number, down: number): number =>
    points.reduce((sum, { x, y }, index) => {
      const lack = Math.max(0, margin - clearance(area, x + right, y + down));
      return sum + (index === 0 ? lack * 4 : Math.min(lack, 2 * margin));
    }, 0);

  let best = { x: 0, y: 0, cost: hiddenness(0, 0) * 100 };
  const [first] = points;
  if (!first || best.cost === 0) return best;
  for (let y = step; y <= area.height - step; y += step) {
    for (let x = step; x <= area.width - step; x += step) {
      const shift = { x: x - first.x, y: y - first.y };
      const distance = Math.hypot(shift.x, shift.y);
      if (distance >= best.cost) continue;
      const cost = distance + hiddenness(shift.x, shift.y) * 100;
      if (cost < best.cost) best = { ...shift, cost };
    }
  }
  return best;
}
