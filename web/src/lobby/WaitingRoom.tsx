import { Fragment, type JSX } from "preact";
import { useLocation } from "preact-iso";
import { me, someone } from "../account/session";
import { GameApi } from "../api/games";
import type { Game } from "../api/types";
import { Atlas } from "../board/atlas";
import { CopyField } from "../ui/CopyField";
import { ask } from "../ui/Dialog";
import { Failure, Field, Form } from "../ui/forms";
import { useAction, useLoaded } from "../ui/hooks";
import { DeadEnd, Page } from "../ui/Page";
import { plural } from "../ui/words";
import { Chart } from "./Chart";
import { termsOf } from "./describe";
import { Seats } from "./Seats";

function Join({ api }: { api: GameApi }): JSX.Element {
  const { url } = useLocation();
  const action = useAction();

  async function join(name: string): Promise<void> {
    await someone(name);
    await api.join();
  }

  return (
    <Form class="card stack" onSubmit={(field) => action.run(() => join(field("name")))}>
      {!me.value && <Field label="Your name" name="name" required maxLength={24} />}
      <Failure error={action.error} />
      <button type="submit" class="primary large" disabled={action.busy}>
        Join this game
      </button>
      {!me.value && (
        <small>
          A name is all you need. Or{" "}
          <a href={`/sign-in?next=${encodeURIComponent(url)}`}>sign in</a> first.
        </small>
      )}
    </Form>
  );
}

function Muster({ game, api }: { game: Game; api: GameApi }): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  const { my_seat: seat } = game;
  const hosts = me.value?.id === game.creator.id || me.value?.admin;

  async function cancel(): Promise<void> {
    const why = `Nobody will be able to play ${game.name}.`;
    if (!(await ask("Cancel this game?", [why], ["Cancel the game"]))) return;
    await api.act("cancel");
    route("/");
  }

  return (
    <section class="card stack">
      <h2>Waiting for {plural(game.seats - game.players.length, "more player")}</h2>
      <CopyField label="Invite friends with this link" text={game.url} />
      <Seats
        game={game}
        onRemove={hosts ? (player) => action.run(() => api.unseat(player.seat)) : undefined}
      />
      <Failure error={action.error} />
      {(hosts || seat !== null) && (
        <fieldset class="row" disabled={action.busy}>
          {hosts && (
            <button
              type="button"
              class="primary"
              onClick={() => action.run(() => api.act("start"))}
            >
              Start now with bots
            </button>
          )}
          {seat !== null && (
            <button type="button" onClick={() => action.run(() => api.unseat(seat))}>
              Leave
            </button>
          )}
          {hosts && (
            <button type="button" class="danger" onClick={() => action.run(cancel)}>
              Cancel game
            </button>
          )}
        </fieldset>
      )}
    </section>
  );
}

/** A game that has not started. Its page watches the game, and passes it anew at each change. */
export function WaitingRoom({ game }: { game: Game }): JSX.Element {
  const api = new GameApi(game.id);
  const atlas = useLoaded(async () => new Atlas(await api.map()), [game.id]).value;
  if (game.status === "cancelled") {
    return <DeadEnd title={game.name} why="This game was cancelled before it began." />;
  }

  return (
    <Page title={game.name} width="wide">
      <div class="halves">
        <div class="stack">
          {game.my_seat === null && <Join api={api} />}
          <Muster game={game} api={api} />
        </div>
        <section class="card stack" aria-label="Map and rules">
          <div class="plate">{atlas && <Chart atlas={atlas} label="The map of this game" />}</div>
          <dl class="terms">
            {termsOf(game).map(([term, words]) => (
              <Fragment key={term}>
                <dt>{term}</dt>
                <dd>{words}</dd>
              </Fragment>
            ))}
          </dl>
        </section>
      </div>
    </Page>
  );
}
