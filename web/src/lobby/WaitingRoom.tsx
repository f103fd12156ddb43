import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { GameApi } from "../api/games";
import type { Game } from "../api/types";
import { ask } from "../base/question";
import { HexMap } from "../board/hexMap";
import { MapPicture } from "../board/MapPicture";
import { guestRisk, isGuestInSlowGame } from "../session/guestRisk";
import { me } from "../session/session";
import type { Setup } from "../site/expansionOffers";
import { ErrorPage, Page } from "../site/Page";
import { rich } from "../text/rich";
import { t } from "../text/t";
import { CopyField } from "../ui/CopyField";
import { Countdown } from "../ui/Countdown";
import { Failure } from "../ui/forms";
import { useAction, useLoaded } from "../ui/hooks";
import { lazy } from "../ui/lazy";
import { ownPlayer } from "./describe";
import { GameTerms } from "./GameTerms";
import { JoinPrompt } from "./JoinPrompt";
import { linkTo } from "./link";
import { Seats } from "./Seats";
import { SetupChooser } from "./SetupChooser";
import { type StakeChoice, StakeChooser } from "./StakeChooser";

const WaitingChat = lazy(async () => (await import("../talk/WaitingChat")).WaitingChat, {
  quiet: true,
});

const cancellations = {
  request: t("waiting.cancelled"),
  expired: t("waiting.expired"),
  declined: t("waiting.declined"),
};

function StartHeading({ game, missing }: { game: Game; missing: number }): JSX.Element {
  const until = game.roll_call_ends ?? game.starts_at;
  if (!until) return <h2>{t("waiting.missing", { missing })}</h2>;
  const left = <Countdown to={until} />;
  return (
    <h2>
      {game.roll_call_ends
        ? rich("waiting.rollCallEnds", { left })
        : rich("waiting.startsIn", { left })}
    </h2>
  );
}

function SeatsCard({ game, api }: { game: Game; api: GameApi }): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  const own = ownPlayer(game);
  const hosts = Boolean(me.value && (me.value.id === game.creator.id || me.value.admin));
  const missing = game.seats - game.players.filter(({ invited }) => !invited).length;

  async function cancel(): Promise<void> {
    const why = t("waiting.cancelWarning", { name: game.name });
    if (!(await ask(t("waiting.cancelQuestion"), [why], [t("waiting.cancelButton")]))) return;
    await api.act("cancel");
    route("/");
  }

  const button = (words: string, work: () => Promise<unknown>, kind?: string): JSX.Element => (
    <button type="button" class={kind} disabled={action.busy} onClick={() => action.run(work)}>
      {words}
    </button>
  );
  const buttons = [
    hosts &&
      missing > 0 &&
      !game.starts_at &&
      button(t("waiting.startNow"), () => api.act("start"), "primary"),
    own && !own.invited && button(t("waiting.leave"), () => api.unseat(own.seat)),
    hosts && button(t("waiting.cancel"), cancel, "danger"),
  ];

  return (
    <section class="card stack">
      <StartHeading game={game} missing={missing} />
      {game.players.length < game.seats && (
        <CopyField label={t("waiting.invite")} text={linkTo(game)} />
      )}
      <Seats
        game={game}
        onRemove={hosts ? (player) => action.run(() => api.unseat(player.seat)) : undefined}
      />
      <Failure error={action.error} />
      {buttons.some(Boolean) && <div class="row">{buttons}</div>}
    </section>
  );
}

/** One who has no seat yet takes the choice along when joining, since that may start the game. */
function Entrance({ game, api }: { game: Game; api: GameApi }): JSX.Element {
  const [brought, setBrought] = useState<Setup>();
  const [stake, setStake] = useState<StakeChoice>({});
  const action = useAction();
  const own = ownPlayer(game);

  const saved = game.mine?.setup;
  useEffect(() => setBrought(undefined), [JSON.stringify(saved)]);

  async function choose(setup: Setup): Promise<void> {
    setBrought(setup);
    try {
      if (own) await api.chooseSetup(setup);
    } catch (error) {
      setBrought(undefined);
      throw error;
    }
  }

  return (
    <>
      {(own || game.players.length < game.seats) && (
        <SetupChooser
          rules={game.rules}
          commander={game.mine?.commander}
          setup={brought ?? saved ?? {}}
          onChange={(setup) => action.run(() => choose(setup))}
        />
      )}
      <Failure error={action.error} />
      {game.stakes && <StakeChooser game={game} brought={stake} onBring={setStake} />}
      <JoinPrompt game={game} api={api} joining={{ setup: brought, stake: game.stakes && stake }} />
    </>
  );
}

/** A game that has not started. Its page watches the game, and passes it anew at each change. */
export function WaitingRoom({ game }: { game: Game }): JSX.Element {
  const api = new GameApi(game.id);
  const hexMap = useLoaded(async () => new HexMap(await api.map()), [game.id]).value;
  if (game.status === "cancelled") {
    return <ErrorPage title={game.name} why={cancellations[game.cancel_cause ?? "request"]} />;
  }

  return (
    <Page title={game.name} width="wide">
      <div class="halves">
        <div class="stack">
          <Entrance game={game} api={api} />
          <SeatsCard game={game} api={api} />
          {isGuestInSlowGame(game) && (
            <p class="notice warn">
              {guestRisk} <a href="/account">{t("common.setPassword")}</a>
            </p>
          )}
          <WaitingChat game={game} />
        </div>
        <section class="card stack" aria-label={t("waiting.mapAndRules")}>
          <div class="map-frame">
            {hexMap && <MapPicture hexMap={hexMap} label={t("waiting.map")} />}
          </div>
          <GameTerms game={game} />
        </section>
      </div>
    </Page>
  );
}
