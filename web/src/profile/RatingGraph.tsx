import type { JSX } from "preact";
import { http } from "../api/http";
import { dateOf } from "../base/times";
import { joinWithDots, withOneDecimal } from "../text/format";
import { t } from "../text/t";
import { useLoaded } from "../ui/hooks";

/** With more, the dots would run together. */
const mostDots = 60;

/** The score after each rated game, one game to a step. */
export function RatingGraph({ user }: { user: string }): JSX.Element | null {
  const { value } = useLoaded(
    () => http.GET("/users/{id}/ratings", { params: { path: { id: user } } }),
    [],
  );
  const ratings = value?.ratings ?? [];
  const [first, last] = [ratings[0], ratings.at(-1)];
  if (!first || !last || ratings.length < 2) return null;

  const scores = ratings.map(({ score }) => score);
  const best = Math.max(...scores);
  const [low, high] = [Math.floor(Math.min(...scores) - 0.2), Math.ceil(best + 0.2)];
  const points = ratings.map((rating, step) => ({
    ...rating,
    x: (100 * step) / (ratings.length - 1),
    y: (100 * (high - rating.score)) / (high - low),
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const [from, to] = [withOneDecimal(first.score), withOneDecimal(last.score)];
  const summary = t("profile.graphSummary", {
    games: ratings.length,
    from,
    to,
    best: withOneDecimal(best),
  });
  return (
    <section class="card rating-graph">
      <h2>{t("profile.graph")}</h2>
      <small>{summary}</small>
      <svg role="img" aria-label={summary}>
        {[high, (high + low) / 2, low].map((score, step) => (
          <g key={score}>
            <line x1="0" x2="100%" y1={`${50 * step}%`} y2={`${50 * step}%`} />
            <text x="-8" y={`${50 * step}%`}>
              {withOneDecimal(score)}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line} 100,100`} />
          <polyline points={line} />
        </svg>
        {points.length <= mostDots &&
          points.map(({ x, y, score, at, game }) => (
            <circle key={x} cx={`${x}%`} cy={`${y}%`} r="4">
              <title>{joinWithDots([withOneDecimal(score), game?.name, dateOf(at)])}</title>
            </circle>
          ))}
      </svg>
      <small class="dates">
        <span>{dateOf(first.at)}</span>
        <span>{dateOf(last.at)}</span>
      </small>
    </section>
  );
}
