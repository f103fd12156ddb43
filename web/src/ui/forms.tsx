import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId } from "preact/hooks";
import { fieldWithError, whileSubmitting } from "./fieldErrors";

export type FieldProps = { label: string; hint?: string } & JSX.IntrinsicElements["input"];

/** A labelled control, with its hint and whatever the server found wrong with it. */
function Labelled(props: {
  label: string;
  hint?: string;
  children(attributes: JSX.AriaAttributes & { id: string }): JSX.Element;
}): JSX.Element {
  const { label, hint, children } = props;
  const id = useId();
  const fieldError = fieldWithError.value?.id === id ? fieldWithError.value.text : undefined;
  const forget = (): void => {
    if (fieldWithError.peek()?.id === id) fieldWithError.value = undefined;
  };
  useEffect(() => forget, []);
  const notes = [fieldError && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(" ");
  return (
    <div class="field" onInput={forget}>
      <label for={id}>{label}</label>
      {children({
        id,
        "aria-describedby": notes || undefined,
        "aria-invalid": fieldError ? true : undefined,
      })}
      {fieldError && (
        <p id={`${id}-error`} class="field-error" role="alert">
          {fieldError}
        </p>
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Field({ label, hint, ...input }: FieldProps): JSX.Element {
  return (
    <Labelled label={label} hint={hint}>
      {(attributes) => <input {...attributes} {...input} />}
    </Labelled>
  );
}

type TextAreaProps = { label: string; hint?: string } & JSX.IntrinsicElements["textarea"];

export function TextArea({ label, hint, ...area }: TextAreaProps): JSX.Element {
  return (
    <Labelled label={label} hint={hint}>
      {(attributes) => <textarea {...attributes} {...area} />}
    </Labelled>
  );
}

interface NumberProps {
  label: string;
  name?: string;
  min: number;
  max: number;
  value: number;
  onChange(value: number): void;
}

/** An empty box is NaN, which the form refuses to send. */
export function NumberField({ value, onChange, ...field }: NumberProps): JSX.Element {
  return (
    <Field
      {...field}
      type="number"
      required
      value={Number.isNaN(value) ? "" : value}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChange(value: Value): void;
}

/** Radio buttons, drawn as one segmented control. */
export function Choice<Value>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map(([option, words]) => (
          <label key={words}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {words}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A drop-down list, for more options than `Choice` has room for. */
export function Select<Value>(props: ChoiceProps<Value>): JSX.Element {
  const { label, options, value, onChange } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => {
          const chosen = options[currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {options.map(([, words], index) => (
          <option key={index} value={index}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

interface CheckProps {
  label: string;
  hint?: string;
  value: boolean;
  onChange(value: boolean): void;
}

export function Check({ label, hint, value, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

/** Reads a form's field by its name. */
export type ReadField = (name: string) => string;

interface FormProps {
  onSubmit(field: ReadField): void;
  class?: string;
  children: ComponentChildren;
}

export function Form({ onSubmit, class: kind = "stack", children }: FormProps): JSX.Element {
  function submit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    whileSubmitting(event.currentTarget, () => onSubmit((name) => String(data.get(name) ?? "")));
  }
  return (
    <form class={kind} onSubmit={submit}>
      {children}
    </form>
  );
}

export function Failure({ error }: { error?: string }): JSX.Element | null {
  if (!error) return null;
  return (
    <p class="notice bad" role="alert">
      {error}
    </p>
  );
}
