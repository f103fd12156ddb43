import type { JSX } from "preact";
import type { WithParts } from "../game/commands/parts";

/** A window hides the map's banners and the guide, so it says what they would. */
export function WindowNotices({
  parts,
  warning,
}: WithParts<"previewer" | "ui"> & { warning?: string }): JSX.Element {
  const problem = parts.previewer.preview.value?.problems[0]?.message;
  return (
    <div class="window-notices" aria-live="polite">
      {problem && <p class="notice bad">{problem}</p>}
      {warning && <p class="notice warn">{warning}</p>}
      {parts.ui.guideText.value && <p class="notice">{parts.ui.guideText}</p>}
    </div>
  );
}
