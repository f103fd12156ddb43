// Holds the client's layers: a file imports only from its own folder and from those listed before
// it. Usage, from the repository's root: node scripts/check-client-layers.mjs
import { dirname, join, relative } from "node:path";
import ts from "typescript";
import { parseSources, report } from "./client-sources.mjs";

/** The folders of web/src, the lowest first. `/**` takes in a folder's own folders. */
const layers = [
  "generated", // made from the schema and the catalogue
  "text", // messages and formats
  "base", // storage, time, toasts and questions
  "api", // requests and events
  "session", // who is signed in
  "styles/**",
  "ui", // forms, dialogs and hooks
  "board", // drawing any map
  "site", // the frame round every page
  "talk", // chat
  "maps/**", // choosing, drawing and uploading maps
  "lobby/**", // finding, creating and joining games
  "game/model", // a position, and the names of things
  "game/orders", // the draft, and saving it
  "game/state", // all else that an open game keeps
  "game/commands", // what a player can do, and what an expansion may add
  "game/sync", // following the server
  "game/draw", // painting a game
  "game/widgets", // buttons and links for a game's screen
  "console/basic", // the BASIC interpreter
  "console",
  "tutorial",
  "expansions/**",
  "game/screen",
  "notify/**", // the pages from here on
  "account",
  "profile",
  "admin",
  "reference",
  ".", // the entry points
];

const root = "web/src";

function layerOf(path) {
  const folder = dirname(relative(root, path));
  return layers.findIndex((layer) => {
    if (layer.endsWith("/**")) return `${folder}/`.startsWith(layer.slice(0, -"**".length));
    return folder === layer;
  });
}

/** An expansion's folder, or nothing. No expansion may use another. */
const expansionOf = (path) => /^web\/src\/expansions\/([^/]+)\//.exec(path)?.[1];

function problemsOf({ fileName, text }) {
  if (layerOf(fileName) < 0) return [`${fileName}: its folder is not in the table of layers.`];
  return ts
    .preProcessFile(text)
    .importedFiles.filter((one) => one.fileName.startsWith("."))
    .map((one) => join(dirname(fileName), one.fileName))
    .flatMap((target) => {
      if (layerOf(target) < 0) return `${fileName}: imports ${target}, which is in no layer.`;
      if (layerOf(target) > layerOf(fileName))
        return `${fileName}: imports ${target}, which is above it.`;
      const [own, other] = [expansionOf(fileName), expansionOf(target)];
      return own && other && own !== other
        ? `${fileName}: imports another expansion, ${other}.`
        : [];
    });
}

report(parseSources(root).flatMap(problemsOf));
