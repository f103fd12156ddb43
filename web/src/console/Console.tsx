import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { inBackground } from "../game/live";
import type { AtTable } from "../game/screen/parts";
import { Editor } from "./Editor";
import { Prompt } from "./Prompt";
import { type Session, sessionOf } from "./session";
import { obey } from "./verbs";

function Log({ session }: { session: Session }): JSX.Element {
  const lines = session.transcript.lines.value;
  const element = useRef<HTMLDivElement>(null);
  // A player who has scrolled back to read is not pulled away by an event.
  const atEnd = useRef(true);
  const lastShown = useRef(Infinity);
  useLayoutEffect(() => {
    const log = element.current;
    const firstNew = lines.findIndex(({ id }) => id > lastShown.current);
    lastShown.current = lines.at(-1)?.id ?? 0;
    if (!log || (!atEnd.current && lines.at(-1)?.tone === "event")) return;
    // Chapters of help are read from their start.
    const chapter = lines.findIndex(({ tone }, at) => at >= firstNew && tone === "heading");
    const start = firstNew < 0 ? undefined : (log.children[chapter] as HTMLElement | undefined);
    log.scrollTop = start?.offsetTop ?? log.scrollHeight;
  }, [lines, session.editing.value]);

  return (
    <div
      ref={element}
      class="log"
      role="log"
      aria-label="Console output"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      onScroll={({ currentTarget: log }) => {
        atEnd.current = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
      }}
    >
      {lines.map(({ id, tone, term, text }) => (
        <p key={id} class={term === undefined ? tone : "entry"}>
          {term !== undefined && <b>{term} </b>}
          <span>{text}</span>
        </p>
      ))}
    </div>
  );
}

export function Console({ table }: AtTable): JSX.Element {
  const session = sessionOf(table);
  const { editing, running, shelf } = session;
  useEffect(() => inBackground(shelf.refresh()), [shelf]);

  const tab = (name: string, edits: boolean): JSX.Element => (
    <button
      type="button"
      aria-current={editing.value === edits || undefined}
      onClick={() => {
        editing.value = edits;
      }}
    >
      {name}
    </button>
  );
  return (
    <>
      <div class="tabs">
        {tab("Commands", false)}
        {tab("Programs", true)}
        {running.value && (
          <button type="button" class="stop" onClick={() => obey(session, "stop")}>
            Stop
          </button>
        )}
      </div>
      <div class={editing.value ? "console-body editing" : "console-body"}>
        {editing.value && <Editor session={session} />}
        <Log session={session} />
        {!editing.value && <Prompt session={session} />}
      </div>
    </>
  );
}
