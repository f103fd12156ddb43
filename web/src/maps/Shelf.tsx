import type { JSX } from "preact";
import { me } from "../account/session";
import { ask } from "../ui/Dialog";
import { Failure } from "../ui/forms";
import { useAction, useLoaded } from "../ui/hooks";
import { Page } from "../ui/Page";
import { recallForTab } from "../ui/storage";
import { deleteMap, editsKey, listMaps, loadMap, type OwnMap } from "./api";
import { Plate } from "./Plate";

function MapCard({ own, onDeleted }: { own: OwnMap; onDeleted(): void }): JSX.Element {
  const loaded = useLoaded(() => loadMap(own.id), [own.revision]);
  const action = useAction();

  async function remove(): Promise<void> {
    const lines = ["This cannot be undone. Games on this map go on."];
    if (!(await ask(`Delete ${own.name}?`, lines, ["Delete"]))) return;
    await action.run(() => deleteMap(own.id).then(onDeleted));
  }

  return (
    <li class="card stack tight">
      <Plate map={loaded.value?.map} label={`The map ${own.name}`} />
      <h2>{own.name}</h2>
      <p class="muted grow">
        {own.width} × {own.height} ·{" "}
        {own.seats ? `a start for ${own.seats} players` : "each game deals a start"}
      </p>
      {recallForTab(editsKey(own.id)) !== undefined && (
        <p>
          <span class="badge warn">Has edits that are not saved</span>
        </p>
      )}
      <Failure error={action.error ?? loaded.error} />
      <div class="row">
        <a class="button primary" href={`/new?map=${own.id}`} aria-label={`Play on ${own.name}`}>
          Play
        </a>
        <a class="button" href={`/maps/${own.id}`} aria-label={`Edit ${own.name}`}>
          Edit
        </a>
        <button
          type="button"
          class="plain danger"
          aria-label={`Delete ${own.name}`}
          onClick={remove}
        >
          Delete
        </button>
      </div>
    </li>
  );
}

export function Shelf(): JSX.Element {
  const shelf = useLoaded(async () => (me.value ? listMaps() : []), [me.value?.id]);
  const maps = shelf.value;
  return (
    <Page title="Your maps" width="wide">
      <div class="row">
        <a class="button primary" href="/maps/new">
          Draw a map
        </a>
        <a class="button" href="/maps/upload">
          Upload a map
        </a>
      </div>
      <Failure error={shelf.error} />
      {maps?.length === 0 && (
        <p class="card empty">
          You have no maps yet. Draw one, or upload one from Tiled, Worldographer or Battle for
          Wesnoth.
        </p>
      )}
      <ul class="map-shelf">
        {maps?.map((own) => (
          <MapCard key={own.id} own={own} onDeleted={shelf.reload} />
        ))}
      </ul>
    </Page>
  );
}
