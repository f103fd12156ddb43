import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { admission } from "../account/MembersOnly";
import { me, someone } from "../account/session";
import { mayEnter } from "../account/site";
import { createGame } from "../api/games";
import { Failure } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Later } from "../ui/Later";

const loadPicture = async (): Promise<() => JSX.Element> =>
  (await import("./Frontispiece")).Frontispiece;

/** The ways into a game. */
export function WaysIn(): JSX.Element {
  const { route } = useLocation();
  const action = useAction();

  async function playBots(): Promise<void> {
    const { name } = await someone();
    const game = await createGame({
      name: `${name} against the bots`,
      seats: 4,
      bots: 3,
      // Ready ends the turn at once, so the clock matters only to a player who has walked away.
      turn_seconds: 86400,
      map: { width: 30, height: 22 },
      players: [{ seat: 1, name }],
      private: true,
    });
    route(`/games/${game.id}`);
  }

  return (
    <div class="ways-in">
      <button
        type="button"
        class="primary large"
        disabled={action.busy}
        onClick={() => action.run(playBots)}
      >
        <Icon name="battle" />
        Play against bots
      </button>
      <a class="button large" href="/new">
        Create a game
      </a>
      <Failure error={action.error} />
    </div>
  );
}

/** For someone with no game in hand. */
export function Welcome(): JSX.Element {
  return (
    <section class="welcome">
      <div class="stack">
        <p class="eyebrow">A conquest game for 2 to 50 players</p>
        <h1>Everyone marches at once.</h1>
        <p>
          Give your orders in secret, then watch every army move. Take towns, cross the sea, and cut
          your rivals off from their supply. Play a turn a minute, or a turn a day.
        </p>
        {mayEnter.value ? (
          <>
            <WaysIn />
            <p>
              {!me.value && "No sign-up needed. "}New to it? <a href="/learn">Learn to play</a> in
              five minutes.
            </p>
          </>
        ) : (
          <>
            <div class="ways-in">
              <a class="button primary large" href="/sign-in">
                Sign in to play
              </a>
            </div>
            <p>{admission()}</p>
          </>
        )}
      </div>
      <div class="plate">
        <Later load={loadPicture} props={{}} />
      </div>
    </section>
  );
}
