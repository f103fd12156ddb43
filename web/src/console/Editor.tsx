import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shortcutOf } from "../base/shortcuts";
import { t } from "../text/t";
import { runConsoleLine } from "./consoleCommands";
import type { ConsoleSession } from "./consoleSession";
import { verbatim } from "./Prompt";

const placeholder = `' ${t("console.editor.exampleComment")}
FOR EACH h IN PINS
  SEND h
NEXT`;

function Picker({ session }: { session: ConsoleSession }): JSX.Element {
  const { programs, editor } = session;
  const { name: opened } = editor.program.original;
  return (
    <select
      aria-label={t("console.editor.open")}
      value={opened}
      onChange={({ currentTarget: select }) => {
        void runConsoleLine(session, `edit ${select.value}`);
        select.value = opened; // The player may yet back out.
      }}
    >
      <option value="">{t("console.editor.new")}</option>
      {programs.all.value.map(({ name }) => (
        <option key={name} value={name}>
          {programs.findOwn(name) ? name : t("console.editor.example", { name })}
        </option>
      ))}
    </select>
  );
}

export function Editor({ session }: { session: ConsoleSession }): JSX.Element {
  const { editor, programs } = session;
  const { name, source, original } = editor.program;
  const mistake = editor.mistake.value;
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
    void runConsoleLine(session, command);
  }

  const button = (words: string, line: string, more: JSX.IntrinsicElements["button"] = {}) => (
    <button type="button" onClick={() => runConsoleLine(session, line)} {...more}>
      {words}
    </button>
  );
  return (
    <div class="editor">
      <div class="program-name">
        <Picker session={session} />
        <input
          aria-label={t("console.editor.name")}
          placeholder={t("console.editor.namePlaceholder")}
          maxLength={40}
          value={name}
          onInput={({ currentTarget }) => editor.change({ name: currentTarget.value })}
          onKeyDown={onKeyDown}
          {...verbatim}
        />
      </div>
      <div class="source">
        <div ref={gutter} class="gutter" aria-hidden="true">
          {lines.map((_, index) => (
            <div key={index} class={index + 1 === mistake?.line ? "error-line" : undefined}>
              {index + 1}
            </div>
          ))}
        </div>
        <textarea
          ref={area}
          aria-label={t("console.editor.source")}
          wrap="off"
          placeholder={placeholder}
          value={source}
          onInput={({ currentTarget }) => editor.change({ source: currentTarget.value })}
          onKeyDown={onKeyDown}
          onScroll={({ currentTarget }) => gutter.current?.scrollTo(0, currentTarget.scrollTop)}
          {...verbatim}
        />
      </div>
      <div class="editor-status">
        {mistake ? (
          <button type="button" class="plain danger" onClick={() => showLine(mistake.line)}>
            {t("common.atLine", { line: mistake.line, message: mistake.message })}
          </button>
        ) : (
          editor.isChanged.value && <small>{t("console.editor.unsaved")}</small>
        )}
      </div>
      <div class="row tight">
        {button(t("console.editor.run"), "run", {
          class: "primary",
          title: t("console.editor.runTip"),
        })}
        {button(t("common.save"), "store", { title: t("console.editor.saveTip") })}
        {button(t("console.editor.help"), "help basic")}
        {programs.findOwn(original.name) &&
          button(t("common.delete"), `delete ${original.name}`, { class: "danger" })}
      </div>
    </div>
  );
}
