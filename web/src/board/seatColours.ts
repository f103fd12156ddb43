import type { Grid } from "./grid";
import { rgb } from "./rgb";

export type ColourOf = (seat: number) => string;

const natives = "#6f6a60";

const palette = (
  "#c9302c #2a62cf #23803a #8444c4 #f08c1a #0b7f86 #cf2f86 #e3c11c #85522a #4fb3ea #94c11f " +
  "#46506b #f58fb4 #7a1734 #2fc9a4 #b79af0 #1b2f8a #f4795b #5a6410 #d455e0"
).split(" ");

/** For small games and previews: the first colours are the most distinct. */
export const colourBySeat: ColourOf = (seat) =>
  seat === 0 ? natives : (palette[(seat - 1) % palette.length] ?? natives);

/** Up to this many seats, `colourBySeat` keeps all apart. */
export const distinctSeats = 10;

function difference(a: string, b: string): number {
  const [[r1, g1, b1], [r2, g2, b2]] = [rgb(a), rgb(b)];
  // A tint keeps its hue better than its lightness, so hue counts for more.
  const light = (r1 + g1 + b1 - r2 - g2 - b2) / 6;
  return Math.hypot(r1 - g1 - r2 + g2, (r1 + g1 - r2 - g2) / 2 - b1 + b2, light);
}

/** Which seats would meet if all grew outwards at the same pace. */
function findNeighbours(grid: Grid, owners: readonly (number | null)[]): Map<number, Set<number>> {
  const nearest = Uint8Array.from(owners, (owner) => owner ?? 0);
  const queue = owners.flatMap((owner, hex) => (owner ? [hex] : []));
  const neighbours = new Map<number, Set<number>>();
  for (const hex of queue) {
    const seat = nearest[hex] ?? 0;
    for (const next of grid.neighbours(hex)) {
      const other = nearest[next];
      if (!other) {
        nearest[next] = seat;
        queue.push(next);
      } else if (other !== seat) {
        neighbours.set(seat, (neighbours.get(seat) ?? new Set<number>()).add(other));
      }
    }
  }
  return neighbours;
}

/** Colours for many seats, from where they start. Neighbours differ, and `own` shares with none. */
export function colourByNeighbours(
  grid: Grid,
  owners: readonly (number | null)[],
  seats: number,
  own: number | null,
): ColourOf {
  const neighbours = findNeighbours(grid, owners);
  const chosen = new Map<number, string>(own ? [[own, colourBySeat(1)]] : []);
  const free = palette.slice(own ? 1 : 0);
  for (let seat = 1; seat <= seats; seat++) {
    if (seat === own) continue;
    const beside = [...(neighbours.get(seat) ?? [])].flatMap((other) => chosen.get(other) ?? []);
    const merit = (colour: string): number =>
      Math.min(110, ...beside.map((other) => difference(colour, other))) -
      8 * [...chosen.values()].filter((used) => used === colour).length;
    chosen.set(
      seat,
      free.reduce((best, colour) => (merit(colour) > merit(best) ? colour : best)),
    );
  }
  return (seat) => chosen.get(seat) ?? natives;
}
