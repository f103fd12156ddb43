/** From 0 up to 1, and always the same for the same two whole numbers. */
export function hashNoise(a: number, b: number): number {
  let mixed = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x9e37, 0x165667b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** From 0 up to 1, changing smoothly over a distance of about 1. */
export function smoothNoise(x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const blend = (a: number, b: number, share: number): number =>
    a + (b - a) * share * share * (3 - 2 * share);
  const along = (line: number): number =>
    blend(hashNoise(column, line), hashNoise(column + 1, line), x - column);
  return blend(along(row), along(row + 1), y - row);
}
