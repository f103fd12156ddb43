import { shortcutOf } from "../../base/shortcuts";
import { hasWar } from "../../site/expansionOffers";
import { keyedCommandsOf } from "../commands/keyed";
import { open } from "../commands/looking";
import type { Parts } from "../commands/parts";
import { count, cursor, tool } from "../commands/picking";
import { allTools } from "../commands/tools";

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Arrows move the cursor if there is one, or with Shift; otherwise they move the map. */
function steer(
  parts: Parts<"runner" | "setup" | "ui" | "viewport">,
  [right, down]: [number, number],
  shift: boolean,
): void {
  const { grid } = parts.setup.hexMap;
  const from = parts.ui.cursor.value ?? (shift ? grid.hexAt(parts.viewport.middle) : undefined);
  if (from === undefined) {
    parts.viewport.panBy(right * 80, down * 80);
    return;
  }
  const [column, row] = grid.coord(from);
  void parts.runner.run(cursor, grid.find(column + right, row + down) ?? from);
}

/** Turns keys into commands, until the returned function is called. */
export function listenToKeys(
  parts: Parts<"expansions" | "pastTurns" | "runner" | "setup" | "ui" | "viewport">,
): () => void {
  let typed = { digits: "", at: -Infinity, hex: -1 };

  /** Digits in quick succession make one number. */
  function typeDigit(digit: string): void {
    const hex = parts.ui.selection.value?.hex ?? -1;
    const goesOn = performance.now() - typed.at < 900 && typed.hex === hex;
    typed = { digits: (goesOn ? typed.digits.slice(-2) : "") + digit, at: performance.now(), hex };
    void parts.runner.run(count, Number(typed.digits));
  }

  /** Gives whether the key was used. */
  function act(event: KeyboardEvent, onMap: boolean): boolean {
    const key = shortcutOf(event);
    const arrow = arrows[key];
    const wantedTool = allTools(parts).find((one) => one.key === key);
    const command = keyedCommandsOf(parts).find(({ keys }) => keys?.includes(key));
    // Buttons and lists have their own uses for these.
    if (!onMap && /^(Enter| |Home|End|Page.*)$/.test(key)) return false;
    if (/^Arrow(Up|Down)$/.test(key) && (event.target as HTMLElement).closest(".panel-body"))
      return false;

    if (arrow) steer(parts, arrow, event.shiftKey);
    else if (/^\d$/.test(key) && hasWar(parts.setup.rules)) typeDigit(key);
    else if (wantedTool) void parts.runner.run(tool, wantedTool.name);
    else if (key === "`" || event.code === "Backquote") void parts.runner.run(open, "console");
    else if (key === "?") void parts.runner.run(open, "help");
    else if (command) void parts.runner.run(command);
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
    const skips = parts.pastTurns.playAlone ? /^(Escape|Enter| )$/.test(key) : key !== "v";
    if (skips && parts.pastTurns.playback.value) parts.pastTurns.skip();
    // Enter should now pick the hex, and not press whichever button was used last.
    if (/^([nNb]|Arrow.*)$/.test(key) && parts.ui.cursor.value !== undefined) {
      document.querySelector<HTMLElement>("canvas.board")?.focus();
    }
  }

  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
