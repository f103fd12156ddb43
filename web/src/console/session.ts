import { signal } from "@preact/signals";
import { me } from "../account/session";
import { messageOf, Refusal } from "../api/http";
import type { Table } from "../game/table";
import type { Briefing } from "./basic/field";
import { brief } from "./brief";
import { History } from "./history";
import { adopt, runInWorker } from "./launch";
import { Shelf } from "./shelf";
import { Transcript } from "./transcript";
import { Workbench } from "./workbench";

/** The console of one table. It stays as it is while its window is shut. */
export class Session {
  readonly transcript = new Transcript();
  readonly shelf = new Shelf();
  readonly history = new History(`console history ${me.peek()?.id}`);
  readonly workbench = new Workbench(this.shelf, `console editor ${me.peek()?.id}`);
  readonly typed = signal("");
  readonly editing = signal(false);
  /** Stops the program that is running, if one is. */
  readonly running = signal<AbortController | undefined>(undefined);
  private map?: Briefing["map"];

  constructor(readonly table: Table) {
    this.transcript.add("reply", "Type help for the commands, or try: run census");
    this.transcript.add("event", ...table.journal.lines);
    table.journal.subscribe((line) => this.transcript.add("event", line));
  }

  /** Prints what comes of some work, or why it was refused. */
  async report(work: () => Promise<string | undefined> | string | undefined): Promise<void> {
    try {
      const outcome = await work();
      if (outcome) this.transcript.add("reply", outcome);
    } catch (error) {
      this.transcript.add("refused", messageOf(error));
    }
  }

  /** Runs BASIC. Gives how that changed the draft, or throws a Refusal. */
  async run(source: string, words: string[] = []): Promise<string | undefined> {
    if (this.running.value) throw new Refusal("A program is still running. Type stop to end it.");
    const { table } = this;
    const running = new AbortController();
    this.running.value = running;
    try {
      this.map ??= await table.api.map();
      const [position, briefing] = [table.position.value, brief(table, this.map, words)];
      const { printed, plan, mistake } = await runInWorker({ source, briefing }, running.signal);
      this.transcript.add("printed", ...printed);
      this.workbench.noteRun(source, mistake);
      if (mistake) throw new Refusal(`Line ${mistake.line}: ${mistake.message}`);
      const change = adopt(table, position, briefing.plan, plan);
      return change ?? (printed.length > 0 ? undefined : "Your draft is as it was.");
    } finally {
      this.running.value = undefined;
    }
  }
}

const sessions = new WeakMap<Table, Session>();

export function sessionOf(table: Table): Session {
  const session = sessions.get(table) ?? new Session(table);
  sessions.set(table, session);
  return session;
}
