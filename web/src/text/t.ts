import { IntlMessageFormat } from "intl-messageformat";
import { catalogue, locale, type MessageArguments } from "../generated/messages";

export type MessageKey = keyof MessageArguments<unknown>;

/** In a bundle, the build has put the parsed message where its key stood: see web/messages.mjs. */
type KeyOrParsed = MessageKey | ReturnType<IntlMessageFormat["getAst"]>;

const formats = new Map<KeyOrParsed, IntlMessageFormat>();

export function formatOf(message: KeyOrParsed): IntlMessageFormat {
  const known =
    formats.get(message) ??
    new IntlMessageFormat(
      typeof message === "string" ? (catalogue[message] ?? message) : message,
      locale,
    );
  formats.set(message, known);
  return known;
}

type ArgumentsOf<Key extends MessageKey> = MessageArguments<string>[Key] extends undefined
  ? []
  : [MessageArguments<string>[Key]];

/** A message of schema/messages/en.json in the page's language. Write the key as a literal. */
export function t<Key extends MessageKey>(key: Key, ...[values]: ArgumentsOf<Key>): string {
  return formatOf(key).format(values as Record<string, string>) as string;
}
