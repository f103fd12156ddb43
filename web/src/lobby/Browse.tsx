import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { List } from "../ui/List";
import { GameRow } from "./GameRow";
import { useGames } from "./useGames";

const shelves = [
  { show: "", words: "Open", status: "open", empty: "No game is waiting for players." },
  { show: "running", words: "Watch", status: "running,paused", empty: "No game is under way." },
  { show: "finished", words: "Finished", status: "finished", empty: "No game has ended yet." },
] as const;

function Shelf({ filter, empty }: { filter: Record<string, string>; empty: string }): JSX.Element {
  return (
    <List
      of={useGames({ ...filter, limit: "10" })}
      row={(game) => <GameRow key={game.id} game={game} />}
      empty={
        <>
          {empty} <a href="/new">Create one</a>.
        </>
      }
    />
  );
}

/** Everybody's games. The address holds the choice of which. */
export function Browse(): JSX.Element {
  const { query } = useLocation();
  const shelf = shelves.find(({ show }) => show === query.show) ?? shelves[0];
  return (
    <section class="card list" aria-labelledby="all-games">
      <header>
        <h2 id="all-games">All games</h2>
        <nav class="tabs" aria-label="Which games">
          {shelves.map(({ show, words }) => (
            <a
              key={show}
              href={show ? `/?show=${show}` : "/"}
              aria-current={show === shelf.show ? "true" : undefined}
            >
              {words}
            </a>
          ))}
        </nav>
      </header>
      <Shelf key={shelf.show} filter={{ status: shelf.status }} empty={shelf.empty} />
    </section>
  );
}
