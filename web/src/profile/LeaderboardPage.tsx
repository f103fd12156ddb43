import type { JSX } from "preact";
import { me } from "../account/session";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { Failure } from "../ui/forms";
import { useLoaded } from "../ui/hooks";
import { Page } from "../ui/Page";
import { scoreOf } from "./rating";
import "./profile.css";

function Ranks({ players }: Schemas["Leaderboard"]): JSX.Element {
  return (
    <table class="ranks">
      <thead>
        <tr>
          <th scope="col">Place</th>
          <th scope="col">Player</th>
          <th scope="col" class="number">
            Games
          </th>
          <th scope="col" class="number">
            Rating
          </th>
        </tr>
      </thead>
      <tbody>
        {players.map(({ user, rating }, index) => (
          <tr key={user.id}>
            <td>
              <span class={index < 3 ? "seat-number" : "seat-number free"}>{index + 1}</span>
            </td>
            <th scope="row">
              <a href={`/players/${user.id}`}>{user.name}</a>{" "}
              {user.kind === "bot" && <span class="badge quiet">Bot account</span>}
              {user.id === me.value?.id && <span class="badge good">You</span>}
            </th>
            <td class="number">{rating.games}</td>
            <td class="number">
              <strong>{scoreOf(rating)}</strong>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LeaderboardPage(): JSX.Element {
  const { value, error } = useLoaded(
    () => request<Schemas["Leaderboard"]>("GET", "/leaderboard?limit=100"),
    [],
  );
  return (
    <Page title="Leaderboard">
      <Failure error={error} />
      {value && (
        <div class="card">
          {value.players.length > 0 ? (
            <Ranks players={value.players} />
          ) : (
            <p class="empty">
              Nobody is ranked yet. <a href="/new">Create a rated game</a>.
            </p>
          )}
        </div>
      )}
      <p class="muted">
        A rating starts at 0. It rises as you finish ahead of others in rated games, and as it grows
        more certain. It gives no advantage in play. Guests are listed once they set a password.
      </p>
    </Page>
  );
}
