import type { JSX } from "preact";
import { http } from "../api/http";
import { me } from "../session/session";
import { formatNumber } from "../text/format";
import { t } from "../text/t";
import { Failure } from "../ui/forms";
import { useEventCount, useLoaded, useTicks } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Tag } from "../ui/Tag";

const mostShown = 24;

export function Online(): JSX.Element {
  // The first heartbeat on a socket shows that the server has counted the viewer in.
  const heard = useEventCount(({ type }) => type === "heartbeat") > 0;
  const { value, error } = useLoaded(() => http.GET("/online"), [useTicks(15), heard, me.value]);
  const shown = value?.users.slice(0, mostShown) ?? [];
  return (
    <section class="card stack tight" aria-labelledby="online">
      <h2 id="online">
        {t("online.title")} {value && <span class="badge good">{formatNumber(value.count)}</span>}
      </h2>
      {value?.count === 0 && <p class="muted">{t("online.nobody")}</p>}
      <ul class="people">
        {shown.map(({ id, name, tag }) => (
          <li key={id}>
            <a href={`/players/${id}`}>{name}</a>
            {tag && (
              <span>
                <Tag of={{ tag }} />
              </span>
            )}
            {me.value && id !== me.value.id && (
              <a
                class="button plain square"
                href={`/new?challenge=${encodeURIComponent(name)}`}
                title={t("online.challenge", { name })}
                aria-label={t("online.challenge", { name })}
              >
                <Icon name="battle" />
              </a>
            )}
          </li>
        ))}
      </ul>
      {value && value.count > shown.length && (
        <small>{t("common.andMore", { count: value.count - shown.length })}</small>
      )}
      <Failure error={error} />
    </section>
  );
}
