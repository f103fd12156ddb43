import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { me } from "../account/session";
import { messageOf, request } from "../api/http";
import type { Game } from "../api/types";
import { toast } from "../ui/toasts";
import { ownPlayer } from "./describe";
import { askToTakeOver } from "./takeOver";

type Deed = [words: string, method: string, path: string, ask?: () => Promise<boolean>];

function deedsFor(game: Game): Deed[] {
  const own = ownPlayer(game);
  if (own && game.status === "open") {
    if (own.invited) {
      return [
        ["Accept", "POST", "players"],
        ["Decline", "DELETE", `players/${own.seat}`],
      ];
    }
    return game.roll_call_ends && !own.present ? [["I am here", "POST", "present"]] : [];
  }
  if (game.status === "finished") return own ? [["Rematch", "POST", "rematch"]] : [];
  const vacancy = game.players.find(({ stand_in, out }) => stand_in && !out);
  if (own || !vacancy || !me.value || game.status === "cancelled") return [];
  return [["Take over", "POST", `players/${vacancy.seat}/claim`, () => askToTakeOver(vacancy)]];
}

/** What the viewer can do about a game without opening it. */
export function GameActions({ game, onDone }: { game: Game; onDone(): void }): JSX.Element | null {
  const { route } = useLocation();
  const deeds = deedsFor(game);
  if (deeds.length === 0) return null;

  async function carryOut([, method, path, ask]: Deed): Promise<void> {
    if (ask && !(await ask())) return;
    try {
      const { id = game.id } = await request<Partial<Game>>(method, `/games/${game.id}/${path}`);
      if (method === "POST") return route(`/games/${id}`);
    } catch (error) {
      toast(messageOf(error), true);
    }
    onDone();
  }

  return (
    <div class="row tight game-actions">
      {deeds.map((deed, index) => (
        <button
          key={deed[0]}
          type="button"
          class={index === 0 && game.status === "open" ? "primary" : undefined}
          onClick={() => carryOut(deed)}
        >
          {deed[0]}
        </button>
      ))}
    </div>
  );
}
