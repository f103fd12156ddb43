/**
 * A Tiled map of 4 by 3 hexes. Its ground has tiles 1 to 3, whose names are only in `tileset`; a
 * layer above it has tile 4, a road, which nothing names.
 */
export const valley = `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="hexagonal" width="4" height="3" staggeraxis="x" staggerindex="even">
 <tileset firstgid="1" source="../art/ground.tsx"/>
 <layer name="ground" width="4" height="3"><data encoding="csv">3,1,2,1, 1,1,2,1, 1,1,2,3</data></layer>
 <layer name="roads" width="4" height="3"><data encoding="csv">0,4,4,0, 0,0,0,0, 0,0,0,0</data></layer>
</map>`;

export const tileset = `<tileset name="ground" tilecount="4">
 <tile id="0" type="grass"/><tile id="1" type="water"/><tile id="2" type="village"/>
</tileset>`;

export const valleyMap = { layout: "even-q", terrain: ["T.~.", "..~.", "..~T"] };

export const holding = (column: number, row: number, owner: number, armies = 1) => ({
  hex: [column, row],
  owner,
  armies,
});

/** Two shores, a lane apart. */
export const strait = {
  layout: "odd-r",
  terrain: ["T.~~.T"],
  holdings: [holding(0, 0, 1), holding(5, 0, 2)],
};

const marks = "abcdefgh";

/**
 * A map from a drawing. In `owners`, "a" is seat 1, "b" seat 2 and so on; `armies` is by "column,row".
 */
export function drawnMap(terrain: string[], owners: string[], armies: Record<string, number> = {}) {
  const holdings = terrain.flatMap((line, row) =>
    [...line].flatMap((_, column) => {
      const owner = marks.indexOf(owners[row]?.[column] ?? " ") + 1;
      const held = { hex: [column, row], owner, armies: armies[`${column},${row}`] ?? 0 };
      return held.owner > 0 || held.armies > 0 ? [held] : [];
    }),
  );
  return { terrain, holdings };
}

/** Two islands, with a guard at each end of the one lane. The first is the richer. */
export const sealedIslands = drawnMap(["CC.~~.."], ["aaa  bb"], { "2,0": 1, "5,0": 1 });
