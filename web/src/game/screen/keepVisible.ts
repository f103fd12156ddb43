import { effect, untracked } from "@preact/signals";
import type { Box } from "../../board/grid";
import type { Parts } from "../commands/parts";

const floating = ".banners > *, .map-controls > *, .minimap, .cards > *, .map-foot ~ :not(dialog)";

function coversIn(view: HTMLElement): Box[] {
  const { x, y } = view.getBoundingClientRect();
  return [...view.querySelectorAll(floating)]
    .map((element) => element.getBoundingClientRect())
    .filter(({ width }) => width > 0)
    .map((box) => ({
      left: box.left - x,
      top: box.top - y,
      right: box.right - x,
      bottom: box.bottom - y,
    }));
}

/** Keeps the hexes in play clear of what floats over the map, until the returned function is called. */
export function keepHexesVisible(
  { viewport, ui, setup }: Parts<"setup" | "ui" | "viewport">,
  view: HTMLElement,
): () => void {
  viewport.covers = () => coversIn(view);
  const observer = new ResizeObserver(() => viewport.uncover());
  for (const part of view.querySelectorAll(".banners, .map-controls, .cards"))
    observer.observe(part);

  let hadAny = false;
  const stop = effect(() => {
    const selected = ui.selection.value?.hex;
    const hexes = [...ui.guideHexes.value, ...(selected === undefined ? [] : [selected])];
    const points = hexes.map((hex) => setup.hexMap.grid.centre(hex));
    const { y, scale, height } = viewport.frame.peek();
    // On a phone the card opens away from the finger, which may be about to tap again.
    const isLow = selected !== undefined && (points.at(-1)?.y ?? 0) * scale + y > height / 2;
    view.toggleAttribute("data-card-on-top", isLow);
    if (hexes.length > 0 || hadAny) untracked(() => viewport.keepVisible(points));
    hadAny = hexes.length > 0;
  });
  return () => {
    stop();
    observer.disconnect();
  };
}
