import type { JSX } from "preact";
import { withKey } from "../../text/format";
import { t } from "../../text/t";
import { Choice, Select } from "../../ui/forms";
import type { EditorTool, EditorTools } from "./editorTools";

const tools: [EditorTool, string, kind: string][] = [
  [".", t("terrain.land"), "land"],
  ["~", t("terrain.sea"), "sea"],
  ["^", t("terrain.mountain"), "mountain"],
  ["T", t("terrain.town"), "town"],
  ["C", t("terrain.city"), "city"],
  ["start", t("maps.editor.tool.start"), "start"],
  ["free", t("maps.editor.tool.free"), "free"],
  ["pan", t("maps.editor.tool.pan"), "pan"],
  ["road", t("maps.editor.tool.road"), "road"],
  ["cut", t("maps.editor.tool.cut"), "cut"],
];

const brushes = [
  [0, "1"],
  [1, "7"],
  [2, "19"],
  ["fill", t("maps.editor.fill")],
] as const;

const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, number) => number);
const owners = upTo(50).map(
  (seat) => [seat, seat ? t("common.seat", { seat }) : t("common.natives")] as const,
);
/** The classic rules allow no more on a hex. */
const armyCounts = upTo(50).map((count) => [count, String(count)] as const);

/** The number keys choose the tools in their order. */
export function toolOfKey(key: string): EditorTool | undefined {
  return /^\d$/.test(key) ? tools.at(Number(key) - 1)?.[0] : undefined;
}

export function Palette({ editorTools }: { editorTools: EditorTools }): JSX.Element {
  const { tool, brush, owner, armies } = editorTools;
  const setter =
    <Value,>(target: { value: Value }) =>
    (value: Value): void => {
      target.value = value;
    };
  return (
    <section class="card stack map-palette" aria-label={t("maps.editor.tools")}>
      <div class="map-tools">
        {tools.map(([one, words, kind], place) => (
          <button
            key={one}
            type="button"
            data-tool={kind}
            aria-pressed={one === tool.value}
            title={withKey(words, String((place + 1) % 10))}
            onClick={() => setter(tool)(one)}
          >
            {words}
          </button>
        ))}
      </div>
      {tool.value === "start" && (
        <div class="columns pairs">
          <Select
            label={t("maps.editor.holder")}
            options={owners}
            value={owner.value}
            onChange={setter(owner)}
          />
          <Select
            label={t("maps.editor.armies")}
            options={armyCounts}
            value={armies.value}
            onChange={setter(armies)}
          />
        </div>
      )}
      {editorTools.takesBrush.value ? (
        <Choice<number | "fill">
          label={t("maps.editor.brush")}
          options={brushes}
          value={brush.value}
          onChange={setter(brush)}
        />
      ) : (
        <small>
          {tool.value === "road" ? t("maps.editor.roadHint") : t("maps.editor.cutHint")}
        </small>
      )}
    </section>
  );
}
