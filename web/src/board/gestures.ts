import { type Point, span } from "./grid";
import type { Viewport } from "./viewport";

/** What a board does with the pointer, beyond moving the map. Points are in map units. */
export interface Gestures {
  tap?(point: Point): void;
  hover?(point?: Point): void;
  /** Whether a drag with one finger or the mouse draws, instead of panning. */
  draws?(event: Event): boolean;
  draw?(point: Point): void;
  /** A stroke is abandoned when a second finger turns it into a pinch. */
  endStroke?(kept: boolean): void;
  /** Returns whether it has used the wheel, which then does not zoom. */
  wheel?(point: Point, up: boolean): boolean;
}

/** Listens to an element until the returned function is called. */
export function attachGestures(
  element: HTMLElement,
  viewport: Viewport,
  gestures: Gestures,
): () => void {
  let press: { at: Point; dragged: boolean; drawing: boolean } | undefined;
  const onScreen = (event: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  function abandon(): void {
    if (press?.drawing) gestures.endStroke?.(false);
    press = undefined;
  }

  function down(event: PointerEvent): void {
    abandon();
    if (!event.isPrimary || event.button !== 0) return;
    press = { at: onScreen(event), dragged: false, drawing: gestures.draws?.(event) ?? false };
    if (!press.drawing) return;
    element.setPointerCapture(event.pointerId);
    gestures.draw?.(viewport.toMap(press.at));
  }

  function move(event: PointerEvent): void {
    const at = onScreen(event);
    if (event.pointerType === "mouse") gestures.hover?.(viewport.toMap(at));
    if (!press) return;
    press.dragged ||= span(press.at, at) > (event.pointerType === "mouse" ? 5 : 10);
    if (press.drawing) gestures.draw?.(viewport.toMap(at));
  }

  function up(): void {
    if (press?.drawing) gestures.endStroke?.(true);
    else if (press && !press.dragged) gestures.tap?.(viewport.toMap(press.at));
    press = undefined;
  }

  function movesMap(event: Event): boolean {
    if (event instanceof WheelEvent) {
      event.preventDefault(); // Even at the end of the zoom, the page itself must not.
      return event.ctrlKey || !gestures.wheel?.(viewport.toMap(onScreen(event)), event.deltaY < 0);
    }
    return !press?.drawing;
  }

  const listening = new AbortController();
  const { signal } = listening;
  element.addEventListener("pointerdown", down, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", up, { signal });
  element.addEventListener("pointercancel", abandon, { signal });
  element.addEventListener("pointerleave", () => gestures.hover?.(), { signal });
  const detach = viewport.attach(element, movesMap);
  return () => {
    listening.abort();
    detach();
  };
}
