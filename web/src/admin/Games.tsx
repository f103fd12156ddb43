import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../api/http";
import type { Game, Schemas } from "../api/types";
import { GameRow } from "../lobby/GameRow";
import { useGames } from "../lobby/useGames";
import { Field, Select } from "../ui/forms";
import { usePaged } from "../ui/hooks";
import { List } from "../ui/List";
import { inWords } from "../ui/words";
import { ManageGame } from "./ManageGame";

const statuses = [
  ["open,running,paused", "Not over"],
  ["paused", "Paused"],
  ["open", "Open"],
  ["finished,cancelled", "Over"],
] as const;

function SharedAddresses(): JSX.Element {
  const shared = usePaged(async () => {
    const reply = await request<Schemas["SharedAddresses"]>("GET", "/admin/shared-addresses");
    return [reply.shared, null];
  }, []);
  return (
    <section class="card stack" aria-labelledby="shared">
      <h2 id="shared">Shared addresses</h2>
      <p class="muted">
        Accounts in one game that came from one address. It may be one person, or a household.
      </p>
      <List
        of={shared}
        empty="There are none."
        row={({ game, address, users }) => (
          <li key={game.id + address}>
            <p class="grow">
              <a href={`/games/${game.id}`}>{game.name}</a>:{" "}
              {inWords(users.map(({ name }) => name))}
            </p>
            <small>{address}</small>
          </li>
        )}
      />
    </section>
  );
}

export function Games(): JSX.Element {
  const [name, setName] = useState("");
  const [status, setStatus] = useState<string>(statuses[0][0]);
  const [chosen, setChosen] = useState<Game>();
  const games = useGames({ status, ...(name.trim() && { name }), limit: "20" });

  function close(): void {
    setChosen(undefined);
    games.reload();
  }

  return (
    <>
      <section class="card stack" aria-labelledby="games">
        <h2 id="games">Games</h2>
        <div class="columns pairs">
          <Field
            label="Find by name"
            type="search"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <Select label="Status" options={statuses} value={status} onChange={setStatus} />
        </div>
        <List
          of={games}
          empty="No game is like that."
          row={(game) => (
            <GameRow key={game.id} game={game}>
              <div class="game-actions">
                <button
                  type="button"
                  aria-label={`Manage ${game.name}`}
                  onClick={() => setChosen(game)}
                >
                  Manage
                </button>
              </div>
            </GameRow>
          )}
        />
      </section>
      <SharedAddresses />
      {chosen && <ManageGame game={chosen} onClose={close} />}
    </>
  );
}
