import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { attachGestures, type Gestures } from "./gestures";
import { runRenderer, type Scene } from "./renderer";
import type { Viewport } from "./viewport";
import "./board.css";

type Props = {
  viewport: Viewport;
  scene: Scene;
  gestures?: Gestures;
} & JSX.IntrinsicElements["canvas"];

const none: Gestures = {};

/** A map that pans and zooms, filling its positioned parent. Keep the three objects from render to render. */
export function Board({ viewport, scene, gestures = none, ...rest }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(
    () => (canvas.current ? attachGestures(canvas.current, viewport, gestures) : undefined),
    [viewport, gestures],
  );
  useLayoutEffect(
    () => (canvas.current ? runRenderer(canvas.current, viewport, scene) : undefined),
    [viewport, scene],
  );
  return <canvas ref={canvas} class="board" {...rest} />;
}
