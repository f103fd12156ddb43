import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../api/types";
import { me } from "../session/session";
import { mayPlay } from "../session/site";
import { Page } from "../site/Page";
import { t } from "../text/t";
import type { Paged } from "../ui/hooks";
import { lazy } from "../ui/lazy";
import { Browse } from "./Browse";
import { GameList } from "./GameList";
import { Online } from "./Online";
import { useGames } from "./useGames";
import { StartButtons, Welcome } from "./Welcome";

const LobbyChat = lazy(async () => (await import("../talk/LobbyChat")).LobbyChat, { quiet: true });

const QuickPairing = lazy(async () => (await import("./QuickPairing")).QuickPairing, {
  quiet: true,
});

function Lobby({ mine }: { mine?: Paged<Game> }): JSX.Element {
  const playing = mine && (mine.error || mine.items?.length !== 0);
  return (
    <>
      {playing ? (
        <div class="row">
          <h1 class="title-beside">{t("home.myGames")}</h1>
          <StartButtons />
        </div>
      ) : (
        <Welcome />
      )}
      <div class="lobby">
        <div class="stack">
          {playing && (
            <section class="card list" aria-label={t("home.myGames")}>
              <GameList of={mine} empty="" />
            </section>
          )}
          <Browse />
        </div>
        <div class="stack">
          {mayPlay.value && <QuickPairing />}
          <Online />
          <LobbyChat />
        </div>
      </div>
    </>
  );
}

function OwnLobby(): JSX.Element | null {
  const mine = useGames({}, "/me/games");
  return mine.items || mine.error ? <Lobby mine={mine} /> : null;
}

export function HomePage(): JSX.Element {
  // A visitor who becomes a guest on the way into a game keeps the page that it clicked on.
  const [known] = useState(Boolean(me.value));
  return <Page width="wide">{known && me.value ? <OwnLobby /> : <Lobby />}</Page>;
}
