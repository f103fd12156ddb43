import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { joinWithDots, percent } from "../../text/format";
import { t } from "../../text/t";
import { useDerived } from "../../ui/hooks";
import type { Command } from "../commands/command";
import { describeOrder, type OrderDescription } from "../commands/expansion";
import { unlessPlaying } from "../commands/guards";
import { show } from "../commands/looking";
import type { Parts, WithParts } from "../commands/parts";
import { placeName } from "../model/naming";
import type { Position } from "../model/position";
import type { ClassicRow, Row } from "../orders/rows";
import { toggleTicks } from "../orders/ticks";
import { toneOfChance } from "../widgets/tone";

/** A row need not have a hex, by which the `tick` command would find it. */
const tickRow: Pick<Command<[Row]>, "whyNot" | "run"> = {
  whyNot: unlessPlaying,
  run: ({ draft }, row) => toggleTicks(draft, [row]),
};

/** As in the style sheet. */
const rowHeight = 46;
const overscan = 6;

function titleOf(position: Position, { type, target, entries }: ClassicRow): string {
  const place = placeName(position.setup.hexMap, target);
  switch (type) {
    case "deploy":
      return t("orders.row.deploy", { place });
    case "scout":
      return t("orders.row.scout", { place });
    case "move":
      if (position.owns(target)) return t("orders.row.move", { place });
      if (entries.every(({ from }) => !position.marches(from, target)))
        return t("orders.row.land", { place });
      return position.armies(target) > 0
        ? t("orders.row.attack", { place })
        : t("orders.row.take", { place });
  }
}

function detailsOf(
  { position, previewer, setup }: Parts<"position" | "previewer" | "setup">,
  row: ClassicRow,
): string {
  const { type, target, armies, entries } = row;
  const at = position.value;
  const count = t("common.armies", { count: armies });
  const isAttack = type === "move" && !at.owns(target);
  const toll = isAttack && at.toll(target) > 0 && t("orders.row.toll", { toll: at.toll(target) });
  if (isAttack && at.armies(target) > 0) {
    const { survivors } = previewer.prospect(target, armies);
    return joinWithDots([
      t("orders.row.against", { armies, defenders: at.armies(target) }),
      toll,
      t("orders.row.survivors", { survivors }),
    ]);
  }
  const [first] = entries;
  if (type === "deploy" || !first) return count;
  const origin =
    entries.length > 1
      ? t("orders.row.fromSeveral", { count: entries.length })
      : t("orders.row.from", { place: placeName(setup.hexMap, first.from) });
  return joinWithDots([count, toll, origin]);
}

function describeRow(
  parts: Parts<"expansions" | "position" | "previewer" | "setup">,
  row: Row,
): OrderDescription {
  if (row.type === "other") return describeOrder(parts, row.order);
  return {
    title: titleOf(parts.position.value, row),
    details: detailsOf(parts, row),
    hex: row.target,
  };
}

function RowBadge({
  parts,
  row,
}: WithParts<"position" | "previewer"> & { row: Row }): JSX.Element | null {
  if (row.state === "withdrawn")
    return <span class="badge quiet">{t("orders.row.withdrawn")}</span>;
  if (row.type !== "move" || parts.position.value.owns(row.target)) return null;
  if (parts.previewer.breaches.value.has(row.target))
    return <span class="badge bad">{t("orders.row.breach")}</span>;
  const warning = parts.previewer.warnings.value.get(row.target);
  if (warning)
    return (
      <span class="badge bad">
        {warning.risk === "starves" ? t("orders.row.starves") : t("orders.row.tollUnpaid")}
      </span>
    );
  const { win } = parts.previewer.prospect(row.target, row.armies);
  return <span class={`badge ${toneOfChance(win)}`}>{percent(win)}</span>;
}

/** It is not rendered again when other rows come and go. */
function OrderRow({
  parts,
  row,
}: WithParts<"draft" | "expansions" | "position" | "previewer" | "runner" | "setup" | "ui"> & {
  row: Row;
}): JSX.Element {
  const { draft, ui, runner } = parts;
  const { title, details, hex } = describeRow(parts, row);
  const selected = useDerived(() => hex !== undefined && ui.selection.value?.hex === hex);
  return (
    <>
      <label class="tick">
        <input
          type="checkbox"
          aria-label={title}
          checked={draft.ticked.value.has(row.id)}
          onChange={() => runner.run(tickRow, row)}
        />
      </label>
      <button
        type="button"
        aria-current={selected}
        onClick={() => hex !== undefined && runner.run(show, hex)}
      >
        <span>
          <b>{title}</b>
          <small>{details}</small>
        </span>
        <RowBadge parts={parts} row={row} />
      </button>
    </>
  );
}

/** Only the rows in sight exist, so thousands cost no more than a few. */
export function OrderRows({
  parts,
  rows,
  label,
}: WithParts<"draft" | "expansions" | "position" | "previewer" | "runner" | "setup" | "ui"> & {
  rows: Row[];
  label: string;
}): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const [scrolledPast, setScrolledPast] = useState(0);
  useLayoutEffect(() => {
    const scroller = list.current?.closest(".panel-body");
    const measure = (): void => {
      if (!scroller || !list.current) return;
      const above = scroller.getBoundingClientRect().top - list.current.getBoundingClientRect().top;
      setScrolledPast(Math.floor(above / rowHeight));
    };
    scroller?.addEventListener("scroll", measure, { passive: true });
    return () => scroller?.removeEventListener("scroll", measure);
  }, []);

  const count = Math.ceil(innerHeight / rowHeight) + overscan;
  const first = Math.max(0, Math.min(scrolledPast - overscan, rows.length - count));
  const style = { height: `${rows.length * rowHeight}px`, paddingTop: `${first * rowHeight}px` };
  return (
    <ul ref={list} class="order-rows" aria-label={label} style={style}>
      {rows.slice(first, first + count).map((row, index) => (
        <li
          key={row.id}
          class={row.state}
          aria-posinset={first + index + 1}
          aria-setsize={rows.length}
        >
          <OrderRow parts={parts} row={row} />
        </li>
      ))}
    </ul>
  );
}
