import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { me } from "../session/session";
import { linkTag, rich } from "../text/rich";
import { t } from "../text/t";
import { ChatLog } from "./ChatLog";
import { Composer } from "./Composer";
import { Feed } from "./feed";
import { useMessageDraft } from "./messageDraft";

function ChatCard(): JSX.Element {
  const feed = useMemo(() => new Feed(undefined), []);
  const draft = useMessageDraft();
  return (
    <section class="card chat" aria-label={t("talk.lobby.title")}>
      <h2>{t("talk.lobby.title")}</h2>
      <ChatLog feed={feed} empty={t("talk.lobby.empty")} />
      {me.value ? (
        <Composer feed={feed} draft={draft} placeholder={t("talk.lobby.placeholder")} />
      ) : (
        <p class="muted">{rich("talk.lobby.signIn", { link: linkTag("/sign-in") })}</p>
      )}
    </section>
  );
}

export function LobbyChat(): JSX.Element {
  return <ChatCard key={me.value?.id} />;
}
