// Builds the browser client. Usage, from the repository's root:
//   node web/build.mjs OUT_DIR [--with FOLDER] [--language FILE]
// FOLDER holds one more expansion: schema.yaml, messages.json and client/entry.ts.
// FILE is a catalogue named for its language. It is then the only one beside English.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { loadSchema } from "../schema/load.mjs";
import { allLanguages, pathOfCatalogue, readCatalogue } from "../schema/messages.mjs";
import { bundleApi, typesOfApi } from "./api.mjs";
import { loadedBefore } from "./chunks.mjs";
import { writeShared } from "./files.mjs";
import { trimFonts } from "./fonts.mjs";
import { fillMessages, inlineMessages, typesOfMessages } from "./messages.mjs";
import { describeApi } from "./reference.mjs";
import { adoptOptionalStyles } from "./styles.mjs";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { with: { type: "string", multiple: true }, language: { type: "string" } },
});
if (positionals.length !== 1) {
  console.error("Usage: node web/build.mjs OUT_DIR [--with FOLDER] [--language FILE]");
  process.exit(2);
}
const [out] = positionals;
const added = (name) => (values.with ?? []).map((folder) => join(folder, name));
const english = pathOfCatalogue("en");
const catalogues = values.language
  ? [english, values.language]
  : allLanguages().map(pathOfCatalogue);
const languageOf = (path) => basename(path, ".json");

const forBrowsers = {
  bundle: true,
  minify: true,
  target: ["es2022", "safari16.4"],
  logLevel: "warning",
  charset: "utf8",
};
const hashed = {
  ...forBrowsers,
  outdir: join(out, "assets"),
  entryNames: "[name]-[hash]",
  metafile: true,
};
const urlOf = (path) => `/assets/${basename(path)}`;

function referenceModule(documents) {
  return `import type { Reference } from "../reference/model";
export const reference: Reference = ${JSON.stringify(describeApi(documents))};`;
}

/** These are the same for every build, since two may run at once. `--with` changes none. */
async function writeGenerated() {
  const documents = loadSchema();
  writeShared("web/src/generated/api.ts", await typesOfApi(documents));
  writeShared("web/src/generated/reference.ts", referenceModule(documents));
  writeShared("web/src/generated/messages.ts", typesOfMessages(readCatalogue(english)));
  await trimFonts("web/src/generated");
}

/** An esbuild plugin that adds the expansions of `--with`, in memory. */
function addExpansions(documents) {
  const lines = (values.with ?? []).map((folder, index) => {
    const path = JSON.stringify(resolve(folder, "client/entry"));
    return `import { entry as more${index} } from ${path};\nexpansionEntries.push(more${index});`;
  });
  return {
    name: "expansions",
    setup({ onLoad }) {
      onLoad({ filter: /src.expansions.list\.ts$/ }, ({ path }) => ({
        contents: [readFileSync(path, "utf8"), ...lines].join("\n"),
        loader: "ts",
      }));
      onLoad({ filter: /generated.reference\.ts$/ }, () => ({
        contents: referenceModule(documents),
        loader: "ts",
      }));
    },
  };
}

/** Gives the URL of a script that is a bundle of its own. */
async function buildScript(name, path, options) {
  const { metafile } = await build({ ...hashed, entryPoints: { [name]: path }, ...options });
  return urlOf(Object.keys(metafile.outputs)[0]);
}

/** Bundles the pages twice: the first time only to learn what imports what. */
async function bundlePages(pluginsWith, define) {
  const main = "web/src/main.tsx";
  const options = {
    ...hashed,
    entryPoints: [main],
    publicPath: "/assets",
    define,
    loader: { ".svg": "file", ".woff2": "file" },
    jsx: "automatic",
    jsxImportSource: "preact",
    splitting: true,
    format: "esm",
    write: false,
  };
  const parents = loadedBefore(
    (await build({ ...options, plugins: pluginsWith() })).metafile,
    main,
  );
  const importParent = (source, path) =>
    parents.has(path) ? `${source}\nimport ${JSON.stringify(parents.get(path))};` : source;
  const { metafile, outputFiles } = await build({ ...options, plugins: pluginsWith(importParent) });

  const outputs = Object.entries(metafile.outputs);
  const [script, { cssBundle, imports }] = outputs.find(
    ([, { entryPoint }]) => entryPoint === main,
  );
  // The main style sheet has every style that is not optional.
  for (const { path, contents } of outputFiles) {
    if (!path.endsWith(".css") || path === resolve(cssBundle)) writeFileSync(path, contents);
  }
  const chunks = imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
  return {
    icon: urlOf(outputs.find(([path]) => basename(path).startsWith("icon-"))[0]),
    style: urlOf(cssBundle),
    scripts: [script, ...chunks].map(urlOf),
  };
}

/** Gives the URLs of what a page needs at once. Its first script is the one to run. */
async function buildLanguage(path, documents) {
  const language = languageOf(path);
  const catalogue = readCatalogue(path, added("messages.json"));
  const pluginsWith = (amend) => [
    addExpansions(documents),
    adoptOptionalStyles(forBrowsers),
    inlineMessages(catalogue, amend),
  ];
  const plugins = pluginsWith();
  // Browsers keep a service worker's address, so it holds no hash.
  const serviceWorker = language === "en" ? "service-worker.js" : `service-worker.${language}.js`;
  await build({
    ...forBrowsers,
    entryPoints: ["web/src/notify/service-worker.ts"],
    outfile: join(out, serviceWorker),
    plugins,
  });
  const consoleWorker = await buildScript("basic", "web/src/console/worker.ts", { plugins });

  return bundlePages(pluginsWith, {
    LANGUAGES: JSON.stringify(catalogues.map(languageOf).join()),
    CONSOLE_WORKER_URL: JSON.stringify(consoleWorker),
    SERVICE_WORKER_URL: JSON.stringify(`/${serviceWorker}`),
  });
}

/** The page's one script, which picks a language's scripts and loads them side by side. */
function buildChooser(bundles) {
  const byLanguage = Object.fromEntries(
    [...bundles].map(([language, { scripts }]) => [language, scripts]),
  );
  const define = { SCRIPTS_BY_LANGUAGE: JSON.stringify(byLanguage) };
  return buildScript("language", "web/src/chooseLanguage.ts", { define, format: "esm" });
}

async function writePage(bundles) {
  const { icon, style } = bundles.get("en");
  const script = await buildChooser(bundles);
  const tags = [
    `<link rel="icon" href="${icon}">`,
    `<link rel="stylesheet" href="${style}">`,
    `<script type="module" src="${script}"></script>`,
  ];
  const inEnglish = (path) => fillMessages(readFileSync(path, "utf8"), readCatalogue(english));
  writeFileSync(
    join(out, "index.html"),
    inEnglish("web/index.html").replace("<!-- assets -->", tags.join("\n    ")),
  );
  cpSync("web/src/notify/public", out, { recursive: true });
  writeFileSync(
    join(out, "manifest.webmanifest"),
    inEnglish("web/src/notify/public/manifest.webmanifest"),
  );
}

rmSync(out, { recursive: true, force: true });
await writeGenerated();
const documents = loadSchema(added("schema.yaml"));
const bundles = new Map();
for (const path of catalogues) bundles.set(languageOf(path), await buildLanguage(path, documents));
await writePage(bundles);
mkdirSync(join(out, "api/v1"), { recursive: true });
writeFileSync(join(out, "api/v1/openapi.json"), await bundleApi(documents));
