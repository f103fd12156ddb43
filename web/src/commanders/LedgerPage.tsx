import type { JSX } from "preact";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { dateAndTime } from "../base/times";
import { nameOf } from "../expansions/cards/names";
import { withSign } from "../expansions/Picture";
import { joinWithDots } from "../text/format";
import { t } from "../text/t";
import { usePaged } from "../ui/hooks";
import { List } from "../ui/List";
import { nameOfLook } from "./lookNames";

type Entry = Schemas["LedgerEntry"];

function nameOfItem({ kind, item }: Entry): string {
  if (!item) return t("ledger.kind", { kind });
  return kind === "card" ? nameOf(item) : nameOfLook(item);
}

function EntryRow({ entry }: { entry: Entry }): JSX.Element {
  const { amount, at, cause, commander, game, kind, source } = entry;
  const isGain = amount > 0 !== (kind === "debt");
  const why = t("ledger.cause", { cause });
  return (
    <li>
      <strong class={isGain ? "amount gain" : "amount loss"}>{withSign(amount)}</strong>
      <p class="grow">
        <strong>{nameOfItem(entry)}</strong>{" "}
        {source !== "earned" && commander && (
          <span class="badge quiet">{t("ledger.source", { source })}</span>
        )}
        <br />
        <small>{joinWithDots([commander?.name, dateAndTime(at)])}</small>
      </p>
      <span class="why">{game ? <a href={`/games/${game}`}>{why}</a> : why}</span>
    </li>
  );
}

export function LedgerPage(): JSX.Element {
  const entries = usePaged(async (query) => {
    const page = await http.GET("/me/ledger", { params: { query } });
    return [page.entries, page.next];
  }, []);
  return (
    <section class="card stack ledger" aria-label={t("ledger.title")}>
      <p class="muted">{t("ledger.about")}</p>
      <List of={entries} empty="" row={(entry) => <EntryRow entry={entry} />} />
    </section>
  );
}
