// Checks each expansion's content-VERSION.json files against its schema, and writes them as C++ to
// content_data.hpp, so that the engine reads no file. Usage, from the repository's root:
//   node scripts/embed-content.mjs [--check] [FOLDER_OF_EXPANSIONS]
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import Ajv from "ajv/dist/2020.js";
import { loadSchema } from "../schema/load.mjs";
import { pathOfCatalogue, readMessages } from "../schema/messages.mjs";
import { faultsOfEvents } from "./check-events.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { check: { type: "boolean" } },
});
const root = positionals[0] ?? "engine/include/hexmarch";
const formats = loadSchema()["formats.yaml"];
const ajv = new Ajv({ strict: false }).addSchema(formats, "formats.yaml");
const english = readMessages(pathOfCatalogue("en"));
const furtherChecks = { VoyageContent: faultsOfEvents };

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
  if (!ajv.validate(`formats.yaml#/$defs/${type}`, content)) {
    const [{ instancePath, message, params }] = ajv.errors;
    const detail = params.allowedValues?.join(", ") ?? params.additionalProperty ?? "";
    refuse(file, `${placeOf(content, instancePath)} ${message} ${detail}`.trim());
  }
  const faults = [...(furtherChecks[type]?.(content, formats.$defs, english) ?? [])];
  if (faults.length > 0) refuse(file, faults.join(`\n${file}: `));
  return content;
}

/** A value and all in it, as rows of a table of ContentNode. An object in a list begins a line. */
function toNodes(value, name = "") {
  if (typeof value === "string") return `{"${name}", 0, ${JSON.stringify(value)}},`;
  if (typeof value !== "object") return `{"${name}", ${Number(value)}},`;
  const parts = Object.entries(value).filter(([, part]) => part !== null);
  const own = parts.map(([key, part]) => toNodes(part, Array.isArray(value) ? "" : key));
  return `${name ? "" : "\n  "}{"${name}", ${parts.length}},${own.join("")}`;
}

function headerOf(name, files) {
  const type = `${name[0].toUpperCase()}${name.slice(1)}Content`;
  const tables = files.map((file, index) => {
    const nodes = toNodes(readContent(file, type));
    return `inline constexpr auto content_${index + 1} = std::to_array<ContentNode>({${nodes}\n});\n`;
  });
  const versions = files.map((_, index) => `ContentReader(content_${index + 1}).read<Content>()`);
  return `// Written by scripts/embed-content.mjs from content-*.json. Edit those.
// clang-format off
#pragma once

#include "hexmarch/${name}/content_types.hpp"
#include "hexmarch/expansions/content_node.hpp"

namespace hexmarch::${name} {

inline constexpr int newest_content = ${files.length};

${tables.join("\n")}
inline std::vector<Content> make_all_content() {
  return {${versions.join(", ")}};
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
