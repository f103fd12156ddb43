import { Refusal } from "../api/http";
import { commandGroups, commands, usageOf } from "../game/commands/registry";
import { usageOfFunction } from "./basic/expressions";
import { functionGroups } from "./basic/functions";
import { orders } from "./basic/orders";
import { usageOfOrder } from "./basic/statements";
import type { Transcript } from "./transcript";

export type Entry = [usage: string, help: string];
type Chapters = [title: string, entries: Entry[]][];

const statements: Entry[] = [
  ["LET name = value", "Set a variable. LET may be left out."],
  ["DIM name", "Make an empty array. Then name[key] takes any number, text or hex as its key."],
  ["PRINT value, value; value", "Write a line. A comma puts a space between, a semicolon none."],
  ["IF … THEN … ELSE …", "On one line; or on several, with ELSEIF, ELSE and END IF."],
  ["FOR name = 1 TO 9 [STEP 2]", "Count, up to NEXT."],
  ["FOR EACH name IN list [WHERE test] [BY number [DESC]]", "Visit hexes or blocks, up to NEXT."],
  ["WHILE test", "Repeat, up to WEND."],
  ["EXIT FOR, EXIT WHILE", "Leave the loop."],
  ["END", "Finish here, and keep the orders."],
];

const basicChapters: Chapters = [
  ["Statements", statements],
  ["Orders", [...orders].map(([name, order]) => [usageOfOrder(name, order), order.help])],
  ...Object.entries(functionGroups).map(([title, group]): Chapters[number] => [
    title,
    Object.entries(group).map(([name, builtin]) => [usageOfFunction(name, builtin), builtin.help]),
  ]),
];

function gameEntries(group: typeof commands): Entry[] {
  return group.map((command) => {
    const key = command.keys ? ` Key: ${command.keys[0]}` : "";
    return [usageOf(command), command.help + key];
  });
}

function nameOf([usage]: Entry): string {
  return /^[\w-]+/.exec(usage)?.[0].toLowerCase() ?? "";
}

function allEntries(own: Entry[]): Entry[] {
  return [...own, ...gameEntries(commands), ...basicChapters.flatMap(([, entries]) => entries)];
}

export function topics(own: Entry[]): string[] {
  return ["all", "basic", ...allEntries(own).map(nameOf)];
}

/** `own` describes the console's own commands. */
export function printHelp(transcript: Transcript, own: Entry[], topic: string): void {
  const chapters: Chapters = [
    ...Object.entries(commandGroups).map(([title, group]): Chapters[number] => [
      title,
      gameEntries(group),
    ]),
    ["The console", own],
  ];
  if (topic === "") {
    transcript.define(chapters.map(([title, entries]) => [title, entries.map(nameOf).join(", ")]));
    transcript.add("reply", 'Write a hex as 3,4. Try "help send", "help all" or "help basic".');
  } else if (topic === "all" || topic === "basic") {
    for (const [title, entries] of topic === "all" ? chapters : basicChapters) {
      transcript.add("heading", title);
      transcript.define(entries);
    }
  } else {
    const entries = allEntries(own).filter((entry) => nameOf(entry) === topic);
    if (entries.length === 0) throw new Refusal(`There is no help on "${topic}". Type help.`);
    transcript.define(entries);
  }
}
