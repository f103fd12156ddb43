import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { me } from "../account/session";
import { ChatLog } from "./ChatLog";
import { Composer } from "./Composer";
import { useDraft } from "./draft";
import { Feed } from "./feed";

function Room(): JSX.Element {
  const feed = useMemo(() => new Feed(undefined), []);
  const draft = useDraft();
  return (
    <section class="card chat" aria-label="Lobby chat">
      <h2>Lobby chat</h2>
      <ChatLog feed={feed} empty="All is quiet. Ask who wants a game." />
      {me.value ? (
        <Composer feed={feed} draft={draft} placeholder="Write to the lobby" />
      ) : (
        <p class="muted">
          <a href="/sign-in">Sign in</a> to join the talk.
        </p>
      )}
    </section>
  );
}

export function LobbyChat(): JSX.Element {
  return <Room key={me.value?.id} />;
}
