import type { JSX } from "preact";

interface Props {
  /** It tells the value. */
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

export function Slider({ label, onChange, min, max, value }: Props): JSX.Element {
  return (
    <label class="labelled-slider">
      <span>{label}</span>
      <input
        type="range"
        min={min}
        max={max}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}
