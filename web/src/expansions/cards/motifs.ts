// The parts of the cards' pictures: flat colours with a dark outline, as on the board.

/** An SVG path. It is filled and outlined, or else drawn as a line of some width. */
export interface Mark {
  d: string;
  colour: string;
  lineWidth?: number;
  /** A fill with no outline. */
  isSoft?: boolean;
  /** Moved, scaled, and turned clockwise in degrees. */
  place?: readonly [x: number, y: number, scale?: number, angle?: number];
}

type Place = NonNullable<Mark["place"]>;

export const ink = "#2a2018";
export const outlineWidth = 1.1;

export const paint = {
  white: "#fffaf0",
  yellow: "#ffdc55",
  orange: "#f2842b",
  red: "#c23b22",
  wood: "#8b5a2b",
  soil: "#7a5636",
  sand: "#d8b878",
  stone: "#b9b2a2",
  slate: "#77736f",
  steel: "#dfe6ea",
  grass: "#86a851",
  leaf: "#3f7340",
  water: "#3f8fc0",
  foam: "#cdeef5",
  night: "#241a3c",
  violet: "#9a6bd6",
};

export const solid = (colour: string, d: string, place?: Place): Mark => ({ d, colour, place });

export const soft = (colour: string, d: string, place?: Place): Mark => ({
  d,
  colour,
  place,
  isSoft: true,
});

export const line = (colour: string, lineWidth: number, d: string, place?: Place): Mark => ({
  d,
  colour,
  lineWidth,
  place,
});

/** A line with an outline, for poles and shafts. */
export function rod(colour: string, width: number, d: string, place?: Place): Mark[] {
  return [line(ink, width + 2 * outlineWidth, d, place), line(colour, width, d, place)];
}

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

export const ground = (colour: string, top = 56): Mark =>
  solid(colour, `M-2 ${top}q26-5 52-1t52-2V72H-2z`);

export const glow = (colour: string, x: number, y: number, radius: number): Mark[] => [
  soft(`${colour}40`, oval(x, y, radius)),
  soft(`${colour}55`, oval(x, y, radius * 0.68)),
];

export const flame = (...place: Place): Mark[] => [
  solid(
    paint.orange,
    "M0 10C-7 10-9 3-5-3C-4-1-3 0-2 0C-4-6-1-10 2-14C2-8 8-5 8 2C8 7 4 10 0 10z",
    place,
  ),
  soft(paint.yellow, "M0 9C-3 9-4 5-2 2L0 3C0 0 1-2 3-3C3 0 5 2 4 5C4 8 2 9 0 9z", place),
];

export const pine = (colour: string, ...place: Place): Mark[] => [
  solid(paint.wood, "M-1.5 8h3v7h-3z", place),
  solid(colour, "M0-16L6-6H3L9 2H5L11 10H-11L-5 2H-9L-3-6H-6z", place),
];

export const house = (...place: Place): Mark[] => [
  solid(paint.white, "M-7-1H7V8H-7z", place),
  solid(paint.red, "M-9-1L0-9L9-1z", place),
  soft(ink, "M-1.5 8V3h3v5z", place),
];

export const tower = (...place: Place): Mark[] => [
  solid(paint.white, "M-6 16V-6L-8-8v-6h3.5v2.5h2.7V-14h3.6v2.5h2.7V-14H8v6L6-6V16z", place),
  soft(ink, "M-2 16v-5a2 2 0 0 1 4 0v5zM-1-4h2v5h-2z", place),
];

export const rock = (...place: Place): Mark[] => [
  solid(paint.stone, "M-7 2L-5-5L2-7L7-2L6 5L-2 7z", place),
  soft(paint.slate, "M6.3-1.5L5.5 4.6L-1.5 6.4L2.5 2z", place),
];

export const cloud = (colour: string, ...place: Place): Mark =>
  solid(colour, "M-16 7a7 7 0 0 1-1-14a9 9 0 0 1 16-4a8 8 0 0 1 14 4a7 7 0 0 1 2 14z", place);

export const drop = (...place: Place): Mark =>
  solid(paint.foam, "M0-5Q3.5 0 3 2A3 3 0 0 1-3 2Q-3.5 0 0-5z", place);

export const waves = (colour: string, top: number, shift = 0): Mark =>
  solid(colour, `M${-20 + shift} ${top}${"q9 1 11-6q1 7 9 6".repeat(7)}V72H-20z`);

export const arrow = (...place: Place): Mark[] => [
  ...rod(paint.sand, 1, "M-14 0H10", place),
  solid(paint.steel, "M9-3L17 0L9 3z", place),
  solid(paint.red, "M-17-3h5l3 3l-3 3h-5l2-3z", place),
];

export const curl = (...place: Place): Mark =>
  line(paint.white, 1.8, "M-16 0H6a5 5 0 1 0-5-6M-11 5H12a3.5 3.5 0 1 1-3 5", place);

export const star = (colour: string, ...place: Place): Mark =>
  soft(colour, "M0-5L1.2-1.2L5 0L1.2 1.2L0 5L-1.2 1.2L-5 0L-1.2-1.2z", place);

export const bolt = (...place: Place): Mark =>
  solid(paint.yellow, "M2-20L-8 2H-1L-5 20L9-5H2L9-20z", place);

export const eye = (iris: string, ...place: Place): Mark[] => [
  solid(paint.white, "M-11 0Q0-11 11 0Q0 11-11 0z", place),
  solid(iris, oval(0, 0, 4.5), place),
  soft(ink, oval(0, 0, 2), place),
];

export const leaf = (colour: string, ...place: Place): Mark =>
  solid(colour, "M0 0Q3-6 10-4Q8 3 0 0z", place);

export const stake = (...place: Place): Mark =>
  solid(paint.sand, "M-2.5 10V-8L0-14L2.5-8V10z", place);
