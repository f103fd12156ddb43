import type { JSX } from "preact";
import { http } from "../api/http";
import type { Schemas } from "../api/types";
import { me } from "../session/session";
import { Page } from "../site/Page";
import { formatNumber, withOneDecimal } from "../text/format";
import { linkTag, rich } from "../text/rich";
import { t } from "../text/t";
import { Failure } from "../ui/forms";
import { useLoaded } from "../ui/hooks";
import "./profile.css";
import { UserLink } from "../site/UserLink";

function Ranks({ players }: Schemas["Leaderboard"]): JSX.Element {
  return (
    <table class="ranks">
      <thead>
        <tr>
          <th scope="col">{t("leaderboard.place")}</th>
          <th scope="col">{t("leaderboard.player")}</th>
          <th scope="col" class="number">
            {t("leaderboard.games")}
          </th>
          <th scope="col" class="number">
            {t("profile.rating")}
          </th>
        </tr>
      </thead>
      <tbody>
        {players.map(({ user, rating }, index) => (
          <tr key={user.id}>
            <td>
              <span class={index < 3 ? "seat-number" : "seat-number free"}>{index + 1}</span>
            </td>
            <th scope="row">
              <UserLink user={user} />{" "}
              {user.kind === "bot" && <span class="badge quiet">{t("common.botAccount")}</span>}
              {user.id === me.value?.id && <span class="badge good">{t("common.you")}</span>}
            </th>
            <td class="number">{formatNumber(rating.games)}</td>
            <td class="number">
              <strong>{withOneDecimal(rating.score)}</strong>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LeaderboardPage(): JSX.Element {
  const { value, error } = useLoaded(
    () => http.GET("/leaderboard", { params: { query: { limit: 100 } } }),
    [],
  );
  return (
    <Page title={t("leaderboard.title")}>
      <Failure error={error} />
      {value && (
        <div class="card">
          {value.players.length > 0 ? (
            <Ranks players={value.players} />
          ) : (
            <p class="empty">{rich("leaderboard.empty", { link: linkTag("/new") })}</p>
          )}
        </div>
      )}
      <p class="muted">{t("leaderboard.explanation")}</p>
    </Page>
  );
}
