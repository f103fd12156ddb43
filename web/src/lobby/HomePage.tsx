import type { JSX } from "preact";
import { me } from "../account/session";
import { List } from "../ui/List";
import { Page } from "../ui/Page";
import { Browse } from "./Browse";
import { byUrgency } from "./describe";
import { GameRow } from "./GameRow";
import { useGames } from "./useGames";
import { WaysIn, Welcome } from "./Welcome";

function MyGames(): JSX.Element | null {
  const mine = useGames({ player: "me", status: "open,running,paused", limit: "100" });
  if (!mine.items && !mine.error) return null;
  if (mine.items?.length === 0) return <Welcome />;
  return (
    <>
      <div class="row">
        <h1 class="grow">My games</h1>
        <WaysIn />
      </div>
      <section class="card list" aria-label="My games">
        <List
          of={{ ...mine, items: mine.items && [...mine.items].sort(byUrgency) }}
          row={(game) => <GameRow key={game.id} game={game} />}
          empty=""
        />
      </section>
    </>
  );
}

export function HomePage(): JSX.Element {
  return (
    <Page width="wide">
      {me.value ? <MyGames /> : <Welcome />}
      <Browse />
    </Page>
  );
}
