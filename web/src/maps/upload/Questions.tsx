import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Layout, Schemas } from "../../api/types";
import { Check, Failure, Field, Select } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
import { inWords, plural } from "../../ui/words";
import { importMap, type MapImport } from "../api";
import { Swatch } from "../Findings";
import { readUpload } from "./files";
import { type Entry, legendOf, type Meaning } from "./legend";

export type Answers = Omit<Schemas["MapUpload"], "file">;

interface QuestionProps {
  found: MapImport;
  answers: Answers;
  answer(some: Answers): void;
}

const meanings: [Meaning, string][] = [
  ["sea", "Sea"],
  ["land", "Land"],
  ["mountain", "Mountain"],
  ["town", "Town"],
  ["city", "City"],
  ["clear", "Clear"],
];

const layouts: [Layout, string][] = [
  ["odd-r", "Every second row is pushed right"],
  ["even-r", "The first row, and every second, is pushed right"],
  ["odd-q", "Every second column is pushed down"],
  ["even-q", "The first column, and every second, is pushed down"],
];

const mostListed = 200;

export function TilesetQuestion(props: QuestionProps & { file: string }): JSX.Element | null {
  const { found, answers, answer, file } = props;
  const reading = useAction();
  // An error is about the files last handed in, and goes with the next answer.
  const [triedWith, setTriedWith] = useState(answers);
  const [handed, missing] = [answers.tilesets ?? [], found.missing_tilesets];
  if (handed.length + missing.length === 0) return null;

  async function handIn(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    input.value = "";
    setTriedWith(answers);
    const added = await Promise.all(files.map(readUpload));
    const kept = handed.filter(({ name }) => !added.some((one) => one.name === name));
    const tilesets = [...kept, ...added];
    // One that cannot be read is not kept, or it would spoil every later answer.
    await importMap({ ...answers, file, tilesets });
    answer({ tilesets });
  }

  const named =
    missing.length > 3 ? [...missing.slice(0, 2), `${missing.length - 2} more`] : missing;
  return (
    <div class="stack tight">
      {missing.length > 0 && (
        <Field
          label="Tilesets"
          hint={`The map uses ${inWords(named)}, which may name its tiles.`}
          type="file"
          multiple
          onChange={({ currentTarget }) => reading.run(() => handIn(currentTarget))}
        />
      )}
      <Failure error={triedWith === answers ? reading.error : undefined} />
      {handed.length > 0 && (
        <div class="row">
          <span class="grow">With {inWords(handed.map(({ name }) => name))}</span>
          <button type="button" onClick={() => answer({ tilesets: [] })}>
            Take back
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
      label="Layout"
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
      <legend>Layers</legend>
      <small>The topmost comes first, and its tile wins. Leave out roads, labels and fog.</small>
      <div class="columns map-layers">
        {[...found.layers].reverse().map(({ key, label, count }) => (
          <Check
            key={key}
            label={label || `Layer ${key}`}
            hint={plural(count, "hex")}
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
}: Omit<QuestionProps, "found"> & { kind: Entry }): JSX.Element {
  const { key, label, count, number } = kind;
  const chosen = answers.tiles?.[key] ?? kind.meaning ?? "";
  return (
    <li>
      <Swatch number={number} />
      <label class="grow" for={`kind-${number}`}>
        {label} <small>{plural(count, "hex")}</small>
      </label>
      <select
        id={`kind-${number}`}
        class={chosen ? undefined : "wanting"}
        value={chosen}
        onChange={({ currentTarget }) =>
          answer({ tiles: { ...answers.tiles, [key]: currentTarget.value as Meaning } })
        }
      >
        {!chosen && <option value="">Choose…</option>}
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
  const isFirst = ({ key, meaning }: Entry): boolean =>
    !meaning || (asked.has(key) && key in (answers.tiles ?? {}));
  legend.sort((a, b) => Number(isFirst(b)) - Number(isFirst(a)));
  return (
    <fieldset class="field">
      <legend>Tiles</legend>
      <small>
        What each kind becomes; Clear shows the layer beneath. Tap a hex to find its kind.
      </small>
      <ul class="rows map-kinds">
        {legend.slice(0, mostListed).map((kind) => (
          <KindRow key={kind.key} kind={kind} answers={answers} answer={answer} />
        ))}
      </ul>
      {legend.length > mostListed && (
        <small>And {plural(legend.length - mostListed, "rarer kind")}.</small>
      )}
      {(answers.unknown || !found.map) && (
        <Select<Meaning | undefined>
          label="All other kinds become"
          options={[[undefined, "Ask about each"], ...meanings]}
          value={answers.unknown}
          onChange={(unknown) => answer({ unknown })}
        />
      )}
    </fieldset>
  );
}
