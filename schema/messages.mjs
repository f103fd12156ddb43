// Reads the catalogues of messages: schema/messages/LANGUAGE.json, from key to ICU MessageFormat.
import { readdirSync, readFileSync } from "node:fs";

export const readMessages = (path) => JSON.parse(readFileSync(path, "utf8"));

export const pathOfCatalogue = (language) => `schema/messages/${language}.json`;

export const isServerKey = (key) => key.startsWith("server.");

/** English comes first. */
export function allLanguages() {
  const found = readdirSync("schema/messages")
    .filter((file) => file.endsWith(".json"))
    .map((file) => file.slice(0, -".json".length));
  return [...new Set(["en", ...found])];
}

/**
 * The client's messages in the language of a file, with English in the gaps. `more` are files of
 * further English ones.
 */
export function readCatalogue(path, more = []) {
  const all = Object.assign({}, ...[pathOfCatalogue("en"), ...more, path].map(readMessages));
  return Object.fromEntries(Object.entries(all).filter(([key]) => !isServerKey(key)));
}
