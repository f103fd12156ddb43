// Holds a translation to English: every message, with the same arguments, tags and choices.
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { isServerKey, pathOfCatalogue, readMessages } from "../schema/messages.mjs";

const childrenOf = ({ options = {}, children = [] }) => [
  ...children,
  ...Object.values(options).flatMap((option) => option.value),
];
const allElements = (elements) => elements.flatMap((one) => [one, ...allElements(childrenOf(one))]);
const elementsOf = (key, text) => allElements(parse(text, { ignoreTag: isServerKey(key) }));

/** A quantity may be a plural in one language and a plain number in another. */
function useOf({ type, value, style, options, offset }) {
  switch (type) {
    case TYPE.tag:
      return `<${value}>`;
    case TYPE.select:
      return `{${value}, select, ${Object.keys(options).sort().join(" ")}}`;
    case TYPE.plural:
      return offset ? `{${value}, plural, offset:${offset}}` : `{${value}, number}`;
    case TYPE.number: {
      const skeleton = style?.tokens.map(({ stem }) => stem).join(" ");
      return skeleton ? `{${value}, number, ::${skeleton}}` : `{${value}, number}`;
    }
    case TYPE.argument:
      return `{${value}}`;
  }
}

const hasSingular = (elements, name) =>
  elements.some(({ value, options = {} }) => value === name && (options.one ?? options["=1"]));

function* problemsOfPlurals(original, own, language) {
  for (const { value, options, pluralType } of own.filter(({ type }) => type === TYPE.plural)) {
    const rules = new Intl.PluralRules(language, { type: pluralType });
    const forms = rules.resolvedOptions().pluralCategories;
    for (const form of Object.keys(options)) {
      if (!form.startsWith("=") && !forms.includes(form))
        yield `gives ${value} the form "${form}", which the language has not`;
    }
    // Only this form is demanded: in these languages "many" is for millions, where "other" serves.
    if (forms.includes("one") && hasSingular(original, value) && !hasSingular(own, value))
      yield `gives ${value} no form for one`;
  }
}

function* problemsOfText(key, english, text, language) {
  const [original, own] = [english, text].map((one) => elementsOf(key, one));
  const [wanted, given] = [original, own].map((all) => new Set(all.map(useOf).filter(Boolean)));
  for (const use of wanted) if (!given.has(use)) yield `lacks ${use}`;
  for (const use of given) if (!wanted.has(use)) yield `has ${use}, which English has not`;
  yield* problemsOfPlurals(original, own, language);
}

export function* problemsOfTranslation(
  language,
  english,
  own = readMessages(pathOfCatalogue(language)),
) {
  const path = pathOfCatalogue(language);
  for (const key of new Set([english, own].flatMap(Object.keys))) {
    if (!(key in own)) yield `${path}: ${key} is not translated.`;
    else if (!(key in english)) yield `${path}: ${key} is not in English.`;
    else
      for (const problem of problemsOfText(key, english[key], own[key], language))
        yield `${path}: ${key} ${problem}.`;
  }
}
