import { locale } from "../generated/messages";
import { sentence } from "../text/format";
import { t } from "../text/t";

/** Such as `{ member: "players[1].name", cause: "is seated twice" }`. */
export interface FieldError {
  member: string;
  cause: string;
}

/**
 * In English some causes follow their member's name, and others stand alone. Other languages put
 * each after the name and a colon.
 */
function needsSubject(cause: string): boolean {
  if (!locale.startsWith("en")) return true;
  return /^(is|are|has|have|must|may|should|needs?|takes?|does|cannot|can)\b/.test(cause);
}

/** A sentence for people. Its subject is `value` if given, or else the member's last name. */
export function describeFieldError({ member, cause }: FieldError, value?: string): string {
  if (!needsSubject(cause)) return sentence(cause);
  if (value) return sentence(t("fieldError.ofValue", { value, cause }));
  const name = member.replace(/\[\d+\]/g, "").replace(/^.*\./, "");
  return sentence(
    t("fieldError.ofMember", { member: name, words: name.replaceAll("_", " "), cause }),
  );
}
