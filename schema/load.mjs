// Reads the API's schema, with each expansion's file merged into the classic ones.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";

function yamlIn(folder) {
  return existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".yaml")) : [];
}

/** Its types are about to move to formats.yaml, so their references lose any folder. */
function readExpansion(path) {
  const withoutFolder = (key, value) => (key === "$ref" ? value.replace(/^[^#]*\//, "") : value);
  return parse(readFileSync(path, "utf8"), withoutFolder).$defs;
}

/** An expansion's name in `rules`, from that of its first type called `NAMERules`. */
function nameOfExpansion(path) {
  const rules = Object.keys(readExpansion(path)).find((type) => type.endsWith("Rules"));
  if (!rules) throw new Error(`${path} has no type NAMERules.`);
  return rules.slice(0, -"Rules".length).toLowerCase();
}

function merge(documents, path) {
  const [name, own] = [nameOfExpansion(path), readExpansion(path)];
  const [formats, turns] = [documents["formats.yaml"].$defs, documents["turns.yaml"].$defs];
  for (const [type, schema] of Object.entries(own)) {
    if (type in formats) throw new Error(`${path} defines ${type} again.`);
    formats[type] = schema;
  }

  const addMember = (owner, schema) => Object.assign(owner.properties, { [name]: schema });
  /** What becomes of NAMERules, NAMEOrder and so on. An expansion may leave out all but the first. */
  const merges = {
    Rules: (ref) => addMember(formats.Ruleset, ref),
    Setup: (ref) => addMember(formats.Setup, ref),
    Order: (ref) => formats.Order.oneOf.push(ref),
    State: (ref) => addMember(formats.Scenario.properties.position, ref),
    Seen: (ref) => addMember(turns.View, ref),
    Forecast: (ref) => addMember(turns.Preview, ref),
    Event: (ref) =>
      addMember(turns.Report, {
        type: "object",
        required: ["events"],
        properties: { events: { type: "array", items: ref } },
      }),
    Code: (_, schema) => {
      const { code } = formats.OrderProblem.properties;
      code.enum = [...new Set([...code.enum, ...schema.enum])];
    },
  };
  for (const [suffix, mergeType] of Object.entries(merges)) {
    const type = name[0].toUpperCase() + name.slice(1) + suffix;
    if (own[type]) mergeType({ $ref: `formats.yaml#/$defs/${type}` }, own[type]);
  }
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
