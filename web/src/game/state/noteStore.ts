import { signal } from "@preact/signals";
import type { GameApi } from "../../api/games";
import { inBackground } from "../../api/inBackground";
import { hasCode } from "../../api/refusal";
import type { Schemas } from "../../api/types";
import { readStored, writeStored } from "../../base/storage";

type Notes = Schemas["Notes"];
type Page = Schemas["NotesChange"];
type Pin = Schemas["Pin"];

export const blankNotes: Notes = { text: "", pins: [], team_pins: [], revision: 0, seen_turn: 0 };

/** Both sets of changes to `base`. If both changed the text, neither text is lost. */
function merge(base: Page, mine: Page, theirs: Page): Page {
  const among = (pins: Pin[], pin: Pin): boolean =>
    pins.some(({ hex, label }) => `${hex}` === `${pin.hex}` && label === pin.label);
  const added = mine.pins.filter((pin) => !among(base.pins, pin) && !among(theirs.pins, pin));
  const kept = theirs.pins.filter((pin) => among(mine.pins, pin) || !among(base.pins, pin));
  const texts = [...new Set([theirs.text, mine.text])].filter((text) => text !== base.text);
  return { text: texts.length > 0 ? texts.join("\n\n") : base.text, pins: [...kept, ...added] };
}

/** The player's notes and pins. Changes show at once, and are sent after a pause. */
export class NoteStore {
  readonly notes = signal(blankNotes);
  readonly unsent = signal(false);
  private stored: Notes;
  private timer?: number;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly api: GameApi,
    private readonly storageKey: string,
    notes: Notes,
  ) {
    this.notes.value = this.stored = notes;
    const unsentChanges = readStored<{ base: Page; mine: Page }>(storageKey);
    if (unsentChanges) this.change(merge(unsentChanges.base, unsentChanges.mine, notes));
  }

  change(some: Partial<Page>): void {
    this.notes.value = { ...this.notes.peek(), ...some };
    this.unsent.value = true;
    writeStored(this.storageKey, { base: this.stored, mine: this.notes.peek() });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => inBackground(this.sync()), 500);
  }

  /** Sends what is unsent, or else fetches what others changed. */
  sync(): Promise<void> {
    const done = this.queue.then(() => (this.unsent.peek() ? this.send() : this.fetch()));
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async fetch(): Promise<void> {
    const theirs = await this.api.notes();
    this.notes.value = { ...theirs, ...merge(this.stored, this.notes.peek(), theirs) };
    this.stored = theirs;
  }

  private async send(): Promise<void> {
    const sent = this.notes.peek();
    try {
      const { text, pins } = sent;
      this.stored = await this.api.saveNotes({ text, pins }, this.stored.revision);
    } catch (error) {
      if (!hasCode(error, "stale_revision")) throw error;
      await this.fetch();
      return this.send();
    }
    if (this.notes.peek() !== sent) return;
    this.unsent.value = false;
    writeStored(this.storageKey, undefined);
  }
}
