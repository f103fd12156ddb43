import type { ReadonlySignals } from "../../base/readonlySignals";
import { t } from "../../text/t";
import type { Draft } from "./draft";
import type { Row } from "./rows";

/** Ticks some rows, or unticks them if all are ticked. Gives the outcome in words. */
export function toggleTicks(draft: ReadonlySignals<Draft>, rows: readonly Row[]): string {
  const next = new Set(draft.ticked.value);
  const all = rows.every(({ id }) => next.has(id));
  for (const { id } of rows) next[all ? "delete" : "add"](id);
  draft.tick(next);
  return t("commands.tick.done", { count: next.size });
}
