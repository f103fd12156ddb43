import { sentence } from "../ui/words";

/** Such as `{ member: "players[1].name", cause: "is seated twice" }`. */
export interface Fault {
  member: string;
  cause: string;
}

const nouns: Record<string, string> = {
  url: "URL",
  email: "e-mail address",
  current: "current password",
  turn_seconds: "turn time",
  starts_at: "start",
  away_until: "date",
  quiet: "quiet time",
  from: "start of the quiet hours",
  to: "choice",
  challenge: "player",
  names: "name",
  seats: "number of players",
  bots: "number of bots",
  zone: "time zone",
};

/** The server words some causes to follow their member's name, and others to stand alone. */
function needsSubject(cause: string): boolean {
  return /^(is|are|has|have|must|may|should|needs?|takes?|does|cannot|can)\b/.test(cause);
}

/** A sentence for people. Unless `subject` is given, it is made from the member's last name. */
export function inPlainWords({ member, cause }: Fault, subject?: string): string {
  if (!needsSubject(cause)) return sentence(cause);
  const name = member.replace(/\[\d+\]/g, "").replace(/^.*\./, "");
  return sentence(`${subject ?? `the ${nouns[name] ?? name.replaceAll("_", " ")}`} ${cause}`);
}
