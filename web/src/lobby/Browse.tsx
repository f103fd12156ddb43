import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso";
import { Field, Select } from "../ui/forms";
import { GameList } from "./GameList";
import { type Filter, useGames } from "./useGames";

interface Option {
  key: string;
  words: string;
  filter: Filter;
}

/** The viewer's own private games, challenges among them, are just above in My games. */
const underWay = { status: "running,paused", private: "false" };

const shelves: [Option, ...Option[]] = [
  { key: "", words: "Open", filter: { status: "open", private: "false" } },
  { key: "vacant", words: "Vacancies", filter: { ...underWay, vacant: "true" } },
  { key: "running", words: "Watch", filter: underWay },
  { key: "finished", words: "Finished", filter: { status: "finished" } },
];

const bareShelves: Record<string, string> = {
  "": "No game is waiting for players.",
  vacant: "No game needs a substitute for a player who left.",
  running: "No game is under way.",
  finished: "No game has ended yet.",
};

const paces: [Option, ...Option[]] = [
  { key: "", words: "Any", filter: {} },
  { key: "minutes", words: "Minutes", filter: { max_turn_seconds: "3599" } },
  { key: "hours", words: "Hours", filter: { min_turn_seconds: "3600", max_turn_seconds: "86399" } },
  { key: "days", words: "Days", filter: { min_turn_seconds: "86400" } },
];

const kinds: [Option, ...Option[]] = [
  { key: "", words: "Any", filter: {} },
  { key: "rated", words: "Rated", filter: { rated: "true" } },
  { key: "unrated", words: "Not rated", filter: { rated: "false" } },
  { key: "fog", words: "Fog", filter: { fog: "true" } },
  { key: "clear", words: "No fog", filter: { fog: "false" } },
];

function pick(options: [Option, ...Option[]], wanted?: string): Option {
  return options.find(({ key }) => key === wanted) ?? options[0];
}

function Shelf({ filter, empty }: { filter: Filter; empty: ComponentChildren }): JSX.Element {
  return <GameList of={useGames({ ...filter, limit: "10" })} empty={empty} />;
}

/** Everybody's games. The address holds the choice of which. */
export function Browse(): JSX.Element {
  const { query, route } = useLocation();
  const [shelf, pace, kind] = [
    pick(shelves, query.show),
    pick(paces, query.pace),
    pick(kinds, query.kind),
  ];
  const name = query.name?.trim();
  const narrowed = { ...pace.filter, ...kind.filter, ...(name ? { name } : {}) };

  function addressWith(some: Filter): string {
    const chosen = Object.entries({ ...query, ...some }).filter(([, value]) => value);
    return chosen.length > 0 ? `/?${new URLSearchParams(chosen)}` : "/";
  }

  const choice = (label: string, part: string, options: Option[], { key }: Option): JSX.Element => (
    <Select
      label={label}
      options={options.map((option) => [option.key, option.words] as const)}
      value={key}
      onChange={(value) => route(addressWith({ [part]: value }), true)}
    />
  );

  return (
    <section class="card list" aria-labelledby="all-games">
      <header>
        <h2 id="all-games">All games</h2>
        <nav class="tabs" aria-label="Which games">
          {shelves.map(({ key, words }) => (
            <a
              key={key}
              href={addressWith({ show: key })}
              aria-current={key === shelf.key ? "true" : undefined}
            >
              {words}
            </a>
          ))}
        </nav>
      </header>
      <div class="filters">
        <Field
          label="Name"
          type="search"
          maxLength={60}
          value={query.name ?? ""}
          onInput={(event) => route(addressWith({ name: event.currentTarget.value }), true)}
        />
        {choice("Turns of", "pace", paces, pace)}
        {choice("Kind", "kind", kinds, kind)}
      </div>
      <Shelf
        key={shelf.key}
        filter={{ ...shelf.filter, ...narrowed }}
        empty={
          <>
            {Object.keys(narrowed).length > 0 ? "No game is like that." : bareShelves[shelf.key]}{" "}
            <a href="/new">Create a game</a>.
          </>
        }
      />
    </section>
  );
}
