import { signal } from "@preact/signals";
import { type Box, between, clamp, type Point } from "./grid";

/** A map point is shown at `point * scale + (x, y)`, in CSS pixels. */
export interface Frame {
  x: number;
  y: number;
  scale: number;
  width: number;
  height: number;
  /** Device pixels to the CSS pixel. */
  density: number;
}

const closest = 90;

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** Which part of a map is on the screen. It may be aimed before it has an element. */
export class Viewport {
  readonly frame = signal<Frame>({ x: 0, y: 0, scale: 1, width: 0, height: 0, density: 1 });
  private element?: HTMLElement;
  private flight = 0;
  private instant = false;
  private opening: () => void = () => this.fit(this.bounds);

  constructor(readonly bounds: Box) {}

  /** Takes an element's size as that of the screen, until the returned function is called. */
  attach(element: HTMLElement): () => void {
    const observer = new ResizeObserver(() => this.measure(element));
    observer.observe(element);
    this.measure(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(this.flight);
      this.element = undefined;
    };
  }

  toMap({ x, y }: Point): Point {
    const frame = this.frame.peek();
    return { x: (x - frame.x) / frame.scale, y: (y - frame.y) / frame.scale };
  }

  get middle(): Point {
    const { width, height } = this.frame.peek();
    return this.toMap({ x: width / 2, y: height / 2 });
  }

  /** Carries out moves with no flight. */
  atOnce(move: () => unknown): void {
    this.instant = true;
    move();
    this.instant = false;
  }

  /** Shows all of a box, or its middle if that would take a scale below `least`. */
  fit(box: Box, least = 0, most = 44): void {
    if (!this.element) {
      this.opening = () => this.fit(box, least, most);
      return;
    }
    const scale = clamp(this.scaleFor(box), least, most);
    const [{ width, height }, { x, y }] = [this.frame.peek(), middleOf(box)];
    const { left, top, right, bottom } = this.bounds;
    // Near an edge, more of the map is shown in place of the sea beyond it.
    const inward = (at: number, from: number, to: number, screen: number): number => {
      const margin = Math.min(screen / scale / 2 - 2, (to - from) / 2);
      return clamp(at, from + margin, to - margin);
    };
    this.flyTo({ x: inward(x, left, right, width), y: inward(y, top, bottom, height) }, scale);
  }

  /** The scale at which a box just fits. */
  scaleFor({ left, top, right, bottom }: Box): number {
    const { width, height } = this.frame.peek();
    return Math.min(width / (right - left), height / (bottom - top));
  }

  /** Travels to a point, unless it is well in view and large enough to read. */
  reveal(point: Point): void {
    const { x, y, scale, width, height } = this.frame.peek();
    const [across, down] = [(point.x * scale + x) / width, (point.y * scale + y) / height];
    const inView = across > 0.1 && across < 0.9 && down > 0.12 && down < 0.7;
    if (!inView || scale < 14) this.flyTo(point, Math.max(scale, 22));
  }

  zoomBy(factor: number): void {
    this.flyTo(this.middle, this.frame.peek().scale * factor);
  }

  panBy(right: number, down: number): void {
    const { scale } = this.frame.peek();
    this.jumpTo({ x: this.middle.x + right / scale, y: this.middle.y + down / scale });
  }

  /** Scales the map, and puts the place that was under one screen point under another. */
  pull(from: Point, to: Point, factor = 1): void {
    const { scale: before, width, height } = this.frame.peek();
    const [held, scale] = [this.toMap(from), this.allowed(before * factor)];
    this.jumpTo(
      { x: held.x + (width / 2 - to.x) / scale, y: held.y + (height / 2 - to.y) / scale },
      scale,
    );
  }

  /** Puts a point in the middle of the screen, which stays over the map. */
  jumpTo(point: Point, wanted = this.frame.peek().scale): void {
    cancelAnimationFrame(this.flight);
    if (!this.element) return;
    const [frame, scale] = [this.frame.peek(), this.allowed(wanted)];
    const { left, top, right, bottom } = this.bounds;
    const x = frame.width / 2 - scale * clamp(point.x, left, right);
    const y = frame.height / 2 - scale * clamp(point.y, top, bottom);
    this.frame.value = { ...frame, x, y, scale };
  }

  private allowed(scale: number): number {
    return clamp(scale, Math.min(20, this.scaleFor(this.bounds) * 0.85), closest);
  }

  private flyTo(point: Point, scale: number): void {
    const [from, fromScale, start] = [this.middle, this.frame.peek().scale, performance.now()];
    const instant = prefersStillness() || this.instant;
    const step = (): void => {
      const time = instant ? 1 : Math.min(1, (performance.now() - start) / 320);
      const share = 1 - (1 - time) ** 3;
      this.jumpTo(between(from, point, share), fromScale * (scale / fromScale) ** share);
      if (time < 1) this.flight = requestAnimationFrame(step);
    };
    step();
  }

  private measure(element: HTMLElement): void {
    const { clientWidth: width, clientHeight: height } = element;
    if (width === 0 || height === 0) return;
    const middle = this.element && this.middle;
    this.frame.value = { ...this.frame.peek(), width, height, density: devicePixelRatio };
    this.element = element;
    if (middle) this.jumpTo(middle);
    else this.atOnce(this.opening);
  }
}
