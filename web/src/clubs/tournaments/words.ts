import type { Schemas } from "../../api/types";
import { formatNumber, joinWithDots } from "../../text/format";
import { t } from "../../text/t";

export type Tournament = Schemas["Tournament"];
export type TournamentState = Schemas["TournamentPage"];

export const formatNames = {
  swiss: t("tournaments.swiss"),
  knockout: t("tournaments.knockout"),
  round_robin: t("tournaments.roundRobin"),
};

export const formatHints = {
  swiss: t("tournaments.swissHint"),
  knockout: t("tournaments.knockoutHint"),
  round_robin: t("tournaments.roundRobinHint"),
};

export function describeFormat({ format, table_size: size, clan_best }: Tournament): string {
  return joinWithDots([
    formatNames[format],
    t("tournaments.tables", { size }),
    clan_best !== null && t("tournaments.forClans"),
  ]);
}

export function describeRound({ round, rounds }: Tournament): string {
  return t("tournaments.roundOf", { round: Math.max(1, round), rounds: rounds ?? 0 });
}

export function formatPoints(points: number): string {
  return formatNumber(points, { maximumFractionDigits: 2 });
}
