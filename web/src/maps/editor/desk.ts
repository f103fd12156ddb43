import { computed, signal } from "@preact/signals";
import { hasCode } from "../../api/http";
import { ask } from "../../ui/Dialog";
import { recallForTab, writerForTab } from "../../ui/storage";
import { editsKey, keepMap, type LoadedMap, replaceMap } from "../api";
import { type Sketch, sketchOf } from "./sketch";

interface Version {
  name: string;
  sketch: Sketch;
  revision: number;
}

const mostUndone = 200;

/** One map on the editor's desk: its history, and what of it is saved. */
export class Desk {
  readonly id: string;
  readonly name = signal("");
  private readonly history;
  private readonly saved;
  /** The revision that the edits began from. */
  private readonly base = signal(0);
  private readonly writeStash;

  readonly sketch = computed(() => this.history.value.now);
  readonly canUndo = computed(() => this.history.value.past.length > 0);
  readonly canRedo = computed(() => this.history.value.future.length > 0);
  readonly unsaved = computed(
    () =>
      this.sketch.value !== this.saved.value.sketch || this.name.value !== this.saved.value.name,
  );

  /** Edits that an earlier visit left unsaved come back, as one step to undo. */
  constructor({ id, name, map, revision }: LoadedMap) {
    const sketch = sketchOf(map);
    const left = recallForTab<Version>(editsKey(id));
    this.writeStash = writerForTab(editsKey(id), left !== undefined);
    this.id = id;
    this.saved = signal({ name, sketch });
    this.name.value = left?.name ?? name;
    this.base.value = left?.revision ?? revision;
    this.history = signal({
      past: left ? [sketch] : [],
      now: left?.sketch ?? sketch,
      future: [] as Sketch[],
    });
  }

  /** Call it in an effect. */
  stash(): void {
    const version = { name: this.name.value, sketch: this.sketch.value, revision: this.base.value };
    this.writeStash(this.unsaved.value ? version : undefined);
  }

  edit(change: (sketch: Sketch) => Sketch): void {
    const { past, now } = this.history.peek();
    const next = change(now);
    if (next !== now)
      this.history.value = { past: [...past, now].slice(-mostUndone), now: next, future: [] };
  }

  undo(): void {
    const { past, now, future } = this.history.peek();
    const last = past.at(-1);
    if (last) this.history.value = { past: past.slice(0, -1), now: last, future: [now, ...future] };
  }

  redo(): void {
    const { past, now, future } = this.history.peek();
    const [next, ...later] = future;
    if (next) this.history.value = { past: [...past, now], now: next, future: later };
  }

  /** Gives the id that it is saved under, which is another for a copy; nothing if the user backs out. */
  async save(): Promise<string | undefined> {
    const [name, sketch] = [this.name.peek(), this.sketch.peek()];
    let id = this.id;
    try {
      this.base.value = (await replaceMap(id, name, sketch, this.base.peek())).revision;
    } catch (error) {
      const gone = hasCode(error, "no_such_map");
      if (!gone && !hasCode(error, "stale_revision")) throw error;
      const title = `This map was ${gone ? "deleted" : "changed"} elsewhere`;
      const choices = gone ? ["Save as a copy"] : ["Replace it", "Save as a copy"];
      const choice = await ask(title, ["Your edits here are not saved yet."], choices);
      if (!choice) return undefined;
      if (choice === "Replace it") this.base.value = (await replaceMap(id, name, sketch)).revision;
      else id = (await keepMap(name, sketch)).id;
    }
    this.saved.value = { name, sketch };
    return id;
  }
}
