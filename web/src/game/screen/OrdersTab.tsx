import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../ui/words";
import { perform } from "../commands/command";
import { tick } from "../commands/list";
import { panel } from "../commands/looking";
import { toolHints } from "../desk";
import { summarise } from "../past/summary";
import { Blocks } from "./Blocks";
import { OrderRows } from "./OrderRows";
import { type AtTable, Do } from "./parts";

function LastTurn({ table }: AtTable): JSX.Element | null {
  const report = table.review.latest.value;
  if (!report) return null;
  return (
    <p class="last-turn">
      {summarise(table.game.value, report)}{" "}
      <Do table={table} command={panel} args={["report"]} class="place">
        See turn {report.turn}
      </Do>
    </p>
  );
}

function Unconfirmed({ table }: AtTable): JSX.Element {
  const { draft, desk } = table;
  const rows = draft.unconfirmed.value;
  const ticked = draft.ticked.value;
  if (rows.length === 0) {
    return (
      <>
        <h2>Orders</h2>
        <p class="hint">
          {toolHints[desk.tool.value]}
          {draft.plan.value.size === 0 && " Or let Suggest draft the whole turn."}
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
            aria-label="Tick all"
            checked={rows.every(({ id }) => ticked.has(id))}
            onChange={() => perform(table, tick)}
          />
        </label>
        <h2>{plural(rows.length, "order")} to confirm</h2>
      </div>
      <OrderRows table={table} rows={rows} label="Orders to confirm" />
    </>
  );
}

function Saved({ table }: AtTable): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const rows = table.draft.confirmed.value;
  if (rows.length === 0) return null;
  return (
    <details class="fold saved" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Saved orders ({rows.length.toLocaleString("en")})</summary>
      {open && <OrderRows table={table} rows={rows} label="Saved orders" />}
    </details>
  );
}

export function OrdersTab({ table }: AtTable): JSX.Element {
  return (
    <>
      <LastTurn table={table} />
      <Blocks table={table} />
      <Unconfirmed table={table} />
      <Saved table={table} />
    </>
  );
}
