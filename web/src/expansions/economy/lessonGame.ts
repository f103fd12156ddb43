import type { Coord, NewGame } from "../../api/types";
import { t } from "../../text/t";

export const post: Coord = [4, 3];

const own: Coord[] = [[1, 2], [2, 2], [3, 2], [1, 3], [2, 3], [3, 3], post, [2, 4], [3, 4]];
const rivals: Coord[] = [
  [12, 2],
  [13, 2],
  [12, 3],
];

/** The rival starts too far away to upset the first turns. */
export const lessonGame: NewGame = {
  name: t("economy.lesson.gameName"),
  seats: 2,
  bots: 1,
  skill: "easy",
  turn_seconds: 86_400,
  rules: { economy: {}, conquest_percent: 75 },
  map: {
    terrain: [
      "~~~~~~~~~~~~~~~",
      "~~~~^..~~..~~~~",
      "~C.T.......T.T~",
      "~T......C....~~",
      "~~.T.T......~~~",
      "~~~^^..~..~~~~~",
      "~~~~~~~~~~~~~~~",
    ],
    holdings: [
      ...own.map((hex) => ({ hex, owner: 1, armies: 0 })),
      ...rivals.map((hex) => ({ hex, owner: 2, armies: 0 })),
      { hex: [8, 3], owner: 0, armies: 4 },
    ],
  },
};
