import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { me } from "../account/session";
import { Dialog } from "../ui/Dialog";
import { Check, Choice, Failure, Select } from "../ui/forms";
import { useLoaded } from "../ui/hooks";
import { Later } from "../ui/Later";
import { listMaps, loadMap, type OwnMap } from "./api";
import { inspectStart, type MapChoice, newSeed, playsOwnStart, type Setting } from "./choice";
import { EvenStart, Warnings } from "./Findings";
import { Plate } from "./Plate";
import { useReply } from "./useReply";
import { type ChoiceProps, WorldMaker } from "./WorldMaker";

interface Props extends Setting {
  choice: MapChoice;
  onChange(choice: MapChoice): void;
  /** A map with a start of its own asks for that many seats. */
  onSeats(seats: number): void;
}

const sources = [
  ["world", "A new world"],
  ["own", "My maps"],
] as const;

const loadImporter = async () => (await import("./upload/Importer")).Importer;

function OwnStart({
  own,
  pick,
  choice,
  change,
  seats,
  fog,
}: ChoiceProps & { own: OwnMap; pick(map: OwnMap): void }): JSX.Element {
  const dealt = !playsOwnStart(choice, own, seats);
  const secret = dealt && fog;
  const { value, error, fresh } = useReply(async () => {
    if (Number.isNaN(seats)) return undefined;
    const loaded = await loadMap(own.id);
    const found = await inspectStart(choice, loaded, { seats, fog });
    return { ...found, map: { ...loaded.map, holdings: secret ? [] : found.holdings } };
  }, [own.id, dealt, seats, fog, choice.seed]);

  return (
    <>
      <Plate map={value?.map} stale={!fresh} label={`The map ${own.name}`} />
      <Failure error={error} />
      {fresh && value && <Warnings of={value.warnings} />}
      <div class="row">
        <p class="grow" role="status">
          {secret && <small>Under fog the start is dealt unseen.</small>}
          {!secret && fresh && value && <EvenStart fairness={value.fairness} />}
        </p>
        {dealt && !secret && (
          <button type="button" onClick={() => change({ seed: newSeed() })}>
            Another start
          </button>
        )}
      </div>
      {own.seats && (
        <Check
          label={`Use the map's own start, for ${own.seats} players`}
          value={!dealt}
          onChange={(use) => (use ? pick(own) : change({ ownStart: false }))}
        />
      )}
    </>
  );
}

/** The create screen's card for the map. It holds no form, so it may stand inside one. */
export function MapPicker({ choice, onChange, onSeats, ...setting }: Props): JSX.Element {
  const { query, path, route } = useLocation();
  const [uploading, setUploading] = useState(false);
  const change = (some: Partial<MapChoice>): void => onChange({ ...choice, ...some });
  const shelf = useLoaded(async () => (me.value ? listMaps() : []), [me.value?.id, uploading]);
  const maps = shelf.value ?? [];
  const own = maps.find(({ id }) => id === choice.own);

  function pick(map: OwnMap): void {
    change({ source: "own", own: map.id, ownStart: true });
    if (map.seats) onSeats(map.seats);
  }

  function setSource(source: MapChoice["source"]): void {
    if (source === "own" && !own && maps[0]) pick(maps[0]);
    else change({ source });
  }

  function uploaded(map: OwnMap): void {
    pick(map);
    setUploading(false);
  }

  // "Play on this map" names one in the address, which then makes way for the player's choices.
  const named = maps.find(({ id }) => id === query.map);
  useEffect(() => {
    if (!named) return;
    pick(named);
    route(path, true);
  }, [named?.id]);

  return (
    <section class="card stack map-picker">
      <div class="row">
        <h2 class="grow">Map</h2>
        <Choice label="Map" options={sources} value={choice.source} onChange={setSource} />
      </div>
      {choice.source === "world" && <WorldMaker choice={choice} change={change} {...setting} />}
      {choice.source === "own" && (
        <>
          <div class="row bottom">
            <div class="grow">
              {maps.length > 0 && (
                <Select
                  label="Your map"
                  options={maps.map((map) => [map, `${map.name} (${map.width} × ${map.height})`])}
                  value={own}
                  onChange={(map) => map && pick(map)}
                />
              )}
              {shelf.value?.length === 0 && (
                <p>
                  You have no maps yet. Upload one, or <a href="/maps/new">draw your own</a>.
                </p>
              )}
            </div>
            <button type="button" onClick={() => setUploading(true)}>
              Upload a map
            </button>
          </div>
          <Failure error={shelf.error} />
          {own && <OwnStart own={own} pick={pick} choice={choice} change={change} {...setting} />}
        </>
      )}
      {uploading && (
        <Dialog title="Upload a map" class="map-upload" onClose={() => setUploading(false)}>
          <Later load={loadImporter} props={{ onSaved: uploaded }} />
        </Dialog>
      )}
    </section>
  );
}
