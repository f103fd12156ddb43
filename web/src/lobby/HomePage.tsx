import type { ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import { me } from "../account/session";
import type { Game } from "../api/types";
import type { Paged } from "../ui/hooks";
import { Later } from "../ui/Later";
import { Page } from "../ui/Page";
import { Browse } from "./Browse";
import { GameList } from "./GameList";
import { Online } from "./Online";
import { useGames } from "./useGames";
import { WaysIn, Welcome } from "./Welcome";

const loadChat = async (): Promise<ComponentType> => (await import("../talk/LobbyChat")).LobbyChat;

function Hall({ mine }: { mine?: Paged<Game> }): JSX.Element {
  const playing = mine && (mine.error || mine.items?.length !== 0);
  return (
    <>
      {playing ? (
        <div class="row">
          <h1 class="title-beside">My games</h1>
          <WaysIn />
        </div>
      ) : (
        <Welcome />
      )}
      <div class="hall">
        <div class="stack">
          {playing && (
            <section class="card list" aria-label="My games">
              <GameList of={mine} empty="" />
            </section>
          )}
          <Browse />
        </div>
        <div class="stack">
          <Online />
          <Later load={loadChat} props={{}} />
        </div>
      </div>
    </>
  );
}

function OwnHall(): JSX.Element | null {
  const mine = useGames({}, "/me/games");
  return mine.items || mine.error ? <Hall mine={mine} /> : null;
}

export function HomePage(): JSX.Element {
  // A visitor who becomes a guest on the way into a game keeps the page that it clicked on.
  const [known] = useState(Boolean(me.value));
  return <Page width="wide">{known && me.value ? <OwnHall /> : <Hall />}</Page>;
}
