// Turns the built client into one C++ file. Usage: node embed.mjs FOLDER OUT.cpp
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const [folder, out] = process.argv.slice(2);
const names = readdirSync(folder, { recursive: true })
  .filter((name) => statSync(join(folder, name)).isFile())
  .sort();
const contents = names.map((name) => readFileSync(join(folder, name)));
const build = createHash("sha256").update(Buffer.concat(contents)).digest("hex").slice(0, 12);

const literal = (bytes) => `{"${bytes.toString("hex").replace(/../g, "\\x$&")}", ${bytes.length}}`;
const entries = names.map((name, index) => {
  const stamp = (page) => Buffer.from(String(page).replace("%BUILD%", build));
  const bytes = name === "index.html" ? stamp(contents[index]) : contents[index];
  const packed = gzipSync(bytes, { level: 9 });
  return `    {${JSON.stringify(`/${name}`)}, ${literal(bytes)}, ${literal(packed)}},`;
});

writeFileSync(
  out,
  `#include "net/client_files.hpp"

namespace hexmarch::server {

static constexpr ClientFile files[] = {
${entries.join("\n")}
};

ClientFiles embedded_client() { return {"${build}", files}; }

}  // namespace hexmarch::server
`,
);
