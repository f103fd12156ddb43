import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../base/toast";
import { t } from "../text/t";
import { ToolButton } from "../ui/Icon";
import { limits } from "./basic/limits";
import { accept, complete, extend } from "./completion";
import { runConsoleLine } from "./consoleCommands";
import type { ConsoleSession } from "./consoleSession";

const shownChoices = 12;
const helpCommand = "help";

/** Turns off what a phone does to prose. */
export const verbatim = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: false,
} as const;

export function Prompt({ session }: { session: ConsoleSession }): JSX.Element {
  const { typed, history, transcript } = session;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const completion = complete(session, typed.value);
  const choices = completion.choices.slice(0, shownChoices);

  function write(line: string): void {
    typed.value = line;
    input.current?.focus();
  }

  function submit(event: Event): void {
    event.preventDefault();
    const line = typed.value.trim();
    write("");
    if (line === "") return;
    history.add(line);
    transcript.add("typed", line);
    void runConsoleLine(session, line);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // An input method uses these keys to choose among its candidates.
    if (event.isComposing) return;
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      event.preventDefault();
      write(history.step(event.key === "ArrowUp" ? 1 : -1, typed.value));
    } else if (event.key === "Tab" && !event.shiftKey) {
      // With nothing to add, Tab moves on to the choices.
      const longer = extend(complete(session, typed.value)) ?? "";
      if (longer.length <= typed.value.length) return;
      event.preventDefault();
      write(longer);
      announce(longer);
    }
  }

  return (
    <form class="prompt" onSubmit={submit}>
      <input
        ref={input}
        aria-label={t("console.prompt.label")}
        placeholder={helpCommand}
        enterkeyhint="send"
        maxLength={limits.text}
        value={typed.value}
        onInput={({ currentTarget }) => write(currentTarget.value)}
        onKeyDown={onKeyDown}
        {...verbatim}
      />
      <div class="choices">
        {completion.usage && <code>{completion.usage}</code>}
        {choices.map((choice) => (
          <button key={choice} type="button" onClick={() => write(accept(completion, choice))}>
            {choice}
          </button>
        ))}
        {typed.value === "" && <small>{t("console.prompt.hint")}</small>}
      </div>
      <ToolButton
        icon="up"
        label={t("console.prompt.earlier")}
        onClick={() => write(history.step(1, typed.value))}
      />
      <button type="submit">{t("console.prompt.enter")}</button>
    </form>
  );
}
