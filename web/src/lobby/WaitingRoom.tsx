import type { JSX } from "preact";
import { someone } from "../account/session";
import { GameApi } from "../api/games";
import type { Game } from "../api/types";
import { CopyField } from "../ui/CopyField";
import { Failure } from "../ui/forms";
import { useAction } from "../ui/hooks";
import { Page } from "../ui/Page";
import { duration } from "../ui/words";

/** A game that has not started. Its page watches the game, and passes it anew at each change. */
export function WaitingRoom({ game }: { game: Game }): JSX.Element {
  const action = useAction();

  async function join(): Promise<void> {
    await someone();
    await new GameApi(game.id).join();
  }

  return (
    <Page title={game.name}>
      <section class="card stack">
        <p>
          {game.players.length} of {game.seats} seats are taken. A turn lasts{" "}
          {duration(game.turn_seconds)}.
        </p>
        <CopyField label="Invite friends" text={game.url} />
        {game.my_seat === null && (
          <button type="button" class="primary" onClick={() => action.run(join)}>
            Join
          </button>
        )}
        <Failure error={action.error} />
      </section>
    </Page>
  );
}
