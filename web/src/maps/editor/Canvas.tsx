import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { announce } from "../../base/toast";
import { Board } from "../../board/Board";
import { clamp } from "../../board/grid";
import { Viewport } from "../../board/viewport";
import { t } from "../../text/t";
import { type IconName, ToolButton } from "../../ui/Icon";
import type { EditorTools } from "./editorTools";
import type { MapDocument } from "./mapDocument";

const arrows: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function Canvas({
  doc,
  editorTools,
}: {
  doc: MapDocument;
  editorTools: EditorTools;
}): JSX.Element {
  const { grid } = editorTools.hexMap.value;
  const viewport = useMemo(() => new Viewport(grid.bounds), [grid.width, grid.height]);

  function moveCursor([right, down]: [number, number]): void {
    const [column, row] = grid.coord(editorTools.cursor.peek() ?? grid.hexAt(viewport.middle) ?? 0);
    const hex = grid.at([
      clamp(column + right, 0, grid.width - 1),
      clamp(row + down, 0, grid.height - 1),
    ]);
    editorTools.cursor.value = hex;
    viewport.reveal(grid.centre(hex));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const way = arrows[event.key];
    if (way) moveCursor(way);
    else if (event.key === " " || event.key === "Enter") editorTools.paintAtCursor();
    else return;
    event.preventDefault();
    const hex = editorTools.cursor.peek();
    if (hex !== undefined)
      announce(
        t("maps.editor.cursor", {
          coordinates: grid.coord(hex).join(", "),
          terrain: editorTools.hexMap.peek().terrain(hex),
        }),
      );
  }

  const buttons: [IconName, string, () => void, disabled?: boolean][] = [
    ["undo", t("common.undo"), () => doc.undo(), !doc.canUndo.value],
    ["redo", t("common.redo"), () => doc.redo(), !doc.canRedo.value],
    ["plus", t("common.zoomIn"), () => viewport.zoomBy(1.5)],
    ["minus", t("common.zoomOut"), () => viewport.zoomBy(1 / 1.5)],
    ["expand", t("maps.editor.wholeMap"), () => viewport.fit(grid.bounds)],
  ];

  return (
    <div class="stack tight map-canvas">
      <div class="map-frame">
        <Board
          viewport={viewport}
          scene={editorTools.scene}
          gestures={editorTools.gestures}
          tabIndex={0}
          role="application"
          aria-label={t("maps.editor.canvas")}
          onKeyDown={onKeyDown}
        />
      </div>
      <div class="row">
        {buttons.map(([icon, words, act, disabled]) => (
          <ToolButton key={icon} icon={icon} label={words} disabled={disabled} onClick={act} />
        ))}
        <small>{t("maps.editor.canvasHint")}</small>
      </div>
    </div>
  );
}
