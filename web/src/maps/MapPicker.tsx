import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { me } from "../session/session";
import { linkTag, rich } from "../text/rich";
import { t } from "../text/t";
import { Dialog } from "../ui/Dialog";
import { Choice, Failure, Select } from "../ui/forms";
import { useLoaded } from "../ui/hooks";
import { lazy } from "../ui/lazy";
import { listMaps, loadMap, type OwnMap } from "./api";
import type { MapChoice, StartOptions } from "./choice";
import { DrawnStart } from "./DrawnStart";
import { LibraryPicker } from "./library/LibraryPicker";
import { WorldMaker } from "./WorldMaker";

interface Props extends StartOptions {
  choice: MapChoice;
  onChange(choice: MapChoice): void;
  /** A map with a start of its own asks for that many seats. */
  onSeats(seats: number): void;
}

const sources = [
  ["world", t("maps.picker.world")],
  ["library", t("library.title")],
  ["own", t("maps.picker.own")],
] as const;

const Importer = lazy(async () => (await import("./upload/Importer")).Importer, { quiet: true });

/** The create screen's card for the map. It holds no form, so it may stand inside one. */
export function MapPicker({ choice, onChange, onSeats, ...setting }: Props): JSX.Element {
  const { query, path, route } = useLocation();
  const [uploading, setUploading] = useState(false);
  const change = (some: Partial<MapChoice>): void => onChange({ ...choice, ...some });
  const ownMaps = useLoaded(async () => (me.value ? listMaps() : []), [me.value?.id, uploading]);
  const maps = ownMaps.value ?? [];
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
  useEffect(() => {
    if (!query.library) return;
    change({ source: "library", library: query.library, ownStart: true });
    if (Number(query.seats) > 1) onSeats(Number(query.seats));
    route(path, true);
  }, [query.library]);

  return (
    <section class="card stack map-picker">
      <div class="row">
        <h2 class="grow">{t("maps.picker.title")}</h2>
        <Choice
          label={t("maps.picker.title")}
          options={sources}
          value={choice.source}
          onChange={setSource}
        />
      </div>
      {choice.source === "world" && <WorldMaker choice={choice} change={change} {...setting} />}
      {choice.source === "library" && (
        <LibraryPicker choice={choice} change={change} onSeats={onSeats} {...setting} />
      )}
      {choice.source === "own" && (
        <>
          <div class="row bottom">
            <div class="grow">
              {maps.length > 0 && (
                <Select
                  label={t("maps.picker.choose")}
                  options={maps.map((map) => [map, `${map.name} (${map.width} × ${map.height})`])}
                  value={own}
                  onChange={(map) => map && pick(map)}
                />
              )}
              {ownMaps.value?.length === 0 && (
                <p>{rich("maps.picker.empty", { link: linkTag("/maps/new") })}</p>
              )}
            </div>
            <button type="button" onClick={() => setUploading(true)}>
              {t("maps.upload.title")}
            </button>
          </div>
          <Failure error={ownMaps.error} />
          {own && (
            <DrawnStart
              own={own}
              load={loadMap}
              pick={() => pick(own)}
              choice={choice}
              change={change}
              {...setting}
            />
          )}
        </>
      )}
      {uploading && (
        <Dialog
          title={t("maps.upload.title")}
          class="map-upload"
          onClose={() => setUploading(false)}
        >
          <Importer onSaved={uploaded} />
        </Dialog>
      )}
    </section>
  );
}
