import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { SignInLink } from "../account/MembersOnly";
import { me, someone } from "../account/session";
import { mayEnter } from "../account/site";
import type { GameApi } from "../api/games";
import { request } from "../api/http";
import type { Game } from "../api/types";
import { Countdown } from "../ui/Countdown";
import { Failure, Field, Form } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { ownPlayer } from "./describe";

interface Props {
  game: Game;
  api: GameApi;
}

function Join({ game, api }: Props): JSX.Element {
  const action = useAction();

  async function join(name: string): Promise<void> {
    await someone(name);
    await api.join();
  }

  if (game.players.length === game.seats || !mayEnter.value) {
    return (
      <p class="notice">
        {mayEnter.value ? "Every seat is taken. " : "Only this server's members can join. "}
        {me.value ? "You can watch once it starts." : <SignInLink>Sign in</SignInLink>}
      </p>
    );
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
          A name is all you need. Or <SignInLink>sign in</SignInLink> first.
        </small>
      )}
    </Form>
  );
}

function Challenge({ game, api, seat }: Props & { seat: number }): JSX.Element {
  const { route } = useLocation();
  const action = useAction();

  async function decline(): Promise<void> {
    await api.unseat(seat);
    route("/");
  }

  return (
    <section class="card stack">
      <h2>{game.creator.id ? `${game.creator.name} challenges you` : "You are challenged"}</h2>
      <Failure error={action.error} />
      <fieldset class="row" disabled={action.busy}>
        <button type="button" class="primary large" onClick={() => action.run(() => api.join())}>
          Accept
        </button>
        <button type="button" class="large" onClick={() => action.run(decline)}>
          Decline
        </button>
      </fieldset>
    </section>
  );
}

function RollCall({ api, ends }: { api: GameApi; ends: string }): JSX.Element {
  const action = useAction();
  const answer = (): Promise<void> => action.run(() => request("POST", `${api.path}/present`));
  return (
    <section class="card stack">
      <h2 role="alert">The game is about to start</h2>
      <p>
        Answer within <Countdown to={ends} /> to keep your seat.
      </p>
      <Failure error={action.error} />
      <button type="button" class="primary large" disabled={action.busy} onClick={answer}>
        I am here
      </button>
    </section>
  );
}

/** What an open game asks of the viewer, if anything. */
export function Summons({ game, api }: Props): JSX.Element | null {
  const own = ownPlayer(game);
  if (!own) return <Join game={game} api={api} />;
  if (own.invited) return <Challenge game={game} api={api} seat={own.seat} />;
  if (game.roll_call_ends && !own.present) return <RollCall api={api} ends={game.roll_call_ends} />;
  return null;
}
