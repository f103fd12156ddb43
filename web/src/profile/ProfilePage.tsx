import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso";
import { http } from "../api/http";
import type { User } from "../api/types";
import { dateOf } from "../base/times";
import { GameList } from "../lobby/GameList";
import { useGames } from "../lobby/useGames";
import { me } from "../session/session";
import { ErrorPage, Page } from "../site/Page";
import { PersonDialog } from "../talk/PersonDialog";
import { formatNumber, percent, withOneDecimal } from "../text/format";
import { t } from "../text/t";
import { Figures } from "../ui/Figures";
import { useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { ProfileCommander } from "./ProfileCommander";
import { RatingGraph } from "./RatingGraph";
import "./profile.css";
import { ProfileClan } from "./ProfileClan";

function ProfileActions({ user }: { user: User }): JSX.Element {
  const [open, setOpen] = useState(false);
  if (user.id === me.value?.id) {
    return (
      <a class="button" href="/account">
        {t("common.settings")}
      </a>
    );
  }
  return (
    <>
      <a class="button primary" href={`/new?challenge=${encodeURIComponent(user.name)}`}>
        <Icon name="battle" />
        {t("profile.challenge")}
      </a>
      {me.value && (
        <button type="button" onClick={() => setOpen(true)}>
          {t("profile.moderate")}
        </button>
      )}
      {open && (
        <PersonDialog person={{ name: user.name, user: user.id }} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

function Games(props: {
  title: string;
  player: string;
  status: string;
  empty: string;
}): JSX.Element {
  const { title, player, status, empty } = props;
  return (
    <section class="card list" aria-label={title}>
      <header>
        <h2>{title}</h2>
      </header>
      <GameList of={useGames({ player, status, limit: 10 })} empty={empty} />
    </section>
  );
}

function Profile({ id }: { id: string }): JSX.Element {
  const { value, error } = useLoaded(
    () => http.GET("/users/{id}", { params: { path: { id } } }),
    [],
  );
  if (!value) return error ? <ErrorPage title={t("profile.missing")} why={error} /> : <Page />;
  const { user, rating, reliability, games_played, games_won, games_drawn, created_at } = value;

  return (
    <Page title={user.name} beside={<ProfileActions user={user} />}>
      <p class="muted">
        {t("profile.since", { kind: user.kind, date: dateOf(created_at) })}{" "}
        {user.admin && <span class="badge">{t("profile.admin")}</span>}
      </p>
      <Figures
        of={[
          [
            t("profile.rating"),
            rating.games > 0 ? withOneDecimal(rating.score) : t("profile.noRating"),
            t("profile.ratedGames", { games: rating.games }),
          ],
          [t("profile.played"), formatNumber(games_played), t("profile.playedNote")],
          [
            t("profile.won"),
            formatNumber(games_won),
            games_drawn > 0
              ? t("profile.drawnNote", { gamesDrawn: games_drawn })
              : t("profile.wonNote"),
          ],
          [t("profile.reliability"), percent(reliability / 100), t("profile.reliabilityNote")],
        ]}
      />
      {user.tag && <ProfileClan user={user.id} />}
      <ProfileCommander user={user} />
      {rating.games > 1 && <RatingGraph user={user.id} />}
      <Games
        title={t("profile.playing")}
        player={user.id}
        status="running,paused"
        empty={t("profile.nonePlaying")}
      />
      <Games
        title={t("profile.past")}
        player={user.id}
        status="finished"
        empty={t("profile.nonePast")}
      />
    </Page>
  );
}

export function ProfilePage(): JSX.Element {
  const { id = "" } = useRoute().params;
  return <Profile key={id} id={id} />;
}
