import type { JSX } from "preact";
import { http } from "../api/http";
import { ownPushChannel } from "../site/push";
import { t } from "../text/t";
import { Failure } from "../ui/forms";
import { useLoaded, useTicks } from "../ui/hooks";
import { ChannelCard } from "./ChannelCard";
import { NewChannel } from "./NewChannel";

export function NotificationSettings(): JSX.Element {
  const server = useLoaded(() => http.GET("/notifications"), []);
  // An address is verified in another tab, and a delivery may fail at any time.
  const list = useLoaded(() => http.GET("/me/channels"), [useTicks(20)]);
  const channels = list.value?.channels;
  const hasPush = channels?.some(({ id, state }) => id === ownPushChannel() && state === "active");

  return (
    <>
      <section class="card stack">
        <h2>{t("channels.title")}</h2>
        <p class="muted">{t("channels.intro")}</p>
        <ul class="channels">
          {channels?.map((channel) => (
            <ChannelCard key={channel.id} channel={channel} onChange={list.reload} />
          ))}
        </ul>
        <Failure error={list.error ?? server.error} />
      </section>
      {server.value && channels && (
        <NewChannel server={server.value} hasPush={hasPush === true} onAdded={list.reload} />
      )}
    </>
  );
}
