import type { JSX } from "preact";
import type { Game } from "../../api/types";
import { t } from "../../text/t";

/** Leads to the tournament or the clan match that a game is part of. */
export function ArrangedLink({
  game,
  class: kind,
}: {
  game: Game;
  class: string;
}): JSX.Element | null {
  const { tournament, clan } = game.arranged ?? {};
  if (tournament)
    return (
      <a class={kind} href={`/tournaments/${tournament}`}>
        {t("tournaments.back")}
      </a>
    );
  return clan ? (
    <a class={kind} href={`/clans/${clan}`}>
      {t("clans.backToMatch")}
    </a>
  ) : null;
}
