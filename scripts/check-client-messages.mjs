// Checks the catalogues of messages, and that the client takes its words from them.
// Usage, from the repository's root: node scripts/check-client-messages.mjs
import { readFileSync } from "node:fs";
import { parse } from "@formatjs/icu-messageformat-parser";
import ts from "typescript";
import { allLanguages, isServerKey, pathOfCatalogue, readMessages } from "../schema/messages.mjs";
import { problemsOfTranslation } from "./check-translations.mjs";
import { nodesOf, parseSources, placeOf, report } from "./client-sources.mjs";

/** Attributes, and props of our components, that people read. */
const readAttribute =
  /^(alt|aria-(label|description|valuetext)|title|placeholder|label|hint|text|empty|why|what|button|action|question|disabledReason)$/;

/** Two words that begin a sentence. */
const sentence = /^[A-Z][a-z]*[,:]? [a-z]+\b/;

/** They name messages as `%key%`. */
const templates = ["web/index.html", "web/src/notify/public/manifest.webmanifest"];

function* problemsOfMessage(key, text) {
  if (typeof text !== "string" || (text === "" && !key.endsWith("Separator")))
    return yield "is empty";
  if (!isServerKey(key) && !/^[a-z]\w*(\.[a-z][a-zA-Z]*)+$/.test(key))
    yield "is not in dotted camelCase";
  if (/'[{}]/.test(text)) yield "has ' before a brace, which hides the brace. Write ’";
  try {
    parse(text, { ignoreTag: isServerKey(key) });
  } catch ({ message }) {
    yield `does not parse: ${message}`;
  }
}

function* problemsOfFile(path) {
  const messages = readMessages(path);
  const keys = Object.keys(messages);
  const misplaced = keys.find((key, index) => index > 0 && key < keys[index - 1]);
  if (misplaced) yield `${path}: ${misplaced} is out of order.`;
  for (const key of keys) {
    for (const problem of problemsOfMessage(key, messages[key]))
      yield `${path}: ${key} ${problem}.`;
  }
}

const isMessageCall = (node) =>
  ts.isCallExpression(node) && /^(t|rich)$/.test(node.expression.getText());

/** Whether a literal may become the value of an attribute that people read, or a child's text. */
function isShown(literal) {
  let node = ts.isTemplateSpan(literal.parent) ? literal.parent : literal;
  const passesOn = ({ parent }) =>
    ts.isTemplateSpan(parent) ||
    ts.isTemplateExpression(parent) ||
    ts.isParenthesizedExpression(parent) ||
    ts.isConditionalExpression(parent) ||
    ts.isJsxExpression(parent) ||
    (ts.isBinaryExpression(parent) && !/=/.test(parent.operatorToken.getText()));
  while (passesOn(node)) node = node.parent;
  return ts.isJsxAttribute(node.parent)
    ? readAttribute.test(node.parent.name.getText())
    : ts.isJsxExpression(node);
}

function isProse(node) {
  if (ts.isJsxText(node)) return /\p{L}/u.test(node.text);
  if (!ts.isStringLiteral(node) && !ts.isTemplateLiteralToken(node)) return false;
  // An Error is for programmers.
  const isError = ts.findAncestor(node, ts.isNewExpression)?.expression.getText() === "Error";
  return (sentence.test(node.text) && !isError) || (/\p{L}/u.test(node.text) && isShown(node));
}

/** `own` are the messages that this folder must use up, and `shared` others that it may use. */
function* problemsOfSources(folder, own, shared, usedElsewhere = []) {
  const used = new Set(usedElsewhere);
  for (const node of parseSources(folder).flatMap((source) => [...nodesOf(source)])) {
    if (isProse(node))
      yield `${placeOf(node)}: ${JSON.stringify(node.text.trim())} belongs in the catalogue.`;
    if (!isMessageCall(node)) continue;
    const [key] = node.arguments;
    if (!ts.isStringLiteral(key)) yield `${placeOf(node)}: write the key as a literal.`;
    else if (isServerKey(key.text) || !(key.text in own || key.text in shared)) {
      yield `${placeOf(node)}: the client has no message ${key.text}.`;
    }
    used.add(key.text);
  }
  for (const key of Object.keys(own)) {
    if (!used.has(key) && !isServerKey(key)) yield `${folder} does not use the message ${key}.`;
  }
}

function* problemsOfUse() {
  const english = readMessages(pathOfCatalogue("en"));
  const inTemplates = templates.flatMap(
    (path) => readFileSync(path, "utf8").match(/(?<=%)\w+\.[\w.]+(?=%)/g) ?? [],
  );
  yield* problemsOfSources("web/src", english, {}, ["format.locale", ...inTemplates]);
  yield* problemsOfSources(
    "tests/expansion/client",
    readMessages("tests/expansion/messages.json"),
    english,
  );
  for (const language of allLanguages().slice(1)) yield* problemsOfTranslation(language, english);
}

const unsound = [...allLanguages().map(pathOfCatalogue), "tests/expansion/messages.json"].flatMap(
  (path) => [...problemsOfFile(path)],
);
report(unsound.length > 0 ? unsound : [...problemsOfUse()]);
