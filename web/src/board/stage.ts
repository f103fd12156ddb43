import { computed, effect, signal } from "@preact/signals";
import type { Atlas } from "./atlas";
import { inks } from "./inks";
import { makeOverview, paintOverview } from "./overview";
import { contextOf, figureFont, nameFont, type Painter } from "./pen";
import { paintGround, type Territories } from "./territory";
import { penFor, TileLayer } from "./tiles";
import type { Viewport } from "./viewport";

/** What a board shows. Each function may read signals, and its layer is redrawn when they change. */
export interface Scene {
  atlas(): Atlas;
  territories?(): Territories;
  /** Counters and the like, which are cached like the ground. */
  pieces?(): Painter;
  /** Painted anew in every frame. A painter that returns true gets another frame. */
  live?(): (...pen: Parameters<Painter>) => unknown;
  /** For a caller that has the picture already. */
  overview?(): HTMLCanvasElement;
}

/** Below this scale a hex is a few pixels, and the overview is all that is drawn. */
const detailScale = 5;
const zoomRestMs = 140;

const fontsLoaded = signal(false);
void Promise.allSettled([figureFont, nameFont].map((font) => document.fonts.load(font))).then(
  () => {
    fontsLoaded.value = true;
  },
);

function cached(painter: Painter): TileLayer {
  void fontsLoaded.value;
  return new TileLayer(painter, inks.value);
}

/** Keeps a canvas showing a scene, one drawing a frame at most, until the returned function is called. */
export function runStage(canvas: HTMLCanvasElement, viewport: Viewport, scene: Scene): () => void {
  const ctx = contextOf(canvas);
  const layers = {
    overview: computed(
      () => scene.overview?.() ?? makeOverview(scene.atlas(), inks.value, scene.territories?.()),
    ),
    ground: computed(() => {
      const [atlas, held] = [scene.atlas(), scene.territories?.()];
      return cached((pen) => paintGround(pen, atlas, held));
    }),
    pieces: computed(() => scene.pieces && cached(scene.pieces())),
    live: computed(() => scene.live?.()),
  };
  let request = 0;
  let last = viewport.frame.peek();
  let [movedAt, zoomedAt] = [-Infinity, -Infinity];

  function draw(): void {
    request = 0;
    const frame = viewport.frame.value;
    const now = performance.now();
    const [width, height] = [frame.width * frame.density, frame.height * frame.density];
    if (canvas.width !== Math.round(width) || canvas.height !== Math.round(height)) {
      Object.assign(canvas, { width: Math.round(width), height: Math.round(height) });
    } else if (frame !== last) {
      movedAt = now;
      if (frame.scale !== last.scale) zoomedAt = now;
    }
    last = frame;
    canvas.dataset.frame = `${frame.x} ${frame.y} ${frame.scale}`;

    // While the map moves, painting gets a share of each frame and the overview fills the gaps.
    const moving = now - movedAt < zoomRestMs;
    const zooming = now - zoomedAt < zoomRestMs;
    const detailed = frame.scale >= detailScale;
    if (moving || !detailed) {
      paintOverview(penFor(ctx, frame, inks.value), scene.atlas(), layers.overview.value);
    }
    let finished = true;
    for (const layer of detailed ? [layers.ground.value, layers.pieces.value] : []) {
      const until = moving ? performance.now() + 3 : Infinity;
      if (layer && !layer.draw(ctx, frame, zooming, until)) finished = false;
    }
    if (layers.live.value?.(penFor(ctx, frame, inks.value)) === true || !finished) redraw();
  }

  function redraw(): void {
    request ||= requestAnimationFrame(draw);
  }

  const stop = effect(() => {
    void [viewport.frame.value, layers.ground.value, layers.pieces.value, layers.live.value];
    redraw();
  });
  return () => {
    stop();
    cancelAnimationFrame(request);
  };
}
