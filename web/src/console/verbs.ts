import { NoReply, Refusal } from "../api/http";
import { runLine } from "../game/commands/registry";
import { placeName } from "../game/naming";
import { ask } from "../ui/Dialog";
import { plural } from "../ui/words";
import { functions } from "./basic/functions";
import { orders } from "./basic/orders";
import { keywords } from "./basic/tokens";
import type { Program } from "./examples";
import { type Entry, printHelp, topics } from "./help";
import type { Session } from "./session";
import { blank } from "./workbench";

type Outcome = string | undefined;

/** A command of the console itself. It reads the rest of its line as it likes. */
export interface Verb {
  params?: string;
  help: string;
  /** For completion, given how many words stand between the verb and this one. */
  choices?(session: Session, index: number): string[];
  run(session: Session, rest: string): Outcome | Promise<Outcome>;
}

function programNames({ shelf }: Session, index: number): string[] {
  return index === 0 ? shelf.all.value.map(({ name }) => name) : [];
}

function basicWords(): string[] {
  return [...functions.keys(), ...orders.keys(), ...keywords];
}

/** Without a connection, the programs fetched before will do. */
async function fetchProgram({ shelf }: Session, name: string): Promise<Program> {
  await shelf.refresh().catch((error) => {
    if (!(error instanceof NoReply)) throw error;
  });
  return shelf.find(name);
}

function firstComment({ source }: Program): string {
  return /^\s*(?:'|REM\b)(.*)/i.exec(source)?.[1]?.trim() ?? "";
}

function entries(): Entry[] {
  return [...verbs].map(([name, { params = "", help }]) => [`${name} ${params}`.trim(), help]);
}

const table: Record<string, Verb> = {
  help: {
    params: "[TOPIC]",
    help: "List the commands, or explain a command or a word of BASIC.",
    choices: (_, index) => (index === 0 ? topics(entries()) : []),
    run({ transcript }, topic) {
      printHelp(transcript, entries(), topic.toLowerCase());
      return undefined;
    },
  },
  orders: {
    help: "List your orders for this turn.",
    run({ table: { draft, world }, transcript }) {
      const rows = [...draft.rows.value].reverse();
      const states = { draft: "not confirmed", saved: "saved", withdrawn: "to be withdrawn" };
      transcript.define(
        rows.map(({ type, target, armies, state }) => [
          `${type} ${type === "deploy" ? "on" : "to"} ${placeName(world.atlas, target)}`,
          `${plural(armies, "army")}, ${states[state]}`,
        ]),
      );
      return `${plural(rows.length, "order")}.`;
    },
  },
  programs: {
    help: "List your programs and the examples.",
    async run({ shelf, transcript }) {
      await shelf.refresh();
      transcript.define(shelf.all.value.map((program) => [program.name, firstComment(program)]));
      return undefined;
    },
  },
  run: {
    params: "[PROGRAM] [WORD...]",
    help: "Run a program, which reads the words with ARG; the one in the editor unless you say.",
    choices: programNames,
    async run(session, rest) {
      const [name, ...words] = rest.split(/\s+/);
      const { source } = name ? await fetchProgram(session, name) : session.workbench.sheet;
      if (!name && source.trim() === "") throw new Refusal("The editor is empty. Try: run census");
      return session.run(source, words);
    },
  },
  stop: {
    help: "End the program that is running.",
    run({ running }) {
      running.value?.abort();
      return running.value ? undefined : "No program is running.";
    },
  },
  print: {
    params: "VALUE...",
    help: "Work something out in BASIC, such as: print COUNT(HEXES)",
    choices: basicWords,
    run: (session, rest) => session.run(`PRINT ${rest}`),
  },
  do: {
    params: "STATEMENT",
    help: "Run one line of BASIC, such as: do FOR EACH h IN PINS: SEND h: NEXT",
    choices: basicWords,
    run: (session, rest) => session.run(rest),
  },
  edit: {
    params: "[PROGRAM]",
    help: "Open a program in the editor; a new one unless you say.",
    choices: programNames,
    async run(session, name) {
      await session.workbench.open(name ? await fetchProgram(session, name) : blank);
      session.editing.value = true;
      return undefined;
    },
  },
  store: {
    params: "[NAME]",
    help: "Save the program in the editor to your account.",
    async run({ workbench }, name) {
      const saved = await workbench.save(name || undefined);
      return saved && `Saved. Start it with: run ${saved}`;
    },
  },
  delete: {
    params: "PROGRAM",
    help: "Remove a program from your account.",
    choices: ({ shelf }, index) => (index === 0 ? shelf.own.value.map(({ name }) => name) : []),
    async run(session, wanted) {
      const { shelf, workbench } = session;
      if (!wanted) throw new Refusal("Write: delete PROGRAM");
      const { name } = await fetchProgram(session, wanted);
      if (!shelf.findOwn(name)) throw new Refusal(`${name} is an example, which everybody has.`);
      if (!(await ask(`Delete ${name}?`, ["This cannot be undone."], ["Delete"]))) return undefined;
      await shelf.remove(name);
      if (workbench.sheet.original.name === name) workbench.change({ ...blank, original: blank });
      return `Deleted ${name}.`;
    },
  },
  clear: {
    help: "Wipe what the console has printed.",
    run({ transcript }) {
      transcript.lines.value = [];
      return undefined;
    },
  },
  close: {
    help: "Shut the console.",
    run({ table: { desk } }) {
      desk.window.value = undefined;
      return undefined;
    },
  },
};

export const verbs: ReadonlyMap<string, Verb> = new Map(Object.entries(table));

/** Carries out a line, whether it was typed or a button stands for it. */
export function obey(session: Session, line: string): Promise<void> {
  const [, name = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  const verb = verbs.get(name.toLowerCase());
  return session.report(() => {
    if (!verb) return runLine(session.table, line);
    if (rest && !verb.params) throw new Refusal(`That is too much. Write: ${name}`);
    return verb.run(session, rest);
  });
}
