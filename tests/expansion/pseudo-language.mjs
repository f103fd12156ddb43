// Writes a catalogue with no Latin letter, so that any on a page are text that escaped translation.
// Usage, from the repository's root: node tests/expansion/pseudo-language.mjs FILE
import { writeFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { isServerKey, pathOfCatalogue, readMessages } from "../../schema/messages.mjs";

const greek = "αβςδεφγηιξκλμνοπϙρστυϋωχψζ";
const inGreek = (text) => text.replace(/[a-z]/gi, (letter) => greek[parseInt(letter, 36) - 10]);

function* literalsIn(elements) {
  for (const { type, location, children = [], options = {} } of elements) {
    if (type === TYPE.literal) yield location;
    yield* literalsIn([...children, ...Object.values(options).flatMap(({ value }) => value)]);
  }
}

function disguised(key, text) {
  const elements = parse(text, { captureLocation: true, ignoreTag: isServerKey(key) });
  return [...literalsIn(elements)].reduce(
    (whole, { start, end }) =>
      whole.slice(0, start.offset) +
      inGreek(whole.slice(start.offset, end.offset)) +
      whole.slice(end.offset),
    text,
  );
}

const entries = Object.entries(readMessages(pathOfCatalogue("en")));
const messages = Object.fromEntries(entries.map(([key, text]) => [key, disguised(key, text)]));
// Greek, so that dates and units have no Latin letters either.
writeFileSync(process.argv[2], JSON.stringify({ ...messages, "format.locale": "el" }));
