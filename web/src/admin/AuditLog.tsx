import type { JSX } from "preact";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { usePaged } from "../ui/hooks";
import { List } from "../ui/List";
import { dateAndTime } from "../ui/times";
import { capitalised } from "../ui/words";

export function AuditLog(): JSX.Element {
  const entries = usePaged(async (cursor) => {
    const query = new URLSearchParams({ limit: "50", ...cursor });
    const page = await request<Schemas["Audit"]>("GET", `/admin/audit?${query}`);
    return [page.entries, page.next];
  }, []);

  return (
    <section class="card stack" aria-labelledby="audit">
      <h2 id="audit">Audit log</h2>
      <List
        of={entries}
        empty="No admin has done anything yet."
        row={({ at, admin, act, game, game_name, detail }) => (
          <li>
            <p class="grow">
              <strong>{capitalised(act.replaceAll("_", " "))}</strong>
              {detail && `: ${detail}`}
              <br />
              <small>
                {admin.name}, {dateAndTime(at)}
              </small>
            </p>
            {game && <a href={`/games/${game}`}>{game_name}</a>}
          </li>
        )}
      />
    </section>
  );
}
