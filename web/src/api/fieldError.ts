import { sentence } from "../text/format";
import { t } from "../text/t";

/** Such as `{ member: "players[1].name", cause: "is seated twice" }`. */
export interface FieldError {
  member: string;
  cause: string;
}

/** The server words some causes to follow their member's name, and others to stand alone. */
function needsSubject(cause: string): boolean {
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
