import type { JSX } from "preact";
import { http } from "../../api/http";
import { ClanLink } from "../../portraits/ClanBanner";
import { me } from "../../session/session";
import { t } from "../../text/t";
import { Failure } from "../../ui/forms";
import { useAction } from "../../ui/hooks";
import { ActionButton } from "../ActionButton";
import { useOwnClan } from "../useOwnClan";
import { formatPoints, type TournamentState } from "./words";

export function EnteredClans({
  state: { tournament, clans },
  reload,
}: {
  state: TournamentState;
  reload(): void;
}): JSX.Element {
  const action = useAction();
  const own = useOwnClan();
  const led = own?.leader ? own.clan : null;
  const { id, status, clan_best } = tournament;
  const isOpen = status === "open";
  const paramsFor = (clan: string) => ({ params: { path: { id, clan } } });
  const mayRemove = (clan: string): boolean =>
    isOpen
      ? clan === led?.id || me.value?.id === tournament.organiser.id
      : status === "running" && clan === led?.id;

  return (
    <section class="card list" aria-label={t("clans.title")}>
      <header>
        <h2>{t("clans.title")}</h2>
        <small>{t("tournaments.clanBest", { best: clan_best ?? 0 })}</small>
      </header>
      {clans.length === 0 && <p class="empty">{t("tournaments.noClans")}</p>}
      <ol class="rows">
        {clans.map(({ clan, points, players }) => (
          <li key={clan.id}>
            <span class="grow">
              <ClanLink clan={clan} note={t("common.players", { count: players })} />
            </span>
            {!isOpen && <strong>{formatPoints(points)}</strong>}
            {mayRemove(clan.id) && (
              <ActionButton
                action={action}
                class="plain danger"
                label={t("seats.remove", { name: clan.name })}
                confirm={[
                  t("tournaments.removeClanQuestion", clan),
                  t("tournaments.removeClanWarning", { isOpen }),
                ]}
                run={() =>
                  http.DELETE("/tournaments/{id}/clans/{clan}", paramsFor(clan.id)).then(reload)
                }
              >
                {t("common.remove")}
              </ActionButton>
            )}
          </li>
        ))}
      </ol>
      <Failure error={action.error} />
      {isOpen && led && !clans.some(({ clan }) => clan.id === led.id) && (
        <ActionButton
          action={action}
          class="primary"
          run={() => http.PUT("/tournaments/{id}/clans/{clan}", paramsFor(led.id)).then(reload)}
        >
          {t("tournaments.enterClan", led)}
        </ActionButton>
      )}
    </section>
  );
}
