import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Layout, Schemas } from "../../api/types";
import { formatList } from "../../text/format";
import { t } from "../../text/t";
import { Check, Failure, Field, Select } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
import { importMap, type MapImport } from "../api";
import { Swatch } from "../Findings";
import { readUpload } from "./files";
import { type LegendEntry, legendOf, type Meaning } from "./legend";

export type Answers = Omit<Schemas["MapUpload"], "file">;

interface QuestionProps {
  found: MapImport;
  answers: Answers;
  answer(some: Answers): void;
}

const meanings: [Meaning, string][] = [
  ["sea", t("terrain.sea")],
  ["land", t("terrain.land")],
  ["mountain", t("terrain.mountain")],
  ["town", t("terrain.town")],
  ["city", t("terrain.city")],
  ["clear", t("maps.upload.clear")],
];

const layouts: [Layout, string][] = [
  ["odd-r", t("maps.upload.layout.oddRows")],
  ["even-r", t("maps.upload.layout.evenRows")],
  ["odd-q", t("maps.upload.layout.oddColumns")],
  ["even-q", t("maps.upload.layout.evenColumns")],
];

const mostListed = 200;

export function TilesetQuestion(props: QuestionProps & { file: string }): JSX.Element | null {
  const { found, answers, answer, file } = props;
  const reading = useAction();
  // An error is about the files last submitted, and goes with the next answer.
  const [triedWith, setTriedWith] = useState(answers);
  const [uploaded, missing] = [answers.tilesets ?? [], found.missing_tilesets];
  if (uploaded.length + missing.length === 0) return null;

  async function addTilesets(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    input.value = "";
    setTriedWith(answers);
    const added = await Promise.all(files.map(readUpload));
    const kept = uploaded.filter(({ name }) => !added.some((one) => one.name === name));
    const tilesets = [...kept, ...added];
    // One that cannot be read is not kept, or it would spoil every later answer.
    await importMap({ ...answers, file, tilesets });
    answer({ tilesets });
  }

  const named =
    missing.length > 3
      ? [...missing.slice(0, 2), t("maps.upload.moreTilesets", { count: missing.length - 2 })]
      : missing;
  return (
    <div class="stack tight">
      {missing.length > 0 && (
        <Field
          label={t("maps.upload.tilesets")}
          hint={t("maps.upload.tilesetsHint", { list: formatList(named) })}
          type="file"
          multiple
          onChange={({ currentTarget }) => reading.run(() => addTilesets(currentTarget))}
        />
      )}
      <Failure error={triedWith === answers ? reading.error : undefined} />
      {uploaded.length > 0 && (
        <div class="row">
          <span class="grow">
            {t("maps.upload.withTilesets", { list: formatList(uploaded.map(({ name }) => name)) })}
          </span>
          <button type="button" onClick={() => answer({ tilesets: [] })}>
            {t("maps.upload.removeTilesets")}
          </button>
        </div>
      )}
    </div>
  );
}

export function LayoutQuestion({ found, answers, answer }: QuestionProps): JSX.Element | null {
  if (found.format !== "rows") return null;
  const value = answers.layout ?? found.layout;
  return (
    <Select
      label={t("maps.upload.layout.label")}
      options={layouts}
      value={value}
      onChange={(layout) => answer({ layout })}
    />
  );
}

export function LayerQuestion({ found, answers, answer }: QuestionProps): JSX.Element | null {
  if (found.layers.length < 2) return null;
  const picked = answers.layers ?? found.layers.map(({ key }) => key);
  function toggle(key: string, on: boolean): void {
    const others = picked.filter((other) => other !== key);
    // A map needs one layer, so the last stays ticked.
    answer({ layers: on || others.length === 0 ? [...others, key] : others });
  }
  return (
    <fieldset class="field">
      <legend>{t("maps.upload.layers")}</legend>
      <small>{t("maps.upload.layersHint")}</small>
      <div class="columns map-layers">
        {[...found.layers].reverse().map(({ key, label, count }) => (
          <Check
            key={key}
            label={label || t("maps.upload.layer", { key })}
            hint={t("common.hexes", { count })}
            value={picked.includes(key)}
            onChange={(on) => toggle(key, on)}
          />
        ))}
      </div>
    </fieldset>
  );
}

function KindRow({
  kind,
  answers,
  answer,
}: Omit<QuestionProps, "found"> & { kind: LegendEntry }): JSX.Element {
  const { key, label, count, number } = kind;
  const chosen = answers.tiles?.[key] ?? kind.meaning ?? "";
  return (
    <li>
      <Swatch number={number} />
      <label class="grow" for={`kind-${number}`}>
        {label} <small>{t("common.hexes", { count })}</small>
      </label>
      <select
        id={`kind-${number}`}
        class={chosen ? undefined : "unanswered"}
        value={chosen}
        onChange={({ currentTarget }) =>
          answer({ tiles: { ...answers.tiles, [key]: currentTarget.value as Meaning } })
        }
      >
        {!chosen && <option value="">{t("maps.upload.choose")}</option>}
        {meanings
          .filter(([meaning]) => meaning !== "clear" || key !== "empty")
          .map(([meaning, words]) => (
            <option key={meaning} value={meaning}>
              {words}
            </option>
          ))}
      </select>
    </li>
  );
}

export function KindQuestion({ found, answers, answer }: QuestionProps): JSX.Element {
  // Kinds that need an answer come first, and stay there once they have one.
  const asked = useRef(new Set<string>()).current;
  const legend = legendOf(found);
  for (const { key, meaning } of legend) if (!meaning) asked.add(key);
  const isFirst = ({ key, meaning }: LegendEntry): boolean =>
    !meaning || (asked.has(key) && key in (answers.tiles ?? {}));
  legend.sort((a, b) => Number(isFirst(b)) - Number(isFirst(a)));
  return (
    <fieldset class="field">
      <legend>{t("maps.upload.tiles")}</legend>
      <small>{t("maps.upload.tilesHint")}</small>
      <ul class="rows map-kinds">
        {legend.slice(0, mostListed).map((kind) => (
          <KindRow key={kind.key} kind={kind} answers={answers} answer={answer} />
        ))}
      </ul>
      {legend.length > mostListed && (
        <small>{t("maps.upload.rarerKinds", { count: legend.length - mostListed })}</small>
      )}
      {(answers.unknown || !found.map) && (
        <Select<Meaning | undefined>
          label={t("maps.upload.otherKinds")}
          options={[[undefined, t("maps.upload.askEach")], ...meanings]}
          value={answers.unknown}
          onChange={(unknown) => answer({ unknown })}
        />
      )}
    </fieldset>
  );
}
