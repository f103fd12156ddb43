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

/** Those that have any of the client's messages. */
export function clientLanguages() {
  return allLanguages().filter(
    (language) => !Object.keys(readMessages(pathOfCatalogue(language))).every(isServerKey),
  );
}

/**
 * The client's messages in a language, with English in the gaps. `more` are files of further
 * English ones.
 */
export function readCatalogue(language, more = []) {
  const [english, own] = ["en", language].map((one) => readMessages(pathOfCatalogue(one)));
  const all = Object.assign(english, ...more.map(readMessages), { "format.locale": language }, own);
  return Object.fromEntries(Object.entries(all).filter(([key]) => !isServerKey(key)));
}
