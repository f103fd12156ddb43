import type { JSX } from "preact";
import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { me } from "../../session/session";
import { Page } from "../../site/Page";
import { joinWithDots } from "../../text/format";
import { t } from "../../text/t";
import { Countdown } from "../../ui/Countdown";
import { usePaged, useTicks } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { List } from "../../ui/List";
import { ClubTabs } from "../ClubTabs";
import { describeSettings } from "../GameSettings";
import { describeFormat, describeRound, type Tournament } from "./words";

function badgeOf(tournament: Tournament): [tone: string, words: string] {
  const { status, players, most_players: most, winner } = tournament;
  if (status === "open") return ["", t("tournaments.signedUp", { players, most })];
  if (status === "running") return ["good", describeRound(tournament)];
  if (status === "cancelled") return ["quiet", t("status.cancelled")];
  return [
    "quiet",
    winner ? t("gameList.namedWon", { names: winner.name }) : t("gameList.nobodyWon"),
  ];
}

function Row({ tournament }: { tournament: Tournament }): JSX.Element {
  const [tone, words] = badgeOf(tournament);
  return (
    <li class="game-row">
      <div class="game-name">
        <a href={`/tournaments/${tournament.id}`}>
          <bdi>{tournament.name}</bdi>
        </a>
        <small>
          {joinWithDots([describeFormat(tournament), describeSettings(tournament.game)])}
        </small>
      </div>
      <div class="game-state">
        <span class={`badge ${tone}`}>{words}</span>
        {tournament.status === "open" && (
          <small>
            <Icon name="clock" /> <Countdown to={tournament.starts_at} />
          </small>
        )}
      </div>
    </li>
  );
}

interface Props {
  title: string;
  filter: { status?: Schemas["TournamentStatus"]; mine?: boolean; clan?: string };
  /** Without these words, an empty list is not shown at all. */
  empty?: string;
}

export function TournamentRows({ title, filter, empty }: Props): JSX.Element | null {
  const found = usePaged(
    async (cursor) => {
      const page = await http.GET("/tournaments", {
        params: { query: { ...filter, ...cursor, limit: 10 } },
      });
      return [page.tournaments, page.next];
    },
    [useTicks(15)],
  );
  if (!empty && !found.items?.length && !found.error) return null;
  return (
    <section class="card list" aria-label={title}>
      <header>
        <h2>{title}</h2>
      </header>
      <List of={found} empty={empty} row={(one) => <Row key={one.id} tournament={one} />} />
    </section>
  );
}

export function TournamentList(): JSX.Element {
  const organise = (
    <a class="button primary" href="/tournaments/new">
      {t("tournaments.organise")}
    </a>
  );
  return (
    <Page title={t("tournaments.title")} width="roomy" beside={organise}>
      <ClubTabs />
      {me.value && <TournamentRows title={t("tournaments.mine")} filter={{ mine: true }} />}
      <TournamentRows
        title={t("tournaments.open")}
        filter={{ status: "open" }}
        empty={t("tournaments.noneOpen")}
      />
      <TournamentRows title={t("tournaments.running")} filter={{ status: "running" }} />
      <TournamentRows title={t("tournaments.finished")} filter={{ status: "finished" }} />
    </Page>
  );
}
