import { signal } from "@preact/signals";
import type { JSX } from "preact";

const shown = signal<{ text: string; refused: boolean } | undefined>(undefined);
const spoken = signal<{ id: number; text: string }[]>([]);
let timer: number | undefined;
let announcements = 0;

/** Tells a screen reader what others can see. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(-3), { id: ++announcements, text }];
}

export function toast(text: string, refused = false): void {
  announce(text);
  shown.value = { text, refused };
  clearTimeout(timer);
  timer = setTimeout(dismissToast, 2500 + text.length * 45);
}

export function dismissToast(): void {
  shown.value = undefined;
}

export function Toasts(): JSX.Element {
  const current = shown.value;
  return (
    <>
      {current && (
        <p
          key={current.text}
          class={current.refused ? "toast refused" : "toast"}
          aria-hidden="true"
        >
          {current.text}
        </p>
      )}
      <div class="unseen" role="log" aria-label="Announcements">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
