import { Refusal } from "../../api/refusal";
import type { Hex } from "../../board/grid";
import { joinSentences } from "../../text/format";
import { t } from "../../text/t";
import { orderSetOf } from "../orders/orderSet";
import { type ClassicRow, cancelRows, type Row } from "../orders/rows";
import { toggleTicks } from "../orders/ticks";
import { defineCommand } from "./command";
import { hexOfRow } from "./expansion";
import { unlessPlaying } from "./guards";
import { hexParam, optional, wordParam } from "./params";
import type { Parts } from "./parts";

function tickedRows({ draft }: Parts<"draft">): Row[] {
  return draft.rows.value.filter((row) => draft.ticked.value.has(row.id));
}

function rowsAt(parts: Parts<"draft" | "expansions" | "position" | "setup">, hex?: Hex): Row[] {
  return hex === undefined
    ? []
    : parts.draft.rows.value.filter((row) => hexOfRow(parts, row) === hex);
}

async function remove({ draft, saver }: Parts<"draft" | "saver">, rows: Row[]): Promise<string> {
  const nothingElsePending = !draft.isChanged.value;
  // One edit, so one Undo brings them all back.
  const trimmed = draft.edit((totals) => cancelRows(totals, rows, draft.saved.value.orderSet));
  draft.tick(new Set());
  if (nothingElsePending && !draft.conflict.value) await saver.save(false);

  const count = rows.length;
  return joinSentences([
    nothingElsePending
      ? t("commands.cancel.withdrew", { count })
      : t("commands.cancel.done", { count }),
    trimmed > 0 && t("commands.cancel.trimmed", { count: trimmed }),
  ]);
}

export const tick = defineCommand<
  [hex?: Hex, kind?: ClassicRow["type"]],
  "draft" | "expansions" | "position" | "setup"
>({
  name: "tick",
  help: t("commands.tick.help"),
  params: [optional(hexParam()), optional(wordParam("KIND", () => ["deploy", "move", "scout"]))],
  whyNot: unlessPlaying,
  run(parts, hex, kind) {
    const rows = hex === undefined ? parts.draft.unconfirmed.value : rowsAt(parts, hex);
    const wanted = rows.filter(({ type }) => !kind || type === kind);
    if (wanted.length === 0) throw new Refusal(t("commands.tick.missing"));
    return toggleTicks(parts.draft, wanted);
  },
});

export const cancel = defineCommand<
  [hex?: Hex],
  "draft" | "expansions" | "position" | "saver" | "setup" | "ui"
>({
  name: "cancel",
  help: t("commands.cancel.help"),
  keys: ["Delete", "Backspace"],
  params: [optional(hexParam())],
  showsToast: true,
  whyNot: unlessPlaying,
  run(parts, hex) {
    const ticked = hex === undefined ? tickedRows(parts) : [];
    const rows = ticked.length > 0 ? ticked : rowsAt(parts, hex ?? parts.ui.selection.value?.hex);
    if (rows.length > 0) return remove(parts, rows);
    throw new Refusal(
      hex === undefined ? t("commands.cancel.noneTicked") : t("commands.cancel.missing"),
    );
  },
});

/** Only the engine knows what an expansion's order does, so it is asked of each, the oldest first. */
async function breachingOthers(
  { api, draft }: Parts<"api" | "draft">,
  given: Row[],
): Promise<Row[]> {
  const breaching = [];
  const kept = [];
  for (const row of given.filter((one) => one.type === "other").reverse()) {
    const orders = draft.orders(orderSetOf([...kept, row]));
    if ((await api.preview(draft.position.peek().turn, orders)).breaches) breaching.push(row);
    else kept.push(row);
  }
  return breaching;
}

export const keepTruces = defineCommand<[], "api" | "draft" | "previewer" | "setup">({
  name: "keeptruce",
  needsWar: true,
  help: t("commands.keepTruce.help"),
  showsToast: true,
  whyNot: unlessPlaying,
  async run(parts) {
    const { draft, previewer, setup } = parts;
    const position = draft.position.peek();
    const { breaches = [] } = await previewer.fetchPreview();
    const hexes = new Set(breaches.map(({ hex }) => setup.hexMap.grid.at(hex)));
    if (hexes.size === 0) throw new Refusal(t("commands.keepTruce.nothing"));
    const given = draft.rows.value.filter(({ state }) => state !== "withdrawn");
    const attacks = given.filter((row) => row.type === "move" && hexes.has(row.target));
    const rows = [...attacks, ...(await breachingOthers(parts, given))];
    if (draft.position.peek() !== position)
      throw new Refusal(t("orders.turnOver", { turn: position.turn }));
    draft.edit((totals) => cancelRows(totals, rows, draft.saved.value.orderSet));
    return t("commands.cancel.done", { count: rows.length });
  },
});

export const undo = defineCommand<[], "draft">({
  name: "undo",
  help: t("commands.undo.help"),
  keys: ["Ctrl+z", "u"],
  whyNot: (parts) =>
    unlessPlaying(parts) ?? (parts.draft.canUndo.value ? undefined : t("commands.undo.nothing")),
  run({ draft }) {
    draft.dispatch({ type: "undo" });
    return t("commands.undo.done");
  },
});

export const redo = defineCommand<[], "draft">({
  name: "redo",
  help: t("commands.redo.help"),
  keys: ["Ctrl+y", "Ctrl+Z", "U"],
  whyNot: (parts) =>
    unlessPlaying(parts) ?? (parts.draft.canRedo.value ? undefined : t("commands.redo.nothing")),
  run({ draft }) {
    draft.dispatch({ type: "redo" });
    return t("commands.redo.done");
  },
});
