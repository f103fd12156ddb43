import { Fragment, type JSX } from "preact";
import type { Game } from "../api/types";
import { dateAndTime, placeOf, timesOfDay } from "../ui/times";
import { capitalised, duration, inWords } from "../ui/words";
import { hasKnownStart, whyUnrated } from "./describe";

function quietTimes({ quiet }: Game): string {
  if (!quiet) return "";
  const { from, to, days, zone } = quiet;
  const hours = from && to && timesOfDay([from, to], zone);
  const whole = days?.length && `all of ${inWords(days.map(capitalised))} in ${placeOf(zone)}`;
  return capitalised([hours, whole].filter(Boolean).join(", and "));
}

function turnTime({ turn_seconds, daily, early }: Game): string {
  const end = daily ? `, ending at ${timesOfDay([daily.at], daily.zone)}` : "";
  return `${duration(turn_seconds)}${end}, ${early ? "or until" : "even if"} all are ready`;
}

function start({ starts_at, roll_call, expires_at }: Game): string {
  const call = roll_call ? ", after a roll call" : "";
  if (starts_at) return dateAndTime(starts_at) + call;
  return `When full${call}${expires_at ? `. It expires ${dateAndTime(expires_at)}` : ""}`;
}

/** What a player agrees to by joining. Times are by the viewer's clock. */
export function Terms({ game }: { game: Game }): JSX.Element {
  const { conquest_percent, turn_limit, fog } = game.rules;
  const limit = turn_limit ? `, or the most after turn ${turn_limit}` : "";
  const unrated = whyUnrated(game);
  const terms = {
    Starts: start(game),
    "A turn": turnTime(game),
    Quiet: quietTimes(game),
    "To win": `${conquest_percent}% of the land (${game.hexes_to_win} hexes)${limit}`,
    Fog: fog && "You see only near your land, and what your scouts find",
    "The start": hasKnownStart(game) && "Chosen by the creator, who knows where everyone begins",
    Names: game.anonymous && "Hidden until the game ends",
    Talk: { all: "", signals: "Signals only", none: "None" }[game.talk],
    "Open to": game.private ? "Those who have the link" : "Everyone",
    Reliability: game.min_reliability > 0 && `${game.min_reliability}% or more`,
    Rated: game.rated ? "Yes" : unrated ? `No, because ${unrated}` : "No",
    "Created by": game.creator.id && game.creator.name,
  };
  return (
    <dl class="terms">
      {Object.entries(terms)
        .filter(([, words]) => words)
        .map(([term, words]) => (
          <Fragment key={term}>
            <dt>{term}</dt>
            <dd>{words}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
