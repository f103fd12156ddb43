import type { JSX } from "preact";
import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { secondsUntil } from "../../base/clock";
import { dateAndTime } from "../../base/times";
import { SetupChooser } from "../../lobby/SetupChooser";
import { ensureUser, me } from "../../session/session";
import { mayPlay } from "../../session/site";
import { SignInLink } from "../../site/MembersOnly";
import { UserLink } from "../../site/UserLink";
import { rich } from "../../text/rich";
import { t } from "../../text/t";
import { Countdown } from "../../ui/Countdown";
import { Failure } from "../../ui/forms";
import { useAction, useDerived, useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { ActionButton } from "../ActionButton";
import { describeRound, type TournamentState } from "./words";

interface Props {
  state: TournamentState;
  reload(): void;
}

function Headline({ state: { tournament } }: Pick<Props, "state">): JSX.Element {
  const { status, winner, next_round_at, starts_at, round } = tournament;
  if (status === "open")
    return <h2>{rich("waiting.startsIn", { left: <Countdown to={starts_at} /> })}</h2>;
  if (status === "cancelled") {
    return (
      <h2>
        {tournament.round === 0 && secondsUntil(starts_at) === 0
          ? t("tournaments.unstarted")
          : t("status.cancelled")}
      </h2>
    );
  }
  if (status === "finished") {
    return (
      <h2 class="champion">
        <Icon name="crown" />{" "}
        {winner
          ? rich("tournaments.wonBy", { name: <UserLink user={winner} /> })
          : t("gameList.nobodyWon")}
      </h2>
    );
  }
  if (!next_round_at) return <h2>{describeRound(tournament)}</h2>;
  return (
    <h2>
      {rich("tournaments.nextRound", { round: round + 1, left: <Countdown to={next_round_at} /> })}
    </h2>
  );
}

function describeOwnState(
  { tournament, my_game }: TournamentState,
  own: Schemas["TournamentStanding"] | undefined,
  mayCheckIn: boolean,
): string {
  const { status } = tournament;
  const time = dateAndTime(tournament.check_in_at);
  if (!own) {
    if (status !== "open") return "";
    return mayCheckIn ? t("tournaments.own.noneLate") : t("tournaments.own.none", { time });
  }
  if (status === "cancelled") return "";
  if (own.state === "signed_up") {
    return mayCheckIn ? t("tournaments.own.mustCheckIn") : t("tournaments.own.signedUp", { time });
  }
  if (own.state !== "checked_in") {
    return t("tournaments.own.out", { state: own.state });
  }
  if (status === "open") return t("tournaments.own.checkedIn");
  if (status === "finished")
    return t("tournaments.own.place", { place: own.place ?? 0, players: tournament.players });
  if (own.knocked_out) return t("tournaments.own.knockedOut");
  return my_game ? "" : t("tournaments.own.waiting");
}

/** A deck or the like, for rules that ask for one. */
function OwnSetup({ state: { tournament } }: Pick<Props, "state">): JSX.Element | null {
  const params = { path: { id: tournament.id } };
  const { value, reload } = useLoaded(() => http.GET("/tournaments/{id}/entry", { params }), []);
  const action = useAction();
  if (!value?.entry) return null;
  const choose = (setup: Schemas["Setup"]): Promise<void> =>
    action.run(() => http.PUT("/tournaments/{id}/entry", { params, body: { setup } }).then(reload));
  return (
    <>
      <SetupChooser
        rules={tournament.game.rules ?? {}}
        setup={value.entry.setup}
        onChange={choose}
      />
      <Failure error={action.error} />
    </>
  );
}

/** Where the tournament stands, and what the viewer can do about it. */
export function Entrance({ state, reload }: Props): JSX.Element {
  const { tournament, standings, my_game } = state;
  const { id, status } = tournament;
  const action = useAction();
  const user = me.value;
  const own = standings.find((one) => one.user.id === user?.id);
  const isOpen = status === "open";
  const mayCheckIn = useDerived(() => secondsUntil(tournament.check_in_at) === 0);
  const isIn =
    (isOpen || status === "running") &&
    !own?.knocked_out &&
    (own?.state === "signed_up" || own?.state === "checked_in");
  const organises = user?.id === tournament.organiser.id;
  const mayCancel = isOpen
    ? organises || user?.admin
    : status === "running" && user?.admin && !(organises && own);
  const params = { path: { id } };

  const enter = async (): Promise<void> => {
    await ensureUser();
    await http.PUT("/tournaments/{id}/entry", { params, body: {} }).then(reload);
  };
  const withdraw = (): Promise<void> =>
    http
      .DELETE("/tournaments/{id}/entries/{user}", {
        params: { path: { id, user: user?.id ?? "" } },
      })
      .then(reload);
  const words = describeOwnState(state, own, mayCheckIn);

  return (
    <>
      <section class="card entrance" aria-label={t("tournaments.state")}>
        <div class="stack tight grow">
          <Headline state={state} />
          {words && <p role="status">{words}</p>}
          <Failure error={action.error} />
        </div>
        <div class="row">
          {my_game && (
            <a class="button primary large" href={`/games/${my_game}`}>
              {t("tournaments.play")}
            </a>
          )}
          {isOpen && !mayPlay.value && (
            <SignInLink class="button primary large">{t("common.signIn")}</SignInLink>
          )}
          {isOpen && mayPlay.value && (!own || (own.state === "signed_up" && mayCheckIn)) && (
            <ActionButton action={action} run={enter} class="primary large">
              {own ? t("tournaments.checkIn") : t("tournaments.signUp")}
            </ActionButton>
          )}
          {isOpen &&
            mayCancel &&
            standings.length > 1 &&
            standings.every((one) => one.state === "checked_in") && (
              <ActionButton
                action={action}
                run={() => http.POST("/tournaments/{id}/start", { params })}
                class="primary"
              >
                {t("tournaments.startNow")}
              </ActionButton>
            )}
          {isIn && (
            <ActionButton
              action={action}
              run={withdraw}
              confirm={[
                t("tournaments.withdrawQuestion"),
                t("tournaments.withdrawWarning", { isOpen }),
              ]}
            >
              {t("tournaments.withdraw")}
            </ActionButton>
          )}
          {mayCancel && (
            <ActionButton
              action={action}
              run={() => http.POST("/tournaments/{id}/cancel", { params })}
              class="plain danger"
              confirm={[t("tournaments.cancelQuestion"), t("tournaments.cancelWarning")]}
            >
              {t("tournaments.cancel")}
            </ActionButton>
          )}
        </div>
      </section>
      {isIn && <OwnSetup state={state} />}
    </>
  );
}
