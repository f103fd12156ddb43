import { computed, effect } from "@preact/signals";
import type { Atlas } from "./atlas";
import { fontsLoaded } from "./fonts";
import type { Point } from "./grid";
import { inks } from "./inks";
import { makeOverview, paintOverview } from "./overview";
import { contextOf, type Painter, penFor } from "./pen";
import { paintGround, type Territories } from "./territory";
import { type Look, TileLayer } from "./tiles";
import type { Viewport } from "./viewport";

/** What a board shows. Each function may read signals, and its layer is redrawn when they change. */
export interface Scene {
  atlas(): Atlas;
  territories?(): Territories;
  /** Counters and the like, which are cached like the ground. */
  pieces?(): Painter;
  /** Painted anew in every frame. A painter that returns true gets another frame. */
  live?(): (...pen: Parameters<Painter>) => unknown;
  /** Where a change is looked for, and so is painted first; the middle unless set. */
  focus?(): Point | undefined;
  /** For a caller that has the picture already. */
  overview?(): HTMLCanvasElement;
}

/** Below this scale only the overview is drawn: a hex is a few pixels, or too many are in sight. */
function detailScaleOf({ grid }: Atlas): number {
  return grid.size <= 6400 ? 4 : 7;
}

const restMs = 140;
/** A frame starts on no further tile after this long. It is hurried if it answers the player. */
const paintMs = { hurried: 3, resting: 6 };

function lookOf(paint: Painter): Look {
  void fontsLoaded.value;
  return { paint, inks: inks.value };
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
      return lookOf((pen) => paintGround(pen, atlas, held));
    }),
    pieces: computed(() => scene.pieces && lookOf(scene.pieces())),
    live: computed(() => scene.live?.()),
  };
  const tiles = { ground: new TileLayer(), pieces: new TileLayer() };
  let request = 0;
  let piecesFirst = false;
  let changed = false;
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

    const zooming = now - zoomedAt < restMs;
    const until = now + (changed || now - movedAt < restMs ? paintMs.hurried : paintMs.resting);
    const focus = scene.focus?.() ?? viewport.middle;
    const detailed = frame.scale >= detailScaleOf(scene.atlas());
    const paint = (name: keyof typeof tiles): boolean => {
      const look = layers[name].value;
      return !detailed || !look || tiles[name].paint(frame, look, focus, zooming, until);
    };
    // The layers take turns to go first, since the first may use up the frame.
    piecesFirst = !piecesFirst;
    changed = false;
    const early = piecesFirst ? paint("pieces") : undefined;
    const groundWhole = paint("ground");
    const piecesWhole = early ?? paint("pieces");

    // The overview fills the gaps that are not painted yet.
    if (!groundWhole || !detailed) {
      paintOverview(penFor(ctx, frame, inks.value), scene.atlas(), layers.overview.value);
    }
    if (detailed) for (const layer of [tiles.ground, tiles.pieces]) layer.draw(ctx, frame);
    const animated = layers.live.value?.(penFor(ctx, frame, inks.value)) === true;
    canvas.toggleAttribute("data-painting", !groundWhole || !piecesWhole);
    if (animated || !groundWhole || !piecesWhole) redraw();
  }

  function redraw(): void {
    request ||= requestAnimationFrame(draw);
  }

  const stop = effect(() => {
    void [viewport.frame.value, layers.ground.value, layers.pieces.value, layers.live.value];
    changed = true;
    redraw();
  });
  return () => {
    stop();
    cancelAnimationFrame(request);
  };
}
