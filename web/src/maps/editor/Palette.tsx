import type { JSX } from "preact";
import { Choice, Select } from "../../ui/forms";
import type { Easel, Tool } from "./easel";

const tools: [Tool, string, kind: string][] = [
  [".", "Land", "land"],
  ["~", "Sea", "sea"],
  ["^", "Mountain", "mountain"],
  ["T", "Town", "town"],
  ["C", "City", "city"],
  ["start", "Start", "start"],
  ["free", "No start", "free"],
  ["pan", "Move map", "pan"],
];

const brushes = [
  [0, "1"],
  [1, "7"],
  [2, "19"],
  ["fill", "Fill"],
] as const;

const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, number) => number);
const owners = upTo(50).map((seat) => [seat, seat ? `Seat ${seat}` : "Natives"] as const);
/** The classic rules allow no more on a hex. */
const armyCounts = upTo(50).map((count) => [count, String(count)] as const);

/** The number keys choose the tools in their order. */
export function toolOfKey(key: string): Tool | undefined {
  return tools[Number(key) - 1]?.[0];
}

export function Palette({ easel }: { easel: Easel }): JSX.Element {
  const { tool, brush, owner, armies } = easel;
  const setter =
    <Value,>(target: { value: Value }) =>
    (value: Value): void => {
      target.value = value;
    };
  return (
    <section class="card stack map-palette" aria-label="Tools">
      <div class="map-tools">
        {tools.map(([one, words, kind], place) => (
          <button
            key={one}
            type="button"
            data-tool={kind}
            aria-pressed={one === tool.value}
            title={`${words} (${place + 1})`}
            onClick={() => setter(tool)(one)}
          >
            {words}
          </button>
        ))}
      </div>
      {tool.value === "start" && (
        <div class="columns pairs">
          <Select label="Holder" options={owners} value={owner.value} onChange={setter(owner)} />
          <Select
            label="Armies"
            options={armyCounts}
            value={armies.value}
            onChange={setter(armies)}
          />
        </div>
      )}
      <Choice<number | "fill">
        label="Brush, in hexes"
        options={brushes}
        value={brush.value}
        onChange={setter(brush)}
      />
    </section>
  );
}
