import { disc, type Shape } from "../../board/shapes";

const wood = "#a8743a";
const iron = "#555c66";
const steel = "#dfe5ea";
const stone = "#cfc6b4";
const gold = "#f2c230";
const flame = "#f0662b";
const glow = "#ffd95a";
const ice = "#aee6f7";
const water = "#3f9be0";
const violet = "#a66be0";
const venom = "#8fd13c";
const soil = "#9a7447";
const white = "#ffffff";
const red = "#d8392b";
const dark = "#2a2018";

function star(x: number, y: number, points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, step) => {
    const [angle, radius] = [(step * Math.PI) / points, step % 2 === 0 ? outer : inner];
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

function on(colour: string, ...top: Shape[]): Shape[] {
  return [["M5 23l1.5-7h11l1.5 7z", colour], ...top];
}

const eyes = (y: number, apart = 3, colour = dark): Shape => [
  disc(12 - apart, y, 0.9) + disc(12 + apart, y, 0.9),
  colour,
];
const fire = "M12 1c1 4 6 6 6 10.5a6 6 0 01-12 0C6 9 8 7.5 8.5 5.5 10.5 7 11.5 4 12 1z";
const fireCore = "M12 9c1 2 2.8 3 2.8 4.8a2.8 2.8 0 01-5.6 0C9.2 12 11 11 12 9z";
const bolt = "M14.5 1L6 10.5h4.5L9 18l9-10.5h-4.5z";
const drop = "M12 1c2 4 6 7 6 11a6 6 0 01-12 0c0-4 4-7 6-11z";

/** The base tells the family: wood for arrows, iron for cannon, stone for magic. */
export const towerDrawings: Record<string, Shape[]> = {
  arrow: on(wood, ["M8 1q14 8 0 16q7-8 0-16z", wood], ["M2 8h14V5.5L22 9l-6 3.5V10H2z", steel]),
  sniper: on(
    wood,
    ["M10 16V9h4v7z", wood],
    ["M1 9h16V6.5l6 3.5-6 3.5V11H1z", steel],
    [disc(9, 5, 3.8), ice],
    [disc(9, 5, 0.9), red],
  ),
  rapid: on(
    wood,
    ["M1 3l9 6.5L1 16l3-6.5z", gold],
    ["M7.5 3l9 6.5-9 6.5 3-6.5z", gold],
    ["M14 3l9 6.5-9 6.5 3-6.5z", gold],
  ),
  volley: on(
    wood,
    ["M10 16L5 9l-2 1.5L2 3l7 3.5L7 8l5 7z", steel],
    ["M14 16l5-7 2 1.5L22 3l-7 3.5L17 8l-5 7z", steel],
    ["M10.8 17V7H8.5L12 .8 15.5 7h-2.3v10z", steel],
  ),
  fire_arrows: on(wood, [fire, flame], ["M1 11h15V8.5l7 3.5-7 3.5V13H1z", steel]),
  cannon: on(iron, ["M3 10l16-7 3 6.5L6.5 16z", "#79828e"], [disc(9, 14, 4), wood]),
  grapeshot: on(
    iron,
    ["M2 12l9-4 4-5 3 11-6 .5L4 17z", "#c98f3c"],
    [disc(19.5, 2.8, 2) + disc(21.2, 7.5, 2) + disc(21.5, 12.3, 2), iron],
  ),
  carcass: on(
    iron,
    [disc(12, 12, 6.5), "#3d4a35"],
    ["M6 8C3 4 7 1 9.5 3 11 0 16 .5 16 3.5 20 2.5 21 7 18 8z", venom],
  ),
  disc: on(iron, [star(12, 9.5, 9, 9, 6), steel], [disc(12, 9.5, 2.4), iron]),
  magic: on(stone, ["M12 1l6.5 8L12 17 5.5 9z", violet], ["M12 5l2.5 4L12 13 9.5 9z", "#e6d0fa"]),
  fire: on(stone, [fire, flame], [fireCore, glow]),
  focus: on(
    stone,
    ["M1 9q11-13 22 0Q12 22 1 9z", glow],
    [disc(12, 9, 4.5), "#d6338a"],
    [disc(12, 9, 1.3), dark],
  ),
  lava: on(
    stone,
    ["M1.5 18L8.5 5h7l7 13z", "#5b3b32"],
    ["M8.5 5L7 1l3.5 2L12 .5 13.5 3 17 1l-1.5 4 2 6-3.5-2-2 6-2-6-3.5 2z", flame],
  ),
  ice: on(stone, ["M4 17L3 7l6 5zM20 17l1-10-6 5z", white], ["M12 .8l4.5 6L15 17H9L7.5 6.8z", ice]),
  ice_path: on(stone, [star(12, 9.5, 6, 9.3, 3.4), ice], [disc(12, 9.5, 1.6), white]),
  ice_block: on(
    stone,
    ["M4 5l8-4 8 4v9l-8 4-8-4z", "#6cc3e8"],
    ["M4 5l8-4 8 4-8 4z", white],
    ["M12 9l8-4v9l-8 4z", ice],
  ),
  lightning: on(stone, [bolt, glow]),
  shock: on(
    stone,
    [star(12, 9.5, 8, 9.3, 6.5), "#4c4fb8"],
    ["M13.5 3.5L8 10.5h3.2L10.3 16 16 8.5h-3.2z", glow],
  ),
  chain: on(
    stone,
    ["M8.5 1L1.5 10.5H5L4 17l7.5-9.5H8z", "#6ef0e6"],
    ["M19.5 1l-7 9.5H16L15 17l7.5-9.5H19z", "#6ef0e6"],
  ),
  air: on(
    stone,
    ["M2 2h20l-3 5H5z", white],
    ["M5 7h14l-3 5H8z", "#d5e8e4"],
    ["M8 12h8l-3 5h-2z", white],
  ),
  link: on(
    stone,
    [disc(7.5, 9.5, 6.3), gold],
    [disc(16.5, 9.5, 6.3), white],
    [disc(7, 9.5, 2.3) + disc(17, 9.5, 2.3), iron],
  ),
  earth: on(stone, ["M3 17l2-9 6-5 8 3 2 11z", soil], ["M5 8l6-5 8 3-6 4z", "#7fae4f"]),
  might: on(stone, ["M10.5 18V8h3v10z", wood], ["M3 2h18v8H3z", soil], ["M8 2h8v8H8z", red]),
  reach: on(
    stone,
    [disc(12, 9.5, 8.5), soil],
    [disc(12, 9.5, 5.3), "#f1e4c4"],
    [disc(12, 9.5, 2.2), "#7fae4f"],
  ),
  haste: on(
    stone,
    ["M6 2h12l-4.5 7.5L18 17H6l4.5-7.5z", glow],
    ["M4.5 1h15v2.5h-15zM4.5 15.5h15V18h-15z", soil],
  ),
  water: on(stone, [drop, water], [disc(10, 12.5, 1.4), white]),
  spring: on(
    stone,
    ["M12 13C10 4 3 3 1.5 10 5 7 8 9 9 13zM12 13c2-9 9-10 10.5-3C19 7 16 9 15 13z", ice],
    ["M12 1c3 4 3 8 1.5 12h-3C9 9 9 5 12 1z", water],
    ["M3 13h18l-3 5H6z", water],
  ),
};

export const creepDrawings: Record<string, Shape[]> = {
  grunt: [
    ["M1 6l8 3h6l8-3-4 8H5z", "#79a843"],
    [disc(12, 13, 7.5), "#8fc050"],
    eyes(11.5),
    ["M8.5 16h7l-1.5 2.5h-4z", white],
  ],
  swarm: [
    ["M2 8l20 10M22 8L2 18M1 13h22", dark],
    [disc(12, 6, 3.5), dark],
    ["M12 7c5 0 6.5 4 6.5 7.5S16 22 12 22s-6.5-4-6.5-7.5S7 7 12 7zv15", "#b5622d"],
  ],
  runner: [
    ["M3 2l6 5h6l6-5v11l-9 9-9-9z", "#ec8a2e"],
    ["M3 13l6 2 3 7zM21 13l-6 2-3 7z", white],
    eyes(12, 3.5),
  ],
  brute: [
    ["M5 9L1.5 1.5 9 5zM19 9l3.5-7.5L15 5z", "#f1e4c4"],
    ["M3 13a9 9 0 0118 0v5l-4 4.5H7L3 18z", "#b8503c"],
    eyes(12, 4),
    ["M7 19.5l1.5-4 1.5 4zM14 19.5l1.5-4 1.5 4z", white],
  ],
  troll: [
    ["M4 9l2-7 3 3 3-4 3 4 3-3 2 7z", "#2f5d3a"],
    ["M3.5 8h17v8a8.5 6.5 0 01-17 0z", "#5fa58a"],
    eyes(11.5, 4.5),
    ["M12 11c3 4 3.5 8 0 8s-3-4 0-8z", "#a6d6b4"],
  ],
  sprinter: [
    ["M8 12C3 6 5 0 8 1s3 7 3 10zM16 12c5-6 3-12 0-11s-3 7-3 10z", "#f5dc62"],
    [disc(12, 16, 6.5), "#f5dc62"],
    eyes(15, 2.7),
    ["M10.5 18h3v3h-3z", white],
  ],
  knight: [
    ["M11 5c0-4 5-5 8-3-3 0-5 1-5 3z", red],
    ["M4.5 22V12a7.5 7.5 0 0115 0v10z", "#b9c3cc"],
    ["M7 11h10v2.5h-3.8V19h-2.4v-5.5H7z", dark],
  ],
  shade: [
    ["M4 22V10a8 8 0 0116 0v12l-4-3.5-4 3.5-4-3.5z", "#7a52b8"],
    [disc(8.7, 10.5, 2) + disc(15.3, 10.5, 2), "#e9fbff"],
  ],
  warden: [
    ["M12 1.5L21.5 5v7c0 5-4 9-9.5 11C6.5 21 2.5 17 2.5 12V5z", "#2f6fb0"],
    ["M5.5 11.5q6.5-7 13 0-6.5 7-13 0z", gold],
    [disc(12, 11.5, 1.4), dark],
  ],
};

export const spellDrawings: Record<string, Shape[]> = {
  frost: [
    [star(12, 12, 6, 11, 4), ice],
    [disc(12, 12, 2), white],
  ],
  meteor: [
    ["M22.5 1.5L15 19 5 9z", glow],
    ["M18.5 5.5L14 18l-8-8z", flame],
    [disc(8.5, 15.5, 6), "#6b4236"],
  ],
  rally: [
    ["M4 1.5h2.5v21H4z", wood],
    ["M6.5 3H22l-4.5 5.5L22 14H6.5z", red],
    [star(12, 8.7, 5, 3.6, 1.6), gold],
  ],
};

export const signs = {
  life: [["M12 21.5C5 16 2 12 2 8a5.2 5.2 0 0110-2 5.2 5.2 0 0110 2c0 4-3 8-10 13.5z", red]],
  gold: [
    [disc(12, 12, 9.5), gold],
    [disc(12, 12, 5.8), glow],
  ],
  mana: [
    ["M12 1.5l8 10.5-8 10.5L4 12z", water],
    ["M12 7l3.5 5-3.5 5-3.5-5z", ice],
  ],
  crown: [["M3 19L1.5 6l6 5L12 3.5 16.5 11l6-5L21 19z", gold]],
  slowed: [[star(12, 12, 6, 11, 4.5), ice]],
  burning: [
    [fire, flame],
    [fireCore, glow],
  ],
  poisoned: [[disc(8, 15, 6) + disc(18, 9, 4.2) + disc(10, 4.5, 2.8), venom]],
  exposed: [
    ["M1 12q11-13 22 0Q12 25 1 12z", white],
    [disc(12, 12, 4.5), "#d6338a"],
  ],
  stunned: [[star(12, 12.5, 5, 11, 5), glow]],
} satisfies Record<string, Shape[]>;
