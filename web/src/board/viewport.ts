import { signal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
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
  private readonly behaviour = zoom<HTMLElement, unknown>();
  private element?: HTMLElement;
  private flight = 0;
  private instant = false;
  private opening: () => void = () => this.fit(this.bounds);

  constructor(readonly bounds: Box) {}

  /** Lets drag, wheel and pinch on an element move the map, except for events that `allows` refuses. */
  attach(element: HTMLElement, allows: (event: Event) => boolean): () => void {
    this.behaviour
      .filter((event: MouseEvent) => event.button !== 2 && allows(event))
      .touchable(true)
      .constrain((transform) => {
        // The middle of the screen stays over the map.
        const { width, height } = this.frame.peek();
        const [x, y] = transform.invert([width / 2, height / 2]);
        const { left, top, right, bottom } = this.bounds;
        return transform.translate(x - clamp(x, left, right), y - clamp(y, top, bottom));
      })
      .on("zoom", ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent) cancelAnimationFrame(this.flight);
        this.frame.value = { ...this.frame.peek(), x, y, scale: k };
      });
    select(element).call(this.behaviour).on("dblclick.zoom", null);

    const observer = new ResizeObserver(() => this.measure(element));
    observer.observe(element);
    this.measure(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(this.flight);
      select(element).on(".zoom", null);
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
    if (this.element) this.flyTo(middleOf(box), clamp(this.scaleFor(box), least, most));
    else this.opening = () => this.fit(box, least, most);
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

  jumpTo(point: Point, scale = this.frame.peek().scale): void {
    cancelAnimationFrame(this.flight);
    if (!this.element) return;
    const { width, height } = this.frame.peek();
    const { left, top, right, bottom } = this.bounds;
    const transform = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(clamp(scale, ...this.behaviour.scaleExtent()))
      .translate(-clamp(point.x, left, right), -clamp(point.y, top, bottom));
    select(this.element).call(this.behaviour.transform, transform);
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
    this.behaviour.scaleExtent([Math.min(20, this.scaleFor(this.bounds) * 0.85), closest]);
    this.element = element;
    if (middle) this.jumpTo(middle);
    else this.atOnce(this.opening);
  }
}
