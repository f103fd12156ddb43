import type { Gestures } from "../board/gestures";
import { between, type Hex, type Point, span } from "../board/grid";
import { shortcutOf } from "../ui/shortcuts";
import { perform, unlessPlaying } from "./commands/command";
import { front } from "./commands/drafting";
import { open } from "./commands/looking";
import { count, cursor, fewer, more, pick, tool } from "./commands/picking";
import { commands } from "./commands/registry";
import { skip } from "./commands/reviewing";
import type { Tool } from "./desk";
import type { Table } from "./table";

/** Turns the pointer into commands. */
export function gesturesFor(table: Table): Gestures {
  const { desk, review } = table;
  const { grid } = table.world.atlas;
  let last: Point | undefined;
  let steppedAt = -Infinity;

  return {
    tap(point) {
      const hex = grid.hexAt(point);
      desk.cursor.value = undefined;
      if (review.playback.value && review.playback.value.phase !== "settle")
        void perform(table, skip);
      else if (hex !== undefined) void perform(table, pick, hex);
    },
    hover(point) {
      desk.hover.value = point && grid.hexAt(point);
    },
    draws: (event) =>
      !unlessPlaying(table) && (desk.tool.value === "front" || (event as MouseEvent).shiftKey),
    draw(point) {
      // A quick hand skips hexes between one event and the next.
      const from = last ?? point;
      const steps = Math.ceil(span(from, point) * 2) + 1;
      const passed = Array.from({ length: steps }, (_, step) =>
        grid.hexAt(between(from, point, (step + 1) / steps)),
      ).filter((hex): hex is Hex => hex !== undefined && table.position.value.isInReach(hex));
      desk.stroke.value = [...new Set([...desk.stroke.value, ...passed])];
      last = point;
    },
    endStroke(kept) {
      if (kept) void perform(table, front, [...desk.stroke.value]);
      desk.stroke.value = [];
      last = undefined;
    },
    wheel(point, up) {
      if (count.whyNot?.(table) || grid.hexAt(point) !== desk.selection.value?.hex) return false;
      // A trackpad sends dozens of events for one flick.
      if (performance.now() - steppedAt > 70) {
        steppedAt = performance.now();
        void perform(table, up ? more : fewer);
      }
      return true;
    },
  };
}

export const toolKeys: Record<Tool, string> = { move: "m", add: "a", front: "f", scout: "o" };

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Arrows move the cursor if there is one, or with Shift; otherwise they move the map. */
function steer(table: Table, [right, down]: [number, number], shift: boolean): void {
  const { grid } = table.world.atlas;
  const from = table.desk.cursor.value ?? (shift ? grid.hexAt(table.viewport.middle) : undefined);
  if (from === undefined) {
    table.viewport.panBy(right * 80, down * 80);
    return;
  }
  const [column, row] = grid.coord(from);
  void perform(table, cursor, grid.find(column + right, row + down) ?? from);
}

/** Turns keys into commands, until the returned function is called. */
export function listenToKeys(table: Table): () => void {
  let typed = { digits: "", at: -Infinity, hex: -1 };

  /** Digits in quick succession make one number. */
  function typeDigit(digit: string): void {
    const hex = table.desk.selection.value?.hex ?? -1;
    const goesOn = performance.now() - typed.at < 900 && typed.hex === hex;
    typed = { digits: (goesOn ? typed.digits.slice(-2) : "") + digit, at: performance.now(), hex };
    void perform(table, count, Number(typed.digits));
  }

  /** Gives whether the key was used. */
  function act(event: KeyboardEvent, onMap: boolean): boolean {
    const key = shortcutOf(event);
    const arrow = arrows[key];
    const wantedTool = (Object.keys(toolKeys) as Tool[]).find((name) => toolKeys[name] === key);
    const command = commands.find(({ keys }) => keys?.includes(key));
    // Buttons and lists have their own uses for these.
    if (!onMap && /^(Enter| |Home|End|Page.*)$/.test(key)) return false;
    if (/^Arrow(Up|Down)$/.test(key) && (event.target as HTMLElement).closest(".panel-body"))
      return false;

    if (arrow) steer(table, arrow, event.shiftKey);
    else if (/^\d$/.test(key)) typeDigit(key);
    else if (wantedTool) void perform(table, tool, wantedTool);
    else if (key === "`" || event.code === "Backquote") void perform(table, open, "console");
    else if (key === "?") void perform(table, open, "help");
    else if (command) void perform(table, command);
    else return false;
    return true;
  }

  function onKey(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const typing = target.closest("input:not([type=checkbox]), textarea, select, dialog");
    // With Alt a key is the browser's, but for the signs that some keyboards type with it.
    if (typing || event.defaultPrevented || (event.altKey && !/^[[\]?`]$/.test(event.key))) return;
    if (!act(event, target.matches("body, canvas"))) return;
    event.preventDefault();
    const key = shortcutOf(event);
    if (key !== "v" && table.review.playback.value) table.review.skip();
    // Enter should now pick the hex, and not press whichever button was used last.
    if (/^([nNb]|Arrow.*)$/.test(key) && table.desk.cursor.value !== undefined) {
      document.querySelector<HTMLElement>("canvas.board")?.focus();
    }
  }

  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
