import { t } from "../text/t";
import type { FieldError } from "./fieldError";

/** Something that cannot be done. The message is for the player, and says what to do next. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code = "refused",
    readonly status?: number,
    /** The member of the request that is at fault, and what is wrong with it. */
    readonly fieldError?: FieldError,
  ) {
    super(message);
  }
}

/** The request may or may not have been carried out. */
export class NoReply extends Refusal {
  constructor() {
    super(t("error.noReply"), "no_reply");
  }
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof Refusal && error.code === code;
}

/** Whether the same request may well succeed in a while. */
export function isWorthRetrying(error: unknown): boolean {
  return error instanceof NoReply || (error instanceof Refusal && error.status === 429);
}

export function messageOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return t("error.unexpected");
}
