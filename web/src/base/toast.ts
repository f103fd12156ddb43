import { type ReadonlySignal, signal } from "@preact/signals";

const currentToast = signal<{ text: string; refused: boolean } | undefined>(undefined);
const spoken = signal<{ id: number; text: string }[]>([]);
export const shownToast: ReadonlySignal<typeof currentToast.value> = currentToast;
export const spokenLines: ReadonlySignal<typeof spoken.value> = spoken;
let timer: number | undefined;
let announcements = 0;

/** Tells a screen reader what others can see. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(-3), { id: ++announcements, text }];
}

export function toast(text: string, refused = false): void {
  announce(text);
  currentToast.value = { text, refused };
  clearTimeout(timer);
  timer = setTimeout(dismissToast, 2500 + text.length * 45);
}

export function dismissToast(): void {
  currentToast.value = undefined;
}
