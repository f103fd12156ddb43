import { computed, effect } from "@preact/signals";
import { fontsLoaded } from "./fonts";
import type { Point } from "./grid";
import type { HexMap } from "./hexMap";
import { mapColours } from "./mapColours";
import { makeOverview, paintOverview } from "./overview";
import { contextOf, type Painter, penFor } from "./pen";
import { paintGround, type Territories } from "./territory";
import { type LayerStyle, TileLayer } from "./tiles";
import type { Viewport } from "./viewport";

/** What a board shows. Each function may read signals, and its layer is redrawn when they change. */
export interface Scene {
  hexMap(): HexMap;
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
function detailScaleOf({ grid }: HexMap): number {
  return grid.size <= 6400 ? 4 : 7;
}

const restMs = 140;
/** A frame starts on no further tile after this long. It is hurried if it answers the player. */
const paintMs = { hurried: 3, resting: 6 };

function styleOf(paint: Painter): LayerStyle {
  void fontsLoaded.value;
  return { paint, mapColours: mapColours.value };
}

/** Keeps a canvas showing a scene, one drawing a frame at most, until the returned function is called. */
export function runRenderer(
  canvas: HTMLCanvasElement,
  viewport: Viewport,
  scene: Scene,
): () => void {
  const ctx = contextOf(canvas);
  const layers = {
    overview: computed(
      () =>
        scene.overview?.() ?? makeOverview(scene.hexMap(), mapColours.value, scene.territories?.()),
    ),
    ground: computed(() => {
      const [hexMap, held] = [scene.hexMap(), scene.territories?.()];
      return styleOf((pen) => paintGround(pen, hexMap, held));
    }),
    pieces: computed(() => scene.pieces && styleOf(scene.pieces())),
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
    const detailed = frame.scale >= detailScaleOf(scene.hexMap());
    const paint = (name: keyof typeof tiles): boolean => {
      const style = layers[name].value;
      return !detailed || !style || tiles[name].paint(frame, style, focus, zooming, until);
    };
    // The layers take turns to go first, since the first may use up the frame.
    piecesFirst = !piecesFirst;
    changed = false;
    const early = piecesFirst ? paint("pieces") : undefined;
    const groundWhole = paint("ground");
    const piecesWhole = early ?? paint("pieces");

    // The overview fills the gaps that are not painted yet.
    if (!groundWhole || !detailed) {
      paintOverview(penFor(ctx, frame, mapColours.value), scene.hexMap(), layers.overview.value);
    }
    if (detailed) for (const layer of [tiles.ground, tiles.pieces]) layer.draw(ctx, frame);
    const animated = layers.live.value?.(penFor(ctx, frame, mapColours.value)) === true;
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
