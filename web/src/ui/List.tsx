import type { ComponentChildren, JSX } from "preact";
import { t } from "../text/t";
import { Failure } from "./forms";
import type { Paged } from "./hooks";

interface Props<Item> {
  of: Omit<Paged<Item>, "reload">;
  /** What to say when there is nothing. */
  empty: ComponentChildren;
  /** Gives an `<li>`. */
  row(item: Item): JSX.Element;
}

/** A list from the server, in each of its states. */
export function List<Item>({ of: { items, error, more }, empty, row }: Props<Item>): JSX.Element {
  return (
    <>
      {!items && !error && <p class="empty">{t("common.loading")}</p>}
      {items?.length === 0 && <p class="empty">{empty}</p>}
      {items && items.length > 0 && <ul class="rows">{items.map(row)}</ul>}
      <Failure error={error} />
      {more && (
        <button type="button" onClick={more}>
          {t("common.showMore")}
        </button>
      )}
    </>
  );
}
