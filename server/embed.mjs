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

const entries = names.map((name, index) => {
  const bytes =
    name === "index.html" ? String(contents[index]).replace("%BUILD%", build) : contents[index];
  const packed = gzipSync(bytes, { level: 9 });
  const escaped = packed.toString("hex").replace(/../g, "\\x$&");
  return `    {${JSON.stringify(`/${name}`)}, {"${escaped}", ${packed.length}}},`;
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
