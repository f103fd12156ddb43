import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { ClanLink } from "../../portraits/ClanBanner";
import { Page } from "../../site/Page";
import { joinWithDots, withOneDecimal } from "../../text/format";
import { t } from "../../text/t";
import { Failure, Field } from "../../ui/forms";
import { usePaged } from "../../ui/hooks";
import { ClubTabs } from "../ClubTabs";
import { useOwnClan } from "../useOwnClan";

export function describeClan({ members, by_request }: Schemas["Clan"]): string {
  return joinWithDots([
    t("clans.memberCount", { members }),
    by_request ? t("clans.byRequest") : t("clans.open"),
  ]);
}

function ClanTable({
  clans,
  own,
  isRanked,
}: {
  clans: Schemas["Clan"][];
  own?: string;
  isRanked: boolean;
}): JSX.Element {
  return (
    <table class="club-table">
      <thead>
        <tr>
          <th scope="col">{t("leaderboard.place")}</th>
          <th scope="col">{t("clans.clan")}</th>
          <th scope="col" class="number">
            {t("clans.record")}
          </th>
          <th scope="col" class="number">
            {t("profile.rating")}
          </th>
        </tr>
      </thead>
      <tbody>
        {clans.map((clan, index) => (
          <tr key={clan.id} class={clan.id === own ? "own" : undefined}>
            <td>
              {isRanked && clan.rating.games > 0 && (
                <span class={index < 3 ? "seat-number" : "seat-number free"}>{index + 1}</span>
              )}
            </td>
            <th scope="row">
              <ClanLink clan={clan} note={describeClan(clan)} />
            </th>
            <td class="number">{joinWithDots([clan.wins, clan.draws, clan.losses].map(String))}</td>
            <td class="number">
              {clan.rating.games > 0 && <strong>{withOneDecimal(clan.rating.score)}</strong>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ClanList(): JSX.Element {
  const [name, setName] = useState("");
  const own = useOwnClan()?.clan;
  const { items, error, more } = usePaged(
    async (cursor) => {
      const page = await http.GET("/clans", {
        params: { query: { name: name.trim() || undefined, ...cursor } },
      });
      return [page.clans, page.next];
    },
    [name],
  );
  const button = (
    <a class="button primary" href={`/clans/${own?.id ?? "new"}`}>
      {own ? t("clans.mine") : t("clans.found")}
    </a>
  );
  return (
    <Page title={t("clans.title")} width="roomy" beside={button}>
      <ClubTabs />
      <div class="card stack">
        <Field
          label={t("common.findByName")}
          type="search"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <Failure error={error} />
        {items?.length === 0 && (
          <p class="empty">{name ? t("clans.noneFound") : t("clans.none")}</p>
        )}
        {!!items?.length && <ClanTable clans={items} own={own?.id} isRanked={!name.trim()} />}
        {more && (
          <button type="button" onClick={more}>
            {t("common.showMore")}
          </button>
        )}
      </div>
      <p class="muted">{t("clans.explanation")}</p>
    </Page>
  );
}
