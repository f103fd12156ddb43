import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { usePulse } from "../ui/hooks";
import { plural } from "../ui/words";

/** How many reports are open, by the last list that was fetched. */
export const openReports = signal(0);

/** A badge for admins. */
export function WaitingReports(): JSX.Element | null {
  useEffect(() => {
    request<Schemas["ComplaintList"]>("GET", "/admin/reports?status=open&limit=1").then(
      ({ open }) => {
        openReports.value = open;
      },
      () => undefined,
    );
  }, [usePulse(60)]);
  const count = openReports.value;
  if (count === 0) return null;
  return (
    <b class="badge bad" role="img" aria-label={`${plural(count, "report")} waiting`}>
      {count}
    </b>
  );
}
