// Holds the client's imports to the layers that docs/architecture.md draws.
import { dirname, join, relative } from "node:path";
import ts from "typescript";
import { parseSources, report } from "./client-sources.mjs";
import { layersDrawnFor } from "./layers.mjs";

const root = "web/src";
const heights = layersDrawnFor(root);

/** The drawn folder that holds a file. One that ends in `/*` takes in its own folders. */
function layerOf(path) {
  const folder = dirname(relative(root, path));
  return [...heights.keys()].find((layer) =>
    layer.endsWith("/*") ? `${folder}/`.startsWith(layer.slice(0, -1)) : folder === layer,
  );
}

/** An expansion's folder, or nothing. No expansion may use another. */
const expansionOf = (path) => /^web\/src\/expansions\/([^/]+)\//.exec(path)?.[1];

function problemsOf({ fileName, text }) {
  if (!layerOf(fileName)) return [`${fileName}: its folder is not drawn in docs/architecture.md.`];
  return ts
    .preProcessFile(text)
    .importedFiles.filter((one) => one.fileName.startsWith("."))
    .map((one) => join(dirname(fileName), one.fileName))
    .flatMap((target) => {
      const [from, to] = [layerOf(fileName), layerOf(target)];
      if (!to) return `${fileName}: imports ${target}, which is in no layer.`;
      if (from !== to && heights.get(to) >= heights.get(from))
        return `${fileName}: imports ${target}, which is not in a lower layer.`;
      const [own, other] = [expansionOf(fileName), expansionOf(target)];
      return own && other && own !== other
        ? `${fileName}: imports another expansion, ${other}.`
        : [];
    });
}

report(parseSources(root).flatMap(problemsOf));
