// Puts the messages of one language into the client. Each is parsed here, and goes into the module
// that uses it. So a page loads its own messages with its code, and no keys and no parser.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** As in src/text/rich.tsx. */
const plainTags = ["b", "bdi", "code", "small", "strong"];

const typeOfArgument = {
  [TYPE.argument]: "Text",
  [TYPE.number]: "number",
  [TYPE.plural]: "number",
  [TYPE.select]: "string | boolean",
  [TYPE.date]: "Date",
  [TYPE.time]: "Date",
  [TYPE.tag]: "(children: Text) => Text",
};

function* elementsIn(message) {
  for (const element of message) {
    yield element;
    yield* elementsIn(element.children ?? []);
    for (const option of Object.values(element.options ?? {})) yield* elementsIn(option.value);
  }
}

function typeOfArguments(text) {
  const members = new Map();
  for (const { type, value } of elementsIn(parse(text))) {
    if (!typeOfArgument[type]) continue;
    // Only `rich` can fill a tag, and `t` has no `Text` but strings.
    const isPlain = type === TYPE.tag && plainTags.includes(value);
    if (isPlain) members.set("tags", "tags?: never");
    else members.set(value, `${value}: ${typeOfArgument[type]}`);
  }
  return members.size > 0 ? `{ ${[...members.values()].join("; ")} }` : "undefined";
}

/** The text of src/generated/messages.ts. Only tests, which run in Node, use its values. */
export function typesOfMessages(catalogue) {
  const entries = Object.entries(catalogue).map(
    ([key, text]) => `  "${key}": ${typeOfArguments(text)};`,
  );
  return `export interface MessageArguments<Text> {
${entries.join("\n")}
}
export const locale: string = ${JSON.stringify(catalogue["format.locale"])};
export const catalogue: Record<string, string> = ${JSON.stringify(catalogue, null, 2)};
`;
}

function messageOf(catalogue, key) {
  if (!(key in catalogue)) throw new Error(`The catalogue has no message "${key}".`);
  return parse(catalogue[key]);
}

/** Keeps the source's lines where they are. */
function withMessages(source, catalogue) {
  const parsed = [];
  const body = source.replace(
    /\b(t|rich)\((\s*)"([\w.]+)"(,?\s*\))?/g,
    (_, call, space, key, end = "") => {
      const message = messageOf(catalogue, key);
      const isPlain = call === "t" && end && message.every(({ type }) => type === TYPE.literal);
      if (isPlain)
        return `(${space}${JSON.stringify(message.map(({ value }) => value).join(""))}${end.replace(",", "")}`;
      parsed.push(`const $message${parsed.length} = ${JSON.stringify(message, withoutDefaults)};`);
      return `${call}(${space}$message${parsed.length - 1}${end}`;
    },
  );
  return parsed.join("") + body;
}

/** Leaves out what the formatter does not read, or assumes. */
function withoutDefaults(key, value) {
  const isDefault =
    value === null ||
    (key === "offset" && value === 0) ||
    (key === "pluralType" && value === "cardinal");
  return isDefault || key === "tokens" ? undefined : value;
}

/** Fills each `%key%` of a page or a manifest. */
export function fillMessages(text, catalogue) {
  return text.replace(/%(\w+\.[\w.]+)%/g, (_, key) =>
    messageOf(catalogue, key)
      .map(({ value }) => value)
      .join(""),
  );
}

/** An esbuild plugin. Only one plugin can load a file, so `amend` does whatever else is due. */
export function inlineMessages(catalogue, amend = (source) => source) {
  const parser = "@formatjs/icu-messageformat-parser";
  return {
    name: "messages",
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${parser}$`) }, () => ({
        path: createRequire(import.meta.url).resolve(`${parser}/no-parser.js`),
      }));
      build.onLoad({ filter: /generated.messages\.ts$/ }, () => ({
        contents: `export const catalogue = {}, locale = ${JSON.stringify(catalogue["format.locale"])};`,
      }));
      build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => ({
        contents: withMessages(amend(await readFile(path, "utf8"), path), catalogue),
        loader: "default",
      }));
    },
  };
}
