// Holds each `Text(...)` in the C++ to the catalogue: the same keys, with the same arguments.
import { readdirSync, readFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { placesIn, storyPrefix } from "./check-events.mjs";

const catalogue = Object.fromEntries(
  ["schema/messages/en.json", "tests/expansion/messages.json"]
    .flatMap((file) => Object.entries(JSON.parse(readFileSync(file, "utf8"))))
    .filter(([key]) => key.startsWith("server.")),
);

const argumentsOf = (elements) =>
  elements
    .filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound)
    .flatMap(({ value, options = {} }) => [
      value,
      ...Object.values(options).flatMap((option) => argumentsOf(option.value)),
    ]);

/** The names in `{{"name", value}, ...}`, up to the bracket that closes the call. */
function namesGiven(call) {
  const names = [];
  let depth = 0;
  for (const [token, name] of call.matchAll(
    /\{"(\w+)",|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|[(){}]/g,
  )) {
    if (name && depth === 1) names.push(name);
    if (/^[({]/.test(token)) ++depth;
    if (/^[)}]/.test(token) && --depth < 0) break;
  }
  return names;
}

const listed = (names) => [...new Set(names)].sort().join(", ") || "nothing";
const unused = new Set(Object.keys(catalogue));
const voyage = "engine/include/hexmarch/voyage";
for (const file of readdirSync(voyage).filter((one) => one.endsWith(".json"))) {
  for (const place of placesIn(JSON.parse(readFileSync(`${voyage}/${file}`, "utf8"))))
    unused.delete(storyPrefix + place);
}
const faults = [];
for (const [folder, prefix, parts] of [
  ["server/commanders/quests", "server.quest", ["name", "brief", "hint", "thanks"]],
  ["server/maps/library", "server.library.shipped", ["name", "about"]],
]) {
  for (const file of readdirSync(folder)) {
    const { id } = JSON.parse(readFileSync(`${folder}/${file}`, "utf8"));
    for (const key of parts.map((part) => `${prefix}.${id}.${part}`)) {
      if (!unused.delete(key)) faults.push(`${folder}/${file}: ${key} is not in the catalogue`);
    }
  }
}

for (const folder of ["engine", "server", "tests/expansion"]) {
  for (const name of readdirSync(folder, { recursive: true }).filter((one) =>
    /\.[ch]pp$/.test(one),
  )) {
    const source = readFileSync(`${folder}/${name}`, "utf8");
    for (const { 0: start, 1: key, index } of source.matchAll(/\bText(?: \w+)?\(\s*"([^"]*)"/g)) {
      unused.delete(key);
      if (!(key in catalogue)) {
        faults.push(`${folder}/${name}: ${key} is not in the catalogue`);
        continue;
      }
      const given = listed(namesGiven(source.slice(index + start.length)));
      const wanted = listed(argumentsOf(parse(catalogue[key], { ignoreTag: true })));
      if (given !== wanted) faults.push(`${folder}/${name}: ${key} takes ${wanted}, not ${given}`);
    }
  }
}
for (const key of unused) faults.push(`${key} is never used`);

for (const fault of faults) console.error(fault);
process.exit(faults.length > 0 ? 1 : 0);
