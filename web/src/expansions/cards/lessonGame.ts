import type { Coord, NewGame } from "../../api/types";
import { t } from "../../text/t";

export const guardedTown: Coord = [4, 3];
export const approach: Coord = [3, 3];

/** Nearly any hand of it has a strike and a trap. */
const deck = [
  ...[
    "fire-attack",
    "slash-attack",
    "charge",
    "catapult",
    "tide",
    "storm",
    "wildfire",
    "unmake",
    "blight",
  ],
  ...["hot-coals", "ambush", "pitfall", "stone-wall"],
].map((card) => ({ card, copies: 3 }));

const own: Coord[] = [[1, 2], [2, 2], [3, 2], [1, 3], [2, 3], approach, [2, 4], [3, 4]];

/** The rival starts too far away for its cards to upset the first turn. */
export const lessonGame: NewGame = {
  name: t("cards.lesson.gameName"),
  seats: 2,
  bots: 1,
  skill: "easy",
  turn_seconds: 86_400,
  rules: { cards: {}, conquest_percent: 75 },
  setup: { cards: { deck: [...deck, { card: "foresight", copies: 1 }] } },
  map: {
    terrain: [
      "~~~~~~~~~~~~~~~",
      "~~~~^..~~..~~~~",
      "~C...T......T.~",
      "~T..T...C....~~",
      "~~...T......~~~",
      "~~~^^..~..~~~~~",
      "~~~~~~~~~~~~~~~",
    ],
    holdings: [
      ...own.map((hex) => ({ hex, owner: 1, armies: 0 })),
      ...(
        [
          [12, 2],
          [13, 2],
          [12, 3],
        ] as Coord[]
      ).map((hex) => ({ hex, owner: 2, armies: 0 })),
      { hex: guardedTown, owner: 0, armies: 2 },
      ...(
        [
          [4, 2],
          [4, 4],
          [5, 3],
        ] as Coord[]
      ).map((hex) => ({ hex, owner: 0, armies: 1 })),
    ],
  },
};
