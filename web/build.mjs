// Builds the browser client. Usage, from the repository's root: node web/build.mjs OUT_DIR
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle, createConfig } from "@redocly/openapi-core";
import { build } from "esbuild";
import openapiTS, { astToString } from "openapi-typescript";
import { trimFonts } from "./fonts.mjs";
import { describeApi } from "./reference.mjs";

const out = process.argv[2];
if (!out) {
  console.error("Usage: node web/build.mjs OUT_DIR");
  process.exit(2);
}

const forBrowsers = {
  bundle: true,
  minify: true,
  target: ["es2022", "safari16.4"],
  logLevel: "warning",
};

async function generateApiTypes() {
  const types = await openapiTS(pathToFileURL("schema/openapi.yaml"), { silent: true });
  mkdirSync("web/src/generated", { recursive: true });
  writeFileSync("web/src/generated/api.ts", astToString(types));
  writeFileSync(
    "web/src/generated/reference.ts",
    `import type { Reference } from "../reference/model";
export const reference: Reference = ${JSON.stringify(describeApi())};`,
  );
}

/** Generators of clients want one file. */
async function bundleApi() {
  const config = await createConfig({});
  const { bundle: whole, problems } = await bundle({ ref: "schema/openapi.yaml", config });
  if (problems.length > 0) throw new Error(problems.map(({ message }) => message).join("\n"));
  mkdirSync(join(out, "api/v1"), { recursive: true });
  writeFileSync(join(out, "api/v1/openapi.json"), JSON.stringify(whole.parsed));
}

/** The page names every chunk that it needs at once, so that they load side by side. */
function writePage(outputs) {
  const url = (path) => `/assets/${basename(path)}`;
  const [script, { cssBundle, imports }] = Object.entries(outputs).find(
    ([, output]) => output.entryPoint === "web/src/main.tsx",
  );
  const icon = Object.keys(outputs).find((path) => basename(path).startsWith("icon-"));
  const tags = [
    `<link rel="icon" href="${url(icon)}">`,
    `<link rel="stylesheet" href="${url(cssBundle)}">`,
    ...imports
      .filter(({ kind }) => kind === "import-statement")
      .map(({ path }) => `<link rel="modulepreload" href="${url(path)}">`),
    `<script type="module" src="${url(script)}"></script>`,
  ];
  const page = readFileSync("web/index.html", "utf8");
  writeFileSync(join(out, "index.html"), page.replace("<!-- assets -->", tags.join("\n    ")));
}

/** The worker in which console programs run is a bundle of its own. Gives its URL. */
async function buildConsoleWorker() {
  const { metafile } = await build({
    ...forBrowsers,
    entryPoints: { basic: "web/src/console/worker.ts" },
    outdir: join(out, "assets"),
    entryNames: "[name]-[hash]",
    metafile: true,
  });
  return `/assets/${basename(Object.keys(metafile.outputs)[0])}`;
}

/** What installing and push need. Browsers keep these addresses, so they hold no hash. */
async function buildInstallables() {
  cpSync("web/src/notify/public", out, { recursive: true });
  await build({
    ...forBrowsers,
    entryPoints: ["web/src/notify/service-worker.ts"],
    outdir: out,
  });
}

rmSync(out, { recursive: true, force: true });
await generateApiTypes();
await trimFonts("web/src/generated");
const { metafile } = await build({
  ...forBrowsers,
  entryPoints: ["web/src/main.tsx"],
  outdir: join(out, "assets"),
  entryNames: "[name]-[hash]",
  publicPath: "/assets",
  define: { CONSOLE_WORKER_URL: JSON.stringify(await buildConsoleWorker()) },
  loader: { ".svg": "file", ".woff2": "file" },
  splitting: true,
  format: "esm",
  metafile: true,
});
writePage(metafile.outputs);
await buildInstallables();
await bundleApi();
