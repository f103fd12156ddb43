import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { percent, plural } from "../../ui/words";
import { perform } from "../commands/command";
import { tick } from "../commands/list";
import { show } from "../commands/looking";
import { placeName } from "../naming";
import type { Row } from "../orders/rows";
import type { Position } from "../position";
import { type AtTable, toneOfChance, useAnswer } from "./parts";

/** As in the style sheet. */
const rowHeight = 46;
const overscan = 6;

function verbOf(position: Position, { type, target, entries }: Row): string {
  if (type === "deploy") return "Deploy on";
  if (type === "scout") return "Scout";
  if (position.owns(target)) return "Move to";
  if (entries.every(({ from }) => !position.marches(from, target))) return "Land on";
  return position.armies(target) > 0 ? "Attack" : "Take";
}

function detailsOf({ position, adviser, world }: AtTable["table"], row: Row): string {
  const { type, target, armies, entries } = row;
  const at = position.value;
  const parts = [plural(armies, "army")];
  if (type === "move" && !at.owns(target)) {
    if (at.armies(target) > 0) parts[0] = `${armies} against ${at.armies(target)}`;
    if (at.toll(target) > 0) parts.push(`toll ${at.toll(target)}`);
    if (at.armies(target) > 0) {
      return [...parts, `${adviser.prospect(target, armies).survivors.toFixed(1)} survive`].join(
        " · ",
      );
    }
  }
  const [first] = entries;
  if (type !== "deploy" && first) {
    parts.push(
      `from ${entries.length > 1 ? plural(entries.length, "hex") : placeName(world.atlas, first.from)}`,
    );
  }
  return parts.join(" · ");
}

function Outlook({ table, row }: AtTable & { row: Row }): JSX.Element | null {
  if (row.state === "withdrawn") return <span class="badge quiet">withdrawn</span>;
  if (row.type !== "move" || table.position.value.owns(row.target)) return null;
  const warning = table.adviser.warnings.value.get(row.target);
  if (warning)
    return <span class="badge bad">{warning.risk === "starves" ? "starves" : "toll unpaid"}</span>;
  const { win } = table.adviser.prospect(row.target, row.armies);
  return <span class={`badge ${toneOfChance(win)}`}>{percent(win)}</span>;
}

/** It is not rendered again when other rows come and go. */
function OrderRow({ table, row }: AtTable & { row: Row }): JSX.Element {
  const { draft, desk, world, position } = table;
  const title = `${verbOf(position.value, row)} ${placeName(world.atlas, row.target)}`;
  const selected = useAnswer(() => desk.selection.value?.hex === row.target);
  return (
    <>
      <label class="tick">
        <input
          type="checkbox"
          aria-label={title}
          checked={draft.ticked.value.has(row.id)}
          onChange={() => perform(table, tick, row.target, row.type)}
        />
      </label>
      <button
        type="button"
        aria-current={selected}
        onClick={() => perform(table, show, row.target)}
      >
        <span>
          <b>{title}</b>
          <small>{detailsOf(table, row)}</small>
        </span>
        <Outlook table={table} row={row} />
      </button>
    </>
  );
}

/** Only the rows in sight exist, so thousands cost no more than a few. */
export function OrderRows({
  table,
  rows,
  label,
}: AtTable & { rows: Row[]; label: string }): JSX.Element {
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
          <OrderRow table={table} row={row} />
        </li>
      ))}
    </ul>
  );
}
