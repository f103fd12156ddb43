import type { JSX } from "preact";
import { http } from "../api/http";
import { dateAndTime } from "../base/times";
import { joinWithCommas } from "../text/format";
import { t } from "../text/t";
import { usePaged } from "../ui/hooks";
import { List } from "../ui/List";

export function AuditLog(): JSX.Element {
  const entries = usePaged(async (cursor) => {
    const query = { limit: 50, ...cursor };
    const page = await http.GET("/admin/audit", { params: { query } });
    return [page.entries, page.next];
  }, []);

  return (
    <section class="card stack" aria-labelledby="audit">
      <h2 id="audit">{t("admin.audit.title")}</h2>
      <List
        of={entries}
        empty={t("admin.audit.empty")}
        row={({ at, admin, act, game, game_name, detail }) => (
          <li>
            <p class="grow">
              <strong>{t("admin.audit.act", { act })}</strong>
              {detail && `: ${detail}`}
              <br />
              <small>{joinWithCommas([admin.name, dateAndTime(at)])}</small>
            </p>
            {game && <a href={`/games/${game}`}>{game_name}</a>}
          </li>
        )}
      />
    </section>
  );
}
