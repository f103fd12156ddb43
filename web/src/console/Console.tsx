import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { inBackground } from "../api/inBackground";
import type { PartName, WithParts } from "../game/commands/parts";
import { t } from "../text/t";
import { runConsoleLine } from "./consoleCommands";
import { type ConsoleSession, sessionOf } from "./consoleSession";
import { Editor } from "./Editor";
import { Prompt } from "./Prompt";
import "./contents.css";

function Log({ session }: { session: ConsoleSession }): JSX.Element {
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
      aria-label={t("console.output")}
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

export function Console({ parts }: WithParts<PartName>): JSX.Element {
  const session = sessionOf(parts);
  const { editing, running, programs } = session;
  useEffect(() => inBackground(programs.refresh()), [programs]);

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
        {tab(t("console.commandsTab"), false)}
        {tab(t("console.programsTab"), true)}
        {running.value && (
          <button type="button" class="stop" onClick={() => runConsoleLine(session, "stop")}>
            {t("console.stop.button")}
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
