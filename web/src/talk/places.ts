import type { Hex } from "../board/grid";
import type { HexMap } from "../board/hexMap";

export interface Piece {
  text: string;
  /** Set if the text names a hex. */
  hex?: Hex;
}

/** Whole words and whole runs of figures, so that "1,000" and "3,4,5" name nothing. */
const tokens = /\[\d+, ?\d+\]|\(\d+, ?\d+\)|[\p{L}\d]+(?:[,.]\d[\p{L}\d]*)*/gu;
const pair = /^[[(]?(0|[1-9]\d*), ?(0|[1-9]\d*)[\])]?$/;

const nameIndexes = new WeakMap<HexMap, Map<string, Hex | undefined>>();

/** Towns and cities by name. A name that a large map uses twice leads nowhere. */
function nameIndexOf(hexMap: HexMap): Map<string, Hex | undefined> {
  const known = nameIndexes.get(hexMap);
  if (known) return known;
  const names = new Map<string, Hex | undefined>();
  for (let hex = 0; hex < hexMap.grid.size; hex++) {
    const name = hexMap.name(hex)?.toLowerCase();
    if (name) names.set(name, names.has(name) ? undefined : hex);
  }
  nameIndexes.set(hexMap, names);
  return names;
}

function hexNamed(token: string, hexMap: HexMap): Hex | undefined {
  const [, column, row] = pair.exec(token) ?? [];
  if (row) return hexMap.grid.find(Number(column), Number(row));
  return nameIndexOf(hexMap).get(token.toLowerCase());
}

/** Cuts a text round each hex that it names: as "3,4", "[3, 4]", "(3, 4)" or "Ashford". */
export function findPlaces(text: string, hexMap: HexMap): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  for (const { 0: token, index } of text.matchAll(tokens)) {
    const hex = hexNamed(token, hexMap);
    if (hex === undefined) continue;
    const [gap, previous] = [text.slice(done, index), pieces.at(-1)];
    if (previous?.hex === hex && gap === " ") previous.text += gap + token;
    else pieces.push({ text: gap }, { text: token, hex });
    done = index + token.length;
  }
  return [...pieces, { text: text.slice(done) }].filter((piece) => piece.text);
}
