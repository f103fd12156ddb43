import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { http } from "../../api/http";
import { me } from "../../session/session";
import { ErrorPage, Page } from "../../site/Page";
import { t } from "../../text/t";
import { Check, Failure, Field, Select } from "../../ui/forms";
import { useLoaded, usePaged } from "../../ui/hooks";
import { loadLibraryMap } from "../api";
import { MapTabs } from "../MapTabs";
import { LibraryCard } from "./LibraryCard";

const seatCounts = [
  [undefined, t("library.any")] as const,
  ...[2, 3, 4, 5, 6, 8, 10, 12].map((count) => [count, t("common.players", { count })] as const),
];

const sizes: (readonly [{ min_hexes?: number; max_hexes?: number }, string])[] = [
  [{}, t("library.any")],
  [{ max_hexes: 1000 }, t("maps.world.small")],
  [{ min_hexes: 1001, max_hexes: 2500 }, t("maps.world.medium")],
  [{ min_hexes: 2501 }, t("maps.world.large")],
];

const orders = [
  ["plays", t("library.mostPlayed")],
  ["newest", t("library.newest")],
] as const;

function Search(): JSX.Element {
  const [name, setName] = useState("");
  const [seats, setSeats] = useState<number>();
  const [size, setSize] = useState(sizes[0]?.[0]);
  const [order, setOrder] = useState<"plays" | "newest">("plays");
  const [isEven, setEven] = useState(false);
  const [isOwn, setOwn] = useState(false);
  const filter = {
    name: name.trim() || undefined,
    seats,
    ...size,
    order,
    even: isEven || undefined,
    author: isOwn ? "me" : undefined,
  };
  const { items, error, more } = usePaged(
    async (cursor) => {
      const page = await http.GET("/library", {
        params: { query: { ...filter, ...cursor, limit: 12 } },
      });
      return [page.maps, page.next];
    },
    [JSON.stringify(filter)],
  );

  return (
    <Page title={t("library.pageTitle")} width="wide">
      <MapTabs />
      <div class="card stack tight">
        <div class="columns pairs">
          <Field
            label={t("common.findByName")}
            type="search"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <Select
            label={t("library.seats")}
            options={seatCounts}
            value={seats}
            onChange={setSeats}
          />
          <Select label={t("maps.world.size")} options={sizes} value={size} onChange={setSize} />
          <Select label={t("library.order")} options={orders} value={order} onChange={setOrder} />
        </div>
        <div class="row wide-gaps">
          <Check label={t("library.onlyEven")} value={isEven} onChange={setEven} />
          {me.value && <Check label={t("library.onlyOwn")} value={isOwn} onChange={setOwn} />}
        </div>
      </div>
      <Failure error={error} />
      {items?.length === 0 && <p class="card empty">{t("library.empty")}</p>}
      <div class="map-list">
        {items?.map((map) => (
          <LibraryCard key={map.id} map={map} />
        ))}
      </div>
      {more && (
        <button type="button" onClick={more}>
          {t("common.showMore")}
        </button>
      )}
    </Page>
  );
}

function OneMap({ id }: { id: string }): JSX.Element {
  const { route } = useLocation();
  const { value, error } = useLoaded(() => loadLibraryMap(id), []);
  if (!value) return error ? <ErrorPage title={t("library.pageTitle")} why={error} /> : <Page />;
  return (
    <Page title={value.name} width="wide">
      <MapTabs />
      <LibraryCard map={value} onWithdrawn={() => route("/maps/library")} />
    </Page>
  );
}

export function LibraryPage(): JSX.Element {
  const { id } = useLocation().query;
  return id ? <OneMap key={id} id={id} /> : <Search />;
}
