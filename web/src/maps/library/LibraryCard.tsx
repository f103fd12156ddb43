import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { http } from "../../api/http";
import { ask } from "../../base/question";
import { ensureUser, me } from "../../session/session";
import { UserLink } from "../../site/UserLink";
import { ReportButton } from "../../talk/ReportButton";
import { joinWithDots } from "../../text/format";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { Failure } from "../../ui/forms";
import { useAction, useLoaded } from "../../ui/hooks";
import { type LibraryMap, loadLibraryMap } from "../api";
import { MapPreview } from "../MapPreview";
import { Credits, libraryPageOf } from "./Credits";

interface Props {
  map: LibraryMap;
  /** Given on the map's own page, which has all that one can do with it. */
  onWithdrawn?(): void;
}

export function LibraryCard({ map, onWithdrawn }: Props): JSX.Element {
  const { route } = useLocation();
  const { id, name, author, seats, plays } = map;
  const params = { path: { id } };
  const loaded = useLoaded(async () => map.map ?? (await loadLibraryMap(id)).map, [id]);
  const action = useAction();
  const isOwn = author !== null && author.id === me.value?.id;

  async function copy(): Promise<void> {
    await ensureUser();
    route(`/maps/${(await http.create("/library/{id}/copy", { params })).id}`);
  }

  async function withdraw(): Promise<void> {
    const lines = [t("library.withdrawWarning")];
    if (!(await ask(t("library.withdrawQuestion", { name }), lines, [t("common.remove")]))) return;
    await http.DELETE("/library/{id}", { params });
    onWithdrawn?.();
  }

  return (
    <article
      class={onWithdrawn ? "card library-card alone" : "card library-card"}
      aria-label={name}
    >
      <MapPreview map={loaded.value} label={t("maps.picture", { name })} />
      <div class="stack tight grow">
        {!onWithdrawn && (
          <h2>
            <a href={libraryPageOf(id)}>
              <bdi>{name}</bdi>
            </a>
          </h2>
        )}
        <p class="muted">
          {joinWithDots([
            t("common.players", { count: seats }),
            `${map.width} × ${map.height}`,
            t("library.plays", { plays }),
          ])}{" "}
          <span class={map.even ? "badge good" : "badge warn"}>
            {map.even ? t("maps.fairStart") : t("library.uneven")}
          </span>
        </p>
        <p class="about" dir="auto">
          {map.about}
        </p>
        <small>
          {rich("library.by", { author: author ? <UserLink user={author} /> : t("app.name") })}
        </small>
        <Credits of={map.credits} />
        <Failure error={action.error ?? loaded.error} />
        <div class="row">
          <a
            class="button primary"
            href={`/new?library=${id}&seats=${seats}`}
            aria-label={t("maps.list.playNamed", { name })}
          >
            {t("maps.list.play")}
          </a>
          <button type="button" disabled={action.busy} onClick={() => action.run(copy)}>
            {t("library.copy")}
          </button>
          {onWithdrawn && (isOwn || me.value?.admin) && (
            <button type="button" class="plain danger" onClick={() => action.run(withdraw)}>
              {isOwn ? t("library.withdraw") : t("library.takeDown")}
            </button>
          )}
          {onWithdrawn && author && !isOwn && (
            <ReportButton subject={{ kind: "map", id }} name={name} />
          )}
        </div>
      </div>
    </article>
  );
}
