import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { HexMap } from "./hexMap";
import { mapColours } from "./mapColours";
import { makeOverview, paintOverview } from "./overview";
import { contextOf, figureFont, nameFont, type Painter, penFor } from "./pen";
import { paintGround } from "./territory";
import "./board.css";

interface Props {
  hexMap: HexMap;
  label: string;
  /** Paints in place of the bare terrain. */
  paint?: Painter;
}

/** Below this many pixels to the map unit, drawings would be specks. */
const detailScale = 4;

/** A still picture of a whole map, centred in whatever box the page gives it. */
export function MapPicture({ hexMap, label, paint }: Props): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const colours = mapColours.value;

  useEffect(() => {
    const canvas = element.current;
    if (!canvas) return;
    const draw = (): void => {
      const { clientWidth: width, clientHeight: height } = canvas;
      if (width === 0 || height === 0) return;
      const { left, top, right, bottom } = hexMap.grid.bounds;
      const scale = Math.min(width / (right - left), height / (bottom - top));
      const [x, y] = [(width - (left + right) * scale) / 2, (height - (top + bottom) * scale) / 2];
      const density = devicePixelRatio;
      Object.assign(canvas, { width: width * density, height: height * density });
      const pen = penFor(contextOf(canvas), { x, y, scale, width, height, density }, colours);
      if (paint) paint(pen);
      else if (scale >= detailScale) paintGround(pen, hexMap);
      else paintOverview(pen, hexMap, makeOverview(hexMap, colours));
    };
    const observer = new ResizeObserver(draw);
    observer.observe(canvas);
    void Promise.allSettled([figureFont, nameFont].map((font) => document.fonts.load(font))).then(
      draw,
    );
    return () => observer.disconnect();
  }, [hexMap, paint, colours]);

  return <canvas ref={element} class="map-picture" role="img" aria-label={label} />;
}
