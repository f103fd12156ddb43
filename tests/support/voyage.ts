import { drawnMap } from "./maps";

/**
 * Seat 1's ship starts at home on 0,1, and seat 2's on 13,1. 6,1 is beside a free port, and 6,0 is
 * open sea. Natives hold 4,3.
 */
export const coast = drawnMap(
  [
    "~~~~~~~~~~~~~~~~",
    "~~~~~~~~~~~~~~~~",
    "~C.T...T......T~",
    "~T.............~",
    "~~~~~~~~~~~~~~~~",
  ],
  ["", "", " aaa          b", " aaa          b"],
  { "3,3": 2 },
);
coast.holdings.push({ hex: [4, 3], owner: 0, armies: 3 });

export const sail = (...to: number[]) => ({ type: "sail", to });
export const rig = (pace: string, ...stations: string[]) => ({ type: "rig", pace, stations });
export const fire = (weapon: string, ...at: number[]) => ({ type: "fire", weapon, at });
export const choose = (choice: string) => ({ type: "choose", choice });

export function choicesOf({ content }: any, { event, scene }: any) {
  const { scenes } = content.events.find(({ id }) => id === event);
  return scenes.find(({ id }) => id === scene).choices;
}
