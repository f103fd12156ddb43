import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { me } from "../../session/session";
import { UserLink } from "../../site/UserLink";
import { t } from "../../text/t";
import { Failure } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
import { IconButton } from "../../ui/Icon";
import { formatPoints, type TournamentState } from "./words";

type Standing = Schemas["TournamentStanding"];

const firstShown = 30;

const stateBadges = {
  signed_up: ["quiet", t("tournaments.entry.signedUp")],
  checked_in: ["good", t("tournaments.entry.checkedIn")],
  absent: ["quiet", t("tournaments.entry.absent")],
  withdrawn: ["quiet", t("tournaments.entry.withdrawn")],
  no_show: ["bad", t("tournaments.entry.noShow")],
};

const tieBreakNames = {
  swiss: t("tournaments.rivalsPoints"),
  round_robin: t("tournaments.headToHead"),
  knockout: undefined,
};

function Entrant({ standing, isOpen }: { standing: Standing; isOpen: boolean }): JSX.Element {
  const [tone, words] = stateBadges[standing.state];
  return (
    <>
      <UserLink user={standing.user} />{" "}
      {standing.knocked_out && standing.state === "checked_in" && (
        <span class="badge quiet">{t("tournaments.entry.knockedOut")}</span>
      )}
      {(isOpen || standing.state !== "checked_in") && <span class={`badge ${tone}`}>{words}</span>}
    </>
  );
}

function Entrants({
  state: { tournament },
  shown,
}: {
  state: TournamentState;
  shown: Standing[];
}): JSX.Element {
  const action = useAction();
  const isOpen = tournament.status === "open";
  const mayRemove = isOpen && (me.value?.admin || me.value?.id === tournament.organiser.id);
  const remove = (user: string): Promise<void> =>
    action.run(() =>
      http.DELETE("/tournaments/{id}/entries/{user}", {
        params: { path: { id: tournament.id, user } },
      }),
    );
  if (shown.length === 0) return <p class="empty">{t("tournaments.noEntries")}</p>;
  return (
    <>
      <ul class="rows">
        {shown.map((one) => (
          <li key={one.user.id}>
            <span class="grow">
              <Entrant standing={one} isOpen={isOpen} />
            </span>
            {mayRemove && one.user.id !== me.value?.id && (
              <IconButton
                icon="close"
                label={t("seats.remove", { name: one.user.name })}
                onClick={() => remove(one.user.id)}
              />
            )}
          </li>
        ))}
      </ul>
      <Failure error={action.error} />
    </>
  );
}

function Ranks({
  state: { tournament },
  shown,
}: {
  state: TournamentState;
  shown: Standing[];
}): JSX.Element {
  const tieBreak = tieBreakNames[tournament.format];
  const headings = [
    ...(tieBreak ? [t("tournaments.points"), tieBreak] : []),
    t("tournaments.wins"),
  ];
  return (
    <table class="club-table">
      <thead>
        <tr>
          <th scope="col">{t("leaderboard.place")}</th>
          <th scope="col">{t("leaderboard.player")}</th>
          {headings.map((words) => (
            <th key={words} scope="col" class="number">
              {words}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shown.map((one) => (
          <tr key={one.user.id} class={one.user.id === me.value?.id ? "own" : undefined}>
            <td>
              {one.place && (
                <span class={one.place <= 3 ? "seat-number" : "seat-number free"}>{one.place}</span>
              )}
            </td>
            <th scope="row">
              <Entrant standing={one} isOpen={false} />
            </th>
            {tieBreak && (
              <>
                <td class="number">
                  <strong>{one.place && formatPoints(one.points)}</strong>
                </td>
                <td class="number">{one.place && formatPoints(one.tie_break)}</td>
              </>
            )}
            <td class="number">{one.place && one.wins}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings({ state }: { state: TournamentState }): JSX.Element {
  const { tournament, standings } = state;
  const [showsAll, showAll] = useState(false);
  const shown = standings.filter(
    ({ user }, index) => showsAll || index < firstShown || user.id === me.value?.id,
  );
  const hasBegun = standings.some(({ place }) => place !== null);
  const title = hasBegun ? t("tournaments.standings") : t("tournaments.entrants");
  return (
    <section class="card list" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {hasBegun ? (
          <a href={`/api/v1/tournaments/${tournament.id}/standings`} download="standings.csv">
            {t("tournaments.csv")}
          </a>
        ) : (
          <small>
            {t("tournaments.signedUp", {
              players: tournament.players,
              most: tournament.most_players,
            })}
          </small>
        )}
      </header>
      {hasBegun ? <Ranks state={state} shown={shown} /> : <Entrants state={state} shown={shown} />}
      {shown.length < standings.length && (
        <button type="button" onClick={() => showAll(true)}>
          {t("ending.allPlayers", { count: standings.length })}
        </button>
      )}
      {hasBegun && (
        <p class="explanation">
          <small>{t("tournaments.tieBreaks", { format: tournament.format })}</small>
        </p>
      )}
    </section>
  );
}
