// Makes the API's types and its one-file description from the schema's documents.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle, createConfig } from "@redocly/openapi-core";
import openapiTS, { astToString } from "openapi-typescript";

/** Both libraries follow references from file to file, so the merged documents are written out. */
async function withFiles(documents, use) {
  const folder = mkdtempSync(join(tmpdir(), "hexmarch-schema-"));
  try {
    for (const [file, document] of Object.entries(documents)) {
      writeFileSync(join(folder, file), JSON.stringify(document));
    }
    return await use(join(folder, "openapi.yaml"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function typesOfApi(documents) {
  return withFiles(documents, async (root) =>
    astToString(await openapiTS(pathToFileURL(root), { silent: true })),
  );
}

/** Generators of clients want one file. */
export function bundleApi(documents) {
  return withFiles(documents, async (ref) => {
    const { bundle: whole, problems } = await bundle({ ref, config: await createConfig({}) });
    if (problems.length > 0) throw new Error(problems.map(({ message }) => message).join("\n"));
    return JSON.stringify(whole.parsed);
  });
}
