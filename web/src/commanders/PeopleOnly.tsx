import type { JSX } from "preact";
import { t } from "../text/t";

/** For a guest, on a page that only accounts with a password can use. */
export function PeopleOnly(): JSX.Element {
  return (
    <p class="notice">
      {t("commanders.peopleOnly")} <a href="/account">{t("common.setPassword")}</a>
    </p>
  );
}
