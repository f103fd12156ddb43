import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { GameApi } from "../api/games";
import { messageOf } from "../api/refusal";
import type { Game } from "../api/types";
import { toast } from "../base/toast";
import { me } from "../session/session";
import { offersWithSetup } from "../site/expansionOffers";
import { t } from "../text/t";
import { ownPlayer } from "./describe";
import { askToTakeOver } from "./takeOver";

interface GameAction {
  label: string;
  confirm?(): Promise<boolean>;
  /** Gives the id of the game to open, if any. */
  run(): Promise<string | undefined>;
}

function actionsFor(game: Game): GameAction[] {
  const [own, api] = [ownPlayer(game), new GameApi(game.id)];
  const thenOpen = (change: Promise<unknown>): Promise<string> => change.then(() => game.id);
  if (own && game.status === "open") {
    if (own.invited) {
      // Accepting may start the game, so whatever must be chosen comes first.
      const hasChoice = game.stakes || offersWithSetup(game.rules).length > 0;
      return [
        hasChoice
          ? { label: t("join.prepare"), run: async () => game.id }
          : { label: t("join.accept"), run: () => thenOpen(api.join()) },
        { label: t("join.decline"), run: () => api.unseat(own.seat).then(() => undefined) },
      ];
    }
    const isCalled = game.roll_call_ends && !own.present;
    return isCalled ? [{ label: t("join.present"), run: () => thenOpen(api.act("present")) }] : [];
  }
  if (game.status === "finished") {
    return own
      ? [{ label: t("common.rematch"), run: async () => (await api.act("rematch")).id }]
      : [];
  }

  const vacancy =
    !game.arranged?.clan && game.players.find(({ stand_in, out }) => stand_in && !out);
  if (own || !vacancy || !me.value || game.status === "cancelled") return [];
  return [
    {
      label: t("takeOver.button"),
      confirm: () => askToTakeOver(vacancy),
      run: () => thenOpen(api.claim(vacancy.seat)),
    },
  ];
}

/** What the viewer can do about a game without opening it. */
export function GameActions({ game, onDone }: { game: Game; onDone(): void }): JSX.Element | null {
  const { route } = useLocation();
  const actions = actionsFor(game);
  if (actions.length === 0) return null;

  async function carryOut({ confirm, run }: GameAction): Promise<void> {
    if (confirm && !(await confirm())) return;
    try {
      const id = await run();
      if (id) return route(`/games/${id}`);
    } catch (error) {
      toast(messageOf(error), true);
    }
    onDone();
  }

  return (
    <div class="row tight game-actions">
      {actions.map((action, index) => (
        <button
          key={action.label}
          type="button"
          class={index === 0 && game.status === "open" ? "primary" : undefined}
          onClick={() => carryOut(action)}
        >
          {action.label}
        </button>
      ))}
    </div>
  );
}
