import { computed, signal } from "@preact/signals";
import { Refusal } from "../api/http";
import { ask } from "../ui/Dialog";
import { recall, remember } from "../ui/storage";
import { check, type Mistake } from "./basic/interpreter";
import type { Program } from "./examples";
import type { Shelf } from "./shelf";

export const blank: Program = { name: "", source: "" };

interface Sheet extends Program {
  /** The program as it was opened, or last saved. */
  original: Program;
}

/** The program in the editor. What is not saved yet is kept in the browser. */
export class Workbench {
  private readonly state;
  private readonly failure = signal<{ source: string; mistake: Mistake } | undefined>(undefined);

  readonly isChanged = computed(() => {
    const { name, source, original } = this.sheet;
    return name !== original.name || source !== original.source;
  });
  /** One of grammar, or else the one that ended the last run of this very text. */
  readonly mistake = computed(() => {
    const [{ source }, failure] = [this.sheet, this.failure.value];
    return failure?.source === source ? failure.mistake : check(source);
  });

  constructor(
    private readonly shelf: Shelf,
    private readonly key: string,
  ) {
    this.state = signal(recall<Sheet>(key) ?? { ...blank, original: blank });
  }

  get sheet(): Sheet {
    return this.state.value;
  }

  change(change: Partial<Sheet>): void {
    this.state.value = { ...this.sheet, ...change };
    remember(this.key, this.isChanged.value ? this.sheet : undefined);
  }

  noteRun(source: string, mistake?: Mistake): void {
    this.failure.value = mistake && { source, mistake };
  }

  async open(program: Program): Promise<void> {
    if (this.isChanged.value && this.sheet.source.trim() !== "") {
      const loss = "The program in the editor has changes that are not saved.";
      if (!(await ask("Discard your changes?", [loss], ["Discard"]))) return;
    }
    this.change({ ...program, original: program });
  }

  /** Gives the name that it was saved under, unless the player backed out. */
  async save(typedName = this.sheet.name): Promise<string | undefined> {
    const { source, original } = this.sheet;
    const name = typedName.trim().toLowerCase();
    if (!/^[\p{L}\p{N}_-]{1,40}$/u.test(name)) {
      throw new Refusal("Name the program with one word of up to 40 letters, digits or dashes.");
    }
    await this.shelf.refresh();
    const stored = this.shelf.findOwn(name);
    const isKnown = stored?.name === original.name && stored.source === original.source;
    if (stored && !isKnown && stored.source !== source) {
      const loss = "Your account holds a different program of this name.";
      if (!(await ask(`Replace ${name}?`, [loss], ["Replace"]))) return undefined;
    }
    await this.shelf.save({ name, source });
    this.change({ name, original: { name, source } });
    return name;
  }
}
