import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { shortcutOf } from "../../base/shortcuts";
import { expansionOffers } from "../../site/expansionOffers";
import { ErrorPage, Loading, Page } from "../../site/Page";
import { t } from "../../text/t";
import { Failure } from "../../ui/forms";
import { useAction, useDerived, useLoaded, useTitle } from "../../ui/hooks";
import { type LoadedMap, loadMap, type MapFile } from "../api";
import { downloadAsJson, downloadForTiled } from "../download";
import { Credits } from "../library/Credits";
import { Canvas } from "./Canvas";
import { Checks } from "./Checks";
import { EditorTools } from "./editorTools";
import { MapDocument } from "./mapDocument";
import { Palette, toolOfKey } from "./Palette";

function useEditorKeys(doc: MapDocument, editorTools: EditorTools, save: () => void): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = shortcutOf(event);
      const typing = (event.target as Element).matches(
        "select, input:not([type=radio], [type=checkbox])",
      );
      const tool = toolOfKey(key);
      if (key === "Ctrl+s") save();
      else if (typing) return;
      else if (key === "Ctrl+y" || key === "Ctrl+Z") doc.redo();
      else if (key === "Ctrl+z") doc.undo();
      else if (tool) editorTools.tool.value = tool;
      else return;
      event.preventDefault();
    }
    // Only this browser has the unsaved edits, and its storage may be full.
    const onLeave = (event: Event): unknown => doc.unsaved.peek() && event.preventDefault();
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
  const [doc] = useState(() => new MapDocument(loaded));
  const [editorTools] = useState(() => new EditorTools(doc));
  const [name, unsaved] = [doc.name.value, doc.unsaved.value];
  const hasRoads = useDerived(() => doc.editorMap.value.roads.length > 0);
  const siegePage = expansionOffers.find(({ standsAlone }) => standsAlone)?.page;
  useTitle(name);
  useLayoutEffect(() => effect(() => doc.storeEdits()), []);
  useEditorKeys(doc, editorTools, save);

  function save(): void {
    if (action.busy || !doc.unsaved.peek()) return;
    void action.run(async () => {
      const id = await doc.save();
      if (id && id !== doc.id) route(`/maps/${id}`, true);
    });
  }

  async function play(path = "/new"): Promise<void> {
    const id = unsaved ? await doc.save() : doc.id;
    if (id) route(`${path}?map=${id}`);
  }

  function file(): MapFile {
    const { holdings, roads, ...terrain } = doc.editorMap.peek();
    return {
      ...terrain,
      ...(holdings.length > 0 && { holdings }),
      ...(roads.length > 0 && { roads }),
    };
  }

  return (
    <Page width="wide">
      <h1 class="screen-reader-only">{t("maps.editor.title")}</h1>
      <div class="row map-bar">
        <input
          class="grow"
          aria-label={t("maps.name")}
          maxLength={60}
          value={name}
          onInput={({ currentTarget }) => {
            doc.name.value = currentTarget.value;
          }}
        />
        <span class={unsaved ? "badge warn" : "badge good"} role="status">
          {unsaved ? t("maps.editor.unsaved") : t("maps.editor.saved")}
        </span>
        <button type="button" class="primary" disabled={action.busy || !unsaved} onClick={save}>
          {t("common.save")}
        </button>
        <button type="button" disabled={action.busy} onClick={() => action.run(() => play())}>
          {t("maps.editor.play")}
        </button>
        {hasRoads && siegePage && (
          <button
            type="button"
            disabled={action.busy}
            onClick={() => action.run(() => play(siegePage.path))}
          >
            {t("maps.editor.playSiege")}
          </button>
        )}
      </div>
      <Failure error={action.error} />
      <div class="map-editor">
        <Palette editorTools={editorTools} />
        <Canvas doc={doc} editorTools={editorTools} />
        <Checks doc={doc} editorTools={editorTools} />
      </div>
      <div class="row">
        <button type="button" onClick={() => action.run(() => downloadForTiled(name, file()))}>
          {t("maps.editor.exportTiled")}
        </button>
        <button type="button" onClick={() => downloadAsJson(name, file())}>
          {t("maps.editor.downloadJson")}
        </button>
        <a href="/maps">{t("maps.editor.allMaps")}</a>
      </div>
      <Credits of={loaded.credits} />
      {hasRoads && <small>{t("maps.editor.roadsOnlyInJson")}</small>}
    </Page>
  );
}

export function EditorPage({ id }: { id: string }): JSX.Element {
  const { value, error } = useLoaded(() => loadMap(id), [id]);
  if (value) return <Editor loaded={value} />;
  return error ? (
    <ErrorPage title={t("maps.editor.missing")} why={error} />
  ) : (
    <Loading what={t("common.loadingMap")} />
  );
}
