import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Hex } from "../../board/grid";
import { legibleOn } from "../../board/inks";
import { type Command, perform } from "../commands/command";
import { show } from "../commands/looking";
import { placeName, seatName, teamOf } from "../naming";
import type { Table } from "../table";

export interface AtTable {
  table: Table;
}

type DoProps<Args extends unknown[]> = AtTable & {
  command: Command<Args>;
  args?: NoInfer<Args>;
  /** A further reason why it cannot be pressed. */
  barred?: string;
} & Omit<JSX.IntrinsicElements["button"], "command">;

/** A command's button. Greyed, it can still be pressed, and then says why it does nothing. */
export function Do<Args extends unknown[]>(props: DoProps<Args>): JSX.Element {
  const { table, command, args = [] as unknown as Args, barred, ...button } = props;
  const reason = command.whyNot?.(table) ?? barred;
  const key = args.length === 0 && command.keys ? ` (${command.keys[0]})` : "";
  return (
    <button
      type="button"
      data-command={[command.name, ...args].join(" ")}
      aria-disabled={reason !== undefined}
      title={reason ?? command.help + key}
      onClick={() => perform(table, command, ...args)}
      {...button}
    />
  );
}

/** A link to a hex. */
export function Place({ table, hex }: AtTable & { hex: Hex }): JSX.Element {
  return (
    <button type="button" class="place" onClick={() => perform(table, show, hex)}>
      {placeName(table.world.atlas, hex)}
    </button>
  );
}

/** A seat's counter, as on the map. */
export function Token({ table, seat }: AtTable & { seat: number }): JSX.Element {
  const background = table.colourOf(seat);
  return (
    <span class="token" style={{ background, color: legibleOn(background) }}>
      {seat === 0 ? "N" : `${seat}${teamOf(table.game.peek(), seat)}`}
    </span>
  );
}

export function Who({ table, seat }: AtTable & { seat: number }): JSX.Element {
  return (
    <span class="who">
      <Token table={table} seat={seat} /> <bdi>{seatName(table.game.value, seat)}</bdi>
    </span>
  );
}

interface SomeProps<Item> {
  items: readonly Item[];
  first: number;
  class?: string;
  children(item: Item): ComponentChildren;
}

/** A list that shows its first few items, and more on request. */
export function Some<Item>({ items, first, class: kind, children }: SomeProps<Item>): JSX.Element {
  const [count, setCount] = useState(first);
  return (
    <ul class={kind}>
      {items.slice(0, count).map((item, index) => (
        <li key={index}>{children(item)}</li>
      ))}
      {items.length > count && (
        <li class="more">
          <button type="button" class="place" onClick={() => setCount(count + 5 * first)}>
            and {items.length - count} more
          </button>
        </li>
      )}
    </ul>
  );
}

export function toneOfChance(win: number): "good" | "warn" | "bad" {
  if (win >= 0.8) return "good";
  return win >= 0.5 ? "warn" : "bad";
}

/** Renders again only when the answer changes, however often what it reads does. */
export function useAnswer<Value>(question: () => Value): Value {
  return useComputed(question).value;
}
