// Checks the types of the tests' own expansion, which `npx tsc` does not see. Its schema and its
// messages are added in memory. Usage, from the repository's root, after a build of the client:
//   node scripts/check-client-expansion.mjs
import { resolve } from "node:path";
import ts from "typescript";
import { loadSchema } from "../schema/load.mjs";
import { pathOfCatalogue, readCatalogue } from "../schema/messages.mjs";
import { typesOfApi } from "../web/api.mjs";
import { typesOfMessages } from "../web/messages.mjs";
import { report } from "./client-sources.mjs";

const folder = "tests/expansion";
const generated = {
  [resolve("web/src/generated/api.ts")]: await typesOfApi(loadSchema([`${folder}/schema.yaml`])),
  [resolve("web/src/generated/messages.ts")]: typesOfMessages(
    readCatalogue(pathOfCatalogue("en"), [`${folder}/messages.json`]),
  ),
};

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const include = [...config.include, `${folder}/client`];
const { options, fileNames } = ts.parseJsonConfigFileContent({ ...config, include }, ts.sys, ".");
const host = ts.createCompilerHost(options);
host.readFile = (path) => generated[resolve(path)] ?? ts.sys.readFile(path);

const diagnostics = ts.getPreEmitDiagnostics(ts.createProgram(fileNames, options, host));
report(diagnostics.map((one) => ts.formatDiagnostic(one, host)));
