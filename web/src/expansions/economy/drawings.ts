import { disc, ink, type Shape } from "../../board/shapes";

const [gold, straw, wood, red] = ["#f0c34a", "#e3b35a", "#8b5a2b", "#b5432c"];
const [wall, stone, iron, steel] = ["#fbf1d9", "#a9a397", "#565c63", "#dfe6ea"];
const [skin, blue] = ["#f1c9a0", "#4f86b0"];

const drawings: Record<string, readonly Shape[]> = {
  cash: [
    [disc(15, 10, 7), straw],
    [disc(10, 14, 7.5), gold],
    ["M10 10l3.4 2v4l-3.4 2-3.4-2v-4z", "#fbe391"],
  ],
  food: [
    ["M11.3 22V10h1.4v12z", wood],
    ["M12 20c-5 0-7-3-7-6 4 0 7 2 7 6zM12 20c5 0 7-3 7-6-4 0-7 2-7 6z", straw],
    ["M12 14.5c-4.5 0-6-3-6-6 4 0 6 2 6 6zM12 14.5c4.5 0 6-3 6-6-4 0-6 2-6 6z", straw],
    ["M12 10c-3-2-3-5 0-8.5 3 3.5 3 6.5 0 8.5z", gold],
  ],
  minerals: [
    ["M3 17l4-10 8-3 6 8-2 8H7z", "#8398aa"],
    ["M7 7l8-3 6 8-9 1z", "#c3d3df"],
    ["M12 13l9-1-2 8h-8z", "#64778a"],
  ],
  work: [
    ["M3 19L14 8l2.5 2.5-11 11z", wood],
    ["M9 6l4-4 9 9-4 4z", stone],
  ],
  people: [
    ["M11 20c0-10 11-10 11 0z", red],
    [disc(16.5, 8.5, 3), skin],
    ["M2 21c0-12 14-12 14 0z", blue],
    [disc(9, 7.5, 3.7), skin],
  ],
  silo: [
    ["M6 10h12v12H6z", wall],
    ["M4.5 10C6 5 10 4 12 1.5 14 4 18 5 19.5 10z", straw],
    ["M10 22v-5c0-2.5 4-2.5 4 0v5z", wood],
  ],
  bank: [
    ["M4.5 10h3v9h-3zM10.5 10h3v9h-3zM16.5 10h3v9h-3z", wall],
    ["M2 10l10-7.5L22 10z", gold],
    ["M2.5 19h19v3h-19z", stone],
  ],
  cannon: [
    ["M1.5 20.5L9 13l3 3-8 5.5z", wood],
    ["M5 10l15.5-5.5 2 5L8 16.5C3 18 1 12 5 10z", iron],
    [disc(12, 16.5, 5), straw],
    [disc(12, 16.5, 1.5), wood],
  ],
  pikes: [
    ["M4 22.5L16.5 6l1.3 1-12.5 16.5zM20 22.5L7.5 6 6.2 7l12.5 16.5z", wood],
    ["M21.5 1l-2 7.5L15 5zM2.5 1l2 7.5L9 5z", steel],
    ["M7 10.5l5-1.5 5 1.5c0 6-2 8.5-5 10-3-1.5-5-4-5-10z", red],
  ],
  riders: [
    ["M13 3.5c7 1 9.5 9 8.5 18.5H16z", iron],
    ["M6.5 22c0-5 4-6 5.5-10l-4 1.5-2.5 2-3-3L9 5.5l.5-4 3 2.5c5 2 6.5 9 6 18z", "#b97c42"],
    [disc(9.7, 8.2, 0.5), ink],
  ],
  settlers: [
    ["M3.5 14C0 3 8 3.5 12 5c4-1.5 12-2 8.5 9z", wall],
    ["M2.5 13.5h19v4h-19z", wood],
    [disc(7, 19, 3) + disc(17, 19, 3), straw],
  ],
  village: [
    ["M12.5 11h9v7h-9z", wall],
    ["M11 11l6-6.5 6 6.5z", red],
    ["M3 14h10v7H3z", wall],
    ["M1 14l7-7 7 7z", red],
    ["M6.7 21v-4h2.6v4z", wood],
  ],
};

export function drawingOf(id: string): readonly Shape[] {
  return drawings[id] ?? [];
}
