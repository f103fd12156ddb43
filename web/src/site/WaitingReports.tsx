import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { http } from "../api/http";
import { t } from "../text/t";
import { useTicks } from "../ui/hooks";

/** How many reports are open, by the last list that was fetched. */
export const openReports = signal(0);

/** A badge for admins. */
export function WaitingReports(): JSX.Element | null {
  useEffect(() => {
    http.GET("/admin/reports", { params: { query: { status: "open", limit: 1 } } }).then(
      ({ open }) => {
        openReports.value = open;
      },
      () => undefined,
    );
  }, [useTicks(60)]);
  const count = openReports.value;
  if (count === 0) return null;
  return (
    <b class="badge bad" role="img" aria-label={t("page.waitingReports", { count })}>
      {count}
    </b>
  );
}
