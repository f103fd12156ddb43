import { signal } from "@preact/signals";
import { type Box, between, clamp, type Point, span } from "./grid";
import { shiftToClear } from "./uncover";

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
/** How far the screen's middle may leave the map, as a share of the screen. */
const overshoot = 0.35;

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** Which part of a map is on the screen. It may be aimed before it has an element. */
export class Viewport {
  readonly frame = signal<Frame>({ x: 0, y: 0, scale: 1, width: 0, height: 0, density: 1 });
  /** What floats over the map, in the pixels of its screen. */
  covers: () => Box[] = () => [];
  private element?: HTMLElement;
  private flight = 0;
  /** Where the flight that is under way will end. */
  private goal?: { point: Point; scale: number };
  /** Map points to keep clear, until the player moves the map. */
  private wanted: readonly Point[] = [];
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
      this.stopFlight();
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
  fit(box: Box, least = 0, most = 44, wanted: readonly Point[] = []): void {
    if (!this.element) {
      this.opening = () => this.fit(box, least, most, wanted);
      return;
    }
    this.wanted = wanted;
    const scale = clamp(this.scaleFor(box), least, most);
    const [{ width, height }, { x, y }] = [this.frame.peek(), middleOf(box)];
    const { left, top, right, bottom } = this.bounds;
    // Near an edge, more of the map is shown in place of the sea beyond it.
    const inward = (at: number, from: number, to: number, screen: number): number => {
      const margin = Math.min(screen / scale / 2 - 2, (to - from) / 2);
      return clamp(at, from + margin, to - margin);
    };
    this.aim({ x: inward(x, left, right, width), y: inward(y, top, bottom, height) }, scale);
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
    this.wanted = [point];
    if (!inView || scale < 14) this.aim(point, Math.max(scale, 22));
    else this.uncover();
  }

  /** Moves the map as little as it takes to keep these points clear, the first above all. */
  keepVisible(points: readonly Point[]): void {
    this.wanted = points;
    // To measure the covers now would lay the page out twice for one click.
    requestAnimationFrame(() => this.uncover());
  }

  /** Call it when the covers have changed. */
  uncover(): void {
    if (!this.element || this.wanted.length === 0) return;
    const { point, scale } = this.goal ?? { point: this.middle, scale: this.frame.peek().scale };
    const clear = this.clearedMiddle(point, scale);
    if (span(point, clear) * scale >= 1) this.flyTo(clear, scale);
  }

  zoomBy(factor: number): void {
    this.wanted = [];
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

  /** Puts a point in the middle of the screen, which stays near the map. */
  jumpTo(point: Point, scale = this.frame.peek().scale): void {
    this.wanted = [];
    this.stopFlight();
    this.place(point, scale);
  }

  private stopFlight(): void {
    cancelAnimationFrame(this.flight);
    this.goal = undefined;
    this.element?.removeAttribute("data-flying");
  }

  private place(point: Point, wanted: number): void {
    if (!this.element) return;
    const [frame, scale] = [this.frame.peek(), this.allowed(wanted)];
    const { left, top, right, bottom } = this.bounds;
    const offset = (at: number, from: number, to: number, screen: number): number =>
      screen / 2 -
      clamp(at * scale, from * scale - screen * overshoot, to * scale + screen * overshoot);
    const x = offset(point.x, left, right, frame.width);
    const y = offset(point.y, top, bottom, frame.height);
    this.frame.value = { ...frame, x, y, scale };
  }

  private clearedMiddle(middle: Point, scale: number): Point {
    const { width, height } = this.frame.peek();
    const onScreen = this.wanted.map(({ x, y }) => ({
      x: width / 2 + (x - middle.x) * scale,
      y: height / 2 + (y - middle.y) * scale,
    }));
    const area = { width, height, covers: this.covers() };
    const shift = shiftToClear(area, onScreen, clamp(scale * 0.9, 16, 30));
    return { x: middle.x - shift.x / scale, y: middle.y - shift.y / scale };
  }

  private aim(point: Point, scale: number): void {
    this.flyTo(this.clearedMiddle(point, this.allowed(scale)), this.allowed(scale));
  }

  private allowed(scale: number): number {
    return clamp(scale, Math.min(20, this.scaleFor(this.bounds) * 0.85), closest);
  }

  private flyTo(point: Point, scale: number): void {
    const [from, fromScale, start] = [this.middle, this.frame.peek().scale, performance.now()];
    const instant = prefersReducedMotion() || this.instant;
    this.stopFlight();
    this.goal = { point, scale };
    this.element?.setAttribute("data-flying", "");
    const step = (): void => {
      const time = instant ? 1 : Math.min(1, (performance.now() - start) / 320);
      const share = 1 - (1 - time) ** 3;
      this.place(between(from, point, share), fromScale * (scale / fromScale) ** share);
      if (time < 1) this.flight = requestAnimationFrame(step);
      else this.stopFlight();
    };
    step();
  }

  private measure(element: HTMLElement): void {
    const { clientWidth: width, clientHeight: height } = element;
    if (width === 0 || height === 0) return;
    const middle = this.element && this.middle;
    this.frame.value = { ...this.frame.peek(), width, height, density: devicePixelRatio };
    this.element = element;
    if (middle) this.place(middle, this.frame.peek().scale);
    else this.atOnce(this.opening);
    this.uncover();
  }
}
