import { disc, type Shape } from "../../board/shapes";
import type { Station } from "./ship";

const [gold, straw, wood, pale, red] = ["#f0c34a", "#e3b35a", "#8b5a2b", "#c9975a", "#b5432c"];
const [cloth, iron, steel, blue] = ["#fbf1d9", "#565c63", "#dfe6ea", "#5b9fd0"];

/** In its seat's colour. */
export function shipShapes(colour: string): Shape[] {
  return [
    ["M9.4 2h1.2v15H9.4zM16.4 5h1.2v12h-1.2z", wood],
    ["M10 1l5 1.3-5 1.4z", colour],
    ["M5.5 4.5h8c1.5 3 1.5 6 0 9h-8c1.5-3 1.5-6 0-9z", colour],
    ["M15 7h4.5c1.2 2.2 1.2 4.5 0 6.5H15c1-2 1-4.3 0-6.5z", cloth],
    ["M1 13.5h4.5l.8 2.3H19l4.3-1.5C22 18.5 20.5 21 18 22.5H5.5C3 20.5 1.7 17.5 1 13.5z", wood],
    ["M2.4 17.8h19.4l-.8 1.6H3.2z", gold],
  ];
}

const drawings: Record<string, readonly Shape[]> = {
  ship: shipShapes(cloth),
  water: [
    ["M12 2c4 5.5 7 9 7 13a7 7 0 0 1-14 0c0-4 3-7.5 7-13z", blue],
    ["M8 15c0 2.5 1.5 4 4 4-1.7-1-2.6-2.2-4-4z", "#d9eefb"],
  ],
  food: [
    ["M2 15c0-5 4.5-8 10-8s10 3 10 8c0 2-1 3.5-3 3.5H5c-2 0-3-1.5-3-3.5z", straw],
    ["M7.5 13l2-3.5M11.5 13l2-3.5M15.5 13l2-3", "none"],
  ],
  medicine: [
    ["M9.5 2h5v3.5h-5z", pale],
    ["M9.5 5.5h5V8c2.5 1 4 2.5 4 5v8.5h-13V13c0-2.5 1.5-4 4-5z", "#6fae8f"],
    ["M8 13h8v6H8z", cloth],
  ],
  timber: [
    [disc(7, 16, 5), pale],
    [disc(17, 16, 5), pale],
    [disc(12, 7.5, 5), pale],
    [disc(7, 16, 1.8) + disc(17, 16, 1.8) + disc(12, 7.5, 1.8), wood],
  ],
  powder: [
    ["M6.5 3h11c2.5 6 2.5 12 0 18.5h-11C4 15 4 9 6.5 3z", iron],
    ["M5.3 7h13.4l.4 2H4.9zM4.9 15.5h14.2l-.4 2H5.3z", red],
  ],
  metals: [
    ["M1.5 20l2-7h7l2 7zM11.5 20l2-7h7l2 7z", "#9fb0bd"],
    ["M6.5 13l2-7h7l2 7z", "#d58a55"],
  ],
  instruments: [
    [disc(12, 12, 9.5), gold],
    [disc(12, 12, 7), cloth],
    ["M15.5 7l-1.8 6.2-3.4-2.4z", red],
    ["M8.5 17l1.8-6.2 3.4 2.4z", iron],
  ],
  arms: [
    ["M21.5 2.5C21 8 16 14 9.5 17L7 14.5C12 12 17.5 7.5 21.5 2.5z", steel],
    ["M2 20l4.5-4.5 2 2L4 22z", wood],
    ["M4.5 13l1.5-1.2 6 6.2-1.3 1.4z", gold],
  ],
  luxuries: [
    ["M6.5 4h11L22 10 12 21 2 10z", "#b66bb3"],
    ["M8.5 10L12 4l3.5 6L12 21z", "#e0aede"],
    ["M2 10h20", "none"],
  ],
  curios: [
    ["M5 3c4.5 1.5 9.5 1.5 14 0 1.5 9-1 16-7 19C6 19 3.5 12 5 3z", "#58a8a0"],
    ["M7 9.5l4 1-2.3 1.8zM17 9.5l-4 1 2.3 1.8zM10 16h4l-2 2z", cloth],
  ],
  charters: [
    ["M5 3h13a2.2 2.2 0 0 1 0 4.5V20H5z", cloth],
    ["M8 8h7M8 11h7", "none"],
    ["M13.5 18l-1 5 3-1.5 3 1.5-1-5z", red],
    [disc(15.5, 17, 3.3), red],
  ],
  muskets: [
    ["M22 4l.8 1.4L10 14l-1-2z", steel],
    ["M15 9l.8 1.4L9.5 15 5 21l-3.5-3.5L8 12.5z", wood],
  ],
  cannon: [
    ["M2.5 12L20.5 5l1.7 4.3L5 18c-3 0-4-4-2.5-6z", iron],
    [disc(10, 17, 4.5), pale],
    [disc(10, 17, 1.2), iron],
  ],
  rockets: [
    ["M2 22l9-9", "none"],
    ["M8.5 12l7-7L19 8.5l-7 7z", red],
    ["M14.5 4L22 2l-2 7.5z", gold],
  ],
  mortar: [
    ["M5.5 13l8-9.5 7 5.5-7 10z", "#b9853c"],
    ["M2 21.5l3-7h10l4 7z", wood],
  ],
  port: [
    [disc(12, 12, 11), cloth],
    [
      "M11 7h2v10c2 0 3.3-1 4-3l-1.3-.6L19.5 12l.3 3.5-1.2-.6C17.5 18 15 19.5 12 20c-3-.5-5.5-2-6.6-5.1l-1.2.6.3-3.5 3.8 1.4L7 14c.7 2 2 3 4 3zM8.5 8.5h7v1.3h-7z",
      iron,
    ],
    [disc(12, 5.5, 1.7), cloth],
  ],
};

export function drawingOf(id: string): readonly Shape[] | undefined {
  return drawings[id];
}

/** Lines on a square of 24, like the client's other icons. */
export const stationIcons: Record<Station, string> = {
  lookout: "M3 15l13-8 3 5-13 7zM14 8l3 5M19 5l3 6",
  lamp: "M9 6a3 3 0 016 0M7 9l2-3h6l2 3-1 11H8zM7 9h10M12 13v3",
  boats: "M2 13h20l-4 6H6zM9 5l6 16",
  galley: "M5 11h14v6a3 3 0 01-3 3H8a3 3 0 01-3-3zM3 11h18M9 8c-2-2 2-2 0-4M15 8c-2-2 2-2 0-4",
  pumps: "M8 20V7h5v13zM5 20h11M13 10h5v3M10.5 7V4L3 7M18 16v2",
  lifelines:
    "M12 3a9 9 0 100 18 9 9 0 000-18zM12 8a4 4 0 100 8 4 4 0 000-8zM6 6l3 3M18 6l-3 3M6 18l3-3M18 18l-3-3",
};

/** From green to black. */
export function colourOfPart(state: number): string {
  const colours = ["#2e2925", "#cc4631", "#ec8f3c", "#f0d153", "#7fb567"];
  return colours[Math.ceil(state / 25)] ?? "";
}
