import type { JSX } from "preact";
import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { ClanLink } from "../../portraits/ClanBanner";
import { me } from "../../session/session";
import { UserLink } from "../../site/UserLink";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { Countdown } from "../../ui/Countdown";
import { Failure } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { ActionButton } from "../ActionButton";
import { describeSettings } from "../GameSettings";

type Match = Schemas["ClanMatch"];

interface Props {
  match: Match;
  /** The viewer's. */
  own?: Schemas["UsersClan"];
  reload(): void;
}

function badgeOf({ state, sides, winner }: Match): [tone: string, words: string] {
  if (state === "proposed") return ["warn", t("clans.match.proposed")];
  if (state === "accepted") return ["warn", t("clans.match.accepted")];
  if (state === "playing") return ["good", t("tournaments.running")];
  if (state === "cancelled") return ["quiet", t("status.cancelled")];
  const name = sides.find(({ clan }) => clan.id === winner)?.clan.name;
  return ["quiet", name ? t("gameList.namedWon", { names: name }) : t("outcome.draw")];
}

export function MatchCard({ match, own, reload }: Props): JSX.Element {
  const action = useAction();
  const { id, sides, game, side_size, expires_at } = match;
  const params = { path: { id } };
  const [tone, words] = badgeOf(match);
  const ownSide = sides.find(({ clan }) => clan.id === own?.clan?.id);
  const leads = Boolean(ownSide && own?.leader);
  const plays = sides.some(({ players }) => players.some((user) => user.id === me.value?.id));
  const mustAnswer = leads && ownSide === sides[1] && match.state === "proposed";
  const free = (user: string): Promise<void> =>
    action.run(() =>
      http
        .DELETE("/clan-matches/{id}/players/{user}", { params: { path: { id, user } } })
        .then(reload),
    );

  return (
    <article class="match stack tight">
      <div class="row">
        <span class={`badge ${tone}`}>{words}</span>
        {expires_at && (
          <small>{rich("clans.match.expires", { left: <Countdown to={expires_at} /> })}</small>
        )}
      </div>
      <small>{describeSettings(match.settings)}</small>
      <div class="match-sides">
        {sides.map((side) => (
          <div key={side.clan.id}>
            <ClanLink clan={side.clan} />
            <ul>
              {side.players.map((user) => (
                <li key={user.id}>
                  <UserLink user={{ ...user, tag: undefined }} />
                  {!game && side === ownSide && (leads || user.id === me.value?.id) && (
                    <IconButton
                      icon="close"
                      label={t("seats.remove", user)}
                      onClick={() => free(user.id)}
                    />
                  )}
                </li>
              ))}
              {side.players.length < side_size && (
                <li class="muted">
                  {t("clans.match.free", { count: side_size - side.players.length })}
                </li>
              )}
            </ul>
          </div>
        ))}
      </div>
      <Failure error={action.error} />
      <div class="row">
        {game && (
          <a
            class={plays && match.state === "playing" ? "button primary" : "button"}
            href={`/games/${game}`}
          >
            {match.state !== "playing"
              ? t("tournaments.table.replay")
              : plays
                ? t("tournaments.play")
                : t("tournaments.table.watch")}
          </a>
        )}
        {mustAnswer && (
          <ActionButton
            action={action}
            class="primary"
            run={() => http.POST("/clan-matches/{id}/accept", { params }).then(reload)}
          >
            {t("clans.match.accept")}
          </ActionButton>
        )}
        {!game && !plays && ownSide && ownSide.players.length < side_size && (
          <ActionButton
            action={action}
            class={mustAnswer ? undefined : "primary"}
            run={() => http.POST("/clan-matches/{id}/players", { params }).then(reload)}
          >
            {t("clans.match.takePlace")}
          </ActionButton>
        )}
        {!game && leads && (
          <ActionButton
            action={action}
            class="plain danger"
            run={() => http.DELETE("/clan-matches/{id}", { params }).then(reload)}
          >
            {mustAnswer ? t("clans.match.decline") : t("clans.match.callOff")}
          </ActionButton>
        )}
      </div>
    </article>
  );
}
