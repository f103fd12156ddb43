import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http";
import type { Game } from "../api/types";
import { GameRow } from "../lobby/GameRow";
import { useGames } from "../lobby/useGames";
import { formatList } from "../text/format";
import { t } from "../text/t";
import { Field, Select } from "../ui/forms";
import { usePaged } from "../ui/hooks";
import { List } from "../ui/List";
import { ManageGame } from "./ManageGame";

const statuses = [
  ["open,running,paused", t("admin.games.notOver")],
  ["paused", t("admin.games.paused")],
  ["open", t("admin.games.open")],
  ["finished,cancelled", t("admin.games.over")],
] as const;

function SharedAddresses(): JSX.Element {
  const shared = usePaged(async () => {
    const reply = await http.GET("/admin/shared-addresses");
    return [reply.shared, null];
  }, []);
  return (
    <section class="card stack" aria-labelledby="shared">
      <h2 id="shared">{t("admin.games.shared")}</h2>
      <p class="muted">{t("admin.games.sharedIntro")}</p>
      <List
        of={shared}
        empty={t("admin.games.noneShared")}
        row={({ game, address, users }) => (
          <li key={game.id + address}>
            <p class="grow">
              <a href={`/games/${game.id}`}>{game.name}</a>:{" "}
              {formatList(users.map(({ name }) => name))}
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
  const games = useGames({ status, ...(name.trim() && { name }), limit: 20 });

  function close(): void {
    setChosen(undefined);
    games.reload();
  }

  return (
    <>
      <section class="card stack" aria-labelledby="games">
        <h2 id="games">{t("admin.games.title")}</h2>
        <div class="columns pairs">
          <Field
            label={t("common.findByName")}
            type="search"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <Select
            label={t("admin.games.status")}
            options={statuses}
            value={status}
            onChange={setStatus}
          />
        </div>
        <List
          of={games}
          empty={t("browse.noMatch")}
          row={(game) => (
            <GameRow key={game.id} game={game}>
              <div class="game-actions">
                <button
                  type="button"
                  aria-label={t("common.manageNamed", { name: game.name })}
                  onClick={() => setChosen(game)}
                >
                  {t("common.manage")}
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
