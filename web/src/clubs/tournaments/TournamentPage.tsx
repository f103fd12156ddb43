import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { http } from "../../api/http";
import { dateAndTime, timesOfDay } from "../../base/times";
import { me } from "../../session/session";
import { ErrorPage, Page } from "../../site/Page";
import { UserLink } from "../../site/UserLink";
import { ReportButton } from "../../talk/ReportButton";
import { duration, joinSentences, joinWithDots, sentence } from "../../text/format";
import { t } from "../../text/t";
import { CopyField } from "../../ui/CopyField";
import { Failure } from "../../ui/forms";
import { useLoaded } from "../../ui/hooks";
import { TermList } from "../../ui/TermList";
import { describeSettings } from "../GameSettings";
import { EnteredClans } from "./EnteredClans";
import { Entrance } from "./Entrance";
import { Standings } from "./Standings";
import { Bracket, RoundTables } from "./Tables";
import { useChanges } from "./useChanges";
import { describeFormat, formatHints, type Tournament } from "./words";

function Terms({ tournament }: { tournament: Tournament }): JSX.Element {
  const { id, name, about, organiser, format, game, break_seconds } = tournament;
  const { quiet } = game;
  const terms: [string, ComponentChildren][] = [
    [
      t("tournaments.format"),
      joinSentences([sentence(describeFormat(tournament)), formatHints[format]]),
    ],
    [
      t("tournaments.games"),
      joinWithDots([
        describeSettings(game),
        (game.rated ?? !tournament.private) && t("gameList.rated"),
      ]),
    ],
    [t("terms.quiet"), quiet?.from && quiet.to && timesOfDay([quiet.from, quiet.to], quiet.zone)],
    [t("tournaments.starts"), dateAndTime(tournament.starts_at)],
    [t("tournaments.breakShort"), break_seconds > 0 && duration(break_seconds)],
    [t("tournaments.absence"), t("tournaments.absenceRule")],
    [t("tournaments.organiser"), <UserLink key={id} user={organiser} />],
  ];
  return (
    <section class="card stack" aria-label={t("tournaments.terms")}>
      {about && (
        <p class="about" dir="auto">
          {about}
        </p>
      )}
      <TermList of={terms} />
      {tournament.status === "open" && (
        <CopyField label={t("tournaments.invite")} text={location.origin + location.pathname} />
      )}
      {organiser.id !== me.value?.id && (
        <div class="row end">
          <ReportButton subject={{ kind: "tournament", id }} name={name} />
        </div>
      )}
    </section>
  );
}

/** Goes to the viewer's game if that begins while the page is open. */
function useWayToGame(game: string | null | undefined): void {
  const { route } = useLocation();
  const last = useRef(game);
  useEffect(() => {
    if (game && last.current !== undefined && last.current !== game) route(`/games/${game}`);
    last.current = game;
  }, [game]);
}

export function TournamentPage({ id }: { id: string }): JSX.Element {
  const [round, setRound] = useState<number>();
  const [isLarge, setLarge] = useState(false);
  const changes = useChanges(id, isLarge ? 5000 : 300);
  const {
    value: state,
    error,
    reload,
  } = useLoaded(
    () => http.GET("/tournaments/{id}", { params: { path: { id }, query: { round } } }),
    [round, changes, me.value?.id],
  );
  useEffect(() => setLarge((state?.tournament.players ?? 0) > 64), [state]);
  useWayToGame(state?.my_game);
  if (!state) return error ? <ErrorPage title={t("tournaments.title")} why={error} /> : <Page />;

  const { tournament } = state;
  const isKnockout = tournament.format === "knockout";
  return (
    <Page
      title={tournament.name}
      width="wide"
      beside={<a href="/tournaments">{t("tournaments.all")}</a>}
    >
      <Failure error={error} />
      <Entrance state={state} reload={reload} />
      {isKnockout && state.rounds.length > 0 && <Bracket state={state} />}
      <div class="club-columns">
        <div class="stack">
          {tournament.clan_best !== null && <EnteredClans state={state} reload={reload} />}
          <Standings state={state} />
        </div>
        <div class="stack">
          {!isKnockout && <RoundTables state={state} onRound={setRound} />}
          <Terms tournament={tournament} />
        </div>
      </div>
    </Page>
  );
}
