import { type ReadonlySignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../text/t";
import type { HexMap } from "./hexMap";
import { mapColours } from "./mapColours";
import { paintOverview } from "./overview";
import { contextOf, penFor } from "./pen";
import type { Viewport } from "./viewport";

interface Props {
  hexMap: HexMap;
  viewport: Viewport;
  overview: ReadonlySignal<HTMLCanvasElement>;
}

export function Minimap({ hexMap, viewport, overview }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const marker = useRef<HTMLDivElement>(null);
  const { left, top, right, bottom } = hexMap.grid.bounds;
  const [across, down] = [right - left, bottom - top];
  const scale = 360 / Math.max(across, down);
  const [width, height] = [Math.round(across * scale), Math.round(down * scale)];

  useSignalEffect(() => {
    if (!canvas.current) return;
    const frame = { x: -left * scale, y: -top * scale, scale, width, height, density: 1 };
    paintOverview(
      penFor(contextOf(canvas.current), frame, mapColours.value),
      hexMap,
      overview.value,
    );
  });

  useSignalEffect(() => {
    const frame = viewport.frame.value;
    const corner = viewport.toMap({ x: 0, y: 0 });
    Object.assign(marker.current?.style ?? {}, {
      left: `${((corner.x - left) / across) * 100}%`,
      top: `${((corner.y - top) / down) * 100}%`,
      width: `${(frame.width / frame.scale / across) * 100}%`,
      height: `${(frame.height / frame.scale / down) * 100}%`,
    });
  });

  function travel(event: JSX.TargetedPointerEvent<HTMLElement>): void {
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const area = event.currentTarget.getBoundingClientRect();
    viewport.jumpTo({
      x: left + ((event.clientX - area.left) / area.width) * across,
      y: top + ((event.clientY - area.top) / area.height) * down,
    });
  }

  return (
    <div
      class="minimap"
      role="img"
      aria-label={t("map.minimap")}
      onPointerDown={travel}
      onPointerMove={travel}
    >
      <canvas ref={canvas} width={width} height={height} />
      <div ref={marker} />
    </div>
  );
}
