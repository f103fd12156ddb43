import type { JSX } from "preact";

/** The server's or the schema's own prose, in which code is in backquotes. */
export function Note({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((part, at) => (at % 2 ? <code key={part}>{part}</code> : part))}</>;
}
