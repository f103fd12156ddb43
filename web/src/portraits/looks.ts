import { disc, ink, type Shape } from "../board/shapes";

// The parts of a portrait, on a square of 64. The ids are the server's.

export const skins: Record<string, string> = {
  pale: "#f6d9bf",
  tan: "#e6b58a",
  olive: "#c9975f",
  brown: "#a06a40",
  dark: "#744a2e",
};

export const hairColours: Record<string, string> = {
  black: "#2b2526",
  brown: "#6b4326",
  blond: "#e3bd62",
  red: "#b9512a",
  grey: "#cfcbc4",
  blue: "#4b7fc0",
};

export const head = "M19 29c0-18 26-18 26 0v6c0 10-6 16-13 16s-13-6-13-16z";
export const ears = disc(18.5, 35, 3) + disc(45.5, 35, 3);
export const neck = "M26 46h12v9l-6 5-6-5z";

const fringe = "M18 32c-4-25 32-25 28 0-2-3-3-6-4-9-6 3-13 3-20 1-1 3-2 5-4 8z";
const parted = "M18 33c-4-26 32-26 28 0-3-6-9-8-14-12-5 4-11 6-14 12z";
const curls = [
  [18, 26],
  [21, 18],
  [28, 14],
  [36, 14],
  [43, 18],
  [46, 26],
] as const;
const braid = (x: number): string[] => [40, 46, 52].map((y) => disc(x, y, 3.4));

/** What lies behind the head, and what covers it. `top` is left out under a hat. */
export const hairs: Record<string, { behind?: string[]; before?: string[]; top?: string[] }> = {
  short: { before: [fringe] },
  long: { behind: ["M15 30c0-24 34-24 34 0l3 24c-6 3-34 3-40 0z"], before: [parted] },
  curly: {
    behind: [disc(16, 34, 5), disc(48, 34, 5)],
    before: [fringe],
    top: curls.map(([x, y]) => disc(x, y, 5.5)),
  },
  bun: { before: [parted], top: ["M26 14a7 7 0 1 1 12 0c-4-1-8-1-12 0z"] },
  bald: {},
  braids: { before: [parted, ...braid(17), ...braid(47)] },
  crest: { top: ["M28 22l-3-11 4 2 1-9 3 5 3-6 1 9 4-2-5 12z"] },
};

const gold = "#f0c34a";
const steel = "#b9c2c9";
const paper = "#fbf1d9";

export const faces: Record<string, (hair: string) => Shape[]> = {
  plain: () => [],
  freckles: () => [["M23 39h.1M25.5 40.5h.1M26 38h.1M41 39h.1M38.5 40.5h.1M38 38h.1", "none"]],
  moustache: (hair) => [["M32 40.5c-3-2-6 2-10 0 1 5 8 4 10 2 2 2 9 3 10-2-4 2-7-2-10 0z", hair]],
  beard: (hair) => [
    [
      "M19 35c2 4 4 6 7 6 3-1.5 9-1.5 12 0 3 0 5-2 7-6 2 13-5 22-13 22s-15-9-13-22zM27.5 43.5c0 4 9 4 9 0z",
      hair,
    ],
  ],
  spectacles: () => [[`${disc(26, 34, 4.4)}${disc(38, 34, 4.4)}M30.4 33.5h3.2`, "#ffffff55"]],
  scar: () => [["M41.5 27l-3 15M38 38.5l3 1M39 30.5l3 1", "none"]],
  patch: () => [
    ["M22 25l23 10", "none"],
    ["M34 31h8v3c0 5-8 5-8 0z", ink],
  ],
  paint: () => [["M20.5 37l8 1-7 3zM43.5 37l-8 1 7 3zM30 24h4l-2 6z", "#3f74b8"]],
};

const leaves = [
  [18, 27, 20],
  [20, 21, 40],
  [25, 17, 62],
] as const;

function leaf(x: number, y: number, degrees: number): string {
  const [dx, dy] = [
    8 * Math.sin((degrees * Math.PI) / 180),
    -8 * Math.cos((degrees * Math.PI) / 180),
  ];
  return `M${x} ${y}a6 6 0 0 1 ${dx} ${dy}a6 6 0 0 1 ${-dx} ${-dy}z`;
}

const dome = "M17 27c0-22 30-22 30 0z";

export const hats: Record<string, (cloak: string) => Shape[]> = {
  none: () => [],
  cap: (cloak) => [
    ["M42 14c3-7 9-10 15-9-2 6-7 10-14 11z", paper],
    ["M14 21c0-12 30-16 35-3l-3 5-28 2z", cloak],
    ["M17.5 23l29-3 .5 4-29 3z", gold],
  ],
  hood: (cloak) => [
    [
      "M32 6c14 4 21 18 19 36l-9 14h-4c9-12 9-29-6-34-15 5-15 22-6 34h-4l-9-14C11 24 18 10 32 6z",
      cloak,
    ],
  ],
  helmet: () => [
    ["M30 11c-2-9 10-11 16-5-6-1-9 1-11 5z", "#c23b2b"],
    ["M17 26h5v15l-5-3zM47 26h-5v15l5-3z", steel],
    [dome, steel],
    ["M16 24h32v4H34v9l-2 2-2-2v-9H16z", "#8b969f"],
  ],
  turban: (cloak) => [
    ["M16 28C8 4 56 4 48 28c-5-3-10-5-16-5s-11 2-16 5z", paper],
    ["M32 22c4-5 9-7 14-6M32 22c-4-5-9-7-14-6M32 16c2-3 5-5 8-5", "none"],
    [disc(32, 20.5, 3.2), cloak],
  ],
  horns: () => [
    ["M20 22C10 22 6 14 9 4c2 7 6 11 14 11zM44 22c10 0 14-8 11-18-2 7-6 11-14 11z", paper],
    [dome, steel],
    ["M16 23h32v5H16z", "#9a6b3c"],
  ],
  laurel: () =>
    leaves.flatMap(([x, y, angle]): Shape[] => [
      [leaf(x, y, angle), gold],
      [leaf(64 - x, y, -angle), gold],
    ]),
  tricorn: () => [
    ["M6 18c9 1 13-11 26-11s17 12 26 11c-3 8-14 5-26 10-12-5-23-2-26-10z", "#2d3a52"],
    ["M9 19c5 4 13 2 23 6 10-4 18-2 23-6-5 6-13 4-23 9-10-5-18-3-23-9z", gold],
  ],
  crown: () => [
    ["M19 23L16 7l9 7 7-10 7 10 9-7-3 16z", gold],
    [disc(32, 18, 2.4), "#c23b2b"],
    [disc(24, 19, 1.5) + disc(40, 19, 1.5), "#4b7fc0"],
  ],
};

export const shoulders = "M6 66c1-10 10-13 26-13s25 3 26 13z";

/** A cloak's colour, and the two of the banner behind it. */
export const cloaks: Record<
  string,
  { colour: string; field: string; device: string; trim?: Shape[] }
> = {
  red: { colour: "#b5432c", field: "#f0dcae", device: "#d9a066" },
  blue: { colour: "#36608c", field: "#d3e4e8", device: "#8db4cc" },
  green: { colour: "#4f7a48", field: "#e3e8bd", device: "#a9c07c" },
  grey: { colour: "#5b5a60", field: "#e4ddd0", device: "#b3a892" },
  purple: {
    colour: "#6a3d8a",
    field: "#e8d9ec",
    device: "#bd9bd0",
    trim: [["M14 56c5-3 9-3 12-3l6 7 6-7c3 0 7 0 12 3L32 66z", paper]],
  },
  armour: {
    colour: "#8b969f",
    field: "#3a4a56",
    device: "#5f7686",
    trim: [
      ["M4 66c0-15 17-16 17 0zM60 66c0-15-17-16-17 0z", steel],
      ["M24 53l8 6 8-6 2 4-10 7-10-7z", gold],
    ],
  },
};

function repeated(count: number, part: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => part(index)).join("");
}

/** On a grid of four by four, with every other row shifted. */
function scattered(shape: string): string {
  return repeated(20, (at) => {
    const row = Math.floor(at / 5);
    return `M${16 * (at % 5) + 8 * (row % 2)} ${16 * row + 1}${shape}`;
  });
}

function ray(index: number): string {
  const point = (step: number): string =>
    `${32 + 60 * Math.cos((step * Math.PI) / 12)} ${32 + 60 * Math.sin((step * Math.PI) / 12)}`;
  return `M32 32L${point(2 * index)}L${point(2 * index + 1)}z`;
}

export const banners: Record<string, string> = {
  plain: "",
  halves: "M64 0v64H0z",
  stripes: repeated(4, (at) => `M${16 * at + 4} 0h8v64h-8z`),
  chequers: repeated(
    32,
    (at) => `M${16 * (at % 4) + 8 * ((at >> 2) % 2)} ${8 * (at >> 2)}h8v8h-8z`,
  ),
  chevrons: repeated(5, (at) => `M0 ${16 * at + 8}l32-20 32 20v8l-32-20-32 20z`),
  waves: repeated(
    5,
    (at) => `M0 ${13 * at + 3}q8-7 16 0t16 0 16 0 16 0v6q-8 7-16 0t-16 0-16 0-16 0z`,
  ),
  sun: repeated(12, ray),
  stars: scattered("l1.6 4.6h4.8l-3.8 3 1.4 4.8-4-2.9-4 2.9 1.4-4.8-3.8-3h4.8z"),
  hexes: scattered("l6.5 3.7v7.6l-6.5 3.7-6.5-3.7v-7.6z"),
  battlements: `M0 64V22${repeated(4, () => "h4v-8h8v8h4")}V64z`,
};
