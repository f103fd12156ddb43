import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Atlas } from "../board/atlas";
import { inks } from "../board/inks";
import { makeOverview, paintOverview } from "../board/overview";
import { contextOf, figureFont, nameFont, type Painter, penFor } from "../board/pen";
import { paintGround } from "../board/territory";
import "../board/board.css";

interface Props {
  atlas: Atlas;
  label: string;
  /** Paints in place of the bare terrain. */
  paint?: Painter;
}

/** Below this many pixels to the map unit, drawings would be specks. */
const detailScale = 4;

/** A still picture of a whole map, centred in whatever box the page gives it. */
export function Chart({ atlas, label, paint }: Props): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const colours = inks.value;

  useEffect(() => {
    const canvas = element.current;
    if (!canvas) return;
    const draw = (): void => {
      const { clientWidth: width, clientHeight: height } = canvas;
      if (width === 0 || height === 0) return;
      const { left, top, right, bottom } = atlas.grid.bounds;
      const scale = Math.min(width / (right - left), height / (bottom - top));
      const [x, y] = [(width - (left + right) * scale) / 2, (height - (top + bottom) * scale) / 2];
      const density = devicePixelRatio;
      Object.assign(canvas, { width: width * density, height: height * density });
      const pen = penFor(contextOf(canvas), { x, y, scale, width, height, density }, colours);
      if (paint) paint(pen);
      else if (scale >= detailScale) paintGround(pen, atlas);
      else paintOverview(pen, atlas, makeOverview(atlas, colours));
    };
    const observer = new ResizeObserver(draw);
    observer.observe(canvas);
    void Promise.allSettled([figureFont, nameFont].map((font) => document.fonts.load(font))).then(
      draw,
    );
    return () => observer.disconnect();
  }, [atlas, paint, colours]);

  return <canvas ref={element} class="chart" role="img" aria-label={label} />;
}
