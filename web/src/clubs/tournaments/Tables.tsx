import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { me } from "../../session/session";
import { t } from "../../text/t";
import { Select } from "../../ui/forms";
import { Icon } from "../../ui/Icon";
import { Tag } from "../../ui/Tag";
import { formatPoints, type TournamentState } from "./words";

type Table = Schemas["TournamentTable"];
type Users = Map<number | null, Schemas["User"]>;

const firstShown = 24;

function usersOf({ standings }: TournamentState): Users {
  return new Map(standings.map(({ seed, user }) => [seed, user]));
}

function TableCard({
  table,
  users,
  isKnockout,
}: {
  table: Table;
  users: Users;
  isKnockout?: boolean;
}): JSX.Element {
  const { seats, game, done } = table;
  const isOwn = seats.some(({ seed }) => users.get(seed)?.id === me.value?.id);
  const ownWords = isOwn ? t("tournaments.table.play") : t("tournaments.table.watch");
  return (
    <div class={`table-card${isOwn ? " own" : ""}${seats.length === 0 ? " vacant" : ""}`}>
      <ul>
        {[...seats]
          .sort((one, other) => (one.place ?? 0) - (other.place ?? 0) || one.seed - other.seed)
          .map(({ seed, place, points, no_show, advances }) => (
            <li
              key={seed}
              class={(isKnockout ? advances : place === 1 && !no_show) ? "first" : undefined}
            >
              {isKnockout && <small>{seed}</small>}
              <bdi>{users.get(seed)?.name}</bdi>
              <Tag of={users.get(seed) ?? {}} />
              <span class="result">
                {no_show && <span class="badge bad">{t("tournaments.entry.noShow")}</span>}
                {isKnockout
                  ? advances && <Icon name="check" />
                  : points !== null && formatPoints(points)}
              </span>
            </li>
          ))}
        {seats.length === 0 && (
          <li>{done ? t("tournaments.table.nobody") : t("tournaments.table.toCome")}</li>
        )}
      </ul>
      {game && (
        <a href={`/games/${game}`} class={done ? undefined : "live"}>
          {done ? t("tournaments.table.replay") : ownWords}
        </a>
      )}
      {seats.length === 1 && <small>{t("tournaments.table.bye")}</small>}
    </div>
  );
}

export function RoundTables({
  state,
  onRound,
}: {
  state: TournamentState;
  onRound(round?: number): void;
}): JSX.Element | null {
  const [showsAll, showAll] = useState(false);
  const [shown] = state.rounds;
  if (!shown) return null;
  const last = state.tournament.round;
  const users = usersOf(state);
  const rounds = Array.from(
    { length: last },
    (_, index) => [index + 1, t("tournaments.roundOf", { round: index + 1, rounds: 0 })] as const,
  );
  return (
    <section class="card stack tight" aria-label={t("tournaments.tablesTitle")}>
      <div class="row round-choice">
        <h2 class="grow">{t("tournaments.tablesTitle")}</h2>
        <Select
          label={t("tournaments.round")}
          options={rounds}
          value={shown.round}
          onChange={(round) => onRound(round === last ? undefined : round)}
        />
      </div>
      {shown.tables.slice(0, showsAll ? undefined : firstShown).map((table) => (
        <TableCard key={table.number} table={table} users={users} />
      ))}
      {!showsAll && shown.tables.length > firstShown && (
        <button type="button" onClick={() => showAll(true)}>
          {t("common.showMore")}
        </button>
      )}
    </section>
  );
}

/** Each round's tables in groups, in the order of the tables that they lead to. */
function groupsOf(rounds: TournamentState["rounds"]): Table[][][] {
  const columns: Table[][][] = [];
  for (const { tables } of [...rounds].reverse()) {
    const later = columns[0]?.flat();
    columns.unshift(
      later?.map(({ number }) => tables.filter(({ leads_to }) => leads_to === number)) ?? [tables],
    );
  }
  return columns;
}

export function Bracket({ state }: { state: TournamentState }): JSX.Element {
  const users = usersOf(state);
  const columns = groupsOf(state.rounds);
  const { round } = state.tournament;
  const frame = useRef<HTMLElement>(null);
  // A phone has room for one round, which should be the present one.
  useEffect(() => {
    const [first, ...later] = frame.current?.querySelectorAll<HTMLElement>(".bracket-round") ?? [];
    frame.current?.scrollTo({
      left: (later[round - 2]?.offsetLeft ?? 0) - (first?.offsetLeft ?? 0),
    });
  }, [round]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={frame} class="card bracket" aria-label={t("tournaments.bracket")} tabIndex={0}>
      <div>
        {columns.map((groups, index) => (
          <div key={index} class="bracket-round">
            <h2 class="overline">
              {index + 1 === columns.length
                ? t("tournaments.final")
                : t("tournaments.roundOf", { round: index + 1, rounds: 0 })}
            </h2>
            {groups.map((tables) => (
              <div
                key={tables[0]?.number}
                class="bracket-group"
                style={{ "--tables": tables.length }}
              >
                {tables.map((table) => (
                  <div key={table.number}>
                    <TableCard table={table} users={users} isKnockout />
                  </div>
                ))}
              </div>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}
