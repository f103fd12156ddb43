import type { JSX } from "preact";
import type { Game } from "../api/types";
import { dateAndTime, placeOf, timesOfDay, weekdayName } from "../base/times";
import { LibraryCredit } from "../maps/library/Credits";
import { hasWar, offersIn } from "../site/expansionOffers";
import { duration, formatList } from "../text/format";
import { t } from "../text/t";
import { TermList } from "../ui/TermList";
import { hasKnownStart, whyUnrated } from "./describe";

function quietTimes({ quiet }: Game): string {
  if (!quiet) return "";
  const { from, to, days, zone } = quiet;
  const hours = from && to && timesOfDay([from, to], zone);
  const wholeDays = { days: formatList(days?.map(weekdayName) ?? []), place: placeOf(zone) };
  if (!days?.length) return hours ?? "";
  if (!hours) return t("terms.quietDays", wholeDays);
  return t("terms.quietHoursAndDays", { hours, ...wholeDays });
}

function turnTime({ turn_seconds, daily, early }: Game): string {
  if (turn_seconds === 0) return t("gameList.noDeadline");
  return t("terms.turnTime", {
    duration: duration(turn_seconds),
    isDaily: Boolean(daily),
    time: daily ? timesOfDay([daily.at], daily.zone) : "",
    early,
  });
}

function start({ starts_at, roll_call: rollCall, expires_at }: Game): string {
  if (starts_at) return t("terms.startsAt", { time: dateAndTime(starts_at), rollCall });
  return t("terms.startsWhenFull", {
    rollCall,
    expires: Boolean(expires_at),
    time: expires_at ? dateAndTime(expires_at) : "",
  });
}

function toWin({ rules, hexes_to_win }: Game): string {
  return t("terms.toWin", {
    percent: rules.conquest_percent,
    hexes: hexes_to_win,
    limit: rules.turn_limit ?? 0,
  });
}

function rated(game: Game): string {
  if (game.rated) return t("common.yes");
  const cause = whyUnrated(game);
  return cause ? t("terms.notRatedBecause", { cause }) : t("common.no");
}

/** What a player agrees to by joining. Times are by the viewer's clock. */
export function GameTerms({ game }: { game: Game }): JSX.Element {
  const mostGold = game.rules.economy?.most_gold ?? 0;
  const terms = [
    [t("terms.starts"), start(game)],
    [t("terms.turn"), turnTime(game)],
    [t("terms.quiet"), quietTimes(game)],
    [t("terms.win"), hasWar(game.rules) && toWin(game)],
    ...offersIn(game.rules).map(({ title, about, termsOf }) => [
      title,
      termsOf?.(game.rules) ?? about,
    ]),
    [t("terms.decks"), game.rules.cards?.decks === "owned" && t("terms.ownedDecks")],
    [t("terms.gold"), mostGold > 0 && t("terms.goldIntoCash", { gold: mostGold })],
    [t("stakes.title"), game.stakes && t("terms.stakes", { least: game.stakes.least })],
    [t("terms.sea"), game.rules.sea_opens && t("terms.seaOpens", { turn: game.rules.sea_opens })],
    [t("terms.fog"), game.rules.fog && t("terms.fogOn")],
    [t("terms.start"), hasKnownStart(game) && t("terms.knownStart")],
    [t("terms.names"), game.anonymous && t("terms.anonymous")],
    [
      t("terms.talk"),
      { all: "", signals: t("terms.signalsOnly"), none: t("terms.noTalk") }[game.talk],
    ],
    [t("terms.openTo"), game.private ? t("terms.private") : t("terms.public")],
    [
      t("terms.reliability"),
      game.min_reliability > 0 &&
        t("terms.leastReliability", { minReliability: game.min_reliability }),
    ],
    [t("terms.suggest"), !game.suggest && t("terms.noSuggest")],
    [t("terms.rated"), rated(game)],
    [t("terms.creator"), game.creator.id && game.creator.name],
    [
      t("maps.picker.title"),
      game.map.library && <LibraryCredit key="credit" id={game.map.library} />,
    ],
  ];
  return <TermList of={terms} />;
}
