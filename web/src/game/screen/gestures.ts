import type { Gestures } from "../../board/gestures";
import { between, type Hex, type Point, span } from "../../board/grid";
import { hasWar } from "../../site/expansionOffers";

import { unlessPlaying } from "../commands/guards";
import type { Parts } from "../commands/parts";
import { count, fewer, more, pick } from "../commands/picking";
import { skip } from "../commands/reviewing";
import { currentTool, type Drag, frontDrag } from "../commands/tools";

/** Turns the pointer into commands. */
export function gesturesFor(
  parts: Parts<
    "expansions" | "game" | "pastTurns" | "playing" | "position" | "runner" | "setup" | "ui"
  >,
): Gestures {
  const { ui, pastTurns } = parts;
  const { grid } = parts.setup.hexMap;
  let last: Point | undefined;
  const drag = (): Drag => currentTool(parts).drag ?? frontDrag;
  let steppedAt = -Infinity;

  return {
    tap(point) {
      const hex = grid.hexAt(point);
      ui.moveCursor(undefined);
      if (pastTurns.playback.value && pastTurns.playback.value.phase !== "settle") {
        if (!pastTurns.playAlone) void parts.runner.run(skip);
      } else if (hex !== undefined) void parts.runner.run(pick, hex);
    },
    hover(point) {
      ui.hoverOver(point && grid.hexAt(point));
    },
    draws: (event) =>
      !unlessPlaying(parts) &&
      (currentTool(parts).drag !== undefined ||
        ((event as MouseEvent).shiftKey && hasWar(parts.setup.rules))),
    draw(point) {
      // A quick hand skips hexes between one event and the next.
      const from = last ?? point;
      const steps = Math.ceil(span(from, point) * 2) + 1;
      const passed = Array.from({ length: steps }, (_, step) =>
        grid.hexAt(between(from, point, (step + 1) / steps)),
      ).filter((hex): hex is Hex => hex !== undefined);
      ui.setStroke(drag().extend(parts, ui.stroke.value, passed));
      last = point;
    },
    endStroke(kept) {
      if (kept) void parts.runner.run(drag().command, [...ui.stroke.value]);
      ui.setStroke([]);
      last = undefined;
    },
    wheel(point, up) {
      if (parts.runner.whyNot(count) || grid.hexAt(point) !== ui.selection.value?.hex) return false;
      // A trackpad sends dozens of events for one flick.
      if (performance.now() - steppedAt > 70) {
        steppedAt = performance.now();
        void parts.runner.run(up ? more : fewer);
      }
      return true;
    },
  };
}
