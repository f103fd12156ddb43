import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso";
import { watch } from "../../api/events";
import { GameApi } from "../../api/games";
import { inBackground } from "../../api/inBackground";
import { messageOf, NoReply } from "../../api/refusal";
import { me } from "../../session/session";
import { ErrorPage, Loading } from "../../site/Page";
import { t } from "../../text/t";
import { lazy } from "../../ui/lazy";
import { viewKeyOf } from "../model/game";
import { LiveGame } from "../state/liveGame";
import { GameScreen } from "./GameScreen";
import { loadGame } from "./loadGame";

const WaitingRoom = lazy(async () => (await import("../../lobby/WaitingRoom")).WaitingRoom);

/** Loads a thing once, and keeps trying for as long as the server does not answer. */
function useOpened<Value>(open: () => Promise<Value>): { value?: Value; error?: string } {
  const [state, setState] = useState<{ value?: Value; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    const attempt = async (): Promise<void> => {
      try {
        if (wanted) setState({ value: await open() });
      } catch (error) {
        if (error instanceof NoReply) setTimeout(attempt, 2000);
        else setState({ error: messageOf(error) });
      }
    };
    void attempt();
    return () => {
      wanted = false;
    };
  }, []);
  return state;
}

function Started({ live }: { live: LiveGame }): JSX.Element {
  const { value: parts, error } = useOpened(() => loadGame(live));
  if (error) return <ErrorPage title={t("game.cannotShow")} why={error} />;
  return parts ? <GameScreen parts={parts} /> : <Loading what={t("common.loadingMap")} />;
}

function OneGame({ id }: { id: string }): JSX.Element {
  const { value: live, error } = useOpened(async () => {
    const api = new GameApi(id);
    return new LiveGame(api, await api.game());
  });
  useEffect(
    () =>
      live &&
      watch(id, (event) => {
        if (event.type === "turn") live.heardTurn = event.turn;
        if (!["notes", "plans", "truces", "orders", "message"].includes(event.type))
          inBackground(live.refresh());
      }),
    [live],
  );

  if (error) return <ErrorPage title={t("game.cannotShow")} why={error} />;
  if (!live) return <Loading what={t("game.loading")} />;
  const game = live.game.value;
  if (game.turn === 0) return <WaitingRoom game={game} />;
  // Nothing that was fetched holds for another seat, or once the game is rolled back.
  return <Started key={viewKeyOf(game)} live={live} />;
}

/** The route /games/:id. */
export function GamePage(): JSX.Element {
  const { id = "" } = useRoute().params;
  return <OneGame key={`${id} ${me.value?.id}`} id={id} />;
}
