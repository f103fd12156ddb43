// Holds the engine's and the server's includes to the layers that docs/architecture.md draws.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { layersDrawnFor } from "./layers.mjs";

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.[ch]pp$/.test(name))
    .map((name) => `${folder}/${name}`);
const includesOf = (file) =>
  [...readFileSync(file, "utf8").matchAll(/^#include [<"](.+)[>"]/gm)].map((found) => found[1]);
const isOurs = (include) => existsSync(`server/${include}`);

/** Every header of the server that a file includes, directly or not. */
function reachedFrom(file, reached = new Set()) {
  for (const include of includesOf(file).filter(isOurs)) {
    if (reached.has(include)) continue;
    reached.add(include);
    reachedFrom(`server/${include}`, reached);
  }
  return reached;
}

const heights = layersDrawnFor("server");
const faults = [];

for (const file of sourcesIn("server").filter((name) => name !== "server/main.cpp")) {
  const folder = file.split("/")[1];
  const forbid = (rule, includes) =>
    faults.push(...includes.map((one) => `${file}: ${one}: ${rule}`));
  const only = (owner, rule, pattern, includes) => {
    if (folder !== owner)
      forbid(
        rule,
        includes.filter((one) => pattern.test(one)),
      );
  };
  const direct = includesOf(file);
  const reached = [...reachedFrom(file)];

  if (!heights.has(folder)) faults.push(`${file}: its folder is not drawn in docs/architecture.md`);
  const isBelow = (other) => other === folder || heights.get(other) < heights.get(folder);
  forbid(
    "it is not in a lower layer",
    direct.filter((one) => isOurs(one) && !isBelow(one.split("/")[0])),
  );
  if (folder === "api")
    forbid(
      "routes never use the store",
      direct.filter((one) => one.startsWith("store/")),
    );
  only("net", "Beast belongs in net/", /^boost\/beast/, direct);
  only("store", "SQL belongs in store/", /^(sqlite3|store\/(sqlite|rows)\.)/, [
    ...direct,
    ...reached,
  ]);
  only("game", "a whole position stays in game/", /^game\/turn_state\./, reached);
  const definitions = /^hexmarch\/(impl|bots|worlds)\/|\/(list|for_each|\w*dispatch)\.hpp$/;
  forbid(
    "the server knows no expansion, and compiles no rule",
    direct.filter((one) => definitions.test(one)),
  );
}

for (const file of sourcesIn("engine").filter((name) => !name.includes("/json/"))) {
  for (const include of includesOf(file)) {
    if (/^(\w+|hexmarch\/(?!json\/).*)$/.test(include)) continue;
    faults.push(`${file}: ${include}: outside json/, the engine needs only the standard library`);
  }
}

for (const fault of new Set(faults)) console.error(fault);
process.exit(faults.length > 0 ? 1 : 0);
