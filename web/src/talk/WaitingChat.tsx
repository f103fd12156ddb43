import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../api/types";
import { t } from "../text/t";
import { hasTalk } from "./api";
import { ChatLog } from "./ChatLog";
import { Composer } from "./Composer";
import { Feed } from "./feed";
import { useMessageDraft } from "./messageDraft";

function ChatCard({ game }: { game: Game }): JSX.Element {
  const feed = useMemo(() => new Feed(game.id), []);
  const draft = useMessageDraft(game.id);
  return (
    <section class="card chat" aria-label={t("talk.waiting.title")}>
      <h2>{t("talk.waiting.title")}</h2>
      <ChatLog feed={feed} game={game} empty={t("talk.waiting.empty")} />
      {game.my_seat === null ? (
        <p class="muted">{t("talk.waiting.joinFirst")}</p>
      ) : (
        <Composer feed={feed} draft={draft} placeholder={t("talk.waiting.placeholder")} />
      )}
    </section>
  );
}

/** The chat of a game that has not started, if it allows one. */
export function WaitingChat({ game }: { game: Game }): JSX.Element | null {
  return hasTalk(game) ? <ChatCard key={`${game.id} ${game.my_seat}`} game={game} /> : null;
}
