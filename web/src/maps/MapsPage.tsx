import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { Page } from "../site/Page";
import { t } from "../text/t";
import { EditorPage } from "./editor/EditorPage";
import { LibraryPage } from "./library/LibraryPage";
import { MapList } from "./MapList";
import { NewMapPage } from "./NewMapPage";
import { Importer } from "./upload/Importer";

/** Every screen under /maps. `part` is "library", "new", "upload" or a map's id. */
export function MapsPage({ part }: { part?: string }): JSX.Element {
  const { route } = useLocation();
  if (!part) return <MapList />;
  if (part === "library") return <LibraryPage />;
  if (part === "new") return <NewMapPage />;
  if (part !== "upload") return <EditorPage key={part} id={part} />;
  return (
    <Page title={t("maps.upload.title")} width="wide">
      <div class="card">
        <Importer onSaved={({ id }) => route(`/maps/${id}`, true)} />
      </div>
    </Page>
  );
}
