import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../base/question";
import { readForTab } from "../base/storage";
import { me } from "../session/session";
import { Page } from "../site/Page";
import { t } from "../text/t";
import { Failure } from "../ui/forms";
import { useAction, useLoaded } from "../ui/hooks";
import { deleteMap, editsKey, listMaps, loadMap, type OwnMap } from "./api";
import { Credits } from "./library/Credits";
import { PublishDialog } from "./library/PublishDialog";
import { MapPreview } from "./MapPreview";
import { MapTabs } from "./MapTabs";

function MapCard({ own, onDeleted }: { own: OwnMap; onDeleted(): void }): JSX.Element {
  const loaded = useLoaded(() => loadMap(own.id), [own.revision]);
  const action = useAction();
  const [isPublishing, setPublishing] = useState(false);

  async function remove(): Promise<void> {
    const lines = [t("maps.list.deleteWarning")];
    if (!(await ask(t("common.confirmDelete", { name: own.name }), lines, [t("common.delete")])))
      return;
    await action.run(() => deleteMap(own.id).then(onDeleted));
  }

  return (
    <li class="card stack tight">
      <MapPreview map={loaded.value?.map} label={t("maps.picture", { name: own.name })} />
      <h2>{own.name}</h2>
      <p class="muted grow">
        {own.width} × {own.height} ·{" "}
        {own.seats ? t("maps.list.ownStart", { seats: own.seats }) : t("maps.list.dealtStart")}
      </p>
      <Credits of={own.credits} />
      {isPublishing && <PublishDialog own={own} onClose={() => setPublishing(false)} />}
      {readForTab(editsKey(own.id)) !== undefined && (
        <p>
          <span class="badge warn">{t("maps.list.unsaved")}</span>
        </p>
      )}
      <Failure error={action.error ?? loaded.error} />
      <div class="row">
        <a
          class="button primary"
          href={`/new?map=${own.id}`}
          aria-label={t("maps.list.playNamed", { name: own.name })}
        >
          {t("maps.list.play")}
        </a>
        <a
          class="button"
          href={`/maps/${own.id}`}
          aria-label={t("maps.list.editNamed", { name: own.name })}
        >
          {t("maps.list.edit")}
        </a>
        <button
          type="button"
          aria-label={t("library.publishNamed", own)}
          onClick={() => setPublishing(true)}
        >
          {t("library.publish")}
        </button>
        <button
          type="button"
          class="plain danger"
          aria-label={t("maps.list.deleteNamed", { name: own.name })}
          onClick={remove}
        >
          {t("common.delete")}
        </button>
      </div>
    </li>
  );
}

export function MapList(): JSX.Element {
  const ownMaps = useLoaded(async () => (me.value ? listMaps() : []), [me.value?.id]);
  const maps = ownMaps.value;
  return (
    <Page title={t("maps.list.title")} width="wide">
      <MapTabs />
      <div class="row">
        <a class="button primary" href="/maps/new">
          {t("maps.new.title")}
        </a>
        <a class="button" href="/maps/upload">
          {t("maps.upload.title")}
        </a>
      </div>
      <Failure error={ownMaps.error} />
      {maps?.length === 0 && <p class="card empty">{t("maps.list.empty")}</p>}
      <ul class="map-list">
        {maps?.map((own) => (
          <MapCard key={own.id} own={own} onDeleted={ownMaps.reload} />
        ))}
      </ul>
    </Page>
  );
}
