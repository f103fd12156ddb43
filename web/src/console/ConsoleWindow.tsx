import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PartName, WindowProps } from "../game/commands/parts";
import { t } from "../text/t";
import { IconButton } from "../ui/Icon";
import { lazy } from "../ui/lazy";

const Console = lazy(async () => (await import("./Console")).Console);

function closes({ key, code, target }: KeyboardEvent, frame: HTMLElement): boolean {
  const element = target as HTMLInputElement;
  if (key === "Escape") return frame.contains(element);
  if (!element.matches("input:not([type=checkbox]), textarea")) {
    return key === "`" || code === "Backquote";
  }
  // On some keyboards that key is a letter, which may be wanted in the middle of a line.
  return (
    element.matches(".prompt input") && (key === "`" || (code === "Backquote" && !element.value))
  );
}

/**
 * The console's frame, which alone is loaded with the game. It takes the focus at once, so that
 * letters typed while the rest is fetched are not taken for the map's keys.
 */
export function ConsoleWindow({ parts, onClose }: WindowProps<PartName>): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const frame = element.current;
    if (!frame) return undefined;
    if (!frame.contains(document.activeElement)) frame.focus();
    const onKey = (event: KeyboardEvent): void => {
      if (event.isComposing || !closes(event, frame)) return;
      event.preventDefault();
      onClose();
    };
    addEventListener("keydown", onKey, true);
    return () => {
      removeEventListener("keydown", onKey, true);
      document.querySelector<HTMLElement>("canvas.board")?.focus();
    };
  }, []);

  return (
    <dialog ref={element} open class="console" aria-label={t("common.console")} tabIndex={-1}>
      <Console parts={parts} />
      <IconButton
        icon="close"
        label={t("console.close.button")}
        class="plain square console-close"
        onClick={onClose}
      />
    </dialog>
  );
}
