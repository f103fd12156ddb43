import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../api/types";
import { hasTalk } from "./api";
import { ChatLog } from "./ChatLog";
import { Composer } from "./Composer";
import { useDraft } from "./draft";
import { Feed } from "./feed";

function Room({ game }: { game: Game }): JSX.Element {
  const feed = useMemo(() => new Feed(game.id), []);
  const draft = useDraft(game.id);
  return (
    <section class="card chat" aria-label="Chat">
      <h2>Chat</h2>
      <ChatLog feed={feed} game={game} empty="Nothing has been said yet." />
      {game.my_seat === null ? (
        <p class="muted">Join the game to take part.</p>
      ) : (
        <Composer feed={feed} draft={draft} placeholder="Write to everyone" />
      )}
    </section>
  );
}

/** The chat of a game that has not started, if it allows one. */
export function WaitingChat({ game }: { game: Game }): JSX.Element | null {
  return hasTalk(game) ? <Room key={`${game.id} ${game.my_seat}`} game={game} /> : null;
}
