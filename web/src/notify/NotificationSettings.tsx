import type { JSX } from "preact";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { Failure } from "../ui/forms";
import { useLoaded, usePulse } from "../ui/hooks";
import { ChannelCard } from "./ChannelCard";
import { NewChannel } from "./NewChannel";
import { ownPushChannel } from "./push";

export function NotificationSettings(): JSX.Element {
  const server = useLoaded(() => request<Schemas["Notifications"]>("GET", "/notifications"), []);
  // An address is verified in another tab, and a delivery may fail at any time.
  const list = useLoaded(
    () => request<Schemas["ChannelList"]>("GET", "/me/channels"),
    [usePulse(20)],
  );
  const channels = list.value?.channels;
  const hasPush = channels?.some(({ id, state }) => id === ownPushChannel() && state === "active");

  return (
    <>
      <section class="card stack">
        <h2>Where you are told</h2>
        <p class="muted">
          Outside the page, you hear of a game's turns once in ten minutes at most, and never of
          what you have already dealt with.
        </p>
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
