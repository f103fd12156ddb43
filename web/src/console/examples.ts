import type { Schemas } from "../api/types";

export type Program = Schemas["Program"];

const census = `' List your blocks, and the hexes whose loss would starve them.
FOR EACH b IN BLOCKS
  PRINT "Block "; b; ": size "; SIZE(b); ", fed "; ARMIES(b); "/"; SUPPLY(b)
  weak = 0
  FOR EACH h IN HEXES(b) WHERE PERISH(h) > 0 AND THREAT(h) > TOLL(h) BY PERISH(h) DESC
    weak = weak + 1
    IF weak <= 5 THEN PRINT "  Losing "; h; " starves "; PERISH(h); "."
  NEXT
  IF weak > 5 THEN PRINT "  And "; weak - 5; " more."
  IF weak = 0 THEN PRINT "  No single attack can starve it."
NEXT
`;

const garrison = `' Guard every hex that a rival can enter, the most dangerous to lose first.
' A garrison of a hex's own supply falls with it, so the block is not overfull.
guarded = 0
bare = 0
FOR EACH h IN HEXES WHERE THREAT(h) > TOLL(h) BY PERISH(h) * 10 + SUPPLY(h) DESC
  SEND h, SUPPLY(h)
  IF PLANNED(h) >= SUPPLY(h) THEN guarded = guarded + 1 ELSE bare = bare + 1
NEXT
PRINT "Guarded: "; guarded; ". Still short of armies: "; bare; "."
`;

const raid = `' Attack by land where an army gains most.
' "run raid 95" asks for a 95% chance.
wanted = ARG(1, 80)
DIM cost
DIM worth

FOR EACH b IN BLOCKS
  FOR EACH h IN FRONT(b) WHERE PLANNED(h) = 0
    n = TOLL(h) + 1
    WHILE n < CAP AND CHANCE(h, n) < wanted
      n = n + 1
    WEND
    IF CHANCE(h, n) >= wanted THEN cost[h] = n
    worth[h] = SUPPLY(h)
    ' A rival loses that supply too, and may starve.
    IF RIVAL(h) THEN worth[h] = 2 * SUPPLY(h) + PERISH(h)
  NEXT
NEXT

attacks = 0
FOR EACH h IN FRONT WHERE cost[h] > 0 BY worth[h] / cost[h] DESC
  SEND h, cost[h]
  IF PLANNED(h) > 0 THEN
    attacks = attacks + 1
    IF attacks <= 5 THEN PRINT h; ":", cost[h], "against", ARMIES(h)
  END IF
NEXT
PRINT "Attacks in all: "; attacks; "."
`;

export const examples: Program[] = [
  { name: "census", source: census },
  { name: "garrison", source: garrison },
  { name: "raid", source: raid },
];
