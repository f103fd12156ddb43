import { signal } from "@preact/signals";

let offset = Date.now() - performance.now();

/** The server's time in milliseconds. The browser's own clock may be far out. */
export const serverNow = signal(Date.now());

function tick(): void {
  serverNow.value = offset + performance.now();
}

export function setClock(now: string): void {
  offset = Date.parse(now) - performance.now();
  tick();
}

export function secondsUntil(time: string): number {
  return Math.max(0, Math.ceil((Date.parse(time) - serverNow.value) / 1000));
}

setInterval(tick, 250);
