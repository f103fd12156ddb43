import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { Page } from "../ui/Page";
import { EditorPage } from "./editor/EditorPage";
import { NewMapPage } from "./NewMapPage";
import { Shelf } from "./Shelf";
import { Importer } from "./upload/Importer";

/** Every screen under /maps. `part` is "new", "upload" or a map's id. */
export function MapsPage({ part }: { part?: string }): JSX.Element {
  const { route } = useLocation();
  if (!part) return <Shelf />;
  if (part === "new") return <NewMapPage />;
  if (part !== "upload") return <EditorPage key={part} id={part} />;
  return (
    <Page title="Upload a map" width="wide">
      <div class="card">
        <Importer onSaved={({ id }) => route(`/maps/${id}`, true)} />
      </div>
    </Page>
  );
}
