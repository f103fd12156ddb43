import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { Gestures } from "../../board/gestures";
import { Viewport } from "../../board/viewport";
import { ensureUser } from "../../session/session";
import { t } from "../../text/t";
import { Check, Failure, Field } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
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
  hexmarch: t("maps.upload.format.hexmarch"),
  rows: t("maps.upload.format.rows"),
  tiled: t("maps.upload.format.tiled"),
  worldographer: t("maps.upload.format.worldographer"),
  wesnoth: t("maps.upload.format.wesnoth"),
};

function Preview({ found }: { found: MapImport }): JSX.Element {
  const scene = useMemo(() => sceneOf(found), [found]);
  const { grid } = scene.hexMap();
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
    <div class="map-frame">
      <Board
        viewport={viewport}
        scene={scene}
        gestures={gestures}
        role="img"
        aria-label={t("maps.upload.picture")}
      />
    </div>
  );
}

function UploadReview({ upload, onSaved }: Props & { upload: Upload }): JSX.Element {
  const [answers, setAnswers] = useState<Answers>({});
  const [name, setName] = useState(upload.name.replace(/(\.\w+)?(\.gz)?$/, "").slice(0, 60));
  const saving = useAction();
  const {
    value: found,
    error,
    fresh,
  } = useReply(() => importMap({ ...answers, file: upload.file }), [answers]);
  useEffect(
    () => document.querySelector(".unanswered")?.scrollIntoView({ block: "nearest" }),
    [!found],
  );
  if (!found)
    return error ? <Failure error={error} /> : <p role="status">{t("maps.upload.loading")}</p>;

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
      await ensureUser();
      onSaved(await keepMap(name, map));
    });
  }

  function saveOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault(); // The page's own form may lie round this one.
    save();
  }

  return (
    <div class="map-review">
      <div class="stack">
        <Preview found={found} />
        <p role="status">
          {t("maps.upload.found", {
            format: formats[found.format],
            width: found.width,
            height: found.height,
          })}{" "}
          {open > 0 && <strong>{t("maps.upload.unanswered", { count: open })}</strong>}
        </p>
        <Failure error={error} />
        <Warnings of={found.warnings} />
      </div>
      <div class="stack">
        <div class="row bottom">
          <div class="grow">
            <Field
              label={t("maps.name")}
              maxLength={60}
              value={name}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
              onKeyDown={saveOnEnter}
            />
          </div>
          <button type="button" class="primary" disabled={!map} onClick={save}>
            {t("maps.upload.save")}
          </button>
        </div>
        <Failure error={saving.error} />
        <TilesetQuestion {...asking} file={upload.file} />
        <LayoutQuestion {...asking} />
        <LayerQuestion {...asking} />
        <KindQuestion {...asking} />
        {(found.map?.holdings || answers.no_start) && (
          <Check
            label={t("maps.upload.keepStart")}
            hint={t("maps.upload.keepStartHint")}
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
        label={t("maps.upload.file")}
        hint={t("maps.upload.fileHint")}
        type="file"
        onChange={({ currentTarget }) => reading.run(() => read(currentTarget.files?.[0]))}
      />
      <Failure error={reading.error} />
      {upload && <UploadReview upload={upload} onSaved={onSaved} />}
    </div>
  );
}
