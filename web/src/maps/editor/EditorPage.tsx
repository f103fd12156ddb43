import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Failure } from "../../ui/forms";
import { useAction, useLoaded, useTitle } from "../../ui/hooks";
import { DeadEnd, Loading, Page } from "../../ui/Page";
import { shortcutOf } from "../../ui/shortcuts";
import { type LoadedMap, loadMap, type MapFile } from "../api";
import { downloadAsJson, downloadForTiled } from "../download";
import { Canvas } from "./Canvas";
import { Checks } from "./Checks";
import { Desk } from "./desk";
import { Easel } from "./easel";
import { Palette, toolOfKey } from "./Palette";

function useEditorKeys(desk: Desk, easel: Easel, save: () => void): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = shortcutOf(event);
      const typing = (event.target as Element).matches(
        "select, input:not([type=radio], [type=checkbox])",
      );
      const tool = toolOfKey(key);
      if (key === "Ctrl+s") save();
      else if (typing) return;
      else if (key === "Ctrl+y" || key === "Ctrl+Z") desk.redo();
      else if (key === "Ctrl+z") desk.undo();
      else if (tool) easel.tool.value = tool;
      else return;
      event.preventDefault();
    }
    // Only this browser has the stash, and its storage may be full.
    const onLeave = (event: Event): unknown => desk.unsaved.peek() && event.preventDefault();
    addEventListener("keydown", onKey);
    addEventListener("beforeunload", onLeave);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("beforeunload", onLeave);
    };
  }, [save]);
}

function Editor({ loaded }: { loaded: LoadedMap }): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  const [desk] = useState(() => new Desk(loaded));
  const [easel] = useState(() => new Easel(desk));
  const [name, unsaved] = [desk.name.value, desk.unsaved.value];
  useTitle(name);
  useLayoutEffect(() => effect(() => desk.stash()), []);
  useEditorKeys(desk, easel, save);

  function save(): void {
    if (action.busy || !desk.unsaved.peek()) return;
    void action.run(async () => {
      const id = await desk.save();
      if (id && id !== desk.id) route(`/maps/${id}`, true);
    });
  }

  async function play(): Promise<void> {
    const id = unsaved ? await desk.save() : desk.id;
    if (id) route(`/new?map=${id}`);
  }

  function file(): MapFile {
    const { holdings, ...terrain } = desk.sketch.peek();
    return holdings.length > 0 ? { ...terrain, holdings } : terrain;
  }

  return (
    <Page width="wide">
      <h1 class="unseen">Map editor</h1>
      <div class="row map-bar">
        <input
          class="grow"
          aria-label="Name of the map"
          maxLength={60}
          value={name}
          onInput={({ currentTarget }) => {
            desk.name.value = currentTarget.value;
          }}
        />
        <span class={unsaved ? "badge warn" : "badge good"} role="status">
          {unsaved ? "Not saved" : "Saved"}
        </span>
        <button type="button" class="primary" disabled={action.busy || !unsaved} onClick={save}>
          Save
        </button>
        <button type="button" disabled={action.busy} onClick={() => action.run(play)}>
          Play on this map
        </button>
      </div>
      <Failure error={action.error} />
      <div class="map-editor">
        <Palette easel={easel} />
        <Canvas desk={desk} easel={easel} />
        <Checks desk={desk} easel={easel} />
      </div>
      <div class="row">
        <button type="button" onClick={() => action.run(() => downloadForTiled(name, file()))}>
          Export to Tiled
        </button>
        <button type="button" onClick={() => downloadAsJson(name, file())}>
          Download as JSON
        </button>
        <a href="/maps">All your maps</a>
      </div>
    </Page>
  );
}

export function EditorPage({ id }: { id: string }): JSX.Element {
  const { value, error } = useLoaded(() => loadMap(id), [id]);
  if (value) return <Editor loaded={value} />;
  return error ? (
    <DeadEnd title="No map here" why={error} />
  ) : (
    <Loading what="Unrolling the map…" />
  );
}
