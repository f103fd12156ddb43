import type { JSX } from "preact";
import { me } from "../account/session";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { Failure } from "../ui/forms";
import { useLoaded, useNews, usePulse } from "../ui/hooks";

const mostShown = 24;

export function Online(): JSX.Element {
  // The first word on a socket shows that the server has counted the viewer in.
  const heard = useNews(({ type }) => type === "heartbeat") > 0;
  const { value, error } = useLoaded(
    () => request<Schemas["Online"]>("GET", "/online"),
    [usePulse(15), heard, me.value],
  );
  const shown = value?.users.slice(0, mostShown) ?? [];
  return (
    <section class="card stack tight" aria-labelledby="online">
      <h2 id="online">Online {value && <span class="badge good">{value.count}</span>}</h2>
      {value?.count === 0 && <p class="muted">No player is here just now.</p>}
      <ul class="people">
        {shown.map(({ id, name }) => (
          <li key={id}>
            <a href={`/players/${id}`}>{name}</a>
          </li>
        ))}
      </ul>
      {value && value.count > shown.length && <small>And {value.count - shown.length} more.</small>}
      <Failure error={error} />
    </section>
  );
}
