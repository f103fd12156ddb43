import { signal } from "@preact/signals";
import { messageOf, Refusal } from "../api/refusal";
import type { GameParts } from "../game/commands/parts";
import { me } from "../session/session";
import { t } from "../text/t";
import type { ProgramInput } from "./basic/runState";
import { EditorState } from "./editorState";
import { History } from "./history";
import { addedWordsOf, programInputOf } from "./programInput";
import { applyToDraft, runInWorker } from "./runProgram";
import { SavedPrograms } from "./savedPrograms";
import { Transcript } from "./transcript";

/** The console of one open game. It stays as it is while its window is shut. */
export class ConsoleSession {
  readonly transcript = new Transcript();
  readonly programs = new SavedPrograms();
  readonly history = new History(`console history ${me.peek()?.id}`);
  readonly editor = new EditorState(this.programs, `console editor ${me.peek()?.id}`, () =>
    addedWordsOf(this.parts),
  );
  readonly typed = signal("");
  readonly editing = signal(false);
  /** Stops the program that is running, if one is. */
  readonly running = signal<AbortController | undefined>(undefined);
  private map?: ProgramInput["map"];

  constructor(readonly parts: GameParts) {
    this.transcript.add("reply", t("console.greeting"));
    this.transcript.add("event", ...parts.eventLog.lines);
    parts.eventLog.subscribe((line) => this.transcript.add("event", line));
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
    if (this.running.value) throw new Refusal(t("console.run.busy"));
    const { parts } = this;
    const running = new AbortController();
    this.running.value = running;
    try {
      this.map ??= await parts.api.map();
      const [position, input] = [parts.position.value, programInputOf(parts, this.map, words)];
      const { printed, orderSet, mistake } = await runInWorker({ source, input }, running.signal);
      this.transcript.add("printed", ...printed);
      this.editor.noteRun(source, mistake);
      if (mistake)
        throw new Refusal(t("common.atLine", { line: mistake.line, message: mistake.message }));
      const change = applyToDraft(parts, position, input.orderSet, orderSet);
      return change ?? (printed.length > 0 ? undefined : t("console.run.unchanged"));
    } finally {
      this.running.value = undefined;
    }
  }
}

const sessions = new WeakMap<GameParts, ConsoleSession>();

export function sessionOf(parts: GameParts): ConsoleSession {
  const session = sessions.get(parts) ?? new ConsoleSession(parts);
  sessions.set(parts, session);
  return session;
}
