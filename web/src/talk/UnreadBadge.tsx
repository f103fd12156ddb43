import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { me } from "../account/session";
import { request } from "../api/http";
import type { Schemas } from "../api/types";
import { Icon } from "../ui/Icon";
import { plural } from "../ui/words";
import { coalesced, followHints } from "./hints";

const counts = signal<Schemas["Unread"][]>([]);
let badges = 0;
let stopFollowing: (() => void) | undefined;

const recount = coalesced(async () => {
  try {
    counts.value = me.peek()
      ? (await request<Schemas["UnreadList"]>("GET", "/me/unread")).games
      : [];
  } catch {
    // The counts stand until the next hint, or the next socket.
  }
});

/** All the badges on a page share one request. */
function followCounts(): () => void {
  if (badges++ === 0) {
    stopFollowing = followHints(
      ({ what, game }) => (game || what === "ignored") && recount(),
      recount,
    );
  }
  return () => {
    if (--badges === 0) stopFollowing?.();
  };
}

/** How many of a game's messages the viewer has not read; nothing if none. */
export function UnreadBadge({ game }: { game: string }): JSX.Element | null {
  useEffect(followCounts, []);
  const unread = counts.value.find((one) => one.game === game);
  if (!unread) return null;
  const direct = unread.direct > 0 ? `, ${unread.direct} not for all` : "";
  const words = plural(unread.count, "unread message") + direct;
  return (
    <span class={direct ? "unread direct" : "unread"} role="img" aria-label={words} title={words}>
      <Icon name="talk" />
      {unread.count > 99 ? "99+" : unread.count}
    </span>
  );
}
