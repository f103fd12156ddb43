import type { JSX } from "preact";
import { type Hex, type Point, span } from "../../board/grid";
import type { Parts } from "../../game/commands/parts";
import type { Drag } from "../../game/commands/tools";

/** From a press on a card: if it is pulled onto the map, it is picked, and played where it is let go. */
export function dragFromHand(
  parts: Parts<"runner" | "setup" | "ui" | "viewport">,
  press: JSX.TargetedPointerEvent<HTMLElement>,
  actions: { pick(): void; place: Drag["command"] },
): void {
  const board = press.currentTarget.closest(".map-view")?.querySelector("canvas.board");
  if (!board || press.button !== 0) return;
  const pointOf = ({ clientX: x, clientY: y }: PointerEvent): Point => ({ x, y });
  const [start, listening] = [pointOf(press), new AbortController()];
  let isPulled = false;

  function hexesUnder(event: PointerEvent): Hex[] {
    const [{ x, y }, { left, top }] = [
      pointOf(event),
      board?.getBoundingClientRect() ?? new DOMRect(),
    ];
    if (document.elementFromPoint(x, y) !== board) return [];
    const hex = parts.setup.hexMap.grid.hexAt(parts.viewport.toMap({ x: x - left, y: y - top }));
    return hex === undefined ? [] : [hex];
  }

  function move(event: PointerEvent): void {
    if (!isPulled && span(start, pointOf(event)) < 14) return;
    if (!isPulled) actions.pick();
    isPulled = true;
    parts.ui.setStroke(hexesUnder(event));
  }

  function end(event: PointerEvent): void {
    listening.abort();
    if (isPulled && event.type === "pointerup")
      void parts.runner.run(actions.place, hexesUnder(event));
    parts.ui.setStroke([]);
  }

  const { signal } = listening;
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}
