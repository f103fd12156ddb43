import type { ComponentType, JSX } from "preact";
import { useLocation } from "preact-iso";
import { guestRisk, isGuestInSlowGame } from "../account/guestRisk";
import { me } from "../account/session";
import { GameApi } from "../api/games";
import type { Game } from "../api/types";
import { Atlas } from "../board/atlas";
import { linkTo } from "../game/link";
import { CopyField } from "../ui/CopyField";
import { Countdown } from "../ui/Countdown";
import { ask } from "../ui/Dialog";
import { Failure } from "../ui/forms";
import { useAction, useLoaded } from "../ui/hooks";
import { Later } from "../ui/Later";
import { DeadEnd, Page } from "../ui/Page";
import { plural } from "../ui/words";
import { Chart } from "./Chart";
import { ownPlayer } from "./describe";
import { Seats } from "./Seats";
import { Summons } from "./Summons";
import { Terms } from "./Terms";

const loadChat = async (): Promise<ComponentType<{ game: Game }>> =>
  (await import("../talk/WaitingChat")).WaitingChat;

const cancellations = {
  request: "This game was cancelled before it began.",
  expired: "This game expired, because its seats never filled.",
  declined: "The challenge was declined.",
};

function Outlook({ game, missing }: { game: Game; missing: number }): JSX.Element {
  const until = game.roll_call_ends ?? game.starts_at;
  if (!until) return <h2>Waiting for {plural(missing, "more player")}</h2>;
  return (
    <h2>
      {game.roll_call_ends ? "The roll call ends in" : "Starts in"} <Countdown to={until} />
    </h2>
  );
}

function Muster({ game, api }: { game: Game; api: GameApi }): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  const own = ownPlayer(game);
  const hosts = Boolean(me.value && (me.value.id === game.creator.id || me.value.admin));
  const missing = game.seats - game.players.filter(({ invited }) => !invited).length;

  async function cancel(): Promise<void> {
    const why = `Nobody will be able to play ${game.name}.`;
    if (!(await ask("Cancel this game?", [why], ["Cancel the game"]))) return;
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
      button("Start now with bots", () => api.act("start"), "primary"),
    own && !own.invited && button("Leave", () => api.unseat(own.seat)),
    hosts && button("Cancel game", cancel, "danger"),
  ];

  return (
    <section class="card stack">
      <Outlook game={game} missing={missing} />
      {game.players.length < game.seats && (
        <CopyField label="Invite friends with this link" text={linkTo(game)} />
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

/** A game that has not started. Its page watches the game, and passes it anew at each change. */
export function WaitingRoom({ game }: { game: Game }): JSX.Element {
  const api = new GameApi(game.id);
  const atlas = useLoaded(async () => new Atlas(await api.map()), [game.id]).value;
  if (game.status === "cancelled") {
    return <DeadEnd title={game.name} why={cancellations[game.cancel_cause ?? "request"]} />;
  }

  return (
    <Page title={game.name} width="wide">
      <div class="halves">
        <div class="stack">
          <Summons game={game} api={api} />
          <Muster game={game} api={api} />
          {isGuestInSlowGame(game) && (
            <p class="notice warn">
              {guestRisk} <a href="/account">Set a password</a>
            </p>
          )}
          <Later load={loadChat} props={{ game }} />
        </div>
        <section class="card stack" aria-label="Map and rules">
          <div class="plate">{atlas && <Chart atlas={atlas} label="The map of this game" />}</div>
          <Terms game={game} />
        </section>
      </div>
    </Page>
  );
}
