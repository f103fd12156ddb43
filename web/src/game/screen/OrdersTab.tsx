import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { joinSentences } from "../../text/format";
import { t } from "../../text/t";
import { inPlaceOfWar, summaryOf } from "../commands/expansion";
import { tick } from "../commands/list";
import { panel } from "../commands/looking";
import type { PartName, WithParts } from "../commands/parts";
import { currentTool } from "../commands/tools";
import { CommandButton } from "../widgets/CommandButton";
import { Blocks } from "./Blocks";
import { OrderRows } from "./OrderRows";

function LastTurn({
  parts,
}: WithParts<"expansions" | "game" | "pastTurns" | "runner">): JSX.Element | null {
  const report = parts.pastTurns.latest.value;
  if (!report || parts.pastTurns.wouldSpoil(parts.game.value.turn)) return null;
  return (
    <p class="last-turn">
      {summaryOf(parts, report)}{" "}
      <CommandButton parts={parts} command={panel} args={["report"]} class="place">
        {t("orders.list.lastTurn", { turn: report.turn })}
      </CommandButton>
    </p>
  );
}

function Unconfirmed({
  parts,
}: WithParts<
  "draft" | "expansions" | "game" | "position" | "previewer" | "runner" | "setup" | "ui"
>): JSX.Element {
  const { draft } = parts;
  const rows = draft.unconfirmed.value;
  const ticked = draft.ticked.value;
  if (rows.length === 0) {
    return (
      <>
        <h2>{t("orders.list.title")}</h2>
        <p class="hint">
          {joinSentences([
            currentTool(parts).hint,
            draft.orderSet.value.size === 0 &&
              !inPlaceOfWar(parts) &&
              (parts.game.value.suggest
                ? t("orders.list.suggestHint")
                : t("orders.list.plansHint")),
          ])}
        </p>
      </>
    );
  }
  return (
    <>
      <div class="list-head">
        <label class="tick">
          <input
            type="checkbox"
            aria-label={t("orders.list.tickAll")}
            checked={rows.every(({ id }) => ticked.has(id))}
            onChange={() => parts.runner.run(tick)}
          />
        </label>
        <h2>{t("orders.list.unconfirmedTitle", { count: rows.length })}</h2>
      </div>
      <OrderRows parts={parts} rows={rows} label={t("orders.list.unconfirmed")} />
    </>
  );
}

function Saved({
  parts,
}: WithParts<
  "draft" | "expansions" | "position" | "previewer" | "runner" | "setup" | "ui"
>): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const rows = parts.draft.confirmed.value;
  if (rows.length === 0) return null;
  return (
    <details class="fold saved" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("orders.list.savedTitle", { count: rows.length })}</summary>
      {open && <OrderRows parts={parts} rows={rows} label={t("orders.list.saved")} />}
    </details>
  );
}

export function OrdersTab({ parts }: WithParts<PartName>): JSX.Element {
  const Outlook = inPlaceOfWar(parts)?.Outlook ?? Blocks;
  return (
    <>
      <LastTurn parts={parts} />
      <Outlook parts={parts} />
      <Unconfirmed parts={parts} />
      {parts.previewer.preview.value?.hidden_effects && (
        <p class="hint">{t("orders.hiddenEffects")}</p>
      )}
      <Saved parts={parts} />
    </>
  );
}
