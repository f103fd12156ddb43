import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { someone } from "../../account/session";
import { Board } from "../../board/Board";
import type { Gestures } from "../../board/gestures";
import { Viewport } from "../../board/viewport";
import { Check, Failure, Field } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
import { plural } from "../../ui/words";
import { importMap, keepMap, type MapImport, type OwnMap } from "../api";
import { Warnings } from "../Findings";
import { useReply } from "../useReply";
import { readUpload, type Upload } from "./files";
import { legendOf, sceneOf } from "./legend";
import {
  type Answers,
  KindQuestion,
  LayerQuestion,
  LayoutQuestion,
  TilesetQuestion,
} from "./Questions";

interface Props {
  onSaved(map: OwnMap): void;
}

const formats: Record<MapImport["format"], string> = {
  hexmarch: "Hexmarch",
  rows: "Plain rows",
  tiled: "Tiled",
  worldographer: "Worldographer",
  wesnoth: "Battle for Wesnoth",
};

function Preview({ found }: { found: MapImport }): JSX.Element {
  const scene = useMemo(() => sceneOf(found), [found]);
  const { grid } = scene.atlas();
  const viewport = useMemo(() => new Viewport(grid.bounds), [grid.layout, grid.width, grid.height]);
  const gestures = useMemo<Gestures>(
    () => ({
      tap(point) {
        const tapped = found.kinds[found.shown[grid.hexAt(point) ?? -1] ?? -1];
        const entry = legendOf(found).find(({ key }) => key === tapped?.key);
        document.getElementById(`kind-${entry?.number}`)?.focus();
      },
    }),
    [found],
  );
  return (
    <div class="plate">
      <Board
        viewport={viewport}
        scene={scene}
        gestures={gestures}
        role="img"
        aria-label="The uploaded map"
      />
    </div>
  );
}

function Review({ upload, onSaved }: Props & { upload: Upload }): JSX.Element {
  const [answers, setAnswers] = useState<Answers>({});
  const [name, setName] = useState(upload.name.replace(/(\.\w+)?(\.gz)?$/, "").slice(0, 60));
  const saving = useAction();
  const {
    value: found,
    error,
    fresh,
  } = useReply(() => importMap({ ...answers, file: upload.file }), [answers]);
  useEffect(
    () => document.querySelector(".wanting")?.scrollIntoView({ block: "nearest" }),
    [!found],
  );
  if (!found) return error ? <Failure error={error} /> : <p role="status">Reading the map…</p>;

  const asking = {
    found,
    answers,
    answer: (some: Answers) => setAnswers((old) => ({ ...old, ...some })),
  };
  const open = legendOf(found).filter(({ meaning }) => !meaning).length;
  const map = fresh && !saving.busy ? found.map : null;

  function save(): void {
    if (!map) return;
    void saving.run(async () => {
      await someone();
      onSaved(await keepMap(name, map));
    });
  }

  function saveOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    event.preventDefault(); // The page's own form may lie round this one.
    save();
  }

  return (
    <div class="map-review">
      <div class="stack">
        <Preview found={found} />
        <p role="status">
          {formats[found.format]}, {found.width} × {found.height}.{" "}
          {open > 0 && <strong>Choose a terrain for {plural(open, "more kind")} of tile.</strong>}
        </p>
        <Failure error={error} />
        <Warnings of={found.warnings} />
      </div>
      <div class="stack">
        <div class="row bottom">
          <div class="grow">
            <Field
              label="Name of the map"
              maxLength={60}
              value={name}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
              onKeyDown={saveOnEnter}
            />
          </div>
          <button type="button" class="primary" disabled={!map} onClick={save}>
            Save map
          </button>
        </div>
        <Failure error={saving.error} />
        <TilesetQuestion {...asking} file={upload.file} />
        <LayoutQuestion {...asking} />
        <LayerQuestion {...asking} />
        <KindQuestion {...asking} />
        {(found.map?.holdings || answers.no_start) && (
          <Check
            label="Keep the file's start"
            hint="Without one, each game deals a start."
            value={!answers.no_start}
            onChange={(keep) => asking.answer({ no_start: !keep })}
          />
        )}
      </div>
    </div>
  );
}

/** Takes a file, asks whatever the file does not say, and saves the map among the user's own. */
export function Importer({ onSaved }: Props): JSX.Element {
  const reading = useAction();
  const [upload, setUpload] = useState<Upload>();

  async function read(file?: File): Promise<void> {
    setUpload(undefined);
    if (file) setUpload(await readUpload(file));
  }

  return (
    <div class="stack">
      <Field
        label="Map file"
        hint="From Tiled (.tmx, .json), Worldographer (.wxx) or Battle for Wesnoth (.map), or typed rows of ~ . ^ T C."
        type="file"
        onChange={({ currentTarget }) => reading.run(() => read(currentTarget.files?.[0]))}
      />
      <Failure error={reading.error} />
      {upload && <Review upload={upload} onSaved={onSaved} />}
    </div>
  );
}
