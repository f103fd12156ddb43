import type { Coord, NewGame } from "../../api/types";
import { t } from "../../text/t";

/** Beside the free port, and in reach of the natives. */
export const berth: Coord = [6, 1];
export const natives: Coord = [5, 3];

const own: Coord[] = [
  [2, 2],
  [2, 3],
  [3, 3],
  [4, 3],
  [2, 4],
  [3, 4],
];
const rivals: Coord[] = [
  [14, 3],
  [13, 3],
  [13, 4],
];

/** The rival starts too far away to upset the first turns. */
export const lessonGame: NewGame = {
  name: t("voyage.lesson.gameName"),
  seats: 2,
  bots: 1,
  skill: "easy",
  turn_seconds: 86_400,
  rules: { voyage: {}, conquest_percent: 75 },
  map: {
    terrain: [
      "~~~~~~~~~~~~~~~~~",
      "~~~~~~~~~~~~~~~~~",
      "~~C^~~~T..~~.~~~~",
      "~~...T.......TT~~",
      "~~.T.^..C.....~~~",
      "~~~~~~~..~~~~~~~~",
      "~~~~~~~~~~~~~~~~~",
    ],
    holdings: [
      ...own.map((hex) => ({ hex, owner: 1, armies: 0 })),
      ...rivals.map((hex) => ({ hex, owner: 2, armies: 0 })),
      { hex: natives, owner: 0, armies: 4 },
    ],
  },
};
