// Reads the API's schema, with each expansion's file merged into the classic ones.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse } from "yaml";

/** The classic type that gains a member, for each type of an expansion. */
const extended = {
  Rules: ["formats.yaml", "Ruleset", (type) => type],
  Seen: ["turns.yaml", "View", (type) => type],
  Forecast: ["turns.yaml", "Preview", (type) => type],
  Event: [
    "turns.yaml",
    "Report",
    (type) => ({
      type: "object",
      required: ["events"],
      properties: { events: { type: "array", items: type } },
    }),
  ],
};

const yamlIn = (folder) =>
  existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".yaml")) : [];

/** Its types are about to move to formats.yaml, beside the other files. */
function readExpansion(path) {
  const move = (ref) => ref.replace("#/components/schemas/", "#/$defs/").replace(/^[^#]*\//, "");
  return parse(readFileSync(path, "utf8"), (key, value) => (key === "$ref" ? move(value) : value))
    .components.schemas;
}

/** An expansion's name in `rules`, from that of its type `NAMERules`. */
export function nameOfExpansion(path) {
  const rules = Object.keys(readExpansion(path)).filter((type) => type.endsWith("Rules"));
  if (rules.length === 0) throw new Error(`${path} has no type NAMERules.`);
  return rules[0].slice(0, -"Rules".length).toLowerCase();
}

function merge(documents, path) {
  const [name, types] = [nameOfExpansion(path), readExpansion(path)];
  const prefix = name[0].toUpperCase() + name.slice(1);
  const shared = documents["formats.yaml"].$defs;
  for (const [type, schema] of Object.entries(types)) {
    if (type in shared) throw new Error(`${basename(path)} defines ${type} again.`);
    shared[type] = schema;
  }

  const refTo = (suffix) => ({ $ref: `formats.yaml#/$defs/${prefix}${suffix}` });
  for (const [suffix, [file, owner, memberOf]] of Object.entries(extended)) {
    if (types[prefix + suffix])
      documents[file].$defs[owner].properties[name] = memberOf(refTo(suffix));
  }
  if (types[`${prefix}Order`]) shared.Order.oneOf.push(refTo("Order"));
}

/** Each document by its file's name. `more` are expansions' files from outside schema/expansions. */
export function loadSchema(more = []) {
  const documents = Object.fromEntries(
    yamlIn("schema").map((file) => [file, parse(readFileSync(`schema/${file}`, "utf8"))]),
  );
  const own = yamlIn("schema/expansions").map((file) => `schema/expansions/${file}`);
  for (const path of [...own, ...more]) merge(documents, path);
  return documents;
}
