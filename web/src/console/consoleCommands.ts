import { NoReply, Refusal } from "../api/refusal";
import { ask } from "../base/question";
import { describeOrder } from "../game/commands/expansion";
import type { Parts } from "../game/commands/parts";
import { runLine } from "../game/commands/registry";
import { placeName } from "../game/model/naming";
import type { Row } from "../game/orders/rows";
import { joinWithCommas } from "../text/format";
import { t } from "../text/t";
import { keywords } from "./basic/tokens";
import { vocabularyWith } from "./basic/vocabulary";
import type { ConsoleSession } from "./consoleSession";
import { blank } from "./editorState";
import type { Program } from "./examples";
import { type HelpEntry, printHelp, topics } from "./help";
import { addedWordsOf } from "./programInput";

type Outcome = string | undefined;

/** A command of the console itself. It reads the rest of its line as it likes. */
export interface ConsoleCommand {
  params?: string;
  help: string;
  /** For completion, given how many words stand between the command and this one. */
  choices?(session: ConsoleSession, index: number): string[];
  run(session: ConsoleSession, rest: string): Outcome | Promise<Outcome>;
}

function programNames({ programs }: ConsoleSession, index: number): string[] {
  return index === 0 ? programs.all.value.map(({ name }) => name) : [];
}

function basicWords({ parts }: ConsoleSession): string[] {
  const { functions, orders } = vocabularyWith(addedWordsOf(parts));
  return [...functions.keys(), ...orders.keys(), ...keywords];
}

/** Without a connection, the programs fetched before will do. */
async function fetchProgram({ programs }: ConsoleSession, name: string): Promise<Program> {
  await programs.refresh().catch((error) => {
    if (!(error instanceof NoReply)) throw error;
  });
  return programs.find(name);
}

function firstComment({ source }: Program): string {
  return /^\s*(?:['‘’]|REM\b)(.*)/i.exec(source)?.[1]?.trim() ?? "";
}

function describeRow(parts: Parts<"expansions" | "position" | "setup">, row: Row): HelpEntry {
  const state = {
    draft: t("console.orders.unconfirmed"),
    saved: t("console.orders.saved"),
    withdrawn: t("console.orders.withdrawn"),
  }[row.state];
  if (row.type === "other") {
    const { title, details } = describeOrder(parts, row.order);
    return [title, joinWithCommas([details, state])];
  }
  return [
    t("console.orders.row", { type: row.type, place: placeName(parts.setup.hexMap, row.target) }),
    joinWithCommas([t("common.armies", { count: row.armies }), state]),
  ];
}

function entries(): HelpEntry[] {
  return [...consoleCommands].map(([name, { params = "", help }]) => [
    `${name} ${params}`.trim(),
    help,
  ]);
}

const byName: Record<string, ConsoleCommand> = {
  help: {
    params: "[TOPIC]",
    help: t("console.help.help"),
    choices: ({ parts }, index) => (index === 0 ? topics(parts, entries()) : []),
    run({ parts, transcript }, topic) {
      printHelp(parts, transcript, entries(), topic.toLowerCase());
      return undefined;
    },
  },
  orders: {
    help: t("console.orders.help"),
    run({ parts, transcript }) {
      const rows = [...parts.draft.rows.value].reverse();
      transcript.define(rows.map((row) => describeRow(parts, row)));
      return t("console.orders.count", { count: rows.length });
    },
  },
  programs: {
    help: t("console.programs.help"),
    async run({ programs, transcript }) {
      await programs.refresh();
      transcript.define(programs.all.value.map((program) => [program.name, firstComment(program)]));
      return undefined;
    },
  },
  run: {
    params: "[PROGRAM] [WORD...]",
    help: t("console.run.help"),
    choices: programNames,
    async run(session, rest) {
      const [name, ...words] = rest.split(/\s+/);
      const { source } = name ? await fetchProgram(session, name) : session.editor.program;
      if (!name && source.trim() === "") throw new Refusal(t("console.run.emptyEditor"));
      return session.run(source, words);
    },
  },
  stop: {
    help: t("console.stop.help"),
    run({ running }) {
      running.value?.abort();
      return running.value ? undefined : t("console.stop.idle");
    },
  },
  print: {
    params: "VALUE...",
    help: t("console.print.help"),
    choices: basicWords,
    run: (session, rest) => session.run(`PRINT ${rest}`),
  },
  do: {
    params: "STATEMENT",
    help: t("console.do.help"),
    choices: basicWords,
    run: (session, rest) => session.run(rest),
  },
  edit: {
    params: "[PROGRAM]",
    help: t("console.edit.help"),
    choices: programNames,
    async run(session, name) {
      await session.editor.open(name ? await fetchProgram(session, name) : blank);
      session.editing.value = true;
      return undefined;
    },
  },
  store: {
    params: "[NAME]",
    help: t("console.store.help"),
    async run({ editor }, name) {
      const saved = await editor.save(name || undefined);
      return saved && t("console.store.done", { name: saved });
    },
  },
  delete: {
    params: "PROGRAM",
    help: t("console.delete.help"),
    choices: ({ programs }, index) =>
      index === 0 ? programs.own.value.map(({ name }) => name) : [],
    async run(session, wanted) {
      const { programs, editor } = session;
      if (!wanted) throw new Refusal(t("console.delete.usage"));
      const { name } = await fetchProgram(session, wanted);
      if (!programs.findOwn(name)) throw new Refusal(t("console.delete.isExample", { name }));
      if (
        !(await ask(
          t("common.confirmDelete", { name }),
          [t("console.delete.warning")],
          [t("common.delete")],
        ))
      )
        return undefined;
      await programs.remove(name);
      if (editor.program.original.name === name) editor.change({ ...blank, original: blank });
      return t("console.delete.done", { name });
    },
  },
  clear: {
    help: t("console.clear.help"),
    run({ transcript }) {
      transcript.lines.value = [];
      return undefined;
    },
  },
  close: {
    help: t("console.close.help"),
    run({ parts: { ui } }) {
      ui.showWindow(undefined);
      return undefined;
    },
  },
};

export const consoleCommands: ReadonlyMap<string, ConsoleCommand> = new Map(Object.entries(byName));

/** Carries out a line, whether it was typed or a button stands for it. */
export function runConsoleLine(session: ConsoleSession, line: string): Promise<void> {
  const [, name = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  const consoleCommand = consoleCommands.get(name.toLowerCase());
  return session.report(() => {
    if (!consoleCommand) return runLine(session.parts, line);
    if (rest && !consoleCommand.params) throw new Refusal(t("console.tooManyWords", { name }));
    return consoleCommand.run(session, rest);
  });
}
