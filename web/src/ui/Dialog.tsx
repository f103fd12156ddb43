import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { openQuestion } from "../base/question";
import { t } from "../text/t";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  onClose(): void;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, class: kind, children }: Props): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  // It closes on the click. On the press, a finger's click would reach what lies beneath.
  const isPressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close(); // Gives the focus back.
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it, through onCancel
    <dialog
      ref={element}
      class={kind}
      aria-labelledby={heading}
      onCancel={onClose}
      onPointerDown={(event) => {
        isPressedOutside.current = event.target === element.current;
      }}
      onClick={(event) => isPressedOutside.current && event.target === element.current && onClose()}
    >
      <div class="dialog-body">
        <h2 id={heading}>{title}</h2>
        {children}
        <IconButton
          icon="close"
          label={t("common.close")}
          class="plain square dialog-close"
          onClick={onClose}
        />
      </div>
    </dialog>
  );
}

export function Questions(): JSX.Element | null {
  if (!openQuestion.value) return null;
  const { title, lines, choices, answer } = openQuestion.value;
  return (
    <Dialog title={title} onClose={() => answer()}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div class="row end">
        <button type="button" onClick={() => answer()}>
          {t("common.goBack")}
        </button>
        {choices.map((choice) => (
          <button
            key={choice}
            type="button"
            class={choice === choices.at(-1) ? "primary" : undefined}
            onClick={() => answer(choice)}
          >
            {choice}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
