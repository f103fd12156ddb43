import { computed, signal } from "@preact/signals";
import { hasCode } from "../../api/refusal";
import { ask } from "../../base/question";
import { readForTab, writerForTab } from "../../base/storage";
import { t } from "../../text/t";
import { editsKey, keepMap, type LoadedMap, replaceMap } from "../api";
import { type EditorMap, editorMapOf } from "./editorMap";

interface Version {
  name: string;
  editorMap: EditorMap;
  revision: number;
}

const mostUndone = 200;

/** The map that is being edited: its history, and what of it is saved. */
export class MapDocument {
  readonly id: string;
  readonly name = signal("");
  private readonly history;
  private readonly saved;
  /** The revision that the edits began from. */
  private readonly base = signal(0);
  private readonly writeEdits;

  readonly editorMap = computed(() => this.history.value.now);
  readonly canUndo = computed(() => this.history.value.past.length > 0);
  readonly canRedo = computed(() => this.history.value.future.length > 0);
  readonly unsaved = computed(
    () =>
      this.editorMap.value !== this.saved.value.editorMap ||
      this.name.value !== this.saved.value.name,
  );

  /** Edits that an earlier visit left unsaved come back, as one step to undo. */
  constructor({ id, name, map, revision }: LoadedMap) {
    const editorMap = editorMapOf(map);
    const left = readForTab<Version>(editsKey(id));
    this.writeEdits = writerForTab(editsKey(id), left !== undefined);
    this.id = id;
    this.saved = signal({ name, editorMap });
    this.name.value = left?.name ?? name;
    this.base.value = left?.revision ?? revision;
    this.history = signal({
      past: left ? [editorMap] : [],
      now: left ? editorMapOf(left.editorMap) : editorMap,
      future: [] as EditorMap[],
    });
  }

  /** Call it in an effect. */
  storeEdits(): void {
    const version = {
      name: this.name.value,
      editorMap: this.editorMap.value,
      revision: this.base.value,
    };
    this.writeEdits(this.unsaved.value ? version : undefined);
  }

  edit(change: (editorMap: EditorMap) => EditorMap): void {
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
    const [name, editorMap] = [this.name.peek(), this.editorMap.peek()];
    let id = this.id;
    try {
      this.base.value = (await replaceMap(id, name, editorMap, this.base.peek())).revision;
    } catch (error) {
      const gone = hasCode(error, "no_such_map");
      if (!gone && !hasCode(error, "stale_revision")) throw error;
      const title = gone ? t("maps.editor.deletedElsewhere") : t("maps.editor.changedElsewhere");
      const [replace, copy] = [t("maps.editor.replace"), t("maps.editor.saveCopy")];
      const choices = gone ? [copy] : [replace, copy];
      const choice = await ask(title, [t("maps.editor.unsavedWarning")], choices);
      if (!choice) return undefined;
      if (choice === replace) this.base.value = (await replaceMap(id, name, editorMap)).revision;
      else id = (await keepMap(name, editorMap)).id;
    }
    this.saved.value = { name, editorMap };
    return id;
  }
}
