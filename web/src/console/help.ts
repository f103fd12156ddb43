import { Refusal } from "../api/refusal";
import type { AnyCommand } from "../game/commands/command";
import type { Parts } from "../game/commands/parts";
import { commandGroupsOf, commandsOf, usageOf } from "../game/commands/registry";
import { joinSentences } from "../text/format";
import { t } from "../text/t";
import type { Builtin } from "./basic/builtin";
import { usageOfFunction } from "./basic/expressions";
import { functionGroups } from "./basic/functions";
import { orders } from "./basic/orders";
import { usageOfOrder } from "./basic/statements";
import { addedVocabulary } from "./basic/vocabulary";
import { addedWordsOf } from "./programInput";
import type { Transcript } from "./transcript";

export type HelpEntry = [usage: string, help: string];
type HelpParts = Parts<"expansions" | "position" | "setup">;
type Chapters = [title: string, entries: HelpEntry[]][];

const statements: HelpEntry[] = [
  ["LET name = value", t("basic.help.let")],
  ["DIM name", t("basic.help.dim")],
  ["PRINT value, value; value", t("basic.help.print")],
  ["IF … THEN … ELSE …", t("basic.help.if")],
  ["FOR name = 1 TO 9 [STEP 2]", t("basic.help.for")],
  ["FOR EACH name IN list [WHERE test] [BY number [DESC]]", t("basic.help.forEach")],
  ["WHILE test", t("basic.help.while")],
  ["EXIT FOR, EXIT WHILE", t("basic.help.exit")],
  ["END", t("basic.help.end")],
];

function entriesOf<Result>(
  builtins: Iterable<[string, Builtin<Result>]>,
  usage: (name: string, builtin: Builtin<Result>) => string,
): HelpEntry[] {
  return [...builtins].map(([name, builtin]) => [usage(name, builtin), builtin.help]);
}

function basicChapters(parts: HelpParts): Chapters {
  return [
    [t("basic.chapter.statements"), statements],
    [t("basic.chapter.orders"), entriesOf(orders, usageOfOrder)],
    ...functionGroups.map(([title, group]): Chapters[number] => [
      title,
      entriesOf(Object.entries(group), usageOfFunction),
    ]),
    ...addedWordsOf(parts).map((words): Chapters[number] => {
      const added = addedVocabulary([words]);
      return [
        words.title,
        [...entriesOf(added.orders, usageOfOrder), ...entriesOf(added.functions, usageOfFunction)],
      ];
    }),
  ];
}

function gameEntries(group: AnyCommand[]): HelpEntry[] {
  return group.map((command) => {
    const key = command.keys?.[0];
    return [usageOf(command), joinSentences([command.help, key && t("console.help.key", { key })])];
  });
}

function nameOf([usage]: HelpEntry): string {
  return /^[\w-]+/.exec(usage)?.[0].toLowerCase() ?? "";
}

function allEntries(parts: HelpParts, own: HelpEntry[]): HelpEntry[] {
  return [
    ...own,
    ...gameEntries(commandsOf(parts)),
    ...basicChapters(parts).flatMap(([, entries]) => entries),
  ];
}

export function topics(parts: HelpParts, own: HelpEntry[]): string[] {
  return ["all", "basic", ...allEntries(parts, own).map(nameOf)];
}

/** `own` describes the console's own commands. */
export function printHelp(
  parts: HelpParts,
  transcript: Transcript,
  own: HelpEntry[],
  topic: string,
): void {
  const chapters: Chapters = [
    ...commandGroupsOf(parts).map(({ title, commands }): Chapters[number] => [
      title,
      gameEntries(commands),
    ]),
    [t("console.help.ownChapter"), own],
  ];
  if (topic === "") {
    transcript.define(chapters.map(([title, entries]) => [title, entries.map(nameOf).join(", ")]));
    transcript.add("reply", t("console.help.hint"));
  } else if (topic === "all" || topic === "basic") {
    for (const [title, entries] of topic === "all" ? chapters : basicChapters(parts)) {
      transcript.add("heading", title);
      transcript.define(entries);
    }
  } else {
    const entries = allEntries(parts, own).filter((entry) => nameOf(entry) === topic);
    if (entries.length === 0) throw new Refusal(t("console.help.unknown", { topic }));
    transcript.define(entries);
  }
}
