import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shortcutOf } from "../ui/shortcuts";
import { verbatim } from "./Prompt";
import type { Session } from "./session";
import { obey } from "./verbs";

const placeholder = `' Attack each pinned hex.
FOR EACH h IN PINS
  SEND h
NEXT`;

function Picker({ session }: { session: Session }): JSX.Element {
  const { shelf, workbench } = session;
  const { name: opened } = workbench.sheet.original;
  return (
    <select
      aria-label="Open a program"
      value={opened}
      onChange={({ currentTarget: select }) => {
        void obey(session, `edit ${select.value}`);
        select.value = opened; // The player may yet back out.
      }}
    >
      <option value="">New program</option>
      {shelf.all.value.map(({ name }) => (
        <option key={name} value={name}>
          {shelf.findOwn(name) ? name : `${name} (example)`}
        </option>
      ))}
    </select>
  );
}

export function Editor({ session }: { session: Session }): JSX.Element {
  const { workbench, shelf } = session;
  const { name, source, original } = workbench.sheet;
  const mistake = workbench.mistake.value;
  const lines = source.split("\n");
  const area = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    area.current?.setSelectionRange(0, 0);
    area.current?.focus();
  }, []);

  function showLine(line: number): void {
    const text = area.current;
    if (!text) return;
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    text.focus();
    text.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    text.scrollTop = (text.scrollHeight * (line - 3)) / lines.length;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const command = { "Ctrl+Enter": "run", "Ctrl+s": "store" }[shortcutOf(event)];
    if (!command) return;
    event.preventDefault();
    void obey(session, command);
  }

  const button = (words: string, line: string, more: JSX.IntrinsicElements["button"] = {}) => (
    <button type="button" onClick={() => obey(session, line)} {...more}>
      {words}
    </button>
  );
  return (
    <div class="editor">
      <div class="naming">
        <Picker session={session} />
        <input
          aria-label="Program name"
          placeholder="Name"
          maxLength={40}
          value={name}
          onInput={({ currentTarget }) => workbench.change({ name: currentTarget.value })}
          onKeyDown={onKeyDown}
          {...verbatim}
        />
      </div>
      <div class="source">
        <div ref={gutter} class="gutter" aria-hidden="true">
          {lines.map((_, index) => (
            <div key={index} class={index + 1 === mistake?.line ? "faulty" : undefined}>
              {index + 1}
            </div>
          ))}
        </div>
        <textarea
          ref={area}
          aria-label="Program"
          wrap="off"
          placeholder={placeholder}
          value={source}
          onInput={({ currentTarget }) => workbench.change({ source: currentTarget.value })}
          onKeyDown={onKeyDown}
          onScroll={({ currentTarget }) => gutter.current?.scrollTo(0, currentTarget.scrollTop)}
          {...verbatim}
        />
      </div>
      <div class="verdict">
        {mistake ? (
          <button type="button" class="plain danger" onClick={() => showLine(mistake.line)}>
            Line {mistake.line}: {mistake.message}
          </button>
        ) : (
          workbench.isChanged.value && <small>Not saved yet.</small>
        )}
      </div>
      <div class="row tight">
        {button("Run", "run", { class: "primary", title: "Run (Ctrl+Enter)" })}
        {button("Save", "store", { title: "Save to your account (Ctrl+S)" })}
        {button("Help", "help basic")}
        {shelf.findOwn(original.name) &&
          button("Delete", `delete ${original.name}`, { class: "danger" })}
      </div>
    </div>
  );
}
