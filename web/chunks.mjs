// esbuild makes a chunk for each set of entry points that share some code, and does not know that
// a lazy module's importer has always been loaded before it. That gives dozens of tiny chunks,
// which compress badly. Saying so, by an import, lets it join them.
import { resolve } from "node:path";

const isLazy = ({ kind }) => kind === "dynamic-import";

function staticClosure(inputs, entry) {
  const reached = new Set([entry]);
  for (const path of reached) {
    for (const one of inputs[path]?.imports ?? []) if (!isLazy(one)) reached.add(one.path);
  }
  return reached;
}

/** For each lazy module, by its absolute path, an entry point that is sure to be loaded already. */
export function loadedBefore({ inputs }, main) {
  const imports = Object.entries(inputs).flatMap(([from, input]) =>
    input.imports.map((one) => ({ from, ...one })),
  );
  const lazy = [...new Set(imports.filter(isLazy).map(({ path }) => path))];
  const closures = [main, ...lazy].map((entry) => [entry, staticClosure(inputs, entry)]);

  function parentOf(path) {
    // Its importer is on every page, but only the game's screen asks for it.
    if (path.endsWith("/inGame.tsx")) return "web/src/game/screen/GamePage.tsx";
    const importers = imports.filter((one) => one.path === path);
    const parents = closures.filter(([, closure]) =>
      importers.some(({ from }) => closure.has(from)),
    );
    return parents.length === 1 && importers.every(isLazy) ? parents[0][0] : main;
  }
  return new Map(lazy.map((path) => [resolve(path), resolve(parentOf(path))]));
}
