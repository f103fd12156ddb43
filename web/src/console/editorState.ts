import { computed, signal } from "@preact/signals";
import { Refusal } from "../api/refusal";
import { ask } from "../base/question";
import { readStored, writeStored } from "../base/storage";
import type { ProgramWords } from "../game/commands/programWords";
import { t } from "../text/t";
import { check, type Mistake } from "./basic/interpreter";
import type { Program } from "./examples";
import type { SavedPrograms } from "./savedPrograms";

export const blank: Program = { name: "", source: "" };

interface EditedProgram extends Program {
  /** The program as it was opened, or last saved. */
  original: Program;
}

/** The program in the editor. What is not saved yet is kept in the browser. */
export class EditorState {
  private readonly state;
  private readonly failure = signal<{ source: string; mistake: Mistake } | undefined>(undefined);

  readonly isChanged = computed(() => {
    const { name, source, original } = this.program;
    return name !== original.name || source !== original.source;
  });
  /** One of grammar, or else the one that ended the last run of this very text. */
  readonly mistake = computed(() => {
    const [{ source }, failure] = [this.program, this.failure.value];
    return failure?.source === source ? failure.mistake : check(source, this.addedWords());
  });

  constructor(
    private readonly programs: SavedPrograms,
    private readonly key: string,
    private readonly addedWords: () => ProgramWords[],
  ) {
    this.state = signal(readStored<EditedProgram>(key) ?? { ...blank, original: blank });
  }

  get program(): EditedProgram {
    return this.state.value;
  }

  change(change: Partial<EditedProgram>): void {
    this.state.value = { ...this.program, ...change };
    writeStored(this.key, this.isChanged.value ? this.program : undefined);
  }

  noteRun(source: string, mistake?: Mistake): void {
    this.failure.value = mistake && { source, mistake };
  }

  async open(program: Program): Promise<void> {
    if (this.isChanged.value && this.program.source.trim() !== "") {
      const loss = t("console.editor.discardWarning");
      if (!(await ask(t("console.editor.discardQuestion"), [loss], [t("console.editor.discard")])))
        return;
    }
    this.change({ ...program, original: program });
  }

  /** Gives the name that it was saved under, unless the player backed out. */
  async save(typedName = this.program.name): Promise<string | undefined> {
    const { source, original } = this.program;
    const name = typedName.trim().toLowerCase();
    if (!/^[\p{L}\p{N}_-]{1,40}$/u.test(name)) {
      throw new Refusal(t("console.store.badName"));
    }
    await this.programs.refresh();
    const stored = this.programs.findOwn(name);
    const isKnown = stored?.name === original.name && stored.source === original.source;
    if (stored && !isKnown && stored.source !== source) {
      const loss = t("console.store.replaceWarning");
      if (
        !(await ask(
          t("console.store.replaceQuestion", { name }),
          [loss],
          [t("console.store.replace")],
        ))
      )
        return undefined;
    }
    await this.programs.save({ name, source });
    this.change({ name, original: { name, source } });
    return name;
  }
}
