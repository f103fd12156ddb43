import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso";
import { me } from "../account/session";
import { request } from "../api/http";
import type { Schemas, User } from "../api/types";
import { GameList } from "../lobby/GameList";
import { useGames } from "../lobby/useGames";
import { PersonDialog } from "../talk/PersonDialog";
import { Figures } from "../ui/Figures";
import { useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { DeadEnd, Page } from "../ui/Page";
import { dateOf } from "../ui/times";
import { plural } from "../ui/words";
import { scoreOf } from "./rating";

const kinds = { person: "Here since", guest: "A guest since", bot: "A bot account, made" };

function Dealings({ user }: { user: User }): JSX.Element {
  const [open, setOpen] = useState(false);
  if (user.id === me.value?.id) {
    return (
      <a class="button" href="/account">
        Settings
      </a>
    );
  }
  return (
    <>
      <a class="button primary" href={`/new?challenge=${encodeURIComponent(user.name)}`}>
        <Icon name="battle" />
        Challenge
      </a>
      {me.value && (
        <button type="button" onClick={() => setOpen(true)}>
          Mute, block or report
        </button>
      )}
      {open && (
        <PersonDialog person={{ name: user.name, user: user.id }} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

function Games(props: {
  title: string;
  player: string;
  status: string;
  empty: string;
}): JSX.Element {
  const { title, player, status, empty } = props;
  return (
    <section class="card list" aria-label={title}>
      <header>
        <h2>{title}</h2>
      </header>
      <GameList of={useGames({ player, status, limit: "10" })} empty={empty} />
    </section>
  );
}

function Profile({ id }: { id: string }): JSX.Element {
  const { value, error } = useLoaded(
    () => request<Schemas["Profile"]>("GET", `/users/${encodeURIComponent(id)}`),
    [],
  );
  if (!value) return error ? <DeadEnd title="No profile to show" why={error} /> : <Page />;
  const { user, rating, reliability, games_played, games_won, games_drawn, created_at } = value;

  return (
    <Page title={user.name} beside={<Dealings user={user} />}>
      <p class="muted">
        {kinds[user.kind]} {dateOf(created_at)}. {user.admin && <span class="badge">Admin</span>}
      </p>
      <Figures
        of={[
          [
            "Rating",
            rating.games > 0 ? scoreOf(rating) : "None",
            plural(rating.games, "rated game"),
          ],
          ["Played", `${games_played}`, "to the end"],
          [
            "Won",
            `${games_won}`,
            games_drawn > 0 ? `and ${games_drawn} drawn` : "alone or in a team",
          ],
          ["Reliability", `${reliability}%`, "of turns not missed"],
        ]}
      />
      <Games
        title="Playing now"
        player={user.id}
        status="running,paused"
        empty="No game just now."
      />
      <Games title="Past games" player={user.id} status="finished" empty="None has ended yet." />
    </Page>
  );
}

export function ProfilePage(): JSX.Element {
  const { id = "" } = useRoute().params;
  return <Profile key={id} id={id} />;
}
