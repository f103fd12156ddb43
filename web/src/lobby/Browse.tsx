import type { ComponentChildren, JSX } from "preact";
import { useLocation } from "preact-iso";
import type { GameFilter } from "../api/types";
import { linkTag, rich } from "../text/rich";
import { t } from "../text/t";
import { Field, Select } from "../ui/forms";
import { GameList } from "./GameList";
import { useGames } from "./useGames";

interface Option {
  key: string;
  words: string;
  filter: GameFilter;
}

/** The viewer's own private games, challenges among them, are just above in My games. */
const underWay = { status: "running,paused", private: false };

const categories: [Option, ...Option[]] = [
  { key: "", words: t("browse.open"), filter: { status: "open", private: false } },
  { key: "vacant", words: t("browse.vacant"), filter: { ...underWay, vacant: true } },
  { key: "running", words: t("browse.running"), filter: underWay },
  { key: "finished", words: t("browse.finished"), filter: { status: "finished" } },
];

const emptyTexts: Record<string, string> = {
  "": t("browse.noneOpen"),
  vacant: t("browse.noneVacant"),
  running: t("browse.noneRunning"),
  finished: t("browse.noneFinished"),
};

const paces: [Option, ...Option[]] = [
  { key: "", words: t("browse.anyPace"), filter: {} },
  { key: "minutes", words: t("browse.minutes"), filter: { max_turn_seconds: 3599 } },
  {
    key: "hours",
    words: t("browse.hours"),
    filter: { min_turn_seconds: 3600, max_turn_seconds: 86399 },
  },
  { key: "days", words: t("browse.days"), filter: { min_turn_seconds: 86400 } },
];

const kinds: [Option, ...Option[]] = [
  { key: "", words: t("browse.anyKind"), filter: {} },
  { key: "rated", words: t("browse.rated"), filter: { rated: true } },
  { key: "unrated", words: t("browse.unrated"), filter: { rated: false } },
  { key: "fog", words: t("browse.fog"), filter: { fog: true } },
  { key: "clear", words: t("browse.noFog"), filter: { fog: false } },
];

function pick(options: [Option, ...Option[]], wanted?: string): Option {
  return options.find(({ key }) => key === wanted) ?? options[0];
}

function FilteredGames({
  filter,
  empty,
}: {
  filter: GameFilter;
  empty: ComponentChildren;
}): JSX.Element {
  return <GameList of={useGames({ ...filter, limit: 10 })} empty={empty} />;
}

/** Everybody's games. The address holds the choice of which. */
export function Browse(): JSX.Element {
  const { query, route } = useLocation();
  const [category, pace, kind] = [
    pick(categories, query.show),
    pick(paces, query.pace),
    pick(kinds, query.kind),
  ];
  const name = query.name?.trim();
  const narrowed = { ...pace.filter, ...kind.filter, ...(name ? { name } : {}) };

  function addressWith(some: Record<string, string>): string {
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
        <h2 id="all-games">{t("common.allGames")}</h2>
        <nav class="tabs" aria-label={t("browse.categories")}>
          {categories.map(({ key, words }) => (
            <a
              key={key}
              href={addressWith({ show: key })}
              aria-current={key === category.key ? "true" : undefined}
            >
              {words}
            </a>
          ))}
        </nav>
      </header>
      <div class="filters">
        <Field
          label={t("browse.name")}
          type="search"
          maxLength={60}
          value={query.name ?? ""}
          onInput={(event) => route(addressWith({ name: event.currentTarget.value }), true)}
        />
        {choice(t("browse.pace"), "pace", paces, pace)}
        {choice(t("browse.kind"), "kind", kinds, kind)}
      </div>
      <FilteredGames
        key={category.key}
        filter={{ ...category.filter, ...narrowed }}
        empty={
          <>
            {Object.keys(narrowed).length > 0 ? t("browse.noMatch") : emptyTexts[category.key]}{" "}
            {rich("browse.createOne", { link: linkTag("/new") })}
          </>
        }
      />
    </section>
  );
}
