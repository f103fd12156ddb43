import type { Coord, NewGame } from "../../api/types";
import { t } from "../../text/t";

const alone = { seats: 1, turn_seconds: 0, private: true };

export function quickGame(name: string): NewGame {
  return {
    ...alone,
    name: t("siege.gameName", { name }),
    rules: { siege: {} },
    map: {},
    players: [{ seat: 1, name }],
  };
}

/** Both are inside a bend. */
export const firstSite: Coord = [6, 2];
export const secondSite: Coord = [3, 4];
export const spellSite: Coord = [3, 1];

const lessonRoad: Coord[] = [
  [2, 1],
  [3, 1],
  [4, 1],
  [5, 1],
  [6, 1],
  [7, 2],
  [6, 3],
  [5, 3],
  [4, 3],
  [3, 3],
  [2, 3],
  [2, 4],
  [2, 5],
  [3, 5],
  [4, 5],
  [5, 5],
  [6, 5],
  [7, 5],
];

export const lessonGame: NewGame = {
  ...alone,
  name: t("siege.lesson.gameName"),
  rules: { siege: { waves: 5, gold: 240 } },
  map: {
    terrain: [
      "~~~~~~~~~~",
      "~~......~~",
      "~.......^~",
      "~........~",
      "~^.......~",
      "~.......~~",
      "~~..^...~~",
      "~~~~~~~~~~",
    ],
    roads: [lessonRoad],
  },
};
