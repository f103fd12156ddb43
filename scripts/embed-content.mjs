// Checks each expansion's content-VERSION.json files against its schema, and writes them as C++ to
// content_data.hpp, so that the engine reads no file. Usage, from the repository's root:
//   node scripts/embed-content.mjs [--check] [FOLDER_OF_EXPANSIONS]
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import Ajv from "ajv/dist/2020.js";
import { loadSchema } from "../schema/load.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { check: { type: "boolean" } },
});
const root = positionals[0] ?? "engine/include/hexmarch";
const formats = loadSchema()["formats.yaml"];
const ajv = new Ajv({ strict: false }).addSchema(formats, "formats.yaml");

function refuse(file, cause) {
  console.error(`${file}: ${cause}`);
  process.exit(1);
}

/** Such as `cards/fire-attack/reach`: an item is named by its id, if it has one. */
function placeOf(content, pointer) {
  let value = content;
  const names = pointer.split("/").slice(1);
  return names
    .map((name) => {
      value = value[name];
      return value?.id ?? name;
    })
    .join("/");
}

function readContent(file, type) {
  let content;
  try {
    content = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch ({ message }) {
    refuse(file, message);
  }
  if (ajv.validate(`formats.yaml#/$defs/${type}`, content)) return content;
  const [{ instancePath, message, params }] = ajv.errors;
  const detail = params.allowedValues?.join(", ") ?? params.additionalProperty ?? "";
  return refuse(file, `${placeOf(content, instancePath)} ${message} ${detail}`.trim());
}

/** Members go in the schema's order, which is that of the C++ types. */
function toCpp(value, given, indent) {
  const schema = given.$ref ? formats.$defs[given.$ref.split("/").at(-1)] : given;
  if (typeof value === "string") return `Word{${JSON.stringify(value)}}`;
  if (typeof value !== "object") return String(value);
  const inner = `${indent}  `;
  if (Array.isArray(value))
    return `{\n${value.map((item) => `${inner}${toCpp(item, schema.items, inner)},\n`).join("")}${indent}}`;
  const members = Object.entries(schema.properties)
    .filter(([name]) => (value[name] ?? null) !== null)
    .map(([name, member]) => `.${name} = ${toCpp(value[name], member, indent)}`);
  return `{${members.join(", ")}}`;
}

function headerOf(name, files) {
  const type = `${name[0].toUpperCase()}${name.slice(1)}Content`;
  const versions = files.map((file) => toCpp(readContent(file, type), formats.$defs[type], "  "));
  return `// Written by scripts/embed-content.mjs from content-*.json. Edit those.
// clang-format off
#pragma once

#include "hexmarch/${name}/content_types.hpp"
#include "hexmarch/expansions/word.hpp"

namespace hexmarch::${name} {

inline constexpr int newest_content = ${files.length};

inline std::vector<Content> make_all_content() {
  std::vector<Content> all;
${versions.map((version) => `  all.push_back(${version});\n`).join("")}  return all;
}

}  // namespace hexmarch::${name}
`;
}

for (const name of readdirSync(root)) {
  const fileOf = (version) => `${root}/${name}/content-${version}.json`;
  const files = [];
  while (existsSync(fileOf(files.length + 1))) files.push(fileOf(files.length + 1));
  if (files.length === 0) continue;

  const [path, header] = [`${root}/${name}/content_data.hpp`, headerOf(name, files)];
  if (existsSync(path) && readFileSync(path, "utf8") === header) continue;
  if (values.check) refuse(path, "it is out of date. Run: node scripts/embed-content.mjs");
  writeFileSync(path, header);
}
