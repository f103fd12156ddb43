import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text/t";

interface ShortListProps<Item> {
  items: readonly Item[];
  first: number;
  class?: string;
  children(item: Item): ComponentChildren;
}

/** A list that shows its first few items, and more on request. */
export function ShortList<Item>({
  items,
  first,
  class: kind,
  children,
}: ShortListProps<Item>): JSX.Element {
  const [count, setCount] = useState(first);
  return (
    <ul class={kind}>
      {items.slice(0, count).map((item, index) => (
        <li key={index}>{children(item)}</li>
      ))}
      {items.length > count && (
        <li class="more">
          <button type="button" class="place" onClick={() => setCount(count + 5 * first)}>
            {t("common.showRest", { count: items.length - count })}
          </button>
        </li>
      )}
    </ul>
  );
}
