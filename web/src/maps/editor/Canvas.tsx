import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import { clamp } from "../../board/grid";
import { Viewport } from "../../board/viewport";
import { type IconName, ToolButton } from "../../ui/Icon";
import { announce } from "../../ui/toasts";
import type { Desk } from "./desk";
import type { Easel } from "./easel";

const arrows: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function Canvas({ desk, easel }: { desk: Desk; easel: Easel }): JSX.Element {
  const { grid } = easel.atlas.value;
  const viewport = useMemo(() => new Viewport(grid.bounds), [grid.width, grid.height]);

  function moveCursor([right, down]: [number, number]): void {
    const [column, row] = grid.coord(easel.cursor.peek() ?? grid.hexAt(viewport.middle) ?? 0);
    const hex = grid.at([
      clamp(column + right, 0, grid.width - 1),
      clamp(row + down, 0, grid.height - 1),
    ]);
    easel.cursor.value = hex;
    viewport.reveal(grid.centre(hex));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const way = arrows[event.key];
    if (way) moveCursor(way);
    else if (event.key === " " || event.key === "Enter") easel.dab();
    else return;
    event.preventDefault();
    const hex = easel.cursor.peek();
    if (hex !== undefined)
      announce(`${grid.coord(hex).join(", ")}: ${easel.atlas.peek().terrain(hex)}`);
  }

  const buttons: [IconName, string, () => void, disabled?: boolean][] = [
    ["undo", "Undo", () => desk.undo(), !desk.canUndo.value],
    ["redo", "Redo", () => desk.redo(), !desk.canRedo.value],
    ["plus", "Zoom in", () => viewport.zoomBy(1.5)],
    ["minus", "Zoom out", () => viewport.zoomBy(1 / 1.5)],
    ["expand", "Show the whole map", () => viewport.fit(grid.bounds)],
  ];

  return (
    <div class="stack tight map-canvas">
      <div class="plate">
        <Board
          viewport={viewport}
          scene={easel.scene}
          gestures={easel.gestures}
          tabIndex={0}
          role="application"
          aria-label="The map. Arrow keys move the brush, and Space paints."
          onKeyDown={onKeyDown}
        />
      </div>
      <div class="row">
        {buttons.map(([icon, words, act, disabled]) => (
          <ToolButton key={icon} icon={icon} label={words} disabled={disabled} onClick={act} />
        ))}
        <small>Drag to paint. Two fingers, or the wheel and its button, move the map.</small>
      </div>
    </div>
  );
}
