import { between, clamp, type Point, span } from "./grid";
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
  /** Where each finger, or the mouse, last held the map. */
  const holds = new Map<number, Point>();
  /** A lone press, until it ends or a second finger joins it. */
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
    if (event.button > 1) return;
    abandon();
    if (event.isPrimary) holds.clear();
    // With no click to do it, a field that has the focus would keep the phone's keyboard up.
    if (event.pointerType === "touch") (document.activeElement as HTMLElement | null)?.blur();
    holds.set(event.pointerId, onScreen(event));
    element.setPointerCapture(event.pointerId);
    if (holds.size > 1 || event.button !== 0) return;
    press = { at: onScreen(event), dragged: false, drawing: gestures.draws?.(event) ?? false };
    if (press.drawing) gestures.draw?.(viewport.toMap(press.at));
  }

  function move(event: PointerEvent): void {
    const [from, at] = [holds.get(event.pointerId), onScreen(event)];
    if (event.pointerType === "mouse") gestures.hover?.(viewport.toMap(at));
    if (!from) return;
    if (press) press.dragged ||= span(press.at, at) > (event.pointerType === "mouse" ? 5 : 10);
    if (press && !press.drawing && !press.dragged) return;

    holds.set(event.pointerId, at);
    const other = [...holds].find(([id]) => id !== event.pointerId)?.[1];
    if (press?.drawing) gestures.draw?.(viewport.toMap(at));
    else if (!other) viewport.pull(from, at);
    else {
      const spread = Math.max(1, span(at, other)) / Math.max(1, span(from, other));
      viewport.pull(between(from, other, 0.5), between(at, other, 0.5), spread);
    }
  }

  function up(event: PointerEvent): void {
    holds.delete(event.pointerId);
    if (event.type === "pointercancel") abandon();
    else if (press?.drawing) gestures.endStroke?.(true);
    else if (press && !press.dragged) gestures.tap?.(viewport.toMap(press.at));
    press = undefined;
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault(); // Even at the end of the zoom, the page itself must not.
    const at = onScreen(event);
    if (event.deltaY === 0) return;
    if (!event.ctrlKey && gestures.wheel?.(viewport.toMap(at), event.deltaY < 0)) return;
    // A wheel counts in pixels, lines or pages. A pinch on a trackpad comes as small turns with Ctrl.
    const pixels = event.deltaY * ([1, 25, 500][event.deltaMode] ?? 1) * (event.ctrlKey ? 8 : 1);
    viewport.pull(at, at, 2 ** clamp(-pixels / 500, -1, 1));
  }

  const listening = new AbortController();
  const { signal } = listening;
  element.addEventListener("pointerdown", down, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", up, { signal });
  element.addEventListener("pointercancel", up, { signal });
  element.addEventListener("pointerleave", () => gestures.hover?.(), { signal });
  element.addEventListener("wheel", wheel, { signal, passive: false });
  // Else Chromium takes a quick drag for a fling, and the next tap on a button only ends that.
  element.addEventListener("touchmove", (event) => event.preventDefault(), {
    signal,
    passive: false,
  });
  // Else a click follows the tap, and presses whatever the tap has put under the finger.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), {
    signal,
  });
  const detach = viewport.attach(element);
  return () => {
    listening.abort();
    detach();
  };
}
