// Ties a refusal to the field of the form that caused it. A field's `name` is its member's.

import { signal } from "@preact/signals";
import { describeFieldError, type FieldError } from "../api/fieldError";
import { Refusal } from "../api/refusal";
import { t } from "../text/t";

type Control = HTMLInputElement | HTMLTextAreaElement;

/** The field that the server last found fault with, by its id. */
export const fieldWithError = signal<{ id: string; text: string } | undefined>(undefined);

/** Refusals that name no member. The first of these fields that the form has is meant. */
const fieldsByCode: Record<string, string[]> = {
  name_taken: ["guest", "name", "names"],
  tag_taken: ["tag"],
  wrong_password: ["current", "password"],
  wrong_code: ["code"],
  no_such_user: ["name"],
  already_seated: ["name"],
};

/** The member, then all that it is a part of: `quiet.from` is followed by `quiet`. */
function namesFor({ fieldError, code }: Refusal): string[] {
  if (!fieldError) return fieldsByCode[code] ?? [];
  const parts = fieldError.member.split(/(?=[.[])/);
  return parts.map((_, fewer) => parts.slice(0, parts.length - fewer).join(""));
}

/** Selects the line that is at fault in a list, of which blank lines are no part. */
function selectLine(area: HTMLTextAreaElement, member: string): number | undefined {
  const index = /\[(\d+)\]/.exec(member)?.[1];
  const line = [...area.value.matchAll(/^.*\S.*$/gm)][Number(index)];
  if (!line) return undefined;
  area.setSelectionRange(line.index, line.index + line[0].length);
  return area.value.slice(0, line.index).split("\n").length;
}

function wordsAt(control: Control, { fieldError, message }: Refusal): string {
  if (!fieldError) return message;
  if (control instanceof HTMLTextAreaElement) {
    const line = selectLine(control, fieldError.member);
    return line ? t("common.atLine", { line, message }) : message;
  }
  const isName = control.type === "text" && /^.{1,24}$/.test(control.value);
  return isName ? describeFieldError(fieldError, control.value.trim()) : message;
}

/** Gives whether a field now shows the error. */
export function markField(form: HTMLFormElement, error: unknown): boolean {
  if (!(error instanceof Refusal) || !form.isConnected) return false;
  const controls = [...form.querySelectorAll<Control>(".field > :is(input, textarea)")];
  const [control] = namesFor(error).flatMap((name) => controls.filter((one) => one.name === name));
  if (!control) return false;
  control.closest("details")?.setAttribute("open", "");
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: "center" });
  fieldWithError.value = { id: control.id, text: wordsAt(control, error) };
  return true;
}

let submitted: HTMLFormElement | undefined;

/** The form whose submit handler is running. */
export function formBeingSubmitted(): HTMLFormElement | undefined {
  return submitted;
}

export function whileSubmitting(form: HTMLFormElement, handle: () => void): void {
  fieldWithError.value = undefined;
  submitted = form;
  try {
    handle();
  } finally {
    submitted = undefined;
  }
}

export interface FieldPlace {
  member: string;
  /** What the user typed, for a field that holds several values. */
  value?: string;
}

/** For a request whose members are named otherwise than the form's fields. */
export async function blamingField<Value>(
  placeOf: (error: FieldError) => FieldPlace,
  work: Promise<Value>,
): Promise<Value> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Refusal) || !error.fieldError) throw error;
    const { member, value } = placeOf(error.fieldError);
    const message = describeFieldError(error.fieldError, value);
    throw new Refusal(message, error.code, error.status, { ...error.fieldError, member });
  }
}
