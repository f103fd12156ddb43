import type { JSX } from "preact";
import { localInput } from "../../base/times";
import { Field } from "../../ui/forms";

/** A whole hour, one to two hours from now. */
export function usualStart(): string {
  return `${localInput(2).slice(0, -2)}00`;
}

interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
}

/** Without `max`, a browser takes years of up to six digits, which `Date` cannot parse. */
export function StartField({ label, value, onChange }: Props): JSX.Element {
  return (
    <Field
      label={label}
      name="starts_at"
      type="datetime-local"
      required
      min={localInput()}
      max="9999-12-31T23:59"
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
